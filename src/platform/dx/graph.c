#include "graph.h"

#include "audio_core.h"
#include "com_classes.h"
#include "ionwake/platform/dx/dmusic.h"

#include <math.h>
#include <stdlib.h>

static Graph *graphs;

Graph *graph_first(void)
{
    return graphs;
}

void *graph_create(void)
{
    audio_core_retain();
    Graph *graph = memory_alloc(1, sizeof *graph);
    *graph =
        (Graph){.references = 1, .next = graphs, .state = DX_State_Stopped, .route = {.kind = ROUTE_DRY, .gain = 1}};
    graph->of = graph->control.of = graph->position.of = graph->seeking.of = graph->event.of = graph->audio.of =
        (GraphInterface){.graph = graph};
    return graphs = graph;
}

static double position_of(const Graph *graph)
{
    return graph->state == DX_State_Running && graph->files ? playback_position(&graph->files->playback)
                                                            : graph->seconds;
}

// Keeps the position.
static void halt(Graph *graph, DX_LONG state)
{
    graph->seconds = position_of(graph);
    graph->state = state;
    for (GraphFile *file = graph->files; file; file = file->next) {
        playback_stop(&file->playback);
    }
}

static DX_HRESULT start_file(Graph *graph, GraphFile *file, double seconds)
{
    const PlaybackCue cue = {.route = &graph->route,
                             .repeats = graph->looping ? REPEAT_FOR_EVER : 0,
                             .priority = TOP_PRIORITY,
                             .from = seconds};
    const DX_HRESULT result = playback_start(&file->playback, &file->clip, cue);
    if (result == DX_DMUS_E_SEGMENT_INIT_FAILED) {
        return DX_VFW_E_UNSUPPORTED_STREAM;
    }
    return result == DX_S_FALSE ? DX_E_OUTOFMEMORY : result; // no voice was left
}

static DX_HRESULT run(Graph *graph)
{
    for (GraphFile *file = graph->files; file; file = file->next) {
        const DX_HRESULT result = start_file(graph, file, graph->seconds);
        if (DX_FAILED(result)) {
            halt(graph, graph->state);
            return result;
        }
    }
    graph->state = DX_State_Running;
    graph->end_was_told = graph->end_was_noticed = false;
    return DX_S_OK;
}

DX_ULONG dx_IGraphBuilder_AddRef(DX_IGraphBuilder *graph)
{
    return graph ? ++graph->references : 0;
}

DX_ULONG dx_IGraphBuilder_Release(DX_IGraphBuilder *graph)
{
    if (!graph) {
        return 0;
    }
    if (--graph->references > 0) {
        return graph->references;
    }
    halt(graph, DX_State_Stopped);
    while (graph->files) {
        GraphFile *file = graph->files;
        graph->files = file->next;
        clip_close(&file->clip);
        free(file);
    }
    Graph **link = &graphs;
    while (*link != graph) {
        link = &(*link)->next;
    }
    *link = graph->next;
    free(graph);
    audio_core_release();
    return 0;
}

DX_HRESULT dx_IGraphBuilder_QueryInterface(void *graph, const DX_GUID *interface_id, void **object)
{
    if (object) {
        *object = NULL;
    }
    if (!graph || !object) {
        return DX_E_POINTER;
    }
    Graph *whole = ((GraphInterface *)graph)->graph;
    const struct {
        const DX_GUID *id;
        void *object;
    } interfaces[] = {
        {&DX_IID_IUnknown, whole},
        {&DX_IID_IGraphBuilder, whole},
        {&DX_IID_IMediaControl, &whole->control},
        {&DX_IID_IMediaPosition, &whole->position},
        {&DX_IID_IMediaSeeking, &whole->seeking},
        {&DX_IID_IMediaEvent, &whole->event},
        {&DX_IID_IBasicAudio, &whole->audio},
    };
    for (int32_t i = 0; i < COUNT_OF(interfaces); i++) {
        if (dx_IsEqualGUID(interface_id, interfaces[i].id)) {
            *object = interfaces[i].object;
            whole->references++;
            return DX_S_OK;
        }
    }
    return DX_E_NOINTERFACE;
}

static DX_HRESULT add_file(Graph *graph, GraphFile *file)
{
    const DX_HRESULT result = graph->state == DX_State_Running ? start_file(graph, file, position_of(graph)) : DX_S_OK;
    if (DX_FAILED(result)) {
        clip_close(&file->clip);
        return result;
    }
    GraphFile **link = &graph->files;
    while (*link && (*link)->clip.duration >= file->clip.duration) {
        link = &(*link)->next;
    }
    file->next = *link;
    *link = file;
    graph->end_was_told = graph->end_was_noticed = false;
    return DX_S_OK;
}

