/* Runs on the Z80: a project that platmap writes must play there, where an int has 16 bits. */
#include "targets/levels/pond.c" /* NOLINT(bugprone-suspicious-include): it may be included once. */

static plat_tile cells[POND_MOST_CELLS];
static plat_map layers[POND_MOST_LAYERS];
static const plat_stage_memory memory = {cells, POND_MOST_CELLS, layers, POND_MOST_LAYERS};
static plat_stage stage;
static plat_rect box;

int main(void)
{
    if (plat_stage_init(&stage, &pond_project, POND_STAGE_POND, &memory) != PLAT_OK)
        return 1;
    if (plat_stage_set(&stage, 1, 0, 0) != PLAT_OK || plat_map_get(&layers[1], 1, 0) ||
        plat_map_get(&stage.map, 1, 0) != PLAT_TILE_WATER)
        return 2;
    if (plat_stage_set(&stage, 3, 0, POND_ART_COIN) != PLAT_OK ||
        plat_map_type(&stage.map, 3, 0)->traits != PLAT_TRAIT_GAME(0))
        return 3;
    const plat_entity *door = stage.def->entities;
    if (plat_property_speed(door->properties, "Pace", 0) != -25677 ||
        plat_property_int(door->properties, "score", 0) != 70000)
        return 4;
    box.x = 30;
    box.width = box.height = 4;
    if (plat_stage_cross(&stage, &box) != 1 || box.x != -2 || box.y != 0)
        return 5;
    plat_project_arrive(&pond_project, plat_entity_link(door, "to"), &box);
    return box.x == 26 && box.y == 4 ? 0 : 6;
}
