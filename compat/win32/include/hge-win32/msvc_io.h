/* <io.h>, <direct.h>, <process.h>, <conio.h> and <sys/timeb.h>. */
#pragma once

#include "msvc_crt.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/timeb.h>
#include <unistd.h>

#define _A_NORMAL 0
#define _A_SUBDIR 0x10
#define _O_BINARY 0
#define O_BINARY 0
#define _O_RDONLY O_RDONLY
#define _O_WRONLY O_WRONLY
#define _O_RDWR O_RDWR
#define _O_APPEND O_APPEND
#define _O_CREAT O_CREAT
#define _O_TRUNC O_TRUNC
#define _S_IFDIR S_IFDIR
#define _S_IREAD S_IRUSR
#define _S_IWRITE S_IWUSR

#define _access access
#define _chdir chdir
#define _close close
#define _fstat fstat
#define _ftime ftime
#define _getcwd getcwd
#define _getpid getpid
#define _lseek lseek
#define _open open
#define _read read
#define _rmdir remove
#define _stat stat
#define _tell(descriptor) lseek(descriptor, 0, SEEK_CUR)
#define _timeb timeb
#define _unlink remove
#define _write write
#define filelength _filelength

/* There is no console. */
#define _getch() 0
#define getch() 0
#define _kbhit() 0
#define kbhit() 0

struct _finddata_t {
    unsigned attrib;
    time_t time_create, time_access, time_write;
    unsigned size;
    char name[_MAX_PATH];
};

#ifdef __cplusplus
extern "C" {
#endif

int _mkdir(const char *name);
int _filelength(int descriptor);
intptr_t _findfirst(const char *wildcard, struct _finddata_t *found);
int _findnext(intptr_t search, struct _finddata_t *found);
int _findclose(intptr_t search);

uintptr_t _beginthread(void (*function)(void *), unsigned stack_size, void *argument);
uintptr_t _beginthreadex(void *security, unsigned stack_size, unsigned (*function)(void *),
                         void *argument, unsigned flags, unsigned *id);
void _endthreadex(unsigned result);
#define _endthread() _endthreadex(0)

#ifdef __cplusplus
}

inline int mkdir(const char *name)
{
    return _mkdir(name);
}
#endif
