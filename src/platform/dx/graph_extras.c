// The graph's IMediaSeeking, IBasicAudio and IMediaEvent.
#include "audio_core.h"
#include "graph.h"

#include <math.h>

#define TIMES_A_SECOND 1e7

DX_ULONG dx_IMediaSeeking_AddRef(DX_IMediaSeeking *seeking)
{
    return seeking ? dx_IGraphBuilder_AddRef(seeking->of.graph) : 0;
}

DX_ULONG dx_IMediaSeeking_Release(DX_IMediaSeeking *seeking)
{
    return seeking ? dx_IGraphBuilder_Release(seeking->of.graph) : 0;
}

static DX_HRESULT get_time(const DX_IMediaSeeking *seeking, DX_HRESULT (*measure)(DX_IMediaPosition *, DX_REFTIME *),
                           int64_t *time)
{
    DX_REFTIME seconds;
    const DX_HRESULT result = seeking && time ? measure(&seeking->of.graph->position, &seconds) : DX_E_POINTER;
    if (DX_SUCCEEDED(result)) {
        *time = llround(seconds * TIMES_A_SECOND);
    }
    return result;
}

DX_HRESULT dx_IMediaSeeking_GetCurrentPosition(DX_IMediaSeeking *seeking, int64_t *time)
{
    return get_time(seeking, dx_IMediaPosition_get_CurrentPosition, time);
}

DX_HRESULT dx_IMediaSeeking_GetDuration(DX_IMediaSeeking *seeking, int64_t *time)
{
    return get_time(seeking, dx_IMediaPosition_get_Duration, time);
}

DX_HRESULT dx_IMediaSeeking_SetPositions(DX_IMediaSeeking *seeking, const int64_t *current, DX_DWORD current_flags,
                                         const int64_t *stop, DX_DWORD stop_flags)
{
    const bool moves = current_flags != DX_AM_SEEKING_NoPositioning, stops = stop_flags != DX_AM_SEEKING_NoPositioning;
    int64_t duration, now = 0;
    const DX_HRESULT result =
        (moves && !current) || (stops && !stop) ? DX_E_POINTER : dx_IMediaSeeking_GetDuration(seeking, &duration);
    if (DX_FAILED(result)) {
        return result;
    }
    if (current_flags > DX_AM_SEEKING_RelativePositioning ||
        (stops && (stop_flags != DX_AM_SEEKING_AbsolutePositioning || *stop < duration))) {
        return DX_E_NOTIMPL;
    }
    if (!moves) {
        return DX_S_OK;
    }
    if (current_flags == DX_AM_SEEKING_RelativePositioning) {
        dx_IMediaSeeking_GetCurrentPosition(seeking, &now);
    }
    const double seconds = ((double)now + (double)*current) / TIMES_A_SECOND;
    return dx_IMediaPosition_put_CurrentPosition(&seeking->of.graph->position, seconds);
}

DX_ULONG dx_IBasicAudio_AddRef(DX_IBasicAudio *audio)
{
    return audio ? dx_IGraphBuilder_AddRef(audio->of.graph) : 0;
}

DX_ULONG dx_IBasicAudio_Release(DX_IBasicAudio *audio)
{
    return audio ? dx_IGraphBuilder_Release(audio->of.graph) : 0;
}

DX_HRESULT dx_IBasicAudio_put_Volume(DX_IBasicAudio *audio, DX_LONG volume)
{
    const DX_HRESULT result = graph_check((GraphInterface *)audio, &volume);
    return DX_FAILED(result) ? result : dx_IGraphBuilder_SetVolume(audio->of.graph, volume);
}

DX_HRESULT dx_IBasicAudio_get_Volume(DX_IBasicAudio *audio, DX_LONG *volume)
{
    const DX_HRESULT result = graph_check((GraphInterface *)audio, volume);
    if (DX_SUCCEEDED(result)) {
        *volume = audio->of.graph->volume;
    }
    return result;
}

DX_HRESULT dx_IBasicAudio_put_Balance(DX_IBasicAudio *audio, DX_LONG balance)
{
    const DX_HRESULT result = graph_check((GraphInterface *)audio, &balance);
    if (DX_FAILED(result)) {
        return result;
    }
    if (balance < DX_DSBPAN_LEFT || balance > DX_DSBPAN_RIGHT) {
        return DX_E_INVALIDARG;
    }
    audio_core_lock();
    audio->of.graph->route.balance = balance;
    audio_core_unlock();
    return DX_S_OK;
}

DX_HRESULT dx_IBasicAudio_get_Balance(DX_IBasicAudio *audio, DX_LONG *balance)
{
    const DX_HRESULT result = graph_check((GraphInterface *)audio, balance);
    if (DX_SUCCEEDED(result)) {
        *balance = audio->of.graph->route.balance;
    }
    return result;
}

DX_ULONG dx_IMediaEvent_AddRef(DX_IMediaEvent *event)
{
    return event ? dx_IGraphBuilder_AddRef(event->of.graph) : 0;
}

DX_ULONG dx_IMediaEvent_Release(DX_IMediaEvent *event)
{
    return event ? dx_IGraphBuilder_Release(event->of.graph) : 0;
}

static bool has_completed(const Graph *graph)
{
    audio_core_keep_going();
    for (const GraphFile *file = graph->files; file; file = file->next) {
        if (playback_phase(&file->playback) <= PLAYBACK_PLAYING) {
            return false;
        }
    }
    return graph->state == DX_State_Running;
}

static DX_HRESULT await_completion(Graph *graph, bool only_if_untold, DX_LONG timeout, DX_LONG *code)
{
    const Uint64 start = SDL_GetTicks64();
    while ((only_if_untold && graph->end_was_told) || !has_completed(graph)) {
        if (timeout >= 0 && SDL_GetTicks64() - start >= (Uint64)timeout) {
            return DX_E_ABORT;
        }
        SDL_Delay(2);
    }
    graph->end_was_told = true;
    *code = DX_EC_COMPLETE;
    return DX_S_OK;
}

DX_HRESULT dx_IMediaEvent_GetEvent(DX_IMediaEvent *event, DX_LONG *code, intptr_t *first, intptr_t *second,
                                   DX_LONG timeout)
{
    if (!event || !code || !first || !second) {
        return DX_E_POINTER;
    }
    *code = 0;
    *first = *second = 0;
    return await_completion(event->of.graph, true, timeout, code);
}

DX_HRESULT dx_IMediaEvent_WaitForCompletion(DX_IMediaEvent *event, DX_LONG timeout, DX_LONG *code)
{
    if (!event || !code) {
        return DX_E_POINTER;
    }
    *code = 0;
    Graph *graph = event->of.graph;
    return graph->state == DX_State_Running ? await_completion(graph, false, timeout, code) : DX_VFW_E_WRONG_STATE;
}

void graph_set_notice(DX_IMediaEvent *event, GraphNotice notice)
{
    event->of.graph->notice = notice;
}

void graphs_give_notices(void (*give)(GraphNotice notice))
{
    for (Graph *graph = graph_first(); graph; graph = graph->next) {
        if (graph->notice.window && !graph->end_was_told && !graph->end_was_noticed && has_completed(graph)) {
            graph->end_was_noticed = true;
            give(graph->notice);
        }
    }
}
