/* The bytes, against the manual and against a file that must load for ever. */
#include "game.h"
#include "mutants.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

/* Of the game that wrote version1.pls. */
#define VERSION_1_HASH 0x4045AD4EU

static uint8_t bytes[GAME_BYTES];

static plat_tile cells[8];
static plat_map map;
static plat_body body;
static int16_t numbers[2];
static const plat_state_part parts[] = {PLAT_STATE_MAP(&map, NULL), PLAT_STATE_BODIES(&body, 1),
                                        PLAT_STATE_NUMBERS(numbers, 2)};
static const plat_state_def def = {parts, 3, 0x01020304};

/* clang-format off */
static uint8_t by_hand[] = {
    0x89, 'P', 'L', 'S', 1, 0, 0, 0, 0, 4, 3, 2, 1,
    6,                      /* Three parts. */
    6, 2,                   /* One map: */
    8, 4, 16, 16,           /* 4x2 cells of 8x8 pixels, */
    2, 10, 3, 6, 2,         /* which can be edited: five of 0, two of 3 and one of 0; */
    0,                      /* no picture; */
    2, 0, 2,                /* an open right edge. */
    8, 2,                   /* One body, */
    7, 0xD8, 4, 1, 12, 16,  /* with seven fields: at 300, -1, of 6x8, */
    0, 0, 0x7F,             /* moving at -64. */
    4, 4, 2, 0xFF, 0xFF, 3, /* Two numbers: 1 and -32768. */
    0, 0, 0, 0,
};
/* clang-format on */
enum { BODY_LENGTH_AT = 31 };

static void set_up(void)
{
    plat_map_def small = {.cells = cells, .columns = 4, .rows = 2};
    small.tile_width = small.tile_height = 8;
    assert_int(plat_map_init(&map, &small), PLAT_OK);
    assert_int(plat_body_init(&body, &(plat_rect){0, 0, 1, 1}), PLAT_OK);
    seal_state(by_hand, sizeof by_hand);
}

TestSuite(state_format, .init = set_up);

Test(state_format, bytes_written_from_the_manual_load_and_save_again)
{
    assert_int(plat_state_load(&def, by_hand, sizeof by_hand), PLAT_OK);
    cr_assert_arr_eq(cells, ((plat_tile[]){0, 0, 0, 0, 0, 3, 3, 0}), sizeof cells);
    assert_int(map.edges.right, PLAT_EDGE_OPEN);
    assert_rect(body.box, 300, -1, 6, 8);
    cr_assert(body.vx == -64 && body.gravity == 0 && numbers[0] == 1 && numbers[1] == INT16_MIN);
    size_t size;
    assert_int(plat_state_save(&def, bytes, sizeof bytes, &size), PLAT_OK);
    assert_int(size, sizeof by_hand);
    cr_assert_arr_eq(bytes, by_hand, size);
    plat_state_header header;
    assert_int(plat_state_peek(bytes, PLAT_STATE_HEADER_SIZE, &header), PLAT_OK);
    cr_assert(header.size == size && header.label == def.label);
}

Test(state_format, a_field_from_a_later_release_is_not_dropped_in_silence)
{
    by_hand[BODY_LENGTH_AT] = 200;
    seal_state(by_hand, sizeof by_hand);
    assert_int(plat_state_load(&def, by_hand, sizeof by_hand), PLAT_ERR_VERSION);
}

Test(state_format, a_version_1_file_loads_whole)
{
    static game g;
    static uint8_t again[GAME_BYTES];
    FILE *file = fopen(STATE_TESTS "/version1.pls", "rb");
    cr_assert(file);
    size_t size = fread(bytes, 1, sizeof bytes, file), size_again;
    fclose(file);
    game_init(&g, 0);
    assert_int(plat_state_load(&g.state, bytes, size), PLAT_OK);
    /* If two fields changed places, it would still save as it loaded, but it would hash otherwise.
     */
    assert_int(game_hash(&g, 0), VERSION_1_HASH);
    assert_int(plat_state_save(&g.state, again, sizeof again, &size_again), PLAT_OK);
    assert_int(size_again, size);
    cr_assert_arr_eq(again, bytes, size);
}
