/* Reading and writing level files, all in memory, and the route finder. */
#include "trial.h"

#include <platcore/level_collision.h>
#include <platcore/level_write.h>
#include <platcore/route.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT, CSV, PACKED, C_SOURCE, PNG, TMX, TMJ, LDTK };

static const struct {
    const char *path, *to;
} formats[] = {
    {"a.txt", "text"}, {"a.csv", "csv"}, {"a.plm", "packed"}, {"a.c", "c"},
    {"a.png", "png"},  {"a.tmx", NULL},  {"a.tmj", NULL},     {"a.ldtk", NULL},
};

typedef struct file {
    plat_bytes bytes;
    plat_level *level;
} file;

static void append(file *f, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    f->bytes.size += (size_t)vsprintf(f->bytes.data + f->bytes.size, format, values);
    va_end(values);
}

static void append_cells(file *f, const trial *t)
{
    for (int cell = 0; cell < t->map.columns * t->map.rows; cell++)
        append(f, "%s%d", cell ? "," : "", t->def.cells[cell] != PLAT_TILE_AIR);
}

static void write_for_editor(file *f, const trial *t)
{
    int side = t->map.columns;
    if (t->variant == TMX) {
        append(f,
               "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>"
               "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='1' "
               "columns='1'/>"
               "<layer name='a' width='%d' height='%d'><data encoding='csv'>",
               side, side, side, side);
    } else if (t->variant == TMJ) {
        append(f,
               "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":%d,\"height\":%d,"
               "\"tilewidth\":8,\"tileheight\":8,"
               "\"tilesets\":[{\"firstgid\":1,\"name\":\"t\",\"tilewidth\":8,\"tileheight\":8,"
               "\"tilecount\":1,\"columns\":1}],"
               "\"layers\":[{\"type\":\"tilelayer\",\"name\":\"a\",\"width\":%d,\"height\":%d,"
               "\"data\":[",
               side, side, side, side);
    } else {
        append(f,
               "{\"jsonVersion\":\"1.5.3\",\"defs\":{\"tilesets\":[],\"layers\":[{\"uid\":1,"
               "\"intGridValues\":[{\"value\":1,\"identifier\":\"walls\"}]}]},"
               "\"levels\":[{\"identifier\":\"a\",\"pxWid\":%d,\"pxHei\":%d,\"layerInstances\":[{"
               "\"__identifier\":\"Collisions\",\"__type\":\"IntGrid\","
               "\"layerDefUid\":1,\"__gridSize\":8,\"__cWid\":%d,\"__cHei\":%d,\"intGridCsv\":[",
               8 * side, 8 * side, side, side);
    }
    append_cells(f, t);
    append(f, t->variant == TMX ? "</data></layer></map>" : t->variant == TMJ ? "]}]}" : "]}]}]}");
}

static const void *read_from_memory(void *user, const char *path, size_t *size)
{
    *size = ((plat_bytes *)user)->size;
    return strcmp(path, PLAT_COLLISION_FILE) == 0 ? NULL : ((plat_bytes *)user)->data;
}

static plat_level *load(const char *path, plat_bytes *bytes)
{
    plat_level_error error;
    plat_level *level = plat_level_load(
        path, &(plat_level_options){.read = read_from_memory, .user = bytes}, &error);
    if (!level)
        bench_fail("%s", error.text);
    return level;
}

static plat_bytes write_level(const trial *t)
{
    plat_level_error error;
    plat_bytes bytes;
    if (!plat_level_write(((file *)t->state)->level,
                          &(plat_write_options){.to = formats[t->variant].to}, &bytes, &error))
        bench_fail("%s", error.text);
    return bytes;
}

static void make_file(trial *t)
{
    static const char glyphs[] = ".#=H/\\abABF7~^E_<>";
    int cells = t->map.columns * t->map.rows;
    file *f = t->state = bench_alloc(1, sizeof *f);
    t->units = cells;
    f->bytes.data = bench_alloc(2 * cells + 1000, 1);
    for (int cell = 0; cell < cells; cell++) {
        plat_tile tile =
            t->def.cells[cell] < PLAT_STANDARD_TYPE_COUNT ? t->def.cells[cell] : PLAT_TILE_SOLID;
        append(f, "%c%s", glyphs[tile], (cell + 1) % t->map.columns ? "" : "\n");
    }
    f->level = load("a.txt", &f->bytes);
    f->bytes.size = 0;
    if (formats[t->variant].to)
        f->bytes = write_level(t);
    else
        write_for_editor(f, t);
}

static void free_file(trial *t)
{
    file *f = t->state;
    plat_level_free(f->level);
    if (formats[t->variant].to)
        free(f->bytes.data);
}

static void load_file(trial *t)
{
    plat_level_free(load(formats[t->variant].path, &((file *)t->state)->bytes));
}

static void write_file(trial *t)
{
    free(write_level(t).data);
}

typedef struct quest {
    plat_route_def def;
    plat_body hero;
    plat_feel feel;
    plat_control control;
} quest;

/* Explores until it has played `100 * count` frames, from the start again if it runs out. */
static void explore(trial *t)
{
    enum { SLICE = 1000 };
    plat_route route = {.result = PLAT_ROUTE_NOT_FOUND};
    for (int played = 0; played < t->units; played += SLICE) {
        if (route.result != PLAT_ROUTE_SEARCHING)
            bench_check(plat_route_init(&route, &((quest *)t->state)->def), "the route");
        plat_route_search(&route, SLICE);
    }
}

static void make_quest(trial *t)
{
    quest *q = t->state = bench_alloc(1, sizeof *q);
    plat_rect start = trial_free_box(t);
    bench_check(plat_body_init(&q->hero, &start), "the hero");
    bench_check(plat_feel_modern(&q->feel, t->map.tile_height), "the feel");
    bench_check(plat_control_init(&q->control, &q->hero, &q->feel), "the controller");
    q->def = (plat_route_def){.map = &t->map,
                              .body = &q->hero,
                              .control = &q->control,
                              .goal = {0, 0, 1, 1},
                              .explore = true};
    q->def.size = plat_route_size(&q->def, 100U * t->count);
    q->def.memory = bench_alloc(q->def.size, 1);
    t->units = 100.0 * t->count;
}

const feature level_features[] = {
    {"level read text", "cell", make_file, load_file, free_file, TEXT},
    {"level read csv", "cell", make_file, load_file, free_file, CSV},
    {"level read packed", "cell", make_file, load_file, free_file, PACKED},
    {"level read Tiled XML", "cell", make_file, load_file, free_file, TMX},
    {"level read Tiled JSON", "cell", make_file, load_file, free_file, TMJ},
    {"level read LDtk", "cell", make_file, load_file, free_file, LDTK},
    {"level write text", "cell", make_file, write_file, free_file, TEXT},
    {"level write csv", "cell", make_file, write_file, free_file, CSV},
    {"level write packed", "cell", make_file, write_file, free_file, PACKED},
    {"level write c", "cell", make_file, write_file, free_file, C_SOURCE},
    {"level write png", "cell", make_file, write_file, free_file, PNG},
    {"route search", "step", make_quest, explore, NULL, 0},
    {0},
};
