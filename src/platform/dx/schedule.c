// What a performance plays, and when: starting and stopping segment states, now or at a boundary of the music.
//
// A time is worked out when the call is made, and left with the mixer, which keeps to it whatever the program does.
#include "audio_core.h"
#include "dmusic_internal.h"

#include <stdlib.h>

enum { REFERENCE_TIMES_A_SECOND = 10000000 };

enum {
    BOUNDARY_FLAGS = DX_DMUS_SEGF_GRID | DX_DMUS_SEGF_BEAT | DX_DMUS_SEGF_MEASURE | DX_DMUS_SEGF_SEGMENTEND,
    KNOWN_FLAGS = BOUNDARY_FLAGS | DX_DMUS_SEGF_REFTIME | DX_DMUS_SEGF_SECONDARY | DX_DMUS_SEGF_QUEUE |
                  DX_DMUS_SEGF_DEFAULT | DX_DMUS_SEGF_AFTERPREPARETIME | DX_DMUS_SEGF_NOINVALIDATE |
                  DX_DMUS_SEGF_AFTERQUEUETIME | DX_DMUS_SEGF_AFTERLATENCYTIME,
};

bool timing_flags_are_known(DX_DWORD flags)
{
    return (flags & ~(DX_DWORD)KNOWN_FLAGS) == 0;
}

static bool is_selected(const SegmentState *state, Selection selection)
{
    return (!selection.segment || state->segment == selection.segment) &&
           (!selection.state || state == selection.state) && (!selection.path || state->path == selection.path) &&
           (!selection.only_primary || state->primary);
}

// Null selects all. False for an object of any other kind than these three.
static bool select_object(const void *object, Selection *selection)
{
    *selection = (Selection){0};
    if (!object) {
        return true;
    }
    switch (((const MusicObject *)object)->kind) {
    case OBJECT_SEGMENT:
        selection->segment = object;
        return true;
    case OBJECT_STATE:
        selection->state = object;
        return true;
    case OBJECT_PATH:
        selection->path = object;
        return true;
    default:
        return false;
    }
}

// Sounds end on the audio thread, which may not free anything. This lets go of what they held. Asking after the music
// slot can mean a wait, so its state stays until it is stopped, or found by performance_is_playing to be over.
static void performance_collect(Performance *performance)
{
    for (SegmentState **link = &performance->states; *link;) {
        SegmentState *state = *link;
        Playback *playback = &state->playback;
        if (playback->place == PLACE_SLOT ? audio_core_now() < playback->stop
                                          : playback_phase(playback) != PLAYBACK_OVER) {
            link = &state->next;
        } else {
            *link = state->next;
            playback_stop(playback);
            state->path->state_count--;
            state->path = NULL;
            dx_IDirectMusicSegmentState8_Release(state);
        }
    }
    for (AudioPath **link = &performance->paths; *link;) {
        AudioPath *path = *link;
        if (path->object.references > 0 || path == performance->default_path || path->state_count > 0) {
            link = &path->next;
        } else {
            *link = path->next;
            free(path);
        }
    }
}

static void stop_selected(const Performance *performance, Selection selection, int64_t time)
{
    for (SegmentState *state = performance->states; state; state = state->next) {
        if (is_selected(state, selection) && time == 0) {
            playback_stop(&state->playback);
        } else if (is_selected(state, selection)) {
            playback_stop_at(&state->playback, time);
        }
    }
}

void performance_stop(Performance *performance, Selection selection, int64_t time)
{
    stop_selected(performance, selection, time);
    performance_collect(performance);
}

bool performance_is_playing(Performance *performance, Selection selection)
{
    audio_core_keep_going();
    bool playing = false;
    for (SegmentState *state = performance->states; state && !playing; state = state->next) {
        if (is_selected(state, selection)) {
            const PlaybackPhase phase = playback_phase(&state->playback);
            playing = phase == PLAYBACK_PLAYING;
            if (phase == PLAYBACK_OVER) {
                playback_stop(&state->playback);
            }
        }
    }
    performance_collect(performance);
    return playing;
}

// What a program asks for with a time and its DMUS_SEGF_ flags.
typedef struct Timing {
    DX_DWORD flags;
    int64_t not_before; // on the mixer's clock
    Selection queue;    // the states that must end first, if the flags have DMUS_SEGF_QUEUE
} Timing;

