/* Turns a file into a plat_level. plat_level_load(), in load.c, picks a reader by the file's
 * ending. The readers of platcore's own formats are in this folder, and fill the map's cells
 * directly. Those in tiled/ and ldtk/ walk a tree from parse/ and make only layers, from which
 * collision/ then decides the cells. Last, start.c finds the hero a place to start.
 */
#ifndef PLAT_LEVEL_READ_READ_H
#define PLAT_LEVEL_READ_READ_H

#include "read/file.h"

typedef bool plat_reader(plat_loader *loader, const plat_file *file);

/* Each of these fills the map's cells and applies the settings. */
plat_reader plat_read_text, plat_read_csv, plat_read_hex, plat_read_packed;

/* Checks the map, and gives the hero whatever size and position it still lacks. */
bool plat_place_hero(plat_loader *loader);

#endif
