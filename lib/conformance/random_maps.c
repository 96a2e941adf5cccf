#include "random_maps.h"

/* The side of the largest mask, and of the largest tile under a picture. */
#ifndef RIG_LARGEST_TILE
#define RIG_LARGEST_TILE (PLAT_TILE_SIZE ? PLAT_TILE_SIZE : 24)
#endif

enum { ROLLED_TYPES = 10, PICTURE_WIDTH = 96, PICTURE_HEIGHT = 64 };
enum {
    ROLLED_TILE_BYTES = (RIG_LARGEST_TILE + 7) / 8 * RIG_LARGEST_TILE,
    ROLLED_PICTURE_BYTES = PICTURE_WIDTH / 8 * PICTURE_HEIGHT
};

int16_t plat_rig_tile_size = PLAT_TILE_SIZE;
uint16_t plat_rig_uses;

static bool scene_is_broken;
static plat_tile_type rolled_types[ROLLED_TYPES];

/* A map has a picture or masks, not both. Its masks overlap, a few bytes apart. */
static uint8_t rolled_bits[ROLLED_TILE_BYTES + PLAT_WITH_MASKS * ROLLED_PICTURE_BYTES];
static bool rolling_masks;

bool plat_rig_require(plat_status status)
{
    plat_rig_note(status);
    if (status != PLAT_OK)
        scene_is_broken = true;
    return status == PLAT_OK;
}

static void roll_shape(plat_tile_type *type)
{
    type->stops = plat_rig_one_in(4) ? PLAT_ONE_WAY : PLAT_SOLID;
    if (rolling_masks && plat_rig_one_in(2)) {
        type->shape = PLAT_SHAPE_MASK;
        type->mask = rolled_bits + plat_rig_roll(0, ROLLED_TYPES);
        return;
    }
    type->shape = plat_rig_one_in(4) ? PLAT_SHAPE_CEILING : PLAT_SHAPE_FLOOR;
    type->unit = plat_rig_roll(1, 4);
    type->left = plat_rig_roll(-1, (int16_t)(type->unit + 1));
    type->right = plat_rig_roll(-1, (int16_t)(type->unit + 1));
}

static void roll_traits(plat_tile_type *type)
{
    int bit = plat_rig_one_in(4) ? plat_rig_roll(0, 15) : plat_rig_roll(0, 5);
    type->traits = (plat_traits)(1U << bit);
    if (plat_rig_one_in(4))
        type->conveyor = plat_rig_roll(-300, 300);
    if (plat_rig_one_in(6))
        type->bounce = plat_rig_roll(1, 900);
}

#if PLAT_WITH_FORCES
static plat_speed roll_force(void)
{
    return (plat_speed)(plat_rig_one_in(4) ? plat_rig_roll(-900, 900) : 0);
}

static void roll_forces(plat_tile_type *type)
{
    type->wind_x = roll_force();
    type->wind_y = roll_force();
    type->spring_x = roll_force();
    type->spring_y = roll_force();
    if (plat_rig_one_in(3))
        type->facing = (uint8_t)plat_rig_roll(1, PLAT_SOLID);
    if (plat_rig_one_in(3))
        type->stops = 0;
}
#endif

/* The first ids mean what the standard ones do, where the scene uses that. The rest are random. */
static void roll_type(uint8_t id)
{
    plat_tile_type *type = &rolled_types[id];
    bool slopes = plat_rig_uses & USES_SLOPES, traits = plat_rig_uses & USES_TRAITS;
    if (id <= PLAT_TILE_ONE_WAY || (id == PLAT_TILE_LADDER && traits) ||
        ((id == PLAT_TILE_RISE || id == PLAT_TILE_FALL) && slopes)) {
        *type = plat_standard_types[id];
        return;
    }
    *type = plat_standard_types[PLAT_TILE_AIR];
    if (slopes && !plat_rig_one_in(3))
        roll_shape(type);
    else if (!plat_rig_one_in(3))
        type->stops = plat_rig_one_in(2) ? PLAT_SOLID : (uint8_t)plat_rig_roll(0, PLAT_SOLID);
    if (traits && !plat_rig_one_in(4))
        roll_traits(type);
#if PLAT_WITH_FORCES
    if (plat_rig_uses & USES_FORCES)
        roll_forces(type);
#endif
}

/* Now and then it is one past the table, which is solid. */
static plat_tile roll_tile(void)
{
    return (plat_tile)plat_rig_roll(1, ROLLED_TYPES);
}

static uint8_t roll_edge(void)
{
    if (plat_rig_uses & USES_WRAP && !plat_rig_one_in(3))
        return PLAT_EDGE_WRAP;
    return plat_rig_one_in(4) ? PLAT_EDGE_OPEN : PLAT_EDGE_SOLID;
}

