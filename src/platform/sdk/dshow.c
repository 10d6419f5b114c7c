#include "../dx/sound_for_sdk.h"
#include "face.h"

#include <dshow.h>

enum { WAITING_STEP = 2 }; // ms

const GUID IID_IFilterGraph = {0x56A8689F, 0x0AD4, 0x11CE, {0xB0, 0x3A, 0x00, 0x20, 0xAF, 0x0B, 0xA7, 0x70}};
const GUID IID_IMediaEventEx = {0x56A868C0, 0x0AD4, 0x11CE, {0xB0, 0x3A, 0x00, 0x20, 0xAF, 0x0B, 0xA7, 0x70}};
const GUID TIME_FORMAT_MEDIA_TIME = {0x7B785574, 0x8C82, 0x11CF, {0xBC, 0x0C, 0x00, 0xAA, 0x00, 0xAC, 0x74, 0xF6}};

static const struct {
    const GUID *asked, *known_as; // by the dx_ layer
    const void *table;
} interfaces[] = {
    {&IID_IUnknown, &IID_IGraphBuilder, &IGraphBuilder_table},
    {&IID_IFilterGraph, &IID_IGraphBuilder, &IGraphBuilder_table},
    {&IID_IGraphBuilder, &IID_IGraphBuilder, &IGraphBuilder_table},
    {&IID_IMediaControl, &IID_IMediaControl, &IMediaControl_table},
    {&IID_IMediaPosition, &IID_IMediaPosition, &IMediaPosition_table},
    {&IID_IMediaSeeking, &IID_IMediaSeeking, &IMediaSeeking_table},
    {&IID_IMediaEvent, &IID_IMediaEvent, &IMediaEvent_table},
    {&IID_IMediaEventEx, &IID_IMediaEvent, &IMediaEvent_table},
    {&IID_IBasicAudio, &IID_IBasicAudio, &IBasicAudio_table},
};

static HRESULT query(void *self, REFIID interface_id, void **object)
{
    for (int32_t i = 0; i < COUNT_OF(interfaces) && object; i++) {
        if (IsEqualIID(interface_id, interfaces[i].asked)) {
            const HRESULT result = dx_IGraphBuilder_QueryInterface(self, interfaces[i].known_as, object);
            sdk_faced(*object, interfaces[i].table);
            return result;
        }
    }
    return dx_IGraphBuilder_QueryInterface(self, interface_id, object); // which refuses it
}

// clang-format off
#define OF_THE_GRAPH(I) \
    static HRESULT adapted_##I##_QueryInterface(struct DX_##I *self, REFIID interface_id, void **object) \
        { return query(self, interface_id, object); }

OF_THE_GRAPH(IGraphBuilder)
OF_THE_GRAPH(IMediaControl)
OF_THE_GRAPH(IMediaPosition)
OF_THE_GRAPH(IMediaSeeking)
OF_THE_GRAPH(IMediaEvent)
OF_THE_GRAPH(IBasicAudio)
// clang-format on

// Each of these passes on a result and, unless it is a failure, the value that came with it.

static HRESULT give_long(HRESULT result, const LONG *value, long *target)
{
    if (SUCCEEDED(result) && target) {
        *target = *value;
    }
    return target ? result : E_POINTER;
}

static HRESULT give_time(HRESULT result, const int64_t *value, LONGLONG *target)
{
    if (SUCCEEDED(result) && target) {
        *target = *value;
    }
    return target ? result : E_POINTER;
}

static HRESULT adapted_IGraphBuilder_RenderFile(IGraphBuilder *self, const WCHAR *name, const WCHAR *play_list)
{
    return name ? dx_IGraphBuilder_RenderFile(self, sdk_path(NULL, name).text, play_list ? "" : NULL) : E_POINTER;
}

static HRESULT adapted_IMediaControl_RenderFile(IMediaControl *self, const WCHAR *name)
{
    void *graph;
    query(self, &IID_IGraphBuilder, &graph);
    const HRESULT result = IGraphBuilder_RenderFile(graph, name, NULL);
    IGraphBuilder_Release(graph);
    return result;
}

static HRESULT adapted_IMediaControl_StopWhenReady(IMediaControl *self)
{
    return dx_IMediaControl_Stop(self);
}

static HRESULT adapted_IMediaControl_GetState(IMediaControl *self, long timeout, long *state)
{
    LONG value = 0;
    return give_long(dx_IMediaControl_GetState(self, (LONG)timeout, &value), &value, state);
}

static HRESULT adapted_IMediaPosition_get_StopTime(IMediaPosition *self, REFTIME *seconds)
{
    return dx_IMediaPosition_get_Duration(self, seconds);
}

static HRESULT adapted_IMediaPosition_put_Rate(IMediaPosition *self, double rate)
{
    (void)self;
    return rate == 1 ? S_OK : E_NOTIMPL;
}

static HRESULT adapted_IMediaSeeking_SetRate(IMediaSeeking *self, double rate)
{
    (void)self;
    return rate == 1 ? S_OK : E_NOTIMPL;
}

