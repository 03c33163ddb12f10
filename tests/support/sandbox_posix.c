#include "sandbox.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char sandbox[1024];

const char *make_sandbox(void)
{
    const char *temporary = getenv("TMPDIR");
    snprintf(sandbox, sizeof sandbox, "%s/hge-test-XXXXXX", temporary ? temporary : "/tmp");
    bool made = mkdtemp(sandbox) && chdir(sandbox) == 0 && setenv("XDG_DATA_HOME", sandbox, 1) == 0;
    return made ? sandbox : NULL;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

bool remove_sandbox(void)
{
    return chdir("/") == 0 && nftw(sandbox, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0;
}
