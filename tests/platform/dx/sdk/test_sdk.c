// Our constants, layouts and GUIDs against those of the DirectX SDK, as MinGW-w64 has it. Most of this is checked by
// compiling; GUIDs and DIPROP_ numbers are no integer constants, so they are compared in a run.
#include "ionwake/platform/dx/dinput.h"
#include "ionwake/platform/dx/dmusic.h"
#include "ionwake/platform/dx/dshow.h"
#include "ionwake/platform/dx/dsound.h"
#include "support/test.h"

#define DIRECTINPUT_VERSION 0x0800
#include <windows.h>

#include <dinput.h>
#include <dmusici.h>
#include <dshow.h>
#include <dsound.h>

// The SDK has no names for these. Its reference gives the range of IDirectMusicAudioPath8::SetVolume.
#define E_FILENOTFOUND HRESULT_FROM_WIN32(ERROR_FILE_NOT_FOUND)
#define AUDIOPATH_VOLUME_MIN (-9600)
#define AUDIOPATH_VOLUME_MAX 0

#define SAME(ours, theirs) _Static_assert((uint32_t)(ours) == (uint32_t)(theirs), #ours);
#define CHECK(name) SAME(DX_##name, name)
#include "constants.inc"
#include "numbers.inc"
CHECK(DIJOFS_SLIDER(1))
CHECK(DIDFT_MAKEINSTANCE(5))
CHECK(DIJOFS_POV(3))
CHECK(DIJOFS_BUTTON(31))
#undef CHECK

