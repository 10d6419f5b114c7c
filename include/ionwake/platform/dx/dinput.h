// DirectInput 8: the keyboard, the mouse and gamepads.
//
// Create a device, set its format and cooperative level, and Acquire it. After each dx_PumpMessages, GetDeviceState
// tells what is held now and GetDeviceData what changed, so it also shows a tap within one frame.
//
// A foreground device is lost with the window's focus, and a pad when it is pulled out: reads then give INPUTLOST once
// and NOTACQUIRED from there on. Use neutral input, try Acquire once a frame, and flush the buffer when it succeeds.
// It gives UNPLUGGED until the pad is back; to take another pad instead, release this one and enumerate again.
#pragma once

#include "ionwake/platform/dx/com.h"
#include "ionwake/platform/dx/dinput_keys.h"

DX_BEGIN_C

typedef struct DX_IDirectInput8 DX_IDirectInput8;
typedef struct DX_IDirectInputDevice8 DX_IDirectInputDevice8;

#define DX_DIRECTINPUT_VERSION 0x0800

#define DX_DI_OK DX_S_OK
#define DX_DI_NOEFFECT DX_S_FALSE
#define DX_DI_BUFFEROVERFLOW DX_S_FALSE
#define DX_DI_NOTATTACHED DX_S_FALSE
#define DX_DIERR_INVALIDPARAM DX_E_INVALIDARG
#define DX_DIERR_DEVICENOTREG DX_REGDB_E_CLASSNOTREG
#define DX_DIERR_OBJECTNOTFOUND ((DX_HRESULT)0x80070002)
#define DX_DIERR_OTHERAPPHASPRIO ((DX_HRESULT)0x80070005)
#define DX_DIERR_NOTACQUIRED ((DX_HRESULT)0x8007000C)
#define DX_DIERR_NOTINITIALIZED ((DX_HRESULT)0x80070015)
#define DX_DIERR_INPUTLOST ((DX_HRESULT)0x8007001E)
#define DX_DIERR_ACQUIRED ((DX_HRESULT)0x800700AA)
#define DX_DIERR_OLDDIRECTINPUTVERSION ((DX_HRESULT)0x8007047E)
#define DX_DIERR_BETADIRECTINPUTVERSION ((DX_HRESULT)0x80070481)
#define DX_DIERR_NOTBUFFERED ((DX_HRESULT)0x80040207)
#define DX_DIERR_UNPLUGGED ((DX_HRESULT)0x80040209)

enum {
    DX_DISCL_EXCLUSIVE = 1,
    DX_DISCL_NONEXCLUSIVE = 2,
    DX_DISCL_FOREGROUND = 4,
    DX_DISCL_BACKGROUND = 8,
    DX_DISCL_NOWINKEY = 0x10,
};

enum {
    DX_DI8DEVCLASS_ALL,
    DX_DI8DEVCLASS_DEVICE,
    DX_DI8DEVCLASS_POINTER,
    DX_DI8DEVCLASS_KEYBOARD,
    DX_DI8DEVCLASS_GAMECTRL,
};

// A gamepad is laid out as DIJOYSTATE's comments say. A joystick is any other stick, which SDL has no mapping for: it
// has only lX, lY, the first hat, and buttons in its own order. No device here is of any of the other types.
enum {
    DX_DI8DEVTYPE_DEVICE = 0x11,
    DX_DI8DEVTYPE_MOUSE,
    DX_DI8DEVTYPE_KEYBOARD,
    DX_DI8DEVTYPE_JOYSTICK,
    DX_DI8DEVTYPE_GAMEPAD,
    DX_DI8DEVTYPE_DRIVING,
    DX_DI8DEVTYPE_FLIGHT,
    DX_DI8DEVTYPE_1STPERSON,
    DX_DI8DEVTYPE_DEVICECTRL,
    DX_DI8DEVTYPE_SCREENPOINTER,
    DX_DI8DEVTYPE_REMOTE,
    DX_DI8DEVTYPE_SUPPLEMENTAL,
};

