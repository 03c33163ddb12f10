#include "hge/platform/run.h"

#include "hge/base/environment.h"
#include "hge/base/error.h"

static Run run;

const Run *hge_run(void)
{
    return &run;
}

Run *hge_run_to_change(void)
{
    return &run;
}

bool hge_run_is_headless(void)
{
    return run.headless || hge_env_is_on("HGE_HEADLESS");
}

bool hge_run_require(const char *what)
{
    if (!run.initiated)
        hge_error("%s needs hgeSystem_Initiate() first", what);
    return run.initiated;
}
