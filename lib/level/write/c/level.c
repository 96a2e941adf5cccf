/* Levels as C source that any target's compiler takes. */
#include "common/names.h"
#include "common/paths.h"
#include "project/project.h"
#include "write/c/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool choose_name(plat_c_source *c)
{
    const char *given = c->writer->options->name, *path = c->writer->path;
    const char *file = plat_file_name(path);
    char stem[PLAT_C_NAME_SIZE + 8];
    snprintf(stem, sizeof stem, "%.*s", (int)(strrchr(file, '.') - file), file);
    plat_c_identifier(given ? given : stem, true, c->macro);
    plat_c_identifier(given ? given : stem, false, c->name);
    bool usable = c->macro[0] >= 'A' && strcmp(c->macro, "PLAT") != 0;
    if (given && !(usable && strcmp(given, c->name) == 0))
        return PLAT_WRITE_FAIL(c->writer,
                               "--name takes up to %d letters, digits and single underscores that "
                               "start with a letter, other than plat; not \"%s\"",
                               PLAT_C_NAME_SIZE - 2, given);
    if (!usable) {
        snprintf(stem, sizeof stem, "level %s", c->name);
        plat_c_identifier(stem, true, c->macro);
        plat_c_identifier(stem, false, c->name);
    }
    return true;
}

static bool choose_codec(plat_c_source *c)
{
    const char *name = c->writer->options->codec;
    c->codec = name && plat_same_name(name, "none") ? PLAT_CODEC_NONE : PLAT_CODEC_ROWS;
    return c->codec == PLAT_CODEC_NONE || plat_find_codec(name, &c->codec, NULL, NULL) ||
           PLAT_WRITE_FAIL(c->writer, "--codec takes nibble, rows or none, not \"%s\"", name);
}

static bool choose_omissions(plat_c_source *c)
{
    /* In the order of the PLAT_OMIT_ bits. */
    static const char *const parts[] = {"project", "layers", "tiles",      "entities",
                                        "details", "bounds", "properties", "names"};
    const char *text = c->writer->options->omit ? c->writer->options->omit : "";
    for (text += strspn(text, ", "); *text; text += strspn(text, ", ")) {
        int length = (int)strcspn(text, ", ");
        const plat_c_name word = plat_c_format("%.*s", length, text);
        size_t i = 0;
        while (i < PLAT_COUNT_OF(parts) && !plat_same_name(word.text, parts[i]))
            i++;
        if (i == PLAT_COUNT_OF(parts))
            return PLAT_WRITE_FAIL(
                c->writer,
                "--omit takes project, layers, tiles, entities, details, bounds, "
                "properties or names, not \"%.40s\"",
                word.text);
        c->omitted |= 1U << i;
        text += length;
    }
    /* The named parts of one level that is not an editor's already hold all that it has. */
    if (c->is_single && !plat_is_from_editor(c->writer->level))
        c->omitted |= PLAT_OMIT_PROJECT;
    if (c->omitted & PLAT_OMIT_PROJECT)
        c->omitted |= PLAT_OMIT_LAYERS | PLAT_OMIT_TILES | PLAT_OMIT_BOUNDS;
    return c->is_single || !(c->omitted & PLAT_OMIT_PROJECT) ||
           PLAT_WRITE_FAIL(c->writer,
                           "--omit project is for one level; several are only a project");
}

/* Each constant is written with its number, as a designer may look for either. */
static void put_numbered(const plat_c_source *c, plat_c_name constant, size_t number)
{
    plat_put(c->head, "#define %s %zu\n", constant.text, number);
}