enum {
    DX_DIEDFL_ALLDEVICES = 0,
    DX_DIEDFL_ATTACHEDONLY = 1,
    DX_DIEDFL_FORCEFEEDBACK = 0x100, // no device here has it
    DX_DIEDFL_INCLUDEALIASES = 0x10000,
    DX_DIEDFL_INCLUDEPHANTOMS = 0x20000,
    DX_DIEDFL_INCLUDEHIDDEN = 0x40000,
};

enum { DX_DIENUM_STOP, DX_DIENUM_CONTINUE };
enum { DX_DIPH_DEVICE, DX_DIPH_BYOFFSET, DX_DIPH_BYID };
enum { DX_DIPROPAXISMODE_ABS, DX_DIPROPAXISMODE_REL };
enum { DX_DIDC_ATTACHED = 1 };
enum { DX_DIGDD_PEEK = 1 };

// The keyboard's state is 256 bytes, indexed by DIK_ code. Everywhere, a key or button that is down is 0x80.

typedef struct DX_DIMOUSESTATE {
    DX_LONG lX, lY;        // movement since the last read; right and down are positive
    DX_LONG lZ;            // 120 for each notch of the wheel away from the player
    uint8_t rgbButtons[4]; // left, right, middle, back
} DX_DIMOUSESTATE;

typedef struct DX_DIMOUSESTATE2 {
    DX_LONG lX, lY, lZ;
    uint8_t rgbButtons[8]; // the fifth is forward
} DX_DIMOUSESTATE2;

typedef struct DX_DIJOYSTATE {
    DX_LONG lX, lY, lZ;    // left stick (down is positive), left trigger (at rest, the range's minimum)
    DX_LONG lRx, lRy, lRz; // right stick, right trigger
    DX_LONG rglSlider[2];
    DX_DWORD rgdwPOV[4];    // the first is the D-pad: 0 up, clockwise in steps of 4500, 0xFFFFFFFF centred
    uint8_t rgbButtons[32]; // A, B, X, Y, LB, RB, Back, Start, L3, R3
} DX_DIJOYSTATE;

// The same with more buttons. The velocities, accelerations and forces after them are always 0.
typedef struct DX_DIJOYSTATE2 {
    DX_LONG lX, lY, lZ, lRx, lRy, lRz, rglSlider[2];
    DX_DWORD rgdwPOV[4];
    uint8_t rgbButtons[128];
    DX_LONG lVX, lVY, lVZ, lVRx, lVRy, lVRz, rglVSlider[2];
    DX_LONG lAX, lAY, lAZ, lARx, lARy, lARz, rglASlider[2];
    DX_LONG lFX, lFY, lFZ, lFRx, lFRy, lFRz, rglFSlider[2];
} DX_DIJOYSTATE2;

// Offsets of the fields above, as in DIDEVICEOBJECTDATA's dwOfs and DIPROPHEADER's dwObj.
enum {
    DX_DIMOFS_X = 0,
    DX_DIMOFS_Y = 4,
    DX_DIMOFS_Z = 8,
    DX_DIMOFS_BUTTON0 = 12,
    DX_DIMOFS_BUTTON1,
    DX_DIMOFS_BUTTON2,
    DX_DIMOFS_BUTTON3,
    DX_DIMOFS_BUTTON4,
    DX_DIMOFS_BUTTON5,
    DX_DIMOFS_BUTTON6,
    DX_DIMOFS_BUTTON7,
};
enum { DX_DIJOFS_X = 0, DX_DIJOFS_Y = 4, DX_DIJOFS_Z = 8, DX_DIJOFS_RX = 12, DX_DIJOFS_RY = 16, DX_DIJOFS_RZ = 20 };
#define DX_DIJOFS_SLIDER(n) (24u + 4u * (n))
#define DX_DIJOFS_POV(n) (32u + 4u * (n))
#define DX_DIJOFS_BUTTON(n) (48u + (n))