// `segment` may be null.
static DX_HRESULT read_timing(DX_DWORD flags, int64_t time, const Segment *segment, Timing *timing)
{
    if (!timing_flags_are_known(flags) || (time != 0 && !(flags & DX_DMUS_SEGF_REFTIME))) {
        return DX_E_NOTIMPL;
    }
    if (segment && (flags & DX_DMUS_SEGF_DEFAULT)) {
        flags |= segment->default_resolution & (BOUNDARY_FLAGS | DX_DMUS_SEGF_QUEUE);
    }
    const double frames = (double)time * AUDIO_RATE / REFERENCE_TIMES_A_SECOND + 0.5;
    *timing = (Timing){flags, (int64_t)frames, {.only_primary = true}};
    return DX_S_OK;
}

static int64_t end_of_queue(const Performance *performance, Selection queue)
{
    int64_t end = 0;
    for (const SegmentState *state = performance->states; state; state = state->next) {
        if (is_selected(state, queue) && playback_phase(&state->playback) != PLAYBACK_OVER) {
            end = SDL_max(end, playback_finish(&state->playback));
        }
    }
    return end;
}

// That of the primary segment which plays at that time. If there is none, it is the time itself.
static int64_t next_boundary(const Performance *performance, int64_t time, DX_DWORD flags)
{
    for (const SegmentState *state = performance->states; state; state = state->next) {
        const Playback *playback = &state->playback;
        if (!state->primary || time < playback->cue.start || time >= playback_finish(playback) ||
            playback_phase(playback) == PLAYBACK_OVER) {
            continue;
        }
        if (flags & DX_DMUS_SEGF_SEGMENTEND) {
            return playback_finish(playback);
        }
        const Boundary smaller = flags & DX_DMUS_SEGF_BEAT ? BOUNDARY_BEAT : BOUNDARY_GRID;
        return playback_next_boundary(playback, time, flags & DX_DMUS_SEGF_MEASURE ? BOUNDARY_MEASURE : smaller);
    }
    return time;
}

// A time on the mixer's clock, or 0 if there is no wait.
static int64_t resolve(const Performance *performance, Timing timing)
{
    const int64_t now = audio_core_now();
    int64_t time = SDL_max(now, timing.not_before);
    if (timing.flags & DX_DMUS_SEGF_QUEUE) {
        const int64_t end = end_of_queue(performance, timing.queue);
        time = SDL_max(time, end);
    }
    if (timing.flags & BOUNDARY_FLAGS) {
        time = next_boundary(performance, time, timing.flags);
    }
    return time > now ? time : 0;
}

// What PlaySegmentEx was asked for, once it has been checked.
typedef struct PlayRequest {
    Segment *segment;
    AudioPath *path;
    Timing timing;
    bool primary, has_from;
    Selection from;
} PlayRequest;

static DX_HRESULT play(Performance *performance, const PlayRequest *request, SegmentState **started)
{
    Segment *segment = request->segment;
    performance_collect(performance); // which frees the synthesisers of MIDI that is over
    PlaybackCue cue = {.route = &request->path->route,
                       .repeats = segment->repeats,
                       .priority = request->primary ? TOP_PRIORITY : segment->priority,
                       .start = resolve(performance, request->timing)};
    if (cue.start > 0 || (cue.route->kind == ROUTE_3D && segment->clip.stream)) {
        const DX_HRESULT result = clip_prepare_voice(&segment->clip);
        if (DX_FAILED(result)) {
            return result;
        }
        cue.start = resolve(performance, request->timing); // the first boundary may have passed meanwhile
    }
    if (request->primary) {
        stop_selected(performance, (Selection){.only_primary = true}, cue.start);
    }
    if (request->has_from) {
        stop_selected(performance, request->from, cue.start);
    }
    SegmentState *state = memory_alloc(1, sizeof *state);
    const DX_HRESULT result = playback_start(&state->playback, &segment->clip, cue);
    if (DX_FAILED(result)) {
        free(state);
        return result;
    }
    state->object = (MusicObject){.kind = OBJECT_STATE, .references = started ? 2 : 1};
    state->segment = segment;
    segment->object.references++;
    state->path = request->path;
    state->path->state_count++;
    state->primary = request->primary;
    state->next = performance->states;
    performance->states = state;
    if (started) {
        *started = state;
    }
    return result;
}

