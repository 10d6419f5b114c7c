/* C89 with a main of its own, and names that the engine's headers and libraries also have. */
#define COBJMACROS
#include <Windows.h>

#include <DInput.h>
#include <DXErr8.h>
#include <InitGuid.h>
#include <cguid.h>
#include <mmreg.h>

typedef int bool;

int file_read, error_set;

void *memory_alloc(void)
{
    abort();
}

static int Error(bool failed)
{
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(void)
{
    LPDIRECTINPUT8 input;
    LPDIRECTINPUTDEVICE8 keyboard;
    return Error(FAILED(DirectInput8Create(GetModuleHandle(NULL), 0x800, &IID_IDirectInput8, (void **)&input, NULL)) ||
                 FAILED(IDirectInput8_CreateDevice(input, &GUID_SysKeyboard, &keyboard, NULL)) ||
                 keyboard->lpVtbl->Release(keyboard) != 0 || IUnknown_Release(input) != 0);
}
