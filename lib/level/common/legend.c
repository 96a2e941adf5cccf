#include "common/legend.h"

#include <platcore/level_write.h>

#include <string.h>

/* The characters of the standard tiles, by id. */
static const char standard_chars[] = ".#=H/\\abABF7~^E_<>";

enum { ASCII_END = 0x80, NO_BREAK_SPACE = 0xA0, BYTE_ORDER_MARK = 0xFEFF };

uint32_t plat_spare_char(size_t index)
{
    static const char plain[] = "cdefghijklmnopqrstuvwxyzCDGIJKLMNOQRSTUVWXYZ012345689"
                                "!$%&()*+-?@[]{|}";
    /* Accented Latin letters, then the large blocks of Chinese and Korean. */
    static const struct {
        uint32_t first, count;
    } blocks[] = {{0xC0, 400}, {0x4E00, 20992}, {0xAC00, 11172}, {0x20000, 42720}};
    if (index < sizeof plain - 1)
        return (uint32_t)plain[index];
    index -= sizeof plain - 1;
    for (size_t i = 0; i < PLAT_COUNT_OF(blocks); index -= blocks[i++].count)
        if (index < blocks[i].count)
            return blocks[i].first + (uint32_t)index;
    return 0;
}

uint32_t plat_cell_char(const plat_level *level, size_t id)
{
    if (id < PLAT_STANDARD_TYPE_COUNT)
        return (uint32_t)standard_chars[id];
    if (id >= level->map.type_count)
        return 0;
    size_t further = id - PLAT_STANDARD_TYPE_COUNT;
    return level->legend ? level->legend->chars[further] : plat_spare_char(further);
}

char plat_level_cell_char(const plat_level *level, plat_tile id)
{
    uint32_t c = plat_cell_char(level, id);
    return (char)(c < ASCII_END ? c : 0);
}

plat_tile plat_legend_find(const plat_legend *legend, uint32_t c)
{
    const plat_tile *page = legend ? legend->ids[c / PLAT_LEGEND_PAGE] : NULL;
    return page ? page[c % PLAT_LEGEND_PAGE] : 0;
}

bool plat_is_free_char(uint32_t c)
{
    if (c > '~')
        return c > NO_BREAK_SPACE && c != BYTE_ORDER_MARK;
    return c > ' ' && c != ':' && c != ';' && c != PLAT_START_CHAR &&
           !strchr(standard_chars, (int)c);
}

/* The first character that needs one, two and three bytes after its first. */
static const uint32_t first_with_tail[] = {0x80, 0x800, 0x10000};

static int tail_length(uint32_t c)
{
    return (c >= first_with_tail[0]) + (c >= first_with_tail[1]) + (c >= first_with_tail[2]);
}

static bool is_tail(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

uint32_t plat_take_utf8(const char **text)
{
    const char *at = *text;
    uint32_t c = (unsigned char)*at++;
    int tail = (c >= 0xC0) + (c >= 0xE0) + (c >= 0xF0);
    if (tail)
        c &= 0x7FU >> tail;
    for (int i = 0; i < tail; i++, at++) {
        if (!is_tail(*at))
            return 0;
        c = c << 6 | ((unsigned char)*at & 0x3F);
    }
    bool is_surrogate = c >= 0xD800 && c <= 0xDFFF;
    if (!c || tail != tail_length(c) || c >= PLAT_CHAR_END || is_surrogate)
        return 0;
    *text = at;
    return c;
}

void plat_put_utf8(plat_output *out, uint32_t c)
{
    static const uint8_t marks[] = {0, 0xC0, 0xE0, 0xF0};
    int tail = tail_length(c);
    plat_put_char(out, (char)(marks[tail] | c >> 6 * tail));
    while (tail--)
        plat_put_char(out, (char)(0x80 | (c >> 6 * tail & 0x3F)));
}

size_t plat_count_utf8(const char *start, const char *end)
{
    size_t count = 0;
    for (; start < end; start++)
        count += !is_tail(*start);
    return count;
}