typedef struct DX_DIDEVICEOBJECTDATA {
    DX_DWORD dwOfs;       // where the data format puts it; for the keyboard's own, a DIK_ code
    DX_DWORD dwData;      // the new value; for a relative axis, the signed movement
    DX_DWORD dwTimeStamp; // ms
    DX_DWORD dwSequence;  // rises across all devices; equal for the parts of one event
    uintptr_t uAppData;
} DX_DIDEVICEOBJECTDATA;

// A device's axes, buttons and hats are its *objects*. An object's id is its type, with its number among its like.
enum {
    DX_DIDFT_ALL = 0,
    DX_DIDFT_RELAXIS = 1,
    DX_DIDFT_ABSAXIS = 2,
    DX_DIDFT_AXIS = 3,
    DX_DIDFT_PSHBUTTON = 4,
    DX_DIDFT_TGLBUTTON = 8,
    DX_DIDFT_BUTTON = 0xC,
    DX_DIDFT_POV = 0x10,
    DX_DIDFT_ANYINSTANCE = 0xFFFF00,
    DX_DIDFT_FFACTUATOR = 0x1000000,
};
#define DX_DIDFT_OPTIONAL 0x80000000u
#define DX_DIDFT_MAKEINSTANCE(number) ((DX_DWORD)(uint16_t)(number) << 8)
#define DX_DIDFT_GETINSTANCE(id) ((uint16_t)((id) >> 8))
#define DX_DIDFT_GETTYPE(id) ((uint8_t)(id))

enum { DX_DIDF_ABSAXIS = 1, DX_DIDF_RELAXIS = 2 };
enum { DX_DIDOI_ASPECTPOSITION = 0x100, DX_DIDOI_ASPECTMASK = 0xF00 };

// One field of a program's own state. It takes the first object that fits and that no earlier field has taken.
typedef struct DX_DIOBJECTDATAFORMAT {
    const DX_GUID *pguid; // such as GUID_XAxis; null for any
    DX_DWORD dwOfs;       // of a byte for a button, and of a LONG otherwise
    DX_DWORD dwType;      // an id, or a type with DIDFT_ANYINSTANCE; with DIDFT_OPTIONAL, the device may lack it
    DX_DWORD dwFlags;
} DX_DIOBJECTDATAFORMAT;

typedef struct DX_DIDATAFORMAT {
    DX_DWORD dwSize, dwObjSize; // of this, and of a DIOBJECTDATAFORMAT
    DX_DWORD dwFlags;           // DIDF_ABSAXIS or DIDF_RELAXIS
    DX_DWORD dwDataSize, dwNumObjs;
    DX_DIOBJECTDATAFORMAT *rgodf;
} DX_DIDATAFORMAT;

typedef struct DX_DIDEVICEOBJECTINSTANCE {
    DX_DWORD dwSize;
    DX_GUID guidType;
    DX_DWORD dwOfs;
    DX_DWORD dwType; // its id, for DIPH_BYID
    DX_DWORD dwFlags;
    char tszName[DX_MAX_PATH];
    DX_DWORD dwFFMaxForce, dwFFForceResolution; // these and the rest are 0
    uint16_t wCollectionNumber, wDesignatorIndex, wUsagePage, wUsage;
    DX_DWORD dwDimension;
    uint16_t wExponent, wReportId;
} DX_DIDEVICEOBJECTINSTANCE;

typedef struct DX_DIDEVCAPS {
    DX_DWORD dwSize, dwFlags, dwDevType, dwAxes, dwButtons, dwPOVs;
    DX_DWORD dwFFSamplePeriod, dwFFMinTimeResolution, dwFirmwareRevision, dwHardwareRevision, dwFFDriverVersion; // 0
} DX_DIDEVCAPS;

