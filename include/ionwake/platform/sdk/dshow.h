/* DirectShow: a filter graph that plays sound files. */
#pragma once
#pragma GCC system_header

#include <dsound.h>

#include "ionwake/platform/dx/dshow.h"
#include <names/dshow.h>

// Never sent, but programs look for them.
#define EC_USERABORT 2
#define EC_ERRORABORT 3

#define OATRUE (-1)
#define OAFALSE 0

DX_BEGIN_C
extern const GUID IID_IFilterGraph, IID_IMediaEventEx, TIME_FORMAT_MEDIA_TIME;
DX_END_C

typedef DX_REFTIME REFTIME;
typedef long FILTER_STATE;
typedef long OAFilterState; // as wide as GetState writes
typedef LONG_PTR OAHWND;

typedef DX_IGraphBuilder IGraphBuilder, IFilterGraph;
typedef DX_IMediaControl IMediaControl;
typedef DX_IMediaPosition IMediaPosition;
typedef DX_IMediaSeeking IMediaSeeking;
typedef DX_IMediaEvent IMediaEvent, IMediaEventEx;
typedef DX_IBasicAudio IBasicAudio;

// clang-format off
#define IGraphBuilder_METHODS(METHOD, I) \
    METHOD(I, ADAPTED, RenderFile, const WCHAR *, const WCHAR *)

#define IMediaControl_METHODS(METHOD, I) \
    METHOD(I, DIRECT,  Run) \
    METHOD(I, DIRECT,  Pause) \
    METHOD(I, DIRECT,  Stop) \
    METHOD(I, ADAPTED, StopWhenReady) \
    METHOD(I, ADAPTED, GetState, long, SDK_LONG_OUT) \
    METHOD(I, ADAPTED, RenderFile, const WCHAR *)

#define IMediaPosition_METHODS(METHOD, I) \
    METHOD(I, DIRECT,  put_CurrentPosition, REFTIME) \
    METHOD(I, DIRECT,  get_CurrentPosition, REFTIME *) \
    METHOD(I, DIRECT,  get_Duration, REFTIME *) \
    METHOD(I, ADAPTED, get_StopTime, REFTIME *) \
    METHOD(I, NOTIMPL, put_StopTime, REFTIME) \
    METHOD(I, ADAPTED, put_Rate, double)

#define IMediaSeeking_METHODS(METHOD, I) \
    METHOD(I, ADAPTED, SetPositions, LONGLONG *, DWORD, LONGLONG *, DWORD) \
    METHOD(I, ADAPTED, GetPositions, LONGLONG *, LONGLONG *) \
    METHOD(I, ADAPTED, GetCurrentPosition, LONGLONG *) \
    METHOD(I, ADAPTED, GetStopPosition, LONGLONG *) \
    METHOD(I, ADAPTED, GetDuration, LONGLONG *) \
    METHOD(I, ADAPTED, SetTimeFormat, const GUID *) \
    METHOD(I, ADAPTED, SetRate, double)

#define IMediaEvent_METHODS(METHOD, I) \
    METHOD(I, ADAPTED, WaitForCompletion, long, SDK_LONG_OUT) \
    METHOD(I, ADAPTED, GetEvent, SDK_LONG_OUT, SDK_LONG_OUT, SDK_LONG_OUT, long) \
    METHOD(I, ADAPTED, FreeEventParams, long, LONG_PTR, LONG_PTR) \
    METHOD(I, ADAPTED, SetNotifyWindow, OAHWND, long, LONG_PTR) \
    METHOD(I, ADAPTED, SetNotifyFlags, long)

#define IBasicAudio_METHODS(METHOD, I) \
    METHOD(I, DIRECT,  put_Volume, LONG) \
    METHOD(I, ADAPTED, get_Volume, SDK_LONG_OUT) \
    METHOD(I, DIRECT,  put_Balance, LONG) \
    METHOD(I, ADAPTED, get_Balance, SDK_LONG_OUT)

SDK_INTERFACE(IGraphBuilder)
SDK_INTERFACE(IMediaControl)
SDK_INTERFACE(IMediaPosition)
SDK_INTERFACE(IMediaSeeking)
SDK_INTERFACE(IMediaEvent)
SDK_INTERFACE(IBasicAudio)
SDK_ALSO_CALLED(IMediaEventEx, IMediaEvent)

// In C, as SDK_LONG_OUT does in C++, these take the address of a LONG as well as that of a long.
#ifndef __cplusplus
static __inline__ void sdk_give_long(void *target, size_t size, long value)
{
    if (target && size == sizeof(LONG)) {
        *(LONG *)target = (LONG)value;
    } else if (target) {
        *(long *)target = value;
    }
}
#define SDK_LENDING(name, target, call) __extension__({ \
    long name = 0; \
    const HRESULT name##_result = call; \
    sdk_give_long(target, sizeof *(target), name); \
    name##_result; })

#define IMediaControl_GetState(self, timeout, state) \
    SDK_LENDING(sdk_lent, state, (IMediaControl_GetState)(self, timeout, &sdk_lent))
#define IMediaEvent_WaitForCompletion(self, timeout, code) \
    SDK_LENDING(sdk_lent, code, (IMediaEvent_WaitForCompletion)(self, timeout, &sdk_lent))
#define IMediaEvent_GetEvent(self, code, first, second, timeout) \
    SDK_LENDING(sdk_code, code, SDK_LENDING(sdk_first, first, SDK_LENDING(sdk_second, second, \
        (IMediaEvent_GetEvent)(self, &sdk_code, &sdk_first, &sdk_second, timeout))))
#define IMediaEventEx_WaitForCompletion IMediaEvent_WaitForCompletion
#define IMediaEventEx_GetEvent IMediaEvent_GetEvent
#define IBasicAudio_get_Volume(self, volume) SDK_LENDING(sdk_lent, volume, (IBasicAudio_get_Volume)(self, &sdk_lent))
#define IBasicAudio_get_Balance(self, balance) SDK_LENDING(sdk_lent, balance, (IBasicAudio_get_Balance)(self, &sdk_lent))
#endif
// clang-format on
