/* What every public header needs. The headers are valid C11 and C++98. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(HGE_BUILDING_DLL)
#define HGE_EXPORT __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define HGE_EXPORT __attribute__((visibility("default")))
#else
#define HGE_EXPORT
#endif

#ifdef __cplusplus
#define HGE_API extern "C" HGE_EXPORT
#else
#define HGE_API HGE_EXPORT
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define HGE_PRINTF(format, first) __attribute__((__format__(__gnu_printf__, format, first)))
#elif defined(__GNUC__)
#define HGE_PRINTF(format, first) __attribute__((__format__(__printf__, format, first)))
#else
#define HGE_PRINTF(format, first)
#endif
