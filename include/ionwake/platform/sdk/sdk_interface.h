/* How one list of methods becomes a COM interface, for C and for C++. */
// An interface IFoo is the dx_ layer's own struct DX_IFoo, seen from outside: all that shows is its first field, which
// points to a table of functions. A header lists the methods once, with their arguments' types,
//
//     #define IFoo_METHODS(METHOD, I) METHOD(I, DIRECT, SetSize, DWORD)
//     SDK_INTERFACE(IFoo)
//
// and a program may then write foo->SetSize(4), foo->lpVtbl->SetSize(foo, 4) or IFoo_SetSize(foo, 4). Every interface
// also gets QueryInterface, AddRef and Release. The word before a method's name says what its entry in the table is:
//
//     DIRECT     dx_IFoo_SetSize itself
//     ADAPTED    a function in src/platform/sdk that converts the arguments or the result of the dx_ call
//     NOTIMPL    one that returns E_NOTIMPL
#pragma once
#pragma GCC system_header

#include <windef.h>

// The type of an argument that the SDK spells `long *`. Programs also pass a LONG *, which only on Windows is the same.
// C++ takes either: the copy that makes the call lends it a long, and then writes that back.
#ifdef __cplusplus
struct SdkLongOut {
    long *wide, lent;
    LONG *narrow;
    SdkLongOut(long *target) : wide(target), lent(0), narrow(0)
    {
    }
    template <class Narrow> SdkLongOut(Narrow *target) : wide(0), lent(target ? *target : 0), narrow(target)
    {
    }
    operator long *()
    {
        return wide = narrow ? &lent : wide;
    }
    ~SdkLongOut()
    {
        if (wide == &lent) {
            *narrow = (LONG)lent;
        }
    }
};
template <class Listed> struct SdkInTable {
    typedef Listed Passed;
};
template <> struct SdkInTable<SdkLongOut> {
    typedef long *Passed;
};
#define SDK_LONG_OUT SdkLongOut
#define SDK_IN_TABLE(Type) SdkInTable<Type>::Passed
#else
#define SDK_LONG_OUT long *
#define SDK_IN_TABLE(Type) Type
#endif

// clang-format off

// In all of these macros, the ... are a method's name and then its types.
#define SDK_NAME(...) SDK_NAME_(__VA_ARGS__, )
#define SDK_NAME_(name, ...) name
#define SDK_JOIN(a, b) SDK_JOIN_(a, b)
#define SDK_JOIN_(a, b) a##b

// Gives each type a name for its argument, and applies FIRST to the first such pair and NEXT to the others.
#define SDK_EACH(FIRST, NEXT, ...) \
    SDK_JOIN(SDK_EACH_, SDK_COUNT(__VA_ARGS__, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, ))(FIRST, NEXT, __VA_ARGS__, )
#define SDK_COUNT(name, t1, t2, t3, t4, t5, t6, t7, t8, t9, count, ...) count
#define SDK_EACH_0(F, N, name, ...)
#define SDK_EACH_1(F, N, name, Type, ...) F(Type, a1)
#define SDK_EACH_2(F, N, name, Type, ...) F(Type, a2) SDK_EACH_1(N, N, name, __VA_ARGS__)
#define SDK_EACH_3(F, N, name, Type, ...) F(Type, a3) SDK_EACH_2(N, N, name, __VA_ARGS__)
#define SDK_EACH_4(F, N, name, Type, ...) F(Type, a4) SDK_EACH_3(N, N, name, __VA_ARGS__)
#define SDK_EACH_5(F, N, name, Type, ...) F(Type, a5) SDK_EACH_4(N, N, name, __VA_ARGS__)
#define SDK_EACH_6(F, N, name, Type, ...) F(Type, a6) SDK_EACH_5(N, N, name, __VA_ARGS__)
#define SDK_EACH_7(F, N, name, Type, ...) F(Type, a7) SDK_EACH_6(N, N, name, __VA_ARGS__)
#define SDK_EACH_8(F, N, name, Type, ...) F(Type, a8) SDK_EACH_7(N, N, name, __VA_ARGS__)
#define SDK_EACH_9(F, N, name, Type, ...) F(Type, a9) SDK_EACH_8(N, N, name, __VA_ARGS__)

