/* Puts the playground on the screen. */
#include "state.h"

#include "art.h"
#include "backdrop.h"
#include "hero.h"

enum {
    HINT_PALETTE = 2,
    TITLE_PALETTE,
    ENTITY_PALETTE = 2, /* Among those of sprites. */
    PALETTE_COLOURS = 4 * 16,
    DARK_FRAMES = 4,
    TEXT_SCROLL = 5,
    FONT_TILE = BACKDROP_FIRST_TILE - VIDEO_FONT_TILES,
    LEVEL_TILE_WORDS = 2 * sizeof levels_tiles / sizeof *levels_tiles
};

_Static_assert(LEVEL_TILE_WORDS <= FONT_TILE * VIDEO_TILE_WORDS, "the levels have too many tiles");
_Static_assert(sizeof levels_palette == 16 * sizeof(uint16_t), "the levels have one palette");

static const uint16_t hint_colours[] = {0, VIDEO_RGB(0xF8F8F0), VIDEO_RGB(0x202848)};
static const uint16_t title_colours[] = {0, VIDEO_RGB(0xFFD040), VIDEO_RGB(0x202848)};

static struct {
    plat_wrapbg background;
    plat_animator animator;
    plat_playhead playheads[LEVELS_ANIMATIONS];
    video_sprites sprites;
    int first_prop, crate, first_tile;
    uint16_t colours[2][PALETTE_COLOURS];
    int dark_frames;
    int arrivals; /* These three are what video memory holds. */
    const plat_entity *sign;
    int coins;
} shown;

/* The text stands on a band, so what is not ink takes the colour of the shadow. */
static void start_text(const video *screen)
{
    volatile uint16_t *font = screen->tiles + FONT_TILE * VIDEO_TILE_WORDS;
    video_load_font(font);
    for (int i = 0; i < VIDEO_FONT_TILES * VIDEO_TILE_WORDS; i++)
        font[i] = (uint16_t)(0x2222 - (font[i] & 0x1111));
    video_load_colours(screen->colours + 16 * HINT_PALETTE, hint_colours, 3);
    video_load_colours(screen->colours + 16 * TITLE_PALETTE, title_colours, 3);
    for (int row = 0; row < 3; row++)
        video_print(video_map(screen, 0), 0, row, 32, "",
                    PLAT_WRAPBG_ENTRY(FONT_TILE, HINT_PALETTE));
    screen->scroll[1] = TEXT_SCROLL;
}

static void load_level_tiles(volatile uint16_t *to)
{
    for (int i = 0; i < LEVEL_TILE_WORDS; i++)
        to[i] = (uint16_t)(levels_tiles[i / 2] >> 16 * (i % 2));
}

/* Entities show the levels' tiles too, so the sprites get a copy of them. */
void show_start(const video *screen)
{
    video_clear(screen);
    backdrop_start(screen);
    video_load_colours(screen->colours, levels_palette, 16);
    load_level_tiles(screen->tiles);
    start_text(screen);

    shown.arrivals = -1;
    shown.coins = -1;
    shown.first_prop = hero_load(screen);
    shown.crate = shown.first_prop + art_props.frames;
    shown.first_tile = shown.crate + 4;
    video_load_colours(screen->colours + VIDEO_COLOURS, art_colours, 16);
    video_load_colours(screen->colours + VIDEO_COLOURS + 16 * ENTITY_PALETTE, levels_palette, 16);
    art_load(screen->sprite_tiles + shown.first_prop * VIDEO_TILE_WORDS, &art_props);
    art_load(screen->sprite_tiles + shown.crate * VIDEO_TILE_WORDS, &art_crate);
    load_level_tiles(screen->sprite_tiles + shown.first_tile * VIDEO_TILE_WORDS);
    for (int i = 0; i < PALETTE_COLOURS; i++) {
        shown.colours[0][i] = screen->colours[i];
        shown.colours[1][i] = screen->colours[VIDEO_COLOURS + i];
    }
}

/* Covers a box with copies of one prop. */
static void add_props(const playground *p, const plat_rect *box, int prop, uint32_t look)
{
    plat_point at;
    plat_camera_to_screen(&p->camera, box, &at);
    look |= VIDEO_OVER(1) | (uint32_t)(shown.first_prop + prop);
    for (plat_coord y = 0; y < box->height; y += TILE)
        for (plat_coord x = 0; x < box->width; x += TILE)
            video_add_sprite(&shown.sprites, at.x + x, at.y + y, look);
}

static void add_tile(const playground *p, plat_tile tile, const plat_point *at, bool flipped)
{
    const plat_project *project = p->here->stage.project;
    for (size_t i = 0; i < project->animation_count; i++) {
        if (project->animations[i].tile == tile) {
            tile = plat_animation_tile(&project->animations[i], p->clock);
            break;
        }
    }
    unsigned entry = levels_entries[tile];
    uint32_t look = VIDEO_OVER(1) | VIDEO_PALETTE(ENTITY_PALETTE);
    look |= flipped != ((entry & PLAT_WRAPBG_FLIP_X) != 0) ? VIDEO_FLIP_X : 0;
    look |= entry & PLAT_WRAPBG_FLIP_Y ? VIDEO_FLIP_Y : 0;
    video_add_sprite(&shown.sprites, at->x, at->y,
                     look | ((unsigned)shown.first_tile + entry % VIDEO_TILES));
}