typedef struct DX_DIDEVICEINSTANCE {
    DX_DWORD dwSize;
    DX_GUID guidInstance; // for CreateDevice; it stays the same from one run to the next
    DX_GUID guidProduct;  // the model
    DX_DWORD dwDevType;   // the low byte is a DI8DEVTYPE_
    char tszInstanceName[DX_MAX_PATH];
    char tszProductName[DX_MAX_PATH];
    DX_GUID guidFFDriver;
    uint16_t wUsagePage, wUsage;
} DX_DIDEVICEINSTANCE;

typedef DX_BOOL (*DX_LPDIENUMDEVICESCALLBACK)(const DX_DIDEVICEINSTANCE *instance, void *context);
typedef DX_BOOL (*DX_LPDIENUMDEVICEOBJECTSCALLBACK)(const DX_DIDEVICEOBJECTINSTANCE *object, void *context);

typedef struct DX_DIPROPHEADER {
    DX_DWORD dwSize;       // of the whole DIPROPDWORD or DIPROPRANGE
    DX_DWORD dwHeaderSize; // of this header
    DX_DWORD dwObj;        // an axis's offset or id, or 0 with DIPH_DEVICE
    DX_DWORD dwHow;
} DX_DIPROPHEADER;

typedef struct DX_DIPROPDWORD {
    DX_DIPROPHEADER diph;
    DX_DWORD dwData;
} DX_DIPROPDWORD;

typedef struct DX_DIPROPRANGE {
    DX_DIPROPHEADER diph;
    DX_LONG lMin, lMax;
} DX_DIPROPRANGE;

// As in the SDK, these are small numbers dressed as pointers to GUIDs.
#define DX_MAKEDIPROP(number) ((const DX_GUID *)(number)) // NOLINT(performance-no-int-to-ptr)
#define DX_DIPROP_BUFFERSIZE DX_MAKEDIPROP(1)             // DIPROPDWORD; 0 at first; a buffer of n holds n - 1 events
#define DX_DIPROP_AXISMODE DX_MAKEDIPROP(2)               // DIPROPDWORD; SetDataFormat sets it too
#define DX_DIPROP_GRANULARITY DX_MAKEDIPROP(3)            // DIPROPDWORD, to read: an axis's smallest step
#define DX_DIPROP_RANGE DX_MAKEDIPROP(4)                  // DIPROPRANGE; 0..65535 at first
#define DX_DIPROP_DEADZONE DX_MAKEDIPROP(5)               // DIPROPDWORD, in 1/10000 of the travel; 0 at first
#define DX_DIPROP_SATURATION DX_MAKEDIPROP(6)             // the same; 10000 at first

extern const DX_GUID DX_IID_IDirectInput8, DX_GUID_SysKeyboard, DX_GUID_SysMouse, DX_GUID_Joystick; // the first pad
extern const DX_GUID DX_GUID_XAxis, DX_GUID_YAxis, DX_GUID_ZAxis, DX_GUID_RxAxis, DX_GUID_RyAxis, DX_GUID_RzAxis;
extern const DX_GUID DX_GUID_Slider, DX_GUID_POV, DX_GUID_Button, DX_GUID_Key;
extern const DX_DIDATAFORMAT dx_c_dfDIKeyboard, dx_c_dfDIMouse, dx_c_dfDIMouse2, dx_c_dfDIJoystick, dx_c_dfDIJoystick2;

DX_HINSTANCE dx_GetModuleHandle(const char *name);
DX_HRESULT dx_DirectInput8Create(DX_HINSTANCE instance, DX_DWORD version, const DX_GUID *interface_id, void **input,
                                 void *outer);

DX_ULONG dx_IDirectInput8_AddRef(DX_IDirectInput8 *input);
DX_ULONG dx_IDirectInput8_Release(DX_IDirectInput8 *input);
DX_HRESULT dx_IDirectInput8_CreateDevice(DX_IDirectInput8 *input, const DX_GUID *instance,
                                         DX_IDirectInputDevice8 **device, void *outer);
