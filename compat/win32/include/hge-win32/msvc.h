/* What Visual C++ gave every source file. A ported game's sources are compiled after this. */
#pragma once

#include "msvc_crt.h"

#ifdef __cplusplus
/* Microsoft's headers included one another freely, and games rely on it. */
#include <algorithm>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <typeinfo>
#include <vector>

/* Here, no macro of the game's can harm it. */
#include <hgecapi.h>

#include "msvc_secure.h"
#include "msvc_streams.h"

namespace std
{
namespace tr1
{
using namespace std;
}

/* size_t was unsigned int, so the two could be mixed. */
template <class A, class B>
using if_both_were_size_t = enable_if_t<is_unsigned<A>::value && is_unsigned<B>::value &&
                                            sizeof(A) + sizeof(B) == 4 + sizeof(size_t),
                                        size_t>;
template <class A, class B> if_both_were_size_t<A, B> min(A a, B b)
{
    return a < b ? a : b;
}
template <class A, class B> if_both_were_size_t<A, B> max(A a, B b)
{
    return a < b ? b : a;
}
} // namespace std

/* The rest is what `hge port` writes into its copies of the sources. */

/* A temporary, given to a reference that is not const. */
template <class T> T &hge_lvalue(T &&temporary)
{
    return temporary;
}

/* The operand of a delete, or null if it has been deleted already or is not on the heap. */
extern "C" bool hge_may_delete(const volatile void *object);

template <class T> T *hge_once(T *object)
{
    return hge_may_delete(object) ? object : nullptr;
}

template <class T, class = std::enable_if_t<std::is_class<std::decay_t<T>>::value>>
T &&hge_once(T &&convertible)
{
    return std::forward<T>(convertible);
}

/* What a function returns when its end has no return statement. */
struct hge_zero {
    template <class T> operator T &() const
    {
        using Plain = std::remove_cv_t<T>;
        static std::aligned_storage_t<sizeof(Plain), alignof(Plain)> zeroes;
        memset(&zeroes, 0, sizeof zeroes);
        return made(reinterpret_cast<Plain *>(&zeroes), std::is_default_constructible<Plain>());
    }

private:
    template <class T> static T &made(T *place, std::true_type) { return *::new (place) T(); }
    template <class T> static T &made(T *place, std::false_type) { return *place; }
};

/* On x86 the variable arguments lay in memory after the last named one. */
#define HGE_ARGUMENTS_AFTER(last)                                                                  \
    (*({                                                                                           \
        va_list *hge_list = (va_list *)__builtin_alloca(sizeof(va_list));                          \
        va_start(*hge_list, last);                                                                 \
        hge_list;                                                                                  \
    }))
#endif

/* `long` had 32 bits. */
#define LONG32 int

/* A pointer in a struct that has to lie as it does in a file. */
#ifdef __clang__
#define HGE_POINTER32 __ptr32 __uptr
#else
#define HGE_POINTER32
#endif
