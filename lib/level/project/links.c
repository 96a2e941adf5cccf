/* What the properties of entities refer to. */
#include "common/names.h"
#include "common/paths.h"
#include "project/builder.h"

#include <stdlib.h>
#include <string.h>

/* The place of a stage's or an entity's number, plus 1, among those that `sort` and `scope` mean.
 */
static size_t *known_as(plat_builder *builder, const char *sort, size_t scope, const char *name,
                        size_t length)
{
    plat_key key = plat_key_for(sort, scope);
    plat_key_add_name(&key, name, length);
    return plat_look_up(&builder->numbers, key);
}

static void make_known(plat_builder *builder, const char *sort, size_t scope, const char *name,
                       size_t number)
{
    size_t *place = *name ? known_as(builder, sort, scope, name, strlen(name)) : NULL;
    if (place && !*place)
        *place = number + 1;
}

static size_t *known_by_id(plat_builder *builder, size_t stage, uint32_t id)
{
    plat_key key = plat_key_for("id", stage);
    plat_key_add(&key, &id, sizeof id);
    return plat_look_up(&builder->numbers, key);
}

static size_t *known_by_path(plat_builder *builder, const char *path)
{
    plat_key key = plat_key_for("file", 0);
    plat_key_add_text(&key, plat_load_tidy_path(builder->loader, path));
    return plat_look_up(&builder->numbers, key);
}

static void make_stage_known(plat_builder *builder, const plat_level *level,
                             const plat_stage_def *stage, size_t number)
{
    make_known(builder, "stage", 0, stage->name, number);
    make_known(builder, "stage", 0, plat_file_name(stage->name), number);
    make_known(builder, "level iid", 0, level->id, number);
    size_t *file = known_by_path(builder, level->files.items[0]);
    *file = *file ? *file : number + 1;
    for (size_t i = 0; i < stage->entity_count; i++) {
        make_known(builder, "entity", number, stage->entities[i].name, i);
        if (stage->entities[i].details->id)
            *known_by_id(builder, number, stage->entities[i].details->id) = i + 1;
    }
}

/* A link whose numbers are 1 too high, so that 0 is none. */
typedef struct reference {
    const char *name; /* Null if the property refers to nothing. */
    size_t stage, entity;
    bool needs_entity;
} reference;

static size_t stage_in_file(plat_builder *builder, const char *name, size_t length)
{
    plat_loader *loader = builder->loader;
    return *known_by_path(builder, plat_load_resolve(loader, plat_load_text(loader, name, length)));
}

/* LDtk writes a reference as the members entityIid, layerIid, levelIid and worldIid. */
static reference read_ldtk_reference(plat_builder *builder, const plat_properties *properties,
                                     size_t index, size_t stem)
{
    const plat_property *own = &properties->items[index];
    reference to = {.name = plat_load_text(builder->loader, own->name, stem), .needs_entity = true};
    for (size_t i = index < 3 ? 0 : index - 3; i <= index + 3 && i < properties->count; i++) {
        const plat_property *other = &properties->items[i];
        if (strncmp(other->name, own->name, stem) == 0 &&
            strcmp(other->name + stem, ".levelIid") == 0)
            to.stage = *known_as(builder, "level iid", 0, other->value, strlen(other->value));
    }
    if (to.stage)
        to.entity = *known_as(builder, "entity", to.stage - 1, own->value, strlen(own->value));
    return to;
}

static bool names_a_map(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && (plat_same_name(ending, ".tmx") || plat_same_name(ending, ".tmj"));
}

static reference read_reference(plat_builder *builder, size_t stage,
                                const plat_properties *properties, size_t index)
{
    const plat_property *property = &properties->items[index];
    const char *value = property->value, *member = strrchr(property->name, '.');
    if (member && strcmp(member, ".entityIid") == 0)
        return read_ldtk_reference(builder, properties, index, (size_t)(member - property->name));
    if (property->kind == PLAT_PROPERTY_OBJECT) {
        uint32_t id = (uint32_t)strtoul(value, NULL, 10);
        return (reference){id ? property->name : NULL, stage + 1, *known_by_id(builder, stage, id),
                           true};
    }
    /* Tiled cannot refer to an object of another map, so that is written `stage#name`. */
    size_t length = strcspn(value, "#");
    reference to = {.needs_entity = value[length] && value[length + 1]};
    if (!length || !(value[length] || property->kind == PLAT_PROPERTY_FILE || names_a_map(value)))
        return to;
    to.stage = stage_in_file(builder, value, length);
    if (!to.stage)
        to.stage = *known_as(builder, "stage", 0, value, length);
    if (to.stage && to.needs_entity)
        to.entity = *known_as(builder, "entity", to.stage - 1, value + length + 1,
                              strlen(value + length + 1));
    /* Any text can hold a `#`, so it is taken for a broken link only if it is one word. */
    bool looks_like_one =
        value[length] ? !strchr(value, ' ') && !strchr(value, ':') : names_a_map(value);
    to.name = to.stage || looks_like_one ? property->name : NULL;
    return to;
}

static void link_entity(plat_builder *builder, size_t stage, const plat_level_object *object,
                        plat_entity *entity)
{
    plat_link *links = NULL;
    size_t count = 0;
    for (size_t i = 0; i < object->properties.count && !builder->loader->failed; i++) {
        const plat_property *property = &object->properties.items[i];
        const reference to = read_reference(builder, stage, &object->properties, i);
        if (!to.name)
            continue;
        bool in_other_stage = to.stage && to.stage != stage + 1;
        bool is_broken = !to.stage || (to.needs_entity && !to.entity);
        if (is_broken)
            plat_load_warn(builder->loader, property->line,
                           "the property \"%.80s\" leads %s: there is no %s for \"%.80s\"", to.name,
                           in_other_stage ? "to its level's start" : "nowhere",
                           to.stage ? "object" : "level", property->value);
        if (is_broken && !in_other_stage)
            continue;
        plat_link *link = PLAT_APPEND(builder->loader, links, count);
        if (link && plat_check_number(builder, count, "links from an object"))
            *link = (plat_link){to.name, (uint16_t)(to.stage - 1),
                                to.entity ? (uint16_t)(to.entity - 1) : PLAT_NOT_FOUND};
    }
    entity->links = links;
    entity->link_count = (uint16_t)count;
}

bool plat_link_entities(plat_builder *builder, const plat_level *const *levels, size_t count,
                        const plat_stage_def *stages, plat_entity *const *entities)
{
    for (size_t stage = 0; stage < count; stage++)
        make_stage_known(builder, levels[stage], &stages[stage], stage);
    for (size_t stage = 0; stage < count; stage++) {
        const plat_level *level = levels[stage];
        plat_entity *entity = entities[stage];
        builder->loader->path = level->files.items[0];
        for (size_t i = 0; i < level->layer_count; i++)
            for (size_t k = 0; k < level->layers[i].object_count; k++)
                link_entity(builder, stage, &level->layers[i].objects[k], entity++);
    }
    return !builder->loader->failed;
}