static DX_HRESULT check_request(const Performance *performance, const PlayRequest *request)
{
    if (!request->path) {
        return DX_DMUS_E_AUDIOPATH_NOPORT;
    }
    if (!request->path->active) {
        return DX_DMUS_E_AUDIOPATH_INACTIVE;
    }
    if (request->path->performance != performance) {
        return DX_E_INVALIDARG;
    }
    return request->segment->downloads > 0 || performance->auto_download ? DX_S_OK : DX_DMUS_E_SEGMENT_INIT_FAILED;
}

DX_HRESULT dx_IDirectMusicPerformance8_PlaySegmentEx(DX_IDirectMusicPerformance8 *performance,
                                                     DX_IDirectMusicSegment8 *segment, const char *name,
                                                     void *transition, DX_DWORD flags, int64_t start_time,
                                                     DX_IDirectMusicSegmentState8 **state, void *from,
                                                     DX_IDirectMusicAudioPath8 *path)
{
    if (state) {
        *state = NULL;
    }
    PlayRequest request = {.segment = segment, .primary = !(flags & DX_DMUS_SEGF_SECONDARY), .has_from = from != NULL};
    DX_HRESULT result = segment ? performance_check(performance) : DX_E_POINTER;
    if (DX_SUCCEEDED(result)) {
        result = name || transition ? DX_E_NOTIMPL : read_timing(flags, start_time, segment, &request.timing);
    }
    if (DX_FAILED(result)) {
        return result;
    }
    if (!select_object(from, &request.from)) {
        return DX_E_NOINTERFACE;
    }
    if (!request.primary) {
        request.timing.queue = request.from;
        request.timing.flags &= from ? ~0U : ~(DX_DWORD)DX_DMUS_SEGF_QUEUE;
    }
    request.path = path ? path : performance->default_path;
    result = check_request(performance, &request);
    return DX_FAILED(result) ? result : play(performance, &request, state);
}

static DX_HRESULT stop(Performance *performance, Selection selection, int64_t time, DX_DWORD flags)
{
    Timing timing;
    DX_HRESULT result = performance_check(performance);
    if (DX_SUCCEEDED(result)) {
        result = read_timing(flags, time, selection.state ? selection.state->segment : selection.segment, &timing);
    }
    if (DX_SUCCEEDED(result)) {
        performance_stop(performance, selection, resolve(performance, timing));
    }
    return result;
}

DX_HRESULT dx_IDirectMusicPerformance8_Stop(DX_IDirectMusicPerformance8 *performance, DX_IDirectMusicSegment8 *segment,
                                            DX_IDirectMusicSegmentState8 *state, DX_MUSIC_TIME time, DX_DWORD flags)
{
    return stop(performance, (Selection){.segment = segment, .state = state}, time, flags);
}

DX_HRESULT dx_IDirectMusicPerformance8_StopEx(DX_IDirectMusicPerformance8 *performance, void *object, int64_t time,
                                              DX_DWORD flags)
{
    Selection selection;
    return select_object(object, &selection) ? stop(performance, selection, time, flags) : DX_E_NOINTERFACE;
}

DX_HRESULT dx_IDirectMusicPerformance8_IsPlaying(DX_IDirectMusicPerformance8 *performance,
                                                 DX_IDirectMusicSegment8 *segment, DX_IDirectMusicSegmentState8 *state)
{
    const DX_HRESULT result = segment || state ? performance_check(performance) : DX_E_POINTER;
    if (DX_FAILED(result)) {
        return result;
    }
    return performance_is_playing(performance, (Selection){.segment = segment, .state = state}) ? DX_S_OK : DX_S_FALSE;
}

DX_HRESULT dx_IDirectMusicPerformance8_GetTime(DX_IDirectMusicPerformance8 *performance, DX_REFERENCE_TIME *time,
                                               DX_MUSIC_TIME *music_time) // NOLINT(readability-non-const-parameter)
{
    if (music_time) {
        return DX_E_NOTIMPL;
    }
    const DX_HRESULT result = time ? performance_check(performance) : DX_E_POINTER;
    if (DX_SUCCEEDED(result)) {
        audio_core_keep_going();
        *time = audio_core_now() * REFERENCE_TIMES_A_SECOND / AUDIO_RATE;
    }
    return result;
}