// Takes a DI8DEVCLASS_ or a DI8DEVTYPE_. Gamepads come before joysticks. The callback may create devices. It returns
// DIENUM_CONTINUE or DIENUM_STOP.
DX_HRESULT dx_IDirectInput8_EnumDevices(DX_IDirectInput8 *input, DX_DWORD class_or_type,
                                        DX_LPDIENUMDEVICESCALLBACK callback, void *context, DX_DWORD flags);
// DI_OK or DI_NOTATTACHED.
DX_HRESULT dx_IDirectInput8_GetDeviceStatus(DX_IDirectInput8 *input, const DX_GUID *instance);
#ifndef DX_SDK_NAMES
// Ours. Reads a gamecontrollerdb.txt, whose lines make gamepads of joysticks; devices that exist stay what they were.
// E_FAIL if the file or one of its lines is bad. `error` then names the first, and the good lines still count.
DX_HRESULT dx_IDirectInput8_LoadPadMappings(DX_IDirectInput8 *input, const char *path, Error *error);
#endif

DX_ULONG dx_IDirectInputDevice8_AddRef(DX_IDirectInputDevice8 *device);
DX_ULONG dx_IDirectInputDevice8_Release(DX_IDirectInputDevice8 *device);

// In each of these three, the structure's dwSize must be set.
DX_HRESULT dx_IDirectInputDevice8_GetCapabilities(DX_IDirectInputDevice8 *device, DX_DIDEVCAPS *capabilities);
DX_HRESULT dx_IDirectInputDevice8_GetDeviceInfo(DX_IDirectInputDevice8 *device, DX_DIDEVICEINSTANCE *instance);
DX_HRESULT dx_IDirectInputDevice8_GetObjectInfo(DX_IDirectInputDevice8 *device, DX_DIDEVICEOBJECTINSTANCE *object,
                                                DX_DWORD which, DX_DWORD how);
// Those of the DIDFT_ types given. Here dwOfs is the offset in the device's standard format, whichever one is set.
DX_HRESULT dx_IDirectInputDevice8_EnumObjects(DX_IDirectInputDevice8 *device, DX_LPDIENUMDEVICEOBJECTSCALLBACK callback,
                                              void *context, DX_DWORD types);

// These three are refused while the device is acquired, but for a pad's range, dead zone and saturation.
DX_HRESULT dx_IDirectInputDevice8_SetDataFormat(DX_IDirectInputDevice8 *device, const DX_DIDATAFORMAT *format);
// An exclusive mouse is hidden and held in the window. The keyboard is never grabbed.
DX_HRESULT dx_IDirectInputDevice8_SetCooperativeLevel(DX_IDirectInputDevice8 *device, DX_HWND window, DX_DWORD flags);
DX_HRESULT dx_IDirectInputDevice8_SetProperty(DX_IDirectInputDevice8 *device, const DX_GUID *property,
                                              const DX_DIPROPHEADER *header);
DX_HRESULT dx_IDirectInputDevice8_GetProperty(DX_IDirectInputDevice8 *device, const DX_GUID *property,
                                              DX_DIPROPHEADER *header);

// Starts with every key and button up, even one that is held. A new window counts as having the focus already.
DX_HRESULT dx_IDirectInputDevice8_Acquire(DX_IDirectInputDevice8 *device);
DX_HRESULT dx_IDirectInputDevice8_Unacquire(DX_IDirectInputDevice8 *device);

DX_HRESULT dx_IDirectInputDevice8_Poll(DX_IDirectInputDevice8 *device);
DX_HRESULT dx_IDirectInputDevice8_GetDeviceState(DX_IDirectInputDevice8 *device, DX_DWORD size, void *state);
// Takes up to *count events, oldest first, and sets *count. Null `events` with a count of INFINITE flushes the buffer.
// DI_BUFFEROVERFLOW, a success, says that newer events did not fit.
DX_HRESULT dx_IDirectInputDevice8_GetDeviceData(DX_IDirectInputDevice8 *device, DX_DWORD event_size,
                                                DX_DIDEVICEOBJECTDATA *events, DX_DWORD *count, DX_DWORD flags);

DX_END_C
