#pragma once

#include "msvc_crt.h"

#if defined(UNICODE) || defined(_UNICODE)
#define HGE_BY_WIDTH(narrow, wide) wide
#else
#define HGE_BY_WIDTH(narrow, wide) narrow
#endif

typedef HGE_BY_WIDTH(char, wchar_t) TCHAR, _TCHAR;
#define __T(text) HGE_BY_WIDTH(text, L##text)
#define _T(text) __T(text)
#define _TEXT(text) __T(text)

#define _tcslen HGE_BY_WIDTH(strlen, wcslen)
#define _tcscpy HGE_BY_WIDTH(strcpy, wcscpy)
#define _tcsncpy HGE_BY_WIDTH(strncpy, wcsncpy)
#define _tcscat HGE_BY_WIDTH(strcat, wcscat)
#define _tcsncat HGE_BY_WIDTH(strncat, wcsncat)
#define _tcscmp HGE_BY_WIDTH(strcmp, wcscmp)
#define _tcsncmp HGE_BY_WIDTH(strncmp, wcsncmp)
#define _tcsicmp HGE_BY_WIDTH(_stricmp, _wcsicmp)
#define _tcsnicmp HGE_BY_WIDTH(_strnicmp, _wcsnicmp)
#define _tcschr HGE_BY_WIDTH(strchr, wcschr)
#define _tcsrchr HGE_BY_WIDTH(strrchr, wcsrchr)
#define _tcsstr HGE_BY_WIDTH(strstr, wcsstr)
#define _tcstok HGE_BY_WIDTH(strtok, wcstok)
#define _tcsdup HGE_BY_WIDTH(strdup, wcsdup)
#define _tcstol HGE_BY_WIDTH(strtol, wcstol)
#define _tcstod HGE_BY_WIDTH(strtod, wcstod)
#define _tcscpy_s HGE_BY_WIDTH(strcpy_s, wcscpy_s)
#define _tcsncpy_s HGE_BY_WIDTH(strncpy_s, wcsncpy_s)
#define _tcscat_s HGE_BY_WIDTH(strcat_s, wcscat_s)
#define _stprintf HGE_BY_WIDTH(sprintf, swprintf)
#define _stprintf_s HGE_BY_WIDTH(sprintf_s, swprintf_s)
#define _sntprintf HGE_BY_WIDTH(_snprintf, _snwprintf)
#define _sntprintf_s HGE_BY_WIDTH(_snprintf_s, _snwprintf_s)
#define _vstprintf HGE_BY_WIDTH(vsprintf, vswprintf)
#define _vstprintf_s HGE_BY_WIDTH(vsprintf_s, vswprintf_s)
#define _vsntprintf HGE_BY_WIDTH(_vsnprintf, _vsnwprintf)
#define _stscanf HGE_BY_WIDTH(sscanf, swscanf)
#define _tprintf HGE_BY_WIDTH(printf, wprintf)
#define _tfopen HGE_BY_WIDTH(fopen, _wfopen)
#define _tfopen_s HGE_BY_WIDTH(fopen_s, _wfopen_s)
#define _ttoi HGE_BY_WIDTH(atoi, _wtoi)
#define _tstoi HGE_BY_WIDTH(atoi, _wtoi)
#define _ttof HGE_BY_WIDTH(atof, _wtof)
#define _tstof HGE_BY_WIDTH(atof, _wtof)
#define _itot HGE_BY_WIDTH(_itoa, _itow)
#define _itot_s HGE_BY_WIDTH(_itoa_s, _itow_s)
#define _tmain HGE_BY_WIDTH(main, wmain)
#define _tWinMain HGE_BY_WIDTH(WinMain, wWinMain)