#define SIZE(Type) SAME(sizeof(DX_##Type), sizeof(Type)) SAME(_Alignof(DX_##Type), _Alignof(Type))
#define FIELD(Type, field)                                                                                             \
    SAME(offsetof(DX_##Type, field), offsetof(Type, field))                                                            \
    SAME(sizeof((DX_##Type){0}.field), sizeof((Type){0}.field))

SIZE(HRESULT)
SIZE(LONG)
SIZE(BOOL)
SIZE(DWORD)
SIZE(ULONG)
SIZE(HWND)
SIZE(HINSTANCE)
SIZE(REFTIME)

SIZE(GUID)
FIELD(GUID, Data1)
FIELD(GUID, Data2)
FIELD(GUID, Data3)
FIELD(GUID, Data4)

SIZE(D3DVECTOR)
FIELD(D3DVECTOR, x)
FIELD(D3DVECTOR, y)
FIELD(D3DVECTOR, z)

SIZE(DIMOUSESTATE)
FIELD(DIMOUSESTATE, lX)
FIELD(DIMOUSESTATE, lY)
FIELD(DIMOUSESTATE, lZ)
FIELD(DIMOUSESTATE, rgbButtons)

SIZE(DIJOYSTATE)
FIELD(DIJOYSTATE, lX)
FIELD(DIJOYSTATE, lY)
FIELD(DIJOYSTATE, lZ)
FIELD(DIJOYSTATE, lRx)
FIELD(DIJOYSTATE, lRy)
FIELD(DIJOYSTATE, lRz)
FIELD(DIJOYSTATE, rglSlider)
FIELD(DIJOYSTATE, rgdwPOV)
FIELD(DIJOYSTATE, rgbButtons)

SIZE(DIMOUSESTATE2)
FIELD(DIMOUSESTATE2, lZ)
FIELD(DIMOUSESTATE2, rgbButtons)

SIZE(DIJOYSTATE2)
FIELD(DIJOYSTATE2, lRz)
FIELD(DIJOYSTATE2, rgdwPOV)
FIELD(DIJOYSTATE2, rgbButtons)
FIELD(DIJOYSTATE2, lVX)
FIELD(DIJOYSTATE2, lAX)
FIELD(DIJOYSTATE2, lFX)
FIELD(DIJOYSTATE2, rglFSlider)

SIZE(DIOBJECTDATAFORMAT)
FIELD(DIOBJECTDATAFORMAT, dwOfs)
FIELD(DIOBJECTDATAFORMAT, dwType)
FIELD(DIOBJECTDATAFORMAT, dwFlags)

SIZE(DIDEVCAPS)
FIELD(DIDEVCAPS, dwFlags)
FIELD(DIDEVCAPS, dwDevType)
FIELD(DIDEVCAPS, dwAxes)
FIELD(DIDEVCAPS, dwButtons)
FIELD(DIDEVCAPS, dwPOVs)

SIZE(DIDEVICEOBJECTINSTANCE)
FIELD(DIDEVICEOBJECTINSTANCE, guidType)
FIELD(DIDEVICEOBJECTINSTANCE, dwOfs)
FIELD(DIDEVICEOBJECTINSTANCE, dwType)
FIELD(DIDEVICEOBJECTINSTANCE, dwFlags)
FIELD(DIDEVICEOBJECTINSTANCE, tszName)
FIELD(DIDEVICEOBJECTINSTANCE, wUsagePage)
FIELD(DIDEVICEOBJECTINSTANCE, wReportId)

SIZE(DIDEVICEOBJECTDATA)
FIELD(DIDEVICEOBJECTDATA, dwOfs)
FIELD(DIDEVICEOBJECTDATA, dwData)
FIELD(DIDEVICEOBJECTDATA, dwTimeStamp)
FIELD(DIDEVICEOBJECTDATA, dwSequence)
FIELD(DIDEVICEOBJECTDATA, uAppData)

SIZE(DIDATAFORMAT)
FIELD(DIDATAFORMAT, dwSize)
FIELD(DIDATAFORMAT, dwObjSize)
FIELD(DIDATAFORMAT, dwFlags)
FIELD(DIDATAFORMAT, dwDataSize)
FIELD(DIDATAFORMAT, dwNumObjs)
FIELD(DIDATAFORMAT, rgodf) // NOLINT(bugprone-sizeof-expression): the size of the pointer is what is meant

SIZE(DIDEVICEINSTANCE)
FIELD(DIDEVICEINSTANCE, dwSize)
FIELD(DIDEVICEINSTANCE, guidInstance)
FIELD(DIDEVICEINSTANCE, guidProduct)
FIELD(DIDEVICEINSTANCE, dwDevType)
FIELD(DIDEVICEINSTANCE, tszInstanceName)
FIELD(DIDEVICEINSTANCE, tszProductName)
FIELD(DIDEVICEINSTANCE, guidFFDriver)
FIELD(DIDEVICEINSTANCE, wUsagePage)
FIELD(DIDEVICEINSTANCE, wUsage)

SIZE(DIPROPHEADER)
FIELD(DIPROPHEADER, dwSize)
FIELD(DIPROPHEADER, dwHeaderSize)
FIELD(DIPROPHEADER, dwObj)
FIELD(DIPROPHEADER, dwHow)

SIZE(DIPROPDWORD)
FIELD(DIPROPDWORD, diph)
FIELD(DIPROPDWORD, dwData)

SIZE(DIPROPRANGE)
FIELD(DIPROPRANGE, diph)
FIELD(DIPROPRANGE, lMin)
FIELD(DIPROPRANGE, lMax)

TEST(each_guid_is_the_sdks)
{
#define CHECK(name) assert_memory_equal(&DX_##name, &(name), sizeof(GUID));
#include "guids.inc"
}

TEST(each_property_has_the_sdks_number)
{
    assert_ptr_equal(DX_DIPROP_BUFFERSIZE, DIPROP_BUFFERSIZE);
    assert_ptr_equal(DX_DIPROP_AXISMODE, DIPROP_AXISMODE);
    assert_ptr_equal(DX_DIPROP_GRANULARITY, DIPROP_GRANULARITY);
    assert_ptr_equal(DX_DIPROP_RANGE, DIPROP_RANGE);
    assert_ptr_equal(DX_DIPROP_DEADZONE, DIPROP_DEADZONE);
    assert_ptr_equal(DX_DIPROP_SATURATION, DIPROP_SATURATION);
}

static void assert_same_format(const DX_DIDATAFORMAT *ours, const DIDATAFORMAT *theirs)
{
    assert_int_equal(ours->dwSize, theirs->dwSize);
    assert_int_equal(ours->dwFlags, theirs->dwFlags);
    assert_int_equal(ours->dwDataSize, theirs->dwDataSize);
}

TEST(each_data_format_has_the_sdks_size_and_kind_of_axes)
{
    assert_same_format(&dx_c_dfDIKeyboard, &c_dfDIKeyboard);
    assert_same_format(&dx_c_dfDIMouse, &c_dfDIMouse);
    assert_same_format(&dx_c_dfDIJoystick, &c_dfDIJoystick);
    assert_same_format(&dx_c_dfDIMouse2, &c_dfDIMouse2);
    assert_same_format(&dx_c_dfDIJoystick2, &c_dfDIJoystick2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_guid_is_the_sdks),
        cmocka_unit_test(each_property_has_the_sdks_number),
        cmocka_unit_test(each_data_format_has_the_sdks_size_and_kind_of_axes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
