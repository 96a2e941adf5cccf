#include "backdrop.h"

#include "rock.h"

#include <platcore/backend/wrapbg.h>

/* Each layer is a picture that repeats both ways. */
enum { SIZE = 256, CELLS = SIZE / 8, SPIKES = 6, BLUNT = 1, SOLID_TILE = FIRST_FREE_TILE };

typedef struct spike {
    uint8_t x, spread, length;
} spike;

/* clang-format off */
static const struct {
    spike hanging[SPIKES], standing[SPIKES];
} plans[2] = {
    {{{30, 52, 150}, {72, 16, 40}, {100, 28, 76}, {128, 14, 30}, {172, 36, 92}, {204, 16, 48}},
     {{30, 56, 150}, {84, 24, 34}, {128, 34, 66}, {156, 16, 26}, {178, 26, 44}, {220, 32, 78}}},
    {{{20, 30, 70}, {52, 20, 64}, {100, 70, 190}, {150, 22, 70}, {196, 44, 150}, {236, 22, 84}},
     {{16, 36, 90}, {48, 18, 44}, {100, 70, 170}, {156, 26, 64}, {196, 48, 140}, {240, 18, 40}}},
};
/* clang-format on */

static struct {
    plat_tile cells[CELLS * CELLS];
    plat_map map;
    plat_wrapbg background;
} layers[2];

/* How far the rock reaches from the top or the bottom of the picture, in each column. */
static void trace(const spike *spikes, uint8_t *reach)
{
    for (int x = 0; x < SIZE; x++) {
        int total = 10;
        for (const spike *s = spikes; s < spikes + SPIKES; s++) {
            int away = (x - s->x + SIZE + SIZE / 2) % SIZE - SIZE / 2;
            away = away < 0 ? -away : away;
            int within = s->spread - (away < BLUNT ? BLUNT : away);
            if (within > 0)
                total += s->length * within * within / (s->spread * s->spread);
        }
        reach[x] = (uint8_t)total;
    }
}

/* Rows are bunched together in places, which gives the spikes the ledges of dripstone. */
static bool is_rock(const uint8_t *roof, const uint8_t *floor, int x, int y)
{
    static const char ledges[] = "86420012345678864321000123456789";
    y = (y + 4 - (ledges[y % 32] - '0')) & (SIZE - 1);
    return y < roof[x & (SIZE - 1)] || SIZE - y <= floor[x & (SIZE - 1)];
}

/* Returns the tile that shows a cell, painting the next free one unless the cell is plain. */
static int paint_cell(const video *screen, const uint8_t *roof, const uint8_t *floor, int cell,
                      int *free_tile)
{
    char pixels[64];
    bool plain = true;
    for (int i = 0; i < 64; i++) {
        int x = cell % CELLS * 8 + i % 8, y = cell / CELLS * 8 + i / 8;
        if (!is_rock(roof, floor, x, y))
            pixels[i] = '.';
        else
            pixels[i] = is_rock(roof, floor, x - 3 - ((x + y) & 1) * 2, y) ? '1' : '2';
        plain = plain && pixels[i] == pixels[0];
    }
    if (plain && pixels[0] == '.')
        return 0;
    int tile = plain ? SOLID_TILE : (*free_tile)++;
    video_load_tiles(screen->tiles + tile * VIDEO_TILE_WORDS, pixels, 8, 8);
    return tile;
}

void cave_backdrop_load(const video *screen)
{
    int free_tile = SOLID_TILE + 1;
    for (int i = 0; i < 2; i++) {
        uint8_t roof[SIZE], floor[SIZE];
        trace(plans[i].hanging, roof);
        trace(plans[i].standing, floor);
        for (int cell = 0; cell < CELLS * CELLS; cell++)
            layers[i].cells[cell] = PLAT_WRAPBG_ENTRY(
                paint_cell(screen, roof, floor, cell, &free_tile), PALETTE_NEAR + i);

        plat_map_init(&layers[i].map, &(plat_map_def){.const_cells = layers[i].cells,
                                                      .columns = CELLS,
                                                      .rows = CELLS,
                                                      .tile_width = 8,
                                                      .tile_height = 8,
                                                      .edges = {PLAT_EDGE_WRAP, PLAT_EDGE_WRAP,
                                                                PLAT_EDGE_WRAP, PLAT_EDGE_WRAP}});
        plat_wrapbg_init(
            &layers[i].background,
            &(plat_wrapbg_def){.map = &layers[i].map, .memory = video_map(screen, LAYER_NEAR + i)});
    }
}

void cave_backdrop_draw(const video *screen, const plat_camera *camera)
{
    static const uint16_t rates[2][2] = {{PLAT_RATE(0.5), PLAT_RATE(0.4)},
                                         {PLAT_RATE(0.25), PLAT_RATE(0.03)}};
    for (int i = 0; i < 2; i++) {
        plat_rect view;
        plat_camera_parallax(camera, &layers[i].map, rates[i][0], rates[i][1], &view);
        video_scroll(screen, LAYER_NEAR + i, &layers[i].background, &view);
    }
}
