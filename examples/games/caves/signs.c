#include "signs.h"

#include "art.h"

enum { COLUMNS = 32, MAX_LINES = 4 };

/* A row of the screen. */
typedef struct line {
    int row, palette;
    char text[COLUMNS + 1];
} line;

static line lines[MAX_LINES];
static int line_count;
static int rows_shown[MAX_LINES];

static line *add_line(int row, int palette)
{
    line *l = &lines[line_count++];
    *l = (line){row, palette, "                                "};
    return l;
}

/* Writes `text` from a column, with the digits of `number` in place of its `#`s. */
static void write_at(line *l, int column, const char *text, uint32_t number)
{
    int length = 0;
    while (text[length])
        length++;
    if (column < 0)
        column = (COLUMNS - length) / 2;
    for (int i = length - 1; i >= 0; i--) {
        l->text[column + i] = text[i];
        if (text[i] == '#') {
            l->text[column + i] = (char)('0' + number % 10);
            number /= 10;
        }
    }
}

static void add_centred(int row, int palette, const char *text, uint32_t number)
{
    write_at(add_line(row, palette), -1, text, number);
}

static void compose_title(video_sprites *sprites, const caves_state *state, unsigned clock)
{
    static const int8_t wave[8] = {0, -1, -2, -2, -1, 0, 1, 1};
    for (int i = 0; i < 5; i++)
        video_add_sprite(sprites, 52 + 30 * i, 12 + wave[(clock / 8 - (unsigned)i) % 8],
                         BANNER(ART_TITLE + i));
    if (state->mode == CAVES_SEARCHING)
        add_centred(6, PALETTE_WHITE, "FINDING A WAY DOWN", 0);
    else if (state->best_score)
        add_centred(6, PALETTE_WHITE, "BEST ######", (uint32_t)state->best_score);
    add_centred(20, PALETTE_WHITE, "< CAVE #### >", state->seed);
    if (clock % 64 < 48)
        add_centred(22, PALETTE_GOLD, caves_port.start_hint, 0);
}

static void compose_tally(video_sprites *sprites, const caves_state *state)
{
    const tally *t = &state->play.tally;
    for (int i = 0; i < MAX_LIVES; i++)
        video_add_sprite(sprites, 8 + 9 * i, 8, SPECK(i < t->lives ? ART_HEART : ART_LOST_HEART));
    video_add_sprite(sprites, 46, 7, SPECK(ART_SMALL_BOMB));
    line *top = add_line(1, PALETTE_WHITE);
    write_at(top, 7, "#", (uint32_t)t->bombs);
    write_at(top, 25, "######", (uint32_t)t->score);
}

void signs_compose(video_sprites *sprites, const caves_state *state, unsigned clock)
{
    line_count = 0;
    if (state->mode == CAVES_SEARCHING || state->mode == CAVES_SHOWING) {
        compose_title(sprites, state, clock);
        return;
    }
    compose_tally(sprites, state);
    if (state->mode == CAVES_OVER) {
        add_centred(8, PALETTE_GOLD, "GAME OVER", 0);
    } else if (clock < 150) {
        add_centred(5, PALETTE_GOLD, "CAVE ####", state->seed);
        add_centred(22, PALETTE_WHITE, caves_port.bomb_hint, 0);
    }
}

void signs_draw(const video *screen)
{
    volatile uint16_t *map = video_map(screen, LAYER_TEXT);
    for (int i = 0; i < MAX_LINES; i++)
        video_print(map, 0, rows_shown[i], COLUMNS, "", FIRST_FONT_TILE);
    for (int i = 0; i < line_count; i++) {
        video_print(map, 0, lines[i].row, COLUMNS, lines[i].text,
                    (uint16_t)(FIRST_FONT_TILE | VIDEO_PALETTE(lines[i].palette)));
        rows_shown[i] = lines[i].row;
    }
}
