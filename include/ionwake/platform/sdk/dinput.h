/* DirectInput 8. ../dx/dinput.h says what each call does. */
#pragma once
#pragma GCC system_header

#include <windows.h>

#include "ionwake/platform/dx/dinput.h"

DX_BEGIN_C

// The SDK's properties are small numbers dressed as GUIDs. C++ could not bind a reference to those, so here each is a
// real GUID, which is known by its place in this array.
extern const GUID sdk_input_properties[32];
#define MAKEDIPROP(number) SDK_REFGUID(sdk_input_properties[number])
#define DIPROP_BUFFERSIZE MAKEDIPROP(1)
#define DIPROP_AXISMODE MAKEDIPROP(2)
#define DIPROP_GRANULARITY MAKEDIPROP(3)
#define DIPROP_RANGE MAKEDIPROP(4)
#define DIPROP_DEADZONE MAKEDIPROP(5)
#define DIPROP_SATURATION MAKEDIPROP(6)
#define DIPROP_FFGAIN MAKEDIPROP(7)     // E_NOTIMPL
#define DIPROP_AUTOCENTER MAKEDIPROP(9) // the same
#define DIPROPAUTOCENTER_OFF 0
#define DIPROPAUTOCENTER_ON 1

extern const GUID CLSID_DirectInput8, IID_IDirectInput8W, IID_IDirectInputDevice8A, IID_IDirectInputDevice8W;
#define IID_IDirectInput8A DX_IID_IDirectInput8
#define IID_IDirectInput8 SDK_A_OR_W(IID_IDirectInput8)
#define IID_IDirectInputDevice8 SDK_A_OR_W(IID_IDirectInputDevice8)

#include <names/dinput.h>
#include <names/dinput_keys.h>

// Second names, and what no call here gives.
#define DIK_BACKSPACE DIK_BACK
#define DIK_CAPSLOCK DIK_CAPITAL
#define DIK_LALT DIK_LMENU
#define DIK_RALT DIK_RMENU
#define DIK_UPARROW DIK_UP
#define DIK_DOWNARROW DIK_DOWN
#define DIK_LEFTARROW DIK_LEFT
#define DIK_RIGHTARROW DIK_RIGHT
#define DIK_PGUP DIK_PRIOR
#define DIK_PGDN DIK_NEXT
#define DIK_NUMPADSTAR DIK_MULTIPLY
#define DIK_NUMPADSLASH DIK_DIVIDE
#define DIK_NUMPADPLUS DIK_ADD
#define DIK_NUMPADMINUS DIK_SUBTRACT
#define DIK_NUMPADPERIOD DIK_DECIMAL
#define DIJOFS_BUTTON0 48
#define DIJOFS_BUTTON1 49
#define DIJOFS_BUTTON2 50
#define DIJOFS_BUTTON3 51
#define DIJOFS_BUTTON4 52
#define DIJOFS_BUTTON5 53
#define DIJOFS_BUTTON6 54
#define DIJOFS_BUTTON7 55
#define DIJOFS_BUTTON8 56
#define DIJOFS_BUTTON9 57
#define DIDFT_INSTANCEMASK DIDFT_ANYINSTANCE
#define DIERR_GENERIC E_FAIL
#define DIERR_NOINTERFACE E_NOINTERFACE
#define DIERR_NOTFOUND DIERR_OBJECTNOTFOUND
#define DIERR_OUTOFMEMORY E_OUTOFMEMORY
#define DIERR_UNSUPPORTED E_NOTIMPL
#define DI_PROPNOEFFECT S_FALSE
#define DI_POLLEDDEVICE 2
#define DIDC_POLLEDDEVICE 2
#define DIDC_POLLEDDATAFORMAT 8
#define DIDC_FORCEFEEDBACK 0x100
#define DI_DEGREES 100
#define GET_DIDEVICE_TYPE LOBYTE
#define GET_DIDEVICE_SUBTYPE HIBYTE

typedef DX_DIMOUSESTATE DIMOUSESTATE, *LPDIMOUSESTATE;
typedef DX_DIMOUSESTATE2 DIMOUSESTATE2, *LPDIMOUSESTATE2;
typedef DX_DIJOYSTATE DIJOYSTATE, *LPDIJOYSTATE;
typedef DX_DIJOYSTATE2 DIJOYSTATE2, *LPDIJOYSTATE2;
typedef DX_DIDEVICEOBJECTDATA DIDEVICEOBJECTDATA, *LPDIDEVICEOBJECTDATA;
typedef DX_DIOBJECTDATAFORMAT DIOBJECTDATAFORMAT, *LPDIOBJECTDATAFORMAT;
typedef DX_DIDATAFORMAT DIDATAFORMAT, *LPDIDATAFORMAT;
typedef DX_DIDEVCAPS DIDEVCAPS, *LPDIDEVCAPS;
typedef DX_DIPROPHEADER DIPROPHEADER, *LPDIPROPHEADER;
typedef DX_DIPROPDWORD DIPROPDWORD, *LPDIPROPDWORD;
typedef DX_DIPROPRANGE DIPROPRANGE, *LPDIPROPRANGE;
typedef const DIDATAFORMAT *LPCDIDATAFORMAT;
typedef const DIPROPHEADER *LPCDIPROPHEADER;

