/* Shows a level through the calculator's 768-byte buffer, with each of its tiles as 8x8 pixels. */
#include "display_parts.h"

#include "canvas.h"

void fb96_open(display *d)
{
    d->sheet = allocate((size_t)d->look_count, 8);
    d->in_sheet = allocate((size_t)d->look_count, sizeof *d->in_sheet);
    plat_fb96_ring_init(&d->ring, &(plat_fb96_ring_def){.memory = d->ring_memory,
                                                        .sheet = d->sheet,
                                                        .last = (plat_tile)(d->look_count - 1),
                                                        .map = &d->session->looks});
}

/* The middle of one of a look's 8x8 parts. */
static plat_pixel sample(const plat_picture *look, int x, int y)
{
    plat_coord width = look->area.width, height = look->area.height;
    return look->pixels[(2 * y + 1) * height / 16 * width + (2 * x + 1) * width / 16];
}

/* A top edge is inked, and so are shadows and highlights. The shades between are dithered. */
static bool is_inked(const plat_picture *look, int x, int y)
{
    plat_pixel pixel = sample(look, x, y);
    int light = (pixel.red + 2 * pixel.green + pixel.blue) / 4;
    bool on_top = y > 0 && !sample(look, x, y - 1).alpha;
    return pixel.alpha && (on_top || light < 64 || light > 160 || (x + y) % 2);
}

static void add_to_sheet(display *d, plat_tile look)
{
    if (d->in_sheet[look])
        return;
    d->in_sheet[look] = true;
    const plat_picture *picture = display_look(d, look);
    for (int i = 0; i < 64; i++)
        d->sheet[look * 8 + i / 8] |= (uint8_t)(is_inked(picture, i % 8, i / 8) << (7 - i % 8));
}

static plat_rect on_screen(const plat_map *map, const plat_rect *view, const plat_rect *box)
{
    plat_rect place = display_place(map, view, box);
    plat_coord left = floor_div(place.x * 8LL, map->tile_width);
    plat_coord bottom = floor_div((place.y + place.height) * 8LL, map->tile_height);
    plat_coord width = -floor_div(place.width * -8LL, map->tile_width);
    plat_coord height = -floor_div(place.height * -8LL, map->tile_height);
    return (plat_rect){left - floor_div(view->x * 8LL, map->tile_width),
                       bottom - height - floor_div(view->y * 8LL, map->tile_height), width, height};
}

/* The hero and the platforms can be any size, so they are drawn on a picture of the screen, which
 * is then cut into sprites. */
static void xor_objects(const plat_play *play, const plat_rect *view, uint8_t *buffer)
{
    plat_pixel pixels[PLAT_FB96_HEIGHT][PLAT_FB96_WIDTH] = {0};
    plat_picture objects = {&pixels[0][0], {0, 0, PLAT_FB96_WIDTH, PLAT_FB96_HEIGHT}};
    for (plat_id id = 1; id < play->world.count; id++) {
        plat_rect box = on_screen(&play->map, view, &play->world.objects[id].body.box);
        canvas_outline(&objects, &box, 1, canvas_colour(0xFF0000, 255));
    }
    plat_rect box = on_screen(&play->map, view, &play->hero->box);
    display_player(&objects, &box, play);

    enum { COLUMNS = PLAT_FB96_WIDTH / 8, SPRITES = PLAT_FB96_BYTES / 8, OUTLINE = 100 };
    uint8_t sheet[SPRITES * 8] = {0};
    for (int y = 0; y < PLAT_FB96_HEIGHT; y++)
        for (int x = 0; x < PLAT_FB96_WIDTH; x++)
            if (pixels[y][x].red + pixels[y][x].green > OUTLINE)
                sheet[(y / 8 * COLUMNS + x / 8) * 8 + y % 8] |= (uint8_t)(0x80 >> x % 8);
    plat_fb96 fb;
    plat_fb96_init(&fb, &(plat_fb96_def){.screen = buffer, .sheet = sheet, .last = SPRITES - 1});
    for (int i = 0; i < SPRITES; i++)
        plat_fb96_sprite(&fb, (plat_tile)i, i % COLUMNS * 8, i / COLUMNS * 8, PLAT_FB96_XOR);
}

void fb96_draw(display *d, const plat_rect *view)
{
    const plat_map *map = &d->session->play->map, *looks = &d->session->looks;
    plat_rect small = {floor_div(view->x * 8LL, map->tile_width),
                       floor_div(view->y * 8LL, map->tile_height), PLAT_FB96_WIDTH,
                       PLAT_FB96_HEIGHT};
    plat_rect cells;
    plat_map_cells_under(looks, &small, &cells);
    for (plat_coord i = 0; i < cells.width * cells.height; i++)
        add_to_sheet(d, plat_map_get(looks, cells.x + i % cells.width, cells.y + i / cells.width));

    uint8_t buffer[PLAT_FB96_BYTES];
    plat_fb96_ring_update(&d->ring, &small);
    plat_fb96_ring_copy(&d->ring, buffer);
    if (d->session->dying / 4 % 2 == 0)
        xor_objects(d->session->play, view, buffer);
    canvas_from_lcd(&d->picture, buffer);
}
