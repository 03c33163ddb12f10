// Stands in for the other xlsx_*.c in a build without their libraries.
#include "helpers/strings/sheets/grid.h"

static bool refuse(const char *file)
{
    hge_error_in(file, "workbooks need libzip and expat, and this hge was built without them");
    return false;
}

bool hge_xlsx_read(Book *book, const char *file, const void *bytes, size_t size)
{
    (void)book, (void)bytes, (void)size;
    return refuse(file);
}

bool hge_xlsx_write(const Grid *grid, Buffer *out)
{
    (void)out;
    return refuse(grid->name);
}