typedef DX_DIDEVICEINSTANCE DIDEVICEINSTANCEA;
typedef struct {
    DWORD dwSize;
    GUID guidInstance, guidProduct;
    DWORD dwDevType;
    WCHAR tszInstanceName[MAX_PATH], tszProductName[MAX_PATH];
    GUID guidFFDriver;
    WORD wUsagePage, wUsage;
} DIDEVICEINSTANCEW;
typedef SDK_A_OR_W(DIDEVICEINSTANCE) DIDEVICEINSTANCE, *LPDIDEVICEINSTANCE;
typedef const DIDEVICEINSTANCE *LPCDIDEVICEINSTANCE;
typedef const DIDEVICEINSTANCEA *LPCDIDEVICEINSTANCEA;
typedef const DIDEVICEINSTANCEW *LPCDIDEVICEINSTANCEW;
typedef BOOL (*LPDIENUMDEVICESCALLBACK)(const DIDEVICEINSTANCE *instance, void *context);

typedef DX_DIDEVICEOBJECTINSTANCE DIDEVICEOBJECTINSTANCEA;
typedef struct {
    DWORD dwSize;
    GUID guidType;
    DWORD dwOfs, dwType, dwFlags;
    WCHAR tszName[MAX_PATH];
    DWORD dwFFMaxForce, dwFFForceResolution;
    WORD wCollectionNumber, wDesignatorIndex, wUsagePage, wUsage;
    DWORD dwDimension;
    WORD wExponent, wReportId;
} DIDEVICEOBJECTINSTANCEW;
typedef SDK_A_OR_W(DIDEVICEOBJECTINSTANCE) DIDEVICEOBJECTINSTANCE, *LPDIDEVICEOBJECTINSTANCE;
typedef const DIDEVICEOBJECTINSTANCE *LPCDIDEVICEOBJECTINSTANCE;
typedef BOOL (*LPDIENUMDEVICEOBJECTSCALLBACK)(const DIDEVICEOBJECTINSTANCE *object, void *context);

typedef DX_IDirectInput8 IDirectInput8, *LPDIRECTINPUT8, IDirectInput;
typedef DX_IDirectInputDevice8 IDirectInputDevice8, *LPDIRECTINPUTDEVICE8, IDirectInputDevice;
// A program has the one kind of text or the other, so only that kind's names exist.
typedef IDirectInput8 SDK_A_OR_W(IDirectInput8), *SDK_A_OR_W(LPDIRECTINPUT8);
typedef IDirectInputDevice8 SDK_A_OR_W(IDirectInputDevice8), *SDK_A_OR_W(LPDIRECTINPUTDEVICE8);

// Names are wide in all that comes from an object made as IID_IDirectInput8W.
HRESULT DirectInput8Create(HINSTANCE instance, DWORD version, REFIID interface_id, void **input, IUnknown *outer);

DX_END_C

// clang-format off
#define IDirectInput8_METHODS(METHOD, I)                                                 \
    METHOD(I, ADAPTED, Initialize, HINSTANCE, DWORD)                                     \
    METHOD(I, ADAPTED, CreateDevice, REFGUID, IDirectInputDevice8 **, IUnknown *)        \
    METHOD(I, ADAPTED, EnumDevices, DWORD, LPDIENUMDEVICESCALLBACK, void *, DWORD)       \
    METHOD(I, DIRECT,  GetDeviceStatus, REFGUID)                                         \
    METHOD(I, NOTIMPL, RunControlPanel, HWND, DWORD)

#define IDirectInputDevice8_METHODS(METHOD, I)                                           \
    METHOD(I, DIRECT,  GetCapabilities, DIDEVCAPS *)                                     \
    METHOD(I, ADAPTED, GetDeviceInfo, DIDEVICEINSTANCE *)                                \
    METHOD(I, ADAPTED, GetObjectInfo, DIDEVICEOBJECTINSTANCE *, DWORD, DWORD)            \
    METHOD(I, ADAPTED, EnumObjects, LPDIENUMDEVICEOBJECTSCALLBACK, void *, DWORD)        \
    METHOD(I, DIRECT,  SetDataFormat, const DIDATAFORMAT *)                              \
    METHOD(I, DIRECT,  SetCooperativeLevel, HWND, DWORD)                                 \
    METHOD(I, ADAPTED, SetProperty, REFGUID, const DIPROPHEADER *)                       \
    METHOD(I, ADAPTED, GetProperty, REFGUID, DIPROPHEADER *)                             \
    METHOD(I, ADAPTED, Acquire)                                                          \
    METHOD(I, DIRECT,  Unacquire)                                                        \
    METHOD(I, ADAPTED, Poll)                                                             \
    METHOD(I, ADAPTED, GetDeviceState, DWORD, void *)                                    \
    METHOD(I, ADAPTED, GetDeviceData, DWORD, DIDEVICEOBJECTDATA *, DWORD *, DWORD)       \
    METHOD(I, NOTIMPL, SetEventNotification, HANDLE)                                     \
    METHOD(I, NOTIMPL, SendForceFeedbackCommand, DWORD)                                  \
    METHOD(I, NOTIMPL, RunControlPanel, HWND, DWORD)

SDK_INTERFACE(IDirectInput8)
SDK_ALSO_CALLED(IDirectInput, IDirectInput8)
SDK_INTERFACE(IDirectInputDevice8)
SDK_ALSO_CALLED(IDirectInputDevice, IDirectInputDevice8)
// clang-format on
