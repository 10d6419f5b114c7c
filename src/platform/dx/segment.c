// Segments and their states, apart from loading them (loader.c) and playing them (performance.c).
#include "audio_core.h"
#include "dmusic_internal.h"

#include <math.h>
#include <stdlib.h>

DX_ULONG dx_IDirectMusicSegment8_AddRef(DX_IDirectMusicSegment8 *segment)
{
    return segment ? ++segment->object.references : 0;
}

DX_ULONG dx_IDirectMusicSegment8_Release(DX_IDirectMusicSegment8 *segment)
{
    if (!segment) {
        return 0;
    }
    if (--segment->object.references > 0) {
        return segment->object.references;
    }
    segment_uncache(segment);
    clip_close(&segment->clip);
    free(segment);
    audio_core_release();
    return 0;
}

DX_HRESULT dx_IDirectMusicSegment8_SetRepeats(DX_IDirectMusicSegment8 *segment, DX_DWORD repeats)
{
    if (!segment) {
        return DX_E_POINTER;
    }
    segment->repeats = repeats;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicSegment8_GetRepeats(DX_IDirectMusicSegment8 *segment, DX_DWORD *repeats)
{
    if (!segment || !repeats) {
        return DX_E_POINTER;
    }
    *repeats = segment->repeats;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicSegment8_SetDefaultResolution(DX_IDirectMusicSegment8 *segment, DX_DWORD flags)
{
    if (!segment) {
        return DX_E_POINTER;
    }
    if (!timing_flags_are_known(flags)) {
        return DX_E_NOTIMPL;
    }
    segment->default_resolution = flags;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicSegment8_GetDefaultResolution(DX_IDirectMusicSegment8 *segment, DX_DWORD *flags)
{
    if (!segment || !flags) {
        return DX_E_POINTER;
    }
    *flags = segment->default_resolution;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicSegment8_GetLength(DX_IDirectMusicSegment8 *segment, DX_MUSIC_TIME *length)
{
    if (!segment || !length) {
        return DX_E_POINTER;
    }
    const Clip *clip = &segment->clip;
    const double quarter_notes = clip_is_midi(clip) ? midi_length(&clip->file.data).quarter_notes : 2 * clip->duration;
    *length = (DX_MUSIC_TIME)lround(fmin(quarter_notes * DX_DMUS_PPQ, INT32_MAX));
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicSegment8_SetPriority(DX_IDirectMusicSegment8 *segment, DX_DWORD priority)
{
    if (!segment) {
        return DX_E_POINTER;
    }
    segment->priority = priority;
    return DX_S_OK;
}

static DX_HRESULT check_download(const Segment *segment, const void *where)
{
    if (!segment || !where) {
        return DX_E_POINTER;
    }
    switch (((const MusicObject *)where)->kind) {
    case OBJECT_PERFORMANCE:
        return performance_check(where);
    case OBJECT_PATH:
        return performance_check(((const AudioPath *)where)->performance);
    default:
        return DX_E_NOINTERFACE;
    }
}

DX_HRESULT dx_IDirectMusicSegment8_Download(DX_IDirectMusicSegment8 *segment, void *where)
{
    const DX_HRESULT result = check_download(segment, where);
    if (DX_SUCCEEDED(result)) {
        segment->downloads++;
    }
    return result;
}

DX_HRESULT dx_IDirectMusicSegment8_Unload(DX_IDirectMusicSegment8 *segment, void *where)
{
    const DX_HRESULT result = check_download(segment, where);
    if (DX_SUCCEEDED(result) && segment->downloads > 0) {
        segment->downloads--;
    }
    return result;
}

DX_ULONG dx_IDirectMusicSegmentState8_AddRef(DX_IDirectMusicSegmentState8 *state)
{
    return state ? ++state->object.references : 0;
}

DX_ULONG dx_IDirectMusicSegmentState8_Release(DX_IDirectMusicSegmentState8 *state)
{
    if (!state) {
        return 0;
    }
    if (--state->object.references > 0) {
        return state->object.references;
    }
    dx_IDirectMusicSegment8_Release(state->segment);
    free(state);
    return 0;
}

DX_HRESULT dx_IDirectMusicSegmentState8_GetSegment(DX_IDirectMusicSegmentState8 *state,
                                                   DX_IDirectMusicSegment8 **segment)
{
    if (!segment) {
        return DX_E_POINTER;
    }
    *segment = state ? state->segment : NULL;
    dx_IDirectMusicSegment8_AddRef(*segment);
    return state ? DX_S_OK : DX_E_POINTER;
}

DX_HRESULT dx_IDirectMusicSegmentState8_GetRepeats(DX_IDirectMusicSegmentState8 *state, DX_DWORD *repeats)
{
    if (!state || !repeats) {
        return DX_E_POINTER;
    }
    *repeats = state->playback.cue.repeats;
    return DX_S_OK;
}

DX_HRESULT dx_IDirectMusicSegmentState8_GetObjectInPath(DX_IDirectMusicSegmentState8 *state, DX_DWORD channel,
                                                        DX_DWORD stage, DX_DWORD buffer, const DX_GUID *class_id,
                                                        DX_DWORD index, const DX_GUID *interface_id, void **object)
{
    if (state && object && playback_phase(&state->playback) == PLAYBACK_OVER) {
        *object = NULL;
        return DX_DMUS_E_NOT_FOUND;
    }
    return dx_IDirectMusicAudioPath8_GetObjectInPath(state ? state->path : NULL, channel, stage, buffer, class_id,
                                                     index, interface_id, object);
}