static HRESULT adapted_IMediaSeeking_SetTimeFormat(IMediaSeeking *self, const GUID *format)
{
    (void)self;
    return IsEqualGUID(format, &TIME_FORMAT_MEDIA_TIME) ? S_OK : E_NOTIMPL;
}

// NOLINTBEGIN(readability-non-const-parameter): the SDK's signature
static HRESULT adapted_IMediaSeeking_SetPositions(IMediaSeeking *self, LONGLONG *current, DWORD current_flags,
                                                  LONGLONG *stop, DWORD stop_flags)
{
    const int64_t from = current && current_flags ? *current : 0, to = stop && stop_flags ? *stop : 0;
    return dx_IMediaSeeking_SetPositions(self, current ? &from : NULL, current_flags, stop ? &to : NULL, stop_flags);
}
// NOLINTEND(readability-non-const-parameter)

static HRESULT adapted_IMediaSeeking_GetCurrentPosition(IMediaSeeking *self, LONGLONG *time)
{
    int64_t value = 0;
    return give_time(dx_IMediaSeeking_GetCurrentPosition(self, &value), &value, time);
}

static HRESULT adapted_IMediaSeeking_GetDuration(IMediaSeeking *self, LONGLONG *time)
{
    int64_t value = 0;
    return give_time(dx_IMediaSeeking_GetDuration(self, &value), &value, time);
}

static HRESULT adapted_IMediaSeeking_GetStopPosition(IMediaSeeking *self, LONGLONG *time)
{
    return IMediaSeeking_GetDuration(self, time);
}

static HRESULT adapted_IMediaSeeking_GetPositions(IMediaSeeking *self, LONGLONG *current, LONGLONG *stop)
{
    const HRESULT result = current ? IMediaSeeking_GetCurrentPosition(self, current) : S_OK;
    return stop && SUCCEEDED(result) ? IMediaSeeking_GetDuration(self, stop) : result;
}

static HRESULT adapted_IBasicAudio_get_Volume(IBasicAudio *self, long *volume)
{
    LONG value = 0;
    return give_long(dx_IBasicAudio_get_Volume(self, &value), &value, volume);
}

static HRESULT adapted_IBasicAudio_get_Balance(IBasicAudio *self, long *balance)
{
    LONG value = 0;
    return give_long(dx_IBasicAudio_get_Balance(self, &value), &value, balance);
}

// Waits in short steps, with a pump after each, so that the sound device is looked after meanwhile.
static HRESULT await(IMediaEvent *self, bool takes_event, long timeout, long *code)
{
    const DWORD start = GetTickCount();
    for (LONG step = 0, value;; step = WAITING_STEP) {
        intptr_t unused;
        const HRESULT result = takes_event ? dx_IMediaEvent_GetEvent(self, &value, &unused, &unused, step)
                                           : dx_IMediaEvent_WaitForCompletion(self, step, &value);
        if (result != E_ABORT || ((LONG)timeout >= 0 && GetTickCount() - start >= (DWORD)timeout)) {
            *code = value;
            return result;
        }
        sdk_pump();
    }
}

static HRESULT adapted_IMediaEvent_WaitForCompletion(IMediaEvent *self, long timeout, long *code)
{
    return code ? await(self, false, timeout, code) : E_POINTER;
}

static HRESULT adapted_IMediaEvent_GetEvent(IMediaEvent *self, long *code, long *first, long *second, long timeout)
{
    if (!code || !first || !second) {
        return E_POINTER;
    }
    *first = *second = 0;
    return await(self, true, timeout, code);
}

// The parameters of EC_COMPLETE hold nothing to free.
static HRESULT adapted_IMediaEvent_FreeEventParams(IMediaEvent *self, long code, LONG_PTR first, LONG_PTR second)
{
    (void)self;
    (void)code;
    (void)first;
    (void)second;
    return S_OK;
}

static void post_notice(GraphNotice notice)
{
    PostMessageA(notice.window, notice.message, 0, notice.argument);
}

static void post_notices(void)
{
    graphs_give_notices(post_notice);
}

static HRESULT adapted_IMediaEvent_SetNotifyWindow(IMediaEvent *self, OAHWND window, long message, LONG_PTR argument)
{
    const HWND handle = (HWND)window; // NOLINT(performance-no-int-to-ptr): the SDK passes it as a number
    if (handle && !IsWindow(handle)) {
        return E_INVALIDARG;
    }
    graph_set_notice(self, (GraphNotice){handle, (UINT)message, argument});
    sdk_on_pump(post_notices);
    return S_OK;
}

static HRESULT adapted_IMediaEvent_SetNotifyFlags(IMediaEvent *self, long flags)
{
    (void)self;
    return flags == 0 ? S_OK : E_NOTIMPL;
}

SDK_TABLE(IGraphBuilder)
SDK_TABLE(IMediaControl)
SDK_TABLE(IMediaPosition)
SDK_TABLE(IMediaSeeking)
SDK_TABLE(IMediaEvent)
SDK_TABLE(IBasicAudio)