static void put_numberings(const plat_c_source *c)
{
    const plat_project *project = c->project;
    for (uint16_t i = 0; i < project->class_count; i++) {
        c->classes[i] = plat_c_new_constant(c, "CLASS", project->classes[i]);
        put_numbered(c, c->classes[i], i);
    }
    plat_c_constant(c, "CLASSES", project->class_count);
    for (size_t i = 0; i < project->tile_count; i++) {
        const plat_art_tile *tile = &project->tiles[i];
        if (tile->type && tile->id <= PLAT_GID_MASK &&
            !(*plat_look_up(c->known, plat_key_for("tile of class", tile->type)))++)
            put_numbered(c, plat_c_new_constant(c, "ART", project->classes[tile->type]), i);
    }
    for (uint16_t i = 0; !c->is_single && i < project->stage_count; i++)
        put_numbered(c, plat_c_new_constant(c, "STAGE", project->stages[i].name), i);
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* The sizes of the arrays that a game needs. */
static void put_needs(const plat_c_source *c)
{
    size_t all_cells = 0, cells = 0, layers = 0, entities = 0;
    for (uint16_t i = 0; i < c->project->stage_count; i++) {
        const plat_stage_def *stage = &c->project->stages[i];
        all_cells += plat_c_cell_count(c, stage);
        cells = larger(cells, plat_c_cell_count(c, stage));
        layers = larger(layers, c->omitted & PLAT_OMIT_LAYERS ? 0 : stage->layer_count);
        entities = larger(entities, c->omitted & PLAT_OMIT_ENTITIES ? 0 : stage->entity_count);
    }
    plat_c_constant(c, "STAGES", c->project->stage_count);
    plat_c_constant(c, "ALL_CELLS", (long long)all_cells);
    plat_c_constant(c, "MOST_CELLS", (long long)cells);
    plat_c_constant(c, "MOST_LAYERS", (long long)layers);
    plat_c_constant(c, "MOST_ENTITIES", (long long)entities);
    plat_c_constant(c, "ANIMATIONS", (long long)c->project->animation_count);
}

static plat_c_name put_class_names(const plat_c_source *c)
{
    plat_output items = {0};
    size_t count = c->omitted & PLAT_OMIT_NAMES ? 0 : c->project->class_count;
    for (size_t i = 0; i < count; i++) {
        plat_put(&items, "\n    ");
        plat_c_string(&items, c->project->classes[i]);
        plat_put_char(&items, ',');
    }
    return plat_c_array(c, "char *const", NULL, count, &items);
}

static plat_c_name put_tiles(const plat_c_source *c)
{
    plat_output items = {0};
    size_t count = c->omitted & PLAT_OMIT_TILES ? 0 : c->project->tile_count;
    for (size_t i = 0; i < count; i++) {
        const plat_art_tile *tile = &c->project->tiles[i];
        plat_put(&items, "\n    {.type = %s, .id = 0x%lXU", c->classes[tile->type].text,
                 (unsigned long)tile->id);
        plat_c_properties(c, &items, tile->properties);
        plat_c_own_name(c, &items, "tileset", tile->tileset);
        plat_c_own_name(c, &items, "image", plat_file_name(tile->image));
        plat_put(&items, ", .key = %ld, .source = %s},", (long)tile->key,
                 plat_c_rect(&tile->source).text);
    }
    return plat_c_array(c, "plat_art_tile", NULL, count, &items);
}

static plat_c_name put_animations(const plat_c_source *c)
{
    plat_output items = {0};
    for (size_t i = 0; i < c->project->animation_count; i++) {
        const plat_animation *animation = &c->project->animations[i];
        plat_output keyframes = {0};
        for (uint16_t k = 0; k < animation->count; k++)
            plat_put(&keyframes, "\n    {%d, %d},", animation->keyframes[k].tile,
                     animation->keyframes[k].frames);
        plat_put(&items, "\n    {%d, %d, %s},", animation->tile, animation->count,
                 plat_c_array(c, "plat_keyframe", NULL, animation->count, &keyframes).text);
    }
    return plat_c_array(c, "plat_animation", NULL, c->project->animation_count, &items);
}

static plat_c_name put_mixes(const plat_c_source *c, size_t count)
{
    plat_output items = {0};
    for (const plat_type_mix *mix = c->project->mixes; count && mix < c->project->mixes + count;
         mix++)
        plat_put(&items, "\n    {%d, %d, %d},", mix->whole, mix->part, mix->rest);
    return plat_c_array(c, "plat_type_mix", NULL, count, &items);
}

static void put_project(const plat_c_source *c, plat_output *stages)
{
    const plat_project *project = c->project;
    size_t mixes = c->omitted & PLAT_OMIT_LAYERS ? 0 : project->mix_count;
    plat_output fields = {0};
    put_needs(c);
    plat_put(&fields, "\n    .stages = %s, .stage_count = %d",
             plat_c_array(c, "plat_stage_def", NULL, project->stage_count, stages).text,
             project->stage_count);
    plat_put(&fields, ",\n    .class_count = %d", project->class_count);
    plat_c_name_field(&fields, "classes", put_class_names(c));
    plat_put(&fields, ",\n    .tile_count = %zu", project->tile_count);
    plat_c_name_field(&fields, "tiles", put_tiles(c));
    plat_put(&fields, ",\n    .animation_count = %zu", project->animation_count);
    plat_c_name_field(&fields, "animations", put_animations(c));
    plat_put(&fields, ",\n    .mix_count = %zu", mixes);
    plat_c_name_field(&fields, "mixes", put_mixes(c, mixes));
    plat_c_struct(c, "plat_project", "project", &fields);
}

static bool put_all(plat_c_source *c)
{
    if (!choose_name(c) || !choose_codec(c) || !choose_omissions(c))
        return false;
    plat_put(c->head,
             "/* Made by platmap. Edit the level, not this file. */\n"
             "#ifndef %s_LEVEL_DECLARED\n#define %s_LEVEL_DECLARED\n\n"
             "#include <platcore/rle.h>\n#include <platcore/stage.h>\n\nPLAT_BEGIN_DECLS\n\n",
             c->macro, c->macro);
    put_numberings(c);
    if (c->project->tile_count > UINT8_MAX + 1 && !(c->omitted & PLAT_OMIT_PROJECT))
        plat_put(c->body,
                 "\n_Static_assert(PLAT_TILE_BITS == 16, \"there are %zu tiles; see --omit "
                 "project\");\n",
                 c->project->tile_count);
    const plat_c_name types = plat_c_types(c);
    plat_output stages = {0};
    bool done = true;
    for (uint16_t i = 0; done && i < c->project->stage_count; i++)
        done = plat_c_stage(c, &c->project->stages[i], types, &stages);
    if (done && !(c->omitted & PLAT_OMIT_PROJECT))
        put_project(c, &stages);
    free(stages.data);
    done = done && (!c->writer->options->graphics || plat_c_graphics(c));
    plat_put(c->head, "\nPLAT_END_DECLS\n\n#endif\n");
    return done;
}

static bool write_project(const plat_writer *writer, const plat_project *project,
                          bool with_definitions)
{
    plat_output body = {0}, code = {0};
    plat_dictionary known = {0};
    plat_c_source c = {.writer = writer,
                       .project = project,
                       .is_single = !writer->project,
                       .head = writer->out,
                       .body = &body,
                       .code = &code,
                       .known = &known,
                       .classes = calloc(project->class_count, sizeof *c.classes)};
    bool done = c.classes ? put_all(&c) : PLAT_WRITE_FAIL(writer, "out of memory");
    writer->out->failed |= body.failed || code.failed || known.failed;
    if (done && with_definitions) {
        plat_put_bytes(writer->out, code.data, code.size);
        plat_put_bytes(writer->out, body.data, body.size);
    }
    free(c.classes);
    free(body.data);
    free(code.data);
    plat_dictionary_free(&known);
    return done;
}

/* One level is first made a project, with whatever edits its cells have had. */
static bool write_source(const plat_writer *writer, bool with_definitions)
{
    if (writer->project)
        return write_project(writer, writer->project, with_definitions);
    plat_level memory = {0};
    plat_loader loader = {.level = &memory,
                          .options = &(plat_level_options){0},
                          .error = writer->error,
                          .path = writer->path};
    plat_project project;
    bool done = plat_build_project(&loader, &writer->level, 1, &project) &&
                write_project(writer, &project, with_definitions);
    plat_free_blocks(loader.scratch);
    plat_free_blocks(memory.blocks);
    return done;
}

bool plat_write_c(const plat_writer *writer)
{
    return write_source(writer, true);
}

bool plat_write_h(const plat_writer *writer)
{
    return write_source(writer, false);
}
