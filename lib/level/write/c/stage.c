/* One stage as C: its sizes, feel, platforms, layers and rooms. */
#include "common/paths.h"
#include "write/c/source.h"

static void put_feel_fields(plat_output *out, const plat_feel *feel, const char *line_end)
{
    for (size_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        int value = plat_feel_get(feel, &plat_feel_fields[i]);
        if (value && plat_feel_fields[i].kind == PLAT_FIELD_FLAG)
            plat_put(out, "%s    .%s = true,", line_end, plat_feel_fields[i].name);
        else if (value || !i)
            plat_put(out, "%s    .%s = %d,", line_end, plat_feel_fields[i].name, value);
    }
}

/* The feel is a macro, because a compiler that keeps unused data would charge every level for it.
 */
static void put_own_names(const plat_c_source *c, const plat_stage_def *stage)
{
    const plat_map_def *map = stage->map.def;
    const plat_rect *box = &stage->hero;
    plat_output hero = {0};
    plat_c_constant(c, "COLUMNS", map->columns);
    plat_c_constant(c, "ROWS", map->rows);
    plat_c_constant(c, "CELL_COUNT", (long long)plat_cell_count(map));
    plat_c_constant(c, "TILE_WIDTH", map->tile_width);
    plat_c_constant(c, "TILE_HEIGHT", map->tile_height);
    plat_c_constant(c, "VIEW_WIDTH", stage->view.x);
    plat_c_constant(c, "VIEW_HEIGHT", stage->view.y);
    plat_c_constant(c, "PLATFORM_COUNT", stage->platform_count);
    plat_put(c->head, "#define %s_FEEL {", c->macro);
    put_feel_fields(c->head, stage->feel, " \\\n");
    plat_put(c->head, " \\\n}\n\n");
    plat_put(&hero, "%d, %d, %d, %d", box->x, box->y, box->width, box->height);
    plat_c_struct(c, "plat_rect", "hero", &hero);
}

static plat_c_name put_paths(const plat_c_source *c, const plat_stage_def *stage)
{
    plat_output items = {0};
    for (uint16_t i = 0; i < stage->path_count; i++) {
        const plat_path *path = &stage->paths[i];
        plat_output points = {0};
        for (uint8_t k = 0; k < path->count; k++)
            plat_put(&points, "\n    {%d, %d, %dU, %dU},", path->points[k].x, path->points[k].y,
                     path->points[k].frames, path->points[k].pause);
        plat_put(&items, "\n    {.repeat = %d", path->repeat);
        plat_c_name_field(&items, "points",
                          plat_c_array(c, "plat_waypoint", NULL, path->count, &points));
        plat_c_field(&items, "count", path->count);
        plat_c_field(&items, "eased", path->eased);
        plat_c_field(&items, "frames", path->frames);
        plat_c_field(&items, "pause", path->pause);
        plat_c_field(&items, "radius", path->radius);
        plat_c_field(&items, "start", path->start);
        plat_c_field(&items, "sweep", path->sweep);
        plat_put(&items, "},");
    }
    return plat_c_array(c, "plat_path", NULL, stage->path_count, &items);
}

static plat_c_name put_platforms(const plat_c_source *c, const plat_stage_def *stage,
                                 plat_c_name paths)
{
    plat_output items = {0};
    for (uint16_t i = 0; i < stage->platform_count; i++) {
        const plat_object_def *platform = &stage->platforms[i];
        plat_put(&items, "\n    {.kind = PLAT_OBJECT_PLATFORM, .box = %s",
                 plat_c_rect(&platform->box).text);
        plat_c_field(&items, "vx", platform->vx);
        plat_c_field(&items, "vy", platform->vy);
        if (platform->one_way)
            plat_put(&items, ", .one_way = true");
        plat_c_field(&items, "patrol_frames", platform->patrol_frames);
        if (platform->path)
            plat_put(&items, ", .path = &%s[%td]", paths.text, platform->path - stage->paths);
        plat_put(&items, "},");
    }
    return plat_c_array(c, "plat_object_def", c->is_single ? "platforms" : NULL,
                        stage->platform_count, &items);
}

static plat_c_name put_rects(const plat_c_source *c, const plat_rect *rects, size_t count)
{
    plat_output items = {0};
    for (size_t i = 0; i < count; i++)
        plat_put(&items, "\n    %s,", plat_c_rect(&rects[i]).text);
    return plat_c_array(c, "plat_rect", NULL, count, &items);
}

