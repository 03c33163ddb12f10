// Stands in for arrange.c in a build without stb.
#include "sheets.h"
#include "tool.h"

#include <stdlib.h>

int arrange_pieces(Piece *pieces, int count, int border, int largest_side)
{
    (void)pieces, (void)count, (void)border, (void)largest_side;
    fail(NULL, "making a sheet needs stb, and this hge was built without it");
    exit(EXIT_FAULTS);
}
