// The formats that a sheet can be read from.
#pragma once

#include "helpers/sheets/sheet.h"

// The options' strings last as long as the sheet.
void hge_read_ase_sheet(Reading *reading, const char *filename, hgeAsepriteOptions options,
                        Sheet *sheet);
void hge_read_json_sheet(Reading *reading, const char *filename, hgeAsepriteOptions options,
                         Sheet *sheet);
