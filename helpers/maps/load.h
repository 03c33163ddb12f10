// Loading a map from a file of any kind.
#pragma once

#include "helpers/documents/reading.h"

#include <hge/tile_map.h>

// Gives a content to free even if the reading has failed, as the reading's file names are kept in
// it.
struct Content *hge_content_load(Reading *reading, const char *filename,
                                 const hgeTileMapOptions *options);

// Reports the faults of a map, world, project, tileset or template.
void hge_check_map_file(const char *filename);