#define SDK_PARAMETER(Type, argument) Type argument
#define SDK_NEXT_PARAMETER(Type, argument) , Type argument
#define SDK_TABLE_PARAMETER(Type, argument) , SDK_IN_TABLE(Type) argument
#define SDK_ARGUMENT(Type, argument) , (Type)argument
#define SDK_PARAMETERS(I, ...) (I *self SDK_EACH(SDK_TABLE_PARAMETER, SDK_TABLE_PARAMETER, __VA_ARGS__))

#define SDK_TABLE_OF(I, self) (*(const I##Vtbl *const *)(const void *)(self))
#define SDK_CALL(I, self, ...) \
    SDK_TABLE_OF(I, self)->SDK_NAME(__VA_ARGS__)(self SDK_EACH(SDK_ARGUMENT, SDK_ARGUMENT, __VA_ARGS__))

// The three things that a method is made into: a slot of the table, a C function and a C++ member.
#define SDK_SLOT(I, how, ...) HRESULT (*SDK_NAME(__VA_ARGS__)) SDK_PARAMETERS(I, __VA_ARGS__);
#define SDK_FUNCTION(I, how, ...) \
    static __inline__ HRESULT SDK_JOIN(I##_, SDK_NAME(__VA_ARGS__)) SDK_PARAMETERS(I, __VA_ARGS__) \
        { return SDK_CALL(I, self, __VA_ARGS__); }
#define SDK_MEMBER(I, how, ...) \
    HRESULT SDK_NAME(__VA_ARGS__)(SDK_EACH(SDK_PARAMETER, SDK_NEXT_PARAMETER, __VA_ARGS__)) \
        { return SDK_CALL(I, this, __VA_ARGS__); }

#define SDK_UNKNOWN_SLOTS(I) \
    SDK_SLOT(I, ADAPTED, QueryInterface, REFIID, void **) \
    ULONG (*AddRef)(I *self); \
    ULONG (*Release)(I *self);

// The members are not virtual, so nothing depends on how a C++ compiler lays out its own tables.
#if defined(__cplusplus) && !defined(CINTERFACE)
#define SDK_OBJECT(I) struct DX_##I : IUnknown { I##_METHODS(SDK_MEMBER, I) };
#define SDK_UNKNOWN_MEMBERS \
    SDK_MEMBER(IUnknown, ADAPTED, QueryInterface, REFIID, void **) \
    ULONG AddRef() { return lpVtbl->AddRef(this); } \
    ULONG Release() { return lpVtbl->Release(this); }
#else
#define SDK_OBJECT(I) struct DX_##I { const I##Vtbl *lpVtbl; };
#define SDK_UNKNOWN_MEMBERS
#endif

#define SDK_UNKNOWN_INTERFACE \
    typedef struct { SDK_UNKNOWN_SLOTS(IUnknown) } IUnknownVtbl; \
    struct IUnknown { const IUnknownVtbl *lpVtbl; SDK_UNKNOWN_MEMBERS };

// The C functions of interface I, with names that begin with those of its version `Called`.
#define SDK_FUNCTIONS(Called, I) \
    SDK_FUNCTION(Called, ADAPTED, QueryInterface, REFIID, void **) \
    static __inline__ ULONG Called##_AddRef(I *self) { return IUnknown_AddRef(self); } \
    static __inline__ ULONG Called##_Release(I *self) { return IUnknown_Release(self); } \
    I##_METHODS(SDK_FUNCTION, Called)

#define SDK_INTERFACE(I) \
    DX_BEGIN_C \
    typedef struct { SDK_UNKNOWN_SLOTS(I) I##_METHODS(SDK_SLOT, I) } I##Vtbl; \
    extern const I##Vtbl I##_table; \
    SDK_OBJECT(I) \
    SDK_FUNCTIONS(I, I) \
    DX_END_C

// For an earlier version of an interface, which here is another name for the same type.
#define SDK_ALSO_CALLED(Called, I) typedef I##Vtbl Called##Vtbl; SDK_FUNCTIONS(Called, I)

// clang-format on