DX_HRESULT dx_IGraphBuilder_RenderFile(DX_IGraphBuilder *graph, const char *path, const char *play_list)
{
    if (!graph || !path) {
        return DX_E_POINTER;
    }
    if (play_list) {
        return DX_E_NOTIMPL;
    }
    SoundFile sound;
    Error error;
    if (!sound_file_read(path, &sound, &error)) {
        return DX_E_FILENOTFOUND;
    }
    GraphFile *file = memory_alloc(1, sizeof *file);
    DX_HRESULT result = clip_open(&file->clip, &sound, false);
    if (DX_SUCCEEDED(result)) {
        result = add_file(graph, file);
    }
    if (DX_FAILED(result)) {
        free(file);
    }
    return result == DX_DMUS_E_UNSUPPORTED_STREAM ? DX_VFW_E_UNSUPPORTED_STREAM : result;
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
    graph->volume = volume;
    audio_core_lock();
    graph->route.gain = mixer_gain(volume);
    audio_core_unlock();
    stream_follow_route();
    return DX_S_OK;
}

DX_ULONG dx_IMediaControl_AddRef(DX_IMediaControl *control)
{
    return control ? dx_IGraphBuilder_AddRef(control->of.graph) : 0;
}

DX_ULONG dx_IMediaControl_Release(DX_IMediaControl *control)
{
    return control ? dx_IGraphBuilder_Release(control->of.graph) : 0;
}

static DX_HRESULT change_state(const DX_IMediaControl *control, DX_LONG state)
{
    if (!control) {
        return DX_E_POINTER;
    }
    Graph *graph = control->of.graph;
    if (state != DX_State_Running) {
        halt(graph, state);
    }
    return graph->state == state ? DX_S_OK : run(graph);
}

DX_HRESULT dx_IMediaControl_Run(DX_IMediaControl *control)
{
    return change_state(control, DX_State_Running);
}

DX_HRESULT dx_IMediaControl_Pause(DX_IMediaControl *control)
{
    return change_state(control, DX_State_Paused);
}

DX_HRESULT dx_IMediaControl_Stop(DX_IMediaControl *control)
{
    return change_state(control, DX_State_Stopped);
}

DX_HRESULT dx_IMediaControl_GetState(DX_IMediaControl *control, DX_LONG timeout, DX_LONG *state)
{
    (void)timeout;
    if (!control || !state) {
        return DX_E_POINTER;
    }
    *state = control->of.graph->state;
    return DX_S_OK;
}

DX_ULONG dx_IMediaPosition_AddRef(DX_IMediaPosition *position)
{
    return position ? dx_IGraphBuilder_AddRef(position->of.graph) : 0;
}

DX_ULONG dx_IMediaPosition_Release(DX_IMediaPosition *position)
{
    return position ? dx_IGraphBuilder_Release(position->of.graph) : 0;
}

DX_HRESULT graph_check(const GraphInterface *of, const void *argument)
{
    if (!of || !argument) {
        return DX_E_POINTER;
    }
    return of->graph->files ? DX_S_OK : DX_E_NOTIMPL;
}

DX_HRESULT dx_IMediaPosition_put_CurrentPosition(DX_IMediaPosition *position, DX_REFTIME seconds)
{
    const DX_HRESULT result = graph_check((GraphInterface *)position, &seconds);
    if (DX_FAILED(result)) {
        return result;
    }
    if (!(seconds >= 0)) { // true of NaN too
        return DX_E_INVALIDARG;
    }
    Graph *graph = position->of.graph;
    const bool was_running = graph->state == DX_State_Running;
    if (was_running) { // SDL_mixer cannot seek in a track that has ended, but it can start it again
        halt(graph, DX_State_Paused);
    }
    graph->seconds = fmin(seconds, graph->files->clip.duration);
    return was_running ? run(graph) : DX_S_OK;
}

DX_HRESULT dx_IMediaPosition_get_CurrentPosition(DX_IMediaPosition *position, DX_REFTIME *seconds)
{
    const DX_HRESULT result = graph_check((GraphInterface *)position, seconds);
    if (DX_SUCCEEDED(result)) {
        audio_core_keep_going();
        *seconds = position_of(position->of.graph);
    }
    return result;
}

DX_HRESULT dx_IMediaPosition_get_Duration(DX_IMediaPosition *position, DX_REFTIME *seconds)
{
    const DX_HRESULT result = graph_check((GraphInterface *)position, seconds);
    if (DX_SUCCEEDED(result)) {
        *seconds = position->of.graph->files->clip.duration;
    }
    return result;
}
