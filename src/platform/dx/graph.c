// The filter graph. It runs for as long as its stream owns the music slot.
#include "ionwake/platform/dx/dshow.h"

#include "audio_core.h"
#include "com_classes.h"
#include "stream.h"

#include <math.h>
#include <stdlib.h>

struct DX_IMediaControl {
    DX_IGraphBuilder *graph;
};

struct DX_IMediaPosition {
    DX_IGraphBuilder *graph;
};

struct DX_IGraphBuilder {
    DX_ULONG references;
    DX_IMediaControl control;
    DX_IMediaPosition position;
    Stream *stream; // null until a file is rendered
    bool looping;
    float gain;
};

void *graph_create(void)
{
    audio_core_retain();
    DX_IGraphBuilder *graph = memory_alloc(1, sizeof *graph);
    *graph = (DX_IGraphBuilder){.references = 1, .control = {graph}, .position = {graph}, .gain = 1};
    return graph;
}

DX_ULONG dx_IGraphBuilder_Release(DX_IGraphBuilder *graph)
{
    if (!graph) {
        return 0;
    }
    if (--graph->references > 0) {
        return graph->references;
    }
    stream_free(graph->stream);
    free(graph);
    audio_core_release();
    return 0;
}

DX_HRESULT dx_IGraphBuilder_QueryInterface(DX_IGraphBuilder *graph, const DX_GUID *interface_id, void **object)
{
    if (object) {
        *object = NULL;
    }
    if (!graph || !object) {
        return DX_E_POINTER;
    }
    if (dx_IsEqualGUID(interface_id, &DX_IID_IMediaControl)) {
        *object = &graph->control;
    } else if (dx_IsEqualGUID(interface_id, &DX_IID_IMediaPosition)) {
        *object = &graph->position;
    } else if (dx_IsEqualGUID(interface_id, &DX_IID_IGraphBuilder)) {
        *object = graph;
    } else {
        return DX_E_NOINTERFACE;
    }
    graph->references++;
    return DX_S_OK;
}

DX_HRESULT dx_IGraphBuilder_RenderFile(DX_IGraphBuilder *graph, const char *path, const char *play_list)
{
    if (!graph || !path) {
        return DX_E_POINTER;
    }
    if (graph->stream || play_list) {
        return DX_E_NOTIMPL;
    }
    SoundFile file;
    Error error;
    if (!sound_file_read(path, &file, &error)) {
        return DX_E_FILENOTFOUND;
    }
    if (file.format != SOUND_MIDI) { // which has no position or duration
        graph->stream = stream_create(&file);
    }
    file_data_free(&file.data);
    return graph->stream ? DX_S_OK : DX_VFW_E_UNSUPPORTED_STREAM;
}

DX_HRESULT dx_IGraphBuilder_SetLooping(DX_IGraphBuilder *graph, DX_BOOL looping)
{
    if (!graph) {
        return DX_E_POINTER;
    }
    graph->looping = looping != 0;
    return DX_S_OK;
}

DX_HRESULT dx_IGraphBuilder_SetVolume(DX_IGraphBuilder *graph, DX_LONG volume)
{
    if (!graph) {
        return DX_E_POINTER;
    }
    if (volume < DX_DSBVOLUME_MIN || volume > DX_DSBVOLUME_MAX) {
        return DX_E_INVALIDARG;
    }
    graph->gain = mixer_gain(volume);
    if (graph->stream) {
        stream_set_gain(graph->stream, graph->gain);
    }
    return DX_S_OK;
}

static DX_HRESULT run_from(const DX_IGraphBuilder *graph, double seconds)
{
    stream_set_gain(graph->stream, graph->gain);
    return stream_play(graph->stream, graph->looping ? UINT32_MAX : 0, seconds) ? DX_S_OK : DX_VFW_E_UNSUPPORTED_STREAM;
}

DX_ULONG dx_IMediaControl_Release(DX_IMediaControl *control)
{
    return control ? dx_IGraphBuilder_Release(control->graph) : 0;
}

DX_HRESULT dx_IMediaControl_Run(DX_IMediaControl *control)
{
    if (!control) {
        return DX_E_POINTER;
    }
    const Stream *stream = control->graph->stream;
    return stream && !stream_owns_slot(stream) ? run_from(control->graph, stream_position(stream)) : DX_S_OK;
}

DX_HRESULT dx_IMediaControl_Stop(DX_IMediaControl *control)
{
    if (!control) {
        return DX_E_POINTER;
    }
    if (control->graph->stream) {
        stream_stop(control->graph->stream);
    }
    return DX_S_OK;
}

DX_ULONG dx_IMediaPosition_Release(DX_IMediaPosition *position)
{
    return position ? dx_IGraphBuilder_Release(position->graph) : 0;
}

DX_HRESULT dx_IMediaPosition_put_CurrentPosition(DX_IMediaPosition *position, DX_REFTIME seconds)
{
    if (!position) {
        return DX_E_POINTER;
    }
    Stream *stream = position->graph->stream;
    if (!stream) {
        return DX_E_NOTIMPL;
    }
    if (!(seconds >= 0)) { // true of NaN too
        return DX_E_INVALIDARG;
    }
    seconds = fmin(seconds, stream_duration(stream));
    if (stream_owns_slot(stream)) { // SDL_mixer cannot seek in a track that has ended, but it can start it again
        return run_from(position->graph, seconds);
    }
    stream_set_position(stream, seconds);
    return DX_S_OK;
}

static DX_HRESULT get_time(const DX_IMediaPosition *position, double (*measure)(const Stream *), DX_REFTIME *seconds)
{
    if (!position || !seconds) {
        return DX_E_POINTER;
    }
    if (!position->graph->stream) {
        return DX_E_NOTIMPL;
    }
    *seconds = measure(position->graph->stream);
    return DX_S_OK;
}

DX_HRESULT dx_IMediaPosition_get_CurrentPosition(DX_IMediaPosition *position, DX_REFTIME *seconds)
{
    return get_time(position, stream_position, seconds);
}

DX_HRESULT dx_IMediaPosition_get_Duration(DX_IMediaPosition *position, DX_REFTIME *seconds)
{
    return get_time(position, stream_duration, seconds);
}