static bool put_layer(const plat_c_source *c, const plat_stage_layer *layer, plat_output *out)
{
    size_t tiles = c->project->tile_count;
    plat_put(out, "\n    {.type = %s", c->classes[layer->type].text);
    plat_c_own_name(c, out, "name", layer->name);
    plat_c_properties(c, out, layer->properties);
    if (layer->collision)
        plat_c_name_field(out, "collision", plat_c_ids(c, NULL, layer->collision, tiles, tiles));
    plat_c_field(out, "holds_values", layer->holds_values);
    plat_c_field(out, "visible", layer->visible);
    plat_c_field(out, "opacity", layer->opacity);
    plat_c_field(out, "depth", layer->depth);
    plat_put(out, ",\n     .offset = {%d, %d}", layer->offset.x, layer->offset.y);
    plat_c_field(out, "rate_x", layer->rate_x);
    plat_c_field(out, "rate_y", layer->rate_y);
    plat_c_own_name(c, out, "image", plat_file_name(layer->image));
    if (layer->map.def)
        plat_put(out, ",\n     .map = ");
    bool done = !layer->map.def || plat_c_map(c, NULL, layer->map.def, "", out);
    plat_put(out, "},");
    return done;
}

/* Adds an array and its count to a stage's initializer, unless the array is empty. */
static void put_list(plat_output *row, const char *field, plat_c_name array,
                     const char *count_field, size_t count)
{
    if (*array.text)
        plat_put(row, ",\n     .%s = %s, .%s = %zu", field, array.text, count_field, count);
}

static bool put_layers(const plat_c_source *c, plat_output *row, const char *field,
                       const plat_stage_layer *layers, size_t count)
{
    plat_output items = {0};
    bool done = true;
    count = c->omitted & PLAT_OMIT_LAYERS ? 0 : count;
    for (size_t i = 0; done && i < count; i++)
        done = put_layer(c, &layers[i], &items);
    put_list(row, plat_c_format("%ss", field).text,
             plat_c_array(c, "plat_stage_layer", NULL, count, &items),
             plat_c_format("%s_count", field).text, count);
    return done;
}

size_t plat_c_cell_count(const plat_c_source *c, const plat_stage_def *stage)
{
    return c->omitted & PLAT_OMIT_LAYERS ? plat_cell_count(stage->map.def) : stage->cell_count;
}

static void put_plain_fields(const plat_c_source *c, const plat_stage_def *stage, plat_output *row)
{
    plat_output feel = {0};
    put_feel_fields(&feel, stage->feel, "\n");
    plat_put(row, ",\n     .cell_count = %zuU", plat_c_cell_count(c, stage));
    plat_c_own_name(c, row, "name", stage->name);
    plat_c_properties(c, row, stage->properties);
    plat_put(row, ",\n     .hero = %s, .view = {%d, %d}", plat_c_rect(&stage->hero).text,
             stage->view.x, stage->view.y);
    plat_c_name_field(row, "feel", plat_c_struct(c, "plat_feel", NULL, &feel));
    plat_put(row, ",\n     .background = %ld", (long)stage->background);
    plat_c_field(row, "world", stage->world);
    plat_c_field(row, "x", stage->x);
    plat_c_field(row, "y", stage->y);
    put_list(row, "rooms", put_rects(c, stage->rooms, stage->room_count), "room_count",
             stage->room_count);
    if (!(c->omitted & (PLAT_OMIT_BOUNDS | PLAT_OMIT_ENTITIES)))
        plat_c_name_field(row, "bounds", put_rects(c, stage->bounds, stage->entity_count));
}

bool plat_c_stage(const plat_c_source *c, const plat_stage_def *stage, plat_c_name types,
                  plat_output *row)
{
    bool in_project = !(c->omitted & PLAT_OMIT_PROJECT);
    if (c->is_single)
        put_own_names(c, stage);
    plat_put(row, "\n    {.map = ");
    if (!plat_c_map(c, c->is_single ? "" : NULL, stage->map.def, types.text,
                    in_project ? row : NULL))
        return false;
    const plat_c_name paths = put_paths(c, stage), platforms = put_platforms(c, stage, paths);
    put_list(row, "paths", paths, "path_count", stage->path_count);
    put_list(row, "platforms", platforms, "platform_count", stage->platform_count);
    put_list(row, "entities", plat_c_entities(c, stage, platforms), "entity_count",
             stage->entity_count);
    if (in_project)
        put_plain_fields(c, stage, row);
    bool done = put_layers(c, row, "layer", stage->layers, stage->layer_count) &&
                put_layers(c, row, "other_layer", stage->other_layers, stage->other_layer_count);
    plat_put(row, "},");
    return done;
}
