// The SDK's names as a face on the dx_ layer. <sdk_interface.h> explains how an interface is listed; here is how its
// table of methods is filled, and what the sources in this folder share.
#pragma once

#include "ionwake/platform/files.h"

#include <windows.h>

// clang-format off

// Defines IFoo_table. Each ADAPTED method must have its adapted_IFoo_Method above it, QueryInterface included.
#define SDK_TABLE(I) \
    I##_METHODS(SDK_STUB, I) \
    const I##Vtbl I##_table = SDK_ENTRIES(I);
#define SDK_ENTRIES(I) {adapted_##I##_QueryInterface, dx_##I##_AddRef, dx_##I##_Release, I##_METHODS(SDK_ENTRY, I)}

#define SDK_ENTRY(I, how, ...) SDK_JOIN(SDK_PREFIX_##how(I), SDK_NAME(__VA_ARGS__)),
#define SDK_PREFIX_DIRECT(I) dx_##I##_
#define SDK_PREFIX_ADAPTED(I) adapted_##I##_
#define SDK_PREFIX_NOTIMPL(I) refused_##I##_

#define SDK_STUB(I, how, ...) SDK_STUB_##how(I, __VA_ARGS__)
#define SDK_STUB_DIRECT(I, ...)
#define SDK_STUB_ADAPTED(I, ...)
#define SDK_STUB_NOTIMPL(I, ...) \
    static HRESULT SDK_JOIN(refused_##I##_, SDK_NAME(__VA_ARGS__)) SDK_PARAMETERS(I, __VA_ARGS__) \
        { (void)self; SDK_EACH(SDK_IGNORE, SDK_IGNORE, __VA_ARGS__) return E_NOTIMPL; }
#define SDK_IGNORE(Type, argument) (void)(argument);

// Defines the QueryInterface of an object that is only itself, under IID_IUnknown and each of the IIDs given.
#define SDK_ANSWERS_TO(I, ...) \
    static HRESULT adapted_##I##_QueryInterface(struct DX_##I *self, REFIID interface_id, void **object) \
        { return sdk_query(self, (const GUID *const[]){&IID_IUnknown, __VA_ARGS__, NULL}, interface_id, object); }

// clang-format on

#define SDK_IS(I, unknown) ((const void *)(unknown)->lpVtbl == &I##_table)

// Sets an object's lpVtbl, and returns the object. Null stays null.
void *sdk_faced(void *object, const void *table);
// `known` ends with a null.
HRESULT sdk_query(void *self, const GUID *const *known, REFIID interface_id, void **object);

// Notes the cause for GetLastError, and returns FALSE.
BOOL sdk_fail(DWORD cause);

// UTF-8, to be freed. Null gives an empty text.
char *sdk_narrow(const WCHAR *wide);
// The reverse.
WCHAR *sdk_widen(const char *text);

// A Windows program's name for a file, as this system spells it: with forward slashes, and each part in the letter case
// that it has on the disk, if it is there. A relative name is joined to `folder`, unless that is null. A null name, or
// one that is too long, gives an empty path.
FilePath sdk_path(const char *folder, const WCHAR *name);
FilePath sdk_narrow_path(const char *folder, const char *name);

// Takes all of SDL's events, for the devices and the message queue. On Windows, input and sound go on whether or not a
// program reads its messages, so each call that reads or waits starts with this.
void sdk_pump(void);
// Has each pump call the hook, in place of any earlier one.
void sdk_on_pump(void (*hook)(void));
// For a call that may start SDL. That makes Ctrl-C a message, which a program with no window would never read.
void sdk_leave_signals_alone(void);
