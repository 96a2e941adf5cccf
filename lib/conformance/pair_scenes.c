/* Scenes that list the overlaps among sensors, first without a grid and then with one. */
#include "random_maps.h"

enum { SENSORS = RIG_OBJECTS, MOST_LISTED = 8 };

static plat_world sensors;

static void replace_sensor(plat_id id)
{
    plat_object_def def = {.kind = PLAT_OBJECT_SENSOR};
    plat_rig_roll_box(plat_rig_one_in(4) ? 120 : 30, &def.box);
    def.layers = (plat_layers)(1U << plat_rig_roll(13, 15));
    def.mask = (plat_layers)((unsigned)plat_rig_roll(0, 7) << 13);
    plat_rig_note(plat_world_remove(&sensors, id));
    plat_rig_require(plat_world_add(&sensors, &def, NULL));
}

static void note_overlaps(void)
{
    plat_pair pairs[MOST_LISTED];
    plat_id ids[MOST_LISTED];
    plat_rect box;
    size_t count;
    plat_rig_note(plat_world_pairs(&sensors, pairs, MOST_LISTED, &count));
    for (size_t i = 0; i < count && i < MOST_LISTED; i++) {
        plat_rig_note(pairs[i].first);
        plat_rig_note(pairs[i].second);
    }
    plat_rig_roll_box(150, &box);
    plat_rig_note(plat_world_query(&sensors, &box, 0xC000, ids, MOST_LISTED, &count));
    for (size_t i = 0; i < count && i < MOST_LISTED; i++)
        plat_rig_note(ids[i]);
    plat_rig_note(plat_world_overlaps(&sensors, 0, 1));
}

static void scatter_sensors(uint8_t rounds)
{
    plat_world_def def = {
        .map = &plat_rig_map, .objects = plat_rig_world_memory.objects, .capacity = SENSORS};
    plat_coord *grid = plat_rig_world_memory.grid;
    plat_rig_require(plat_world_init(&sensors, &def));
    for (uint8_t round = 0; round < rounds; round++) {
        if (round == rounds / 2)
            plat_rig_require(plat_world_use_grid(&sensors, grid, PLAT_GRID_WORDS(SENSORS)));
        replace_sensor(round % SENSORS);
        if (round > 0)
            note_overlaps();
    }
}

static plat_hash play_pairs(void)
{
    plat_rig_begin_terrain();
    scatter_sensors(120);
    return plat_rig_hash;
}

FIXED_SCENE(pairs, USES_8X8 | USES_TERRAIN | USES_WORLD);

static void scatter_a_few_sensors(void)
{
    scatter_sensors(24);
}

RANDOM_SCENE(random_pairs, USES_WORLD, 4, scatter_a_few_sensors);
