/* Which compiler a game takes this for. The system's headers need the real macros, so `hge port`
 * puts HGE before those names in the game's sources. This comes before every other header. */
#pragma once

/* C sources are mostly libraries, whose branches for Windows need more than a port has. */
#if defined(HGE_WAS_MINGW) || !defined(__cplusplus)
#define HGE__GNUC__ __GNUC__
#define HGE__GNUC_MINOR__ __GNUC_MINOR__
#define HGE__GNUC_PATCHLEVEL__ __GNUC_PATCHLEVEL__
#ifdef __cplusplus
#define HGE__GNUG__ __GNUC__
#define HGE__MINGW32__ 1
#endif
#else
/* The version whose library is the most like the one here. */
#define HGE_MSC_VER 1900
#define HGE_MSC_FULL_VER 190024210
#define _MSC_EXTENSIONS 1
#define _MT 1
#define __STDC_SECURE_LIB__ 200411L
#define __STDC_WANT_SECURE_LIB__ 1
#define __GOT_SECURE_LIB__ __STDC_SECURE_LIB__
#ifndef _CPPRTTI
#define _CPPRTTI 1
#define _CPPUNWIND 1
#define _INTEGRAL_MAX_BITS 64
#endif
#endif

#ifdef __EMSCRIPTEN__
#include <msvc_renames.h>
#endif

/* libstdc++ has classes named like keywords of Clang's. Clang forgets that it has given the names
 * up when it parses a template late, out of a precompiled header. */
#if defined(__clang__) && defined(__cplusplus) && __has_include(<bits/c++config.h>)
#define __is_arithmetic __is_arithmetic_type
#define __is_pointer __is_pointer_type
#define __is_scalar __is_scalar_type
#define __is_signed __is_signed_type
#define __is_void __is_void_type
#endif