static void roll_edges(plat_edges *edges)
{
    edges->left = roll_edge();
    edges->right = plat_rig_one_in(4) ? roll_edge() : edges->left;
    edges->top = roll_edge();
    edges->bottom = plat_rig_one_in(4) ? roll_edge() : edges->top;
}

static int16_t roll_tile_side(void)
{
    if (plat_rig_tile_size)
        return plat_rig_tile_size;
    bool large = !(plat_rig_uses & USES_MASKS) && plat_rig_one_in(8);
    return plat_rig_roll(1, large ? 256 : 24);
}

/* How many tiles fit in a length: at least one, and at most `most`. */
static plat_coord tiles_within(int16_t pixels, int16_t side, int16_t most)
{
    int count = pixels / side;
    if (count < 1)
        return 1;
    return (plat_coord)(count < most ? count : most);
}

static void roll_dimensions(plat_map_def *def)
{
    def->tile_width = roll_tile_side();
    def->tile_height = def->tile_width;
    if (plat_rig_one_in(2))
        def->tile_height = roll_tile_side();
    if (def->picture) {
        def->columns = tiles_within(PICTURE_WIDTH, def->tile_width, RIG_COLUMNS);
        def->rows = tiles_within(PICTURE_HEIGHT, def->tile_height, RIG_ROWS);
    } else {
        def->columns = plat_rig_roll(2, plat_rig_one_in(3) ? RIG_COLUMNS : 12);
        def->rows = plat_rig_roll(3, plat_rig_one_in(3) ? RIG_ROWS : 8);
    }
}

/* Ground that goes up and down by the ids of the 45 degree slopes, with tiles scattered over it. */
static void roll_cells(plat_coord columns, plat_coord rows)
{
    int16_t sparseness = plat_rig_roll(3, 12);
    int ground = rows - 1;
    for (int i = 0; i < RIG_CELLS; i++)
        plat_rig_cells[i] = PLAT_TILE_AIR;
    for (int column = 0; column < columns; column++) {
        int16_t course = plat_rig_roll(0, 5);
        plat_tile top = course == 0 ? roll_tile() : PLAT_TILE_SOLID;
        if (course == 1 && ground > rows / 2) {
            top = PLAT_TILE_RISE;
            ground--;
        } else if (course == 2 && ground < rows - 1) {
            top = PLAT_TILE_FALL;
        }
        plat_tile *cell = plat_rig_cells + column;
        for (int row = 0; row < rows; row++, cell += columns) {
            if (row >= ground)
                *cell = row == ground ? top : PLAT_TILE_SOLID;
            else if (plat_rig_one_in(sparseness))
                *cell = roll_tile();
        }
        if (course == 2 && top == PLAT_TILE_FALL)
            ground++;
    }
}

/* Fills what the map's masks will cover with sparse bits, or empties its picture. */
static void roll_bits(const plat_map_def *def)
{
    for (size_t i = 0; i < sizeof rolled_bits; i++)
        rolled_bits[i] = 0;
    int bytes = (def->tile_width + 7) / 8 * def->tile_height + ROLLED_TYPES;
    for (int i = 0; i < bytes && rolling_masks; i++) {
        if (plat_rig_one_in(3))
            rolled_bits[i] = (uint8_t)plat_rig_roll(0, 255);
    }
}

static void roll_map(void)
{
    plat_map_def def = {.cells = plat_rig_cells, .types = rolled_types, .type_count = ROLLED_TYPES};
    bool bits = plat_rig_uses & USES_MASKS;
    if (bits && plat_rig_one_in(3))
        def.picture = rolled_bits;
    rolling_masks = bits && !def.picture;
    roll_dimensions(&def);
    roll_edges(&def.edges);
    if (bits)
        roll_bits(&def);
    for (uint8_t id = 0; id < (uint8_t)ROLLED_TYPES; id++)
        roll_type(id);
    roll_cells(def.columns, def.rows);
    if (def.picture && plat_rig_one_in(2))
        def.cells = NULL;
    if (!plat_rig_require(plat_map_init(&plat_rig_map, &def)))
        return;
    if (plat_rig_one_in(2))
        plat_rig_offer_index();
    for (uint8_t i = 0; PLAT_WITH_MASKS && i < 16 && def.picture; i++) {
        plat_rect pixels;
        plat_rig_roll_box(14, &pixels);
        plat_rig_require(plat_map_paint(&plat_rig_map, &pixels, true));
    }
}

