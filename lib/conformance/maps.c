#include "maps.h"

plat_tile plat_rig_cells[RIG_CELLS];
plat_map plat_rig_map;

/* In the characters of a text level, but with `N` for the backslash. */
static const char rig_legend[] = ".#=H/NabABF7~^E_<>";
static const char rig_picture[] = "................................"
                                  "......7#F.............###....E.."
                                  "............====.H.........####."
                                  "..#..............H..===........."
                                  "..#...ab##BA.....H............#."
                                  "..#..########.###H##...>>>>...#."
                                  "..#...7####F.....H............#."
                                  "..............=..H..<<<.....=.#."
                                  "===..............H.............."
                                  "......./#N....===H........#....."
                                  "...==./###N......H...===..#..==="
                                  ".....=#####==....H........#....."
                                  ".................H../#~~~~#N...."
                                  "........ab#BA..^.H./##~~~~##N..."
                                  "###____###############~~~~###..#"
                                  "#############################..#";

void plat_rig_begin(void)
{
    plat_rig_restart(1);
    for (int i = 0; i < RIG_CELLS; i++) {
        plat_tile id = 0;
        while (rig_legend[id] != rig_picture[i])
            id++;
        plat_rig_cells[i] = id;
    }
}

static void begin_fixed_map(uint8_t type_count, uint8_t sides)
{
    plat_map_def def = {.cells = plat_rig_cells,
                        .columns = RIG_COLUMNS,
                        .rows = RIG_ROWS,
                        .tile_width = 8,
                        .tile_height = 8,
                        .types = plat_standard_types,
                        .type_count = type_count};
    def.edges.left = def.edges.right = sides;
    def.edges.top = def.edges.bottom = PLAT_EDGE_OPEN;
    plat_rig_begin();
    for (int i = 0; i < RIG_CELLS; i++)
        if (plat_rig_cells[i] >= type_count)
            plat_rig_cells[i] = PLAT_TILE_AIR;
    plat_rig_note(plat_map_init(&plat_rig_map, &def));
}

void plat_rig_begin_squares(void)
{
    begin_fixed_map(PLAT_TILE_ONE_WAY + 1, PLAT_EDGE_SOLID);
}

void plat_rig_begin_terrain(void)
{
    begin_fixed_map(PLAT_STANDARD_TYPE_COUNT, PLAT_EDGE_WRAP);
}

void plat_rig_offer_index(void)
{
    static plat_index_word words[PLAT_INDEX_WORDS(RIG_COLUMNS, RIG_ROWS)];
    plat_map_use_index(&plat_rig_map, words, sizeof words / sizeof *words);
}

void plat_rig_roll_box(int16_t size, plat_rect *box)
{
    box->x = plat_rig_roll(-12, (int16_t)(plat_rig_map.width + 4));
    box->y = plat_rig_roll(-12, (int16_t)(plat_rig_map.height + 4));
    box->width = plat_rig_roll(1, size);
    box->height = plat_rig_roll(1, size);
}

void plat_rig_roll_edit(void)
{
    plat_coord column = plat_rig_roll(-1, RIG_COLUMNS);
    plat_coord row = plat_rig_roll(-1, RIG_ROWS);
    int16_t id = plat_rig_roll(-2, PLAT_TILE_ONE_WAY);
    plat_rig_note(plat_map_set(&plat_rig_map, column, row, (plat_tile)(id < 0 ? 0 : id)));
}