static void add_object(const playground *p, const plat_object *object, const plat_entity *entity,
                       const plat_point *at)
{
    const plat_stage *stage = &p->here->stage;
    const plat_body *body = &object->body;
    plat_rect beam;
    if (entity->platform) {
        int solid = body->box.height > TILE ? PROP_RAM : PROP_BLOCK;
        add_props(p, &body->box, object->one_way ? PROP_LIFT : solid, 0);
    } else if (entity->type == LEVELS_CLASS_CRATE) {
        video_add_sprite(&shown.sprites, at->x, at->y,
                         VIDEO_16X16 | VIDEO_OVER(1) | (uint32_t)shown.crate);
    } else if (entity->tile) {
        bool raised = p->checkpoint.stage == stage->number &&
                      p->checkpoint.entity == entity - stage->def->entities;
        add_tile(p, raised ? LEVELS_ART_FLAG : entity->tile, at, body->vx < 0);
    }
    if (entity->type == LEVELS_CLASS_EYE && things_beam(p, object, &beam)) {
        beam.x = body->box.x;
        add_props(p, &beam, PROP_SPARK, p->clock & 4 ? VIDEO_FLIP_X : 0);
    }
}

void show_gather(const playground *p)
{
    shown.sprites.count = 0;
    hero_add_sprite(&shown.sprites, &p->control, &p->objects[HERO].body, &p->here->stage.map,
                    &p->camera);
    for (plat_id id = HERO + 1; id < p->world.count; id++) {
        const plat_entity *entity = entity_of(p, id);
        plat_point at;
        if (entity && plat_camera_to_screen(&p->camera, &p->objects[id].body.box, &at))
            add_object(p, &p->objects[id], entity, &at);
    }
}

static const char *sign_text(const plat_entity *sign, const char *name)
{
    const char *text = sign ? plat_property_text(sign->properties, name) : NULL;
    return text ? text : "";
}

static void draw_text(const playground *p, const video *screen)
{
    const uint16_t white = PLAT_WRAPBG_ENTRY(FONT_TILE, HINT_PALETTE);
    const uint16_t gold = PLAT_WRAPBG_ENTRY(FONT_TILE, TITLE_PALETTE);
    const int columns = screen->width / TILE;
    volatile uint16_t *map = video_map(screen, 0);
    if (p->sign == shown.sign && p->coins == shown.coins)
        return;
    shown.sign = p->sign;
    shown.coins = p->coins;
    const char count[] = {'$', (char)('0' + p->coins / 10 % 10), (char)('0' + p->coins % 10), 0};
    video_print(map, 1, 1, columns - 5, sign_text(p->sign, "title"), gold);
    video_print(map, 1, 2, columns - 2, sign_text(p->sign, "hint"), white);
    video_print(map, columns - 4, 1, 3, count, gold);
}

static void show_stage(const place *at, const video *screen)
{
    plat_wrapbg_init(&shown.background, &(plat_wrapbg_def){.map = at->layers,
                                                           .memory = video_map(screen, 1),
                                                           .entries = levels_entries,
                                                           .entry_count = LEVELS_ENTRY_COUNT});
    plat_animator_init(&shown.animator, &(plat_animator_def){.scroll = &shown.background.scroll,
                                                             .animations = at->animations,
                                                             .count = at->animation_count,
                                                             .playheads = shown.playheads});
}

/* Sets the palettes of the backgrounds, and those of the sprites, to black or back again. */
static void set_dark(const video *screen, bool dark)
{
    for (int i = 0; i < PALETTE_COLOURS; i++) {
        screen->colours[i] = dark ? 0 : shown.colours[0][i];
        screen->colours[VIDEO_COLOURS + i] = dark ? 0 : shown.colours[1][i];
    }
}

/* A whole new view takes longer to draw than a vertical blank, so a cut goes through black. */
void show_draw(const playground *p, const video *screen)
{
    if (p->arrivals != shown.arrivals) {
        set_dark(screen, true);
        show_stage(p->here, screen);
        shown.arrivals = p->arrivals;
        shown.dark_frames = DARK_FRAMES;
    } else if (shown.dark_frames && --shown.dark_frames == 0) {
        set_dark(screen, false);
    }
    video_show_sprites(&shown.sprites, screen);
    /* Each dark frame does a part: half of the map, the other half, the backdrop, the text. */
    plat_rect view = p->camera.view;
    if (shown.dark_frames == DARK_FRAMES)
        view.height /= 2;
    video_scroll(screen, 1, &shown.background, &view);
    if (shown.dark_frames <= 2)
        backdrop_draw(screen, &p->camera);
    if (shown.dark_frames <= 1)
        draw_text(p, screen);
    if (!shown.dark_frames)
        plat_animator_update(&shown.animator, p->clock);
}