plat_hash plat_rig_play_random(uint16_t uses, uint8_t maps, void (*script)(void))
{
    plat_rig_restart((uint16_t)(0x9E37U + uses));
    plat_rig_uses = uses;
    scene_is_broken = false;
    while (maps--) {
        roll_map();
        if (!scene_is_broken)
            script();
    }
    return scene_is_broken ? RIG_BROKEN : plat_rig_hash;
}

void plat_rig_roll_plain_map(plat_coord columns, plat_coord rows)
{
    plat_map_def def = {.cells = plat_rig_cells,
                        .columns = columns,
                        .rows = rows,
                        .types = plat_standard_types,
                        .type_count = PLAT_TILE_ONE_WAY + 1};
    def.tile_width = def.tile_height = (int16_t)(plat_rig_tile_size ? plat_rig_tile_size : 16);
    for (int i = 0; i < columns * rows; i++) {
        int16_t id = PLAT_TILE_SOLID;
        if (i < columns * (rows - 1))
            id = plat_rig_roll(-4, PLAT_TILE_ONE_WAY);
        plat_rig_cells[i] = (plat_tile)(id < 0 ? PLAT_TILE_AIR : id);
    }
    plat_rig_require(plat_map_init(&plat_rig_map, &def));
}

/* Up to two tiles. Some builds take no body over 224 pixels. */
static plat_coord roll_body_side(int16_t tile_side)
{
    return plat_rig_roll(1, (int16_t)(tile_side < 20 ? 2 * tile_side : 40));
}

void plat_rig_roll_body(plat_body *body)
{
    const plat_map *map = &plat_rig_map;
    plat_rect box;
    box.width = roll_body_side(map->tile_width);
    box.height = roll_body_side(map->tile_height);
    uint8_t tries = 8;
    do {
        box.x = plat_rig_roll(0, (int16_t)(map->width - 1));
        box.y = plat_rig_roll(0, (int16_t)(map->height - 1));
    } while (plat_map_solid_in(map, &box) && --tries);
    plat_rig_require(plat_body_init(body, &box));

    /* Faster among large tiles, so that it gets to meet them. */
    int16_t pace = (int16_t)(map->tile_height / 16 + 1);
    body->vx = (plat_speed)(pace * plat_rig_roll(-500, 500));
    body->gravity = (plat_speed)(pace * plat_rig_roll(0, 150));
    body->max_fall = (plat_speed)(pace * plat_rig_roll(200, 1500));
    body->y_first = plat_rig_one_in(2);
    body->max_step = (uint8_t)(plat_rig_uses & USES_SLOPES ? plat_rig_roll(0, 4) : 0);
    body->max_nudge = (uint8_t)(plat_rig_uses & USES_ASSISTS ? plat_rig_roll(0, 3) : 0);
    plat_body_changed(body);
}

void plat_rig_note_body(const plat_body *body)
{
    plat_body shown;
    shown = *body;
    if (!(plat_rig_uses & USES_GUARDS))
        shown.contacts &= (uint8_t)~PLAT_CONTACT_STUCK;
    plat_rig_hash = plat_body_hash(&shown, plat_rig_hash);
}

static void edit_cells_near(const plat_rect *box)
{
    plat_map *map = &plat_rig_map;
    plat_tile tile = plat_rig_one_in(2) ? PLAT_TILE_AIR : roll_tile();
    plat_rect cells;
    plat_map_cells_under(map, box, &cells);
    cells.x = (plat_coord)(cells.x + plat_rig_roll(-1, (int16_t)cells.width));
    cells.y = (plat_coord)(cells.y + plat_rig_roll(-1, (int16_t)cells.height));
    cells.height = 1;
    if (plat_rig_one_in(3)) {
        plat_rig_note(plat_map_fill(map, &cells, tile));
    } else if (plat_map_set(map, cells.x, cells.y, tile) == PLAT_OK && plat_rig_one_in(2)) {
        plat_rig_cells[cells.y * map->columns + cells.x] = roll_tile();
        plat_map_changed(map, &cells);
    }
}

void plat_rig_edit_near(const plat_rect *box)
{
    plat_map *map = &plat_rig_map;
    int16_t way = plat_rig_roll(0, 9);
    if (way == 0) {
        plat_edges edges;
        roll_edges(&edges);
        plat_rig_require(plat_map_set_edges(map, &edges));
    } else if (way == 1) {
        roll_type((uint8_t)plat_rig_roll(0, ROLLED_TYPES - 1));
        plat_map_changed(map, NULL);
    } else if (map->picture && way < 7) {
        plat_rect pixels;
        pixels = *box;
        pixels.y = (plat_coord)(pixels.y + plat_rig_roll(0, (int16_t)(box->height + 2)));
        pixels.height = 2;
        plat_rig_require(plat_map_paint(map, &pixels, way < 4));
    } else {
        edit_cells_near(box);
    }
}
