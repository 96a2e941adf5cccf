/* A stage's entities as C. */
#include "write/c/source.h"

void plat_c_properties(const plat_c_source *c, plat_output *out, const char *const *properties)
{
    plat_output items = {0};
    size_t count = 0;
    if (!properties || c->omitted & PLAT_OMIT_PROPERTIES)
        return;
    for (; properties[count]; count++) {
        plat_put(&items, "%s", count % 2 ? " " : "\n    ");
        plat_c_string(&items, properties[count]);
        plat_put_char(&items, ',');
    }
    plat_put(&items, "\n    NULL,");
    plat_c_name_field(out, "properties", plat_c_array(c, "char *const", NULL, count + 1, &items));
}

void plat_c_own_name(const plat_c_source *c, plat_output *out, const char *field, const char *name)
{
    plat_c_text_field(out, field, c->omitted & PLAT_OMIT_NAMES ? "" : name);
}

static plat_c_name put_details(const plat_c_source *c, const plat_entity_details *details)
{
    plat_output vertices = {0}, fields = {0};
    for (uint16_t i = 0; i < details->vertex_count; i++)
        plat_put(&vertices, "\n    {%d, %d},", details->vertices[i].x, details->vertices[i].y);
    plat_put(&fields, ".id = %luU", (unsigned long)details->id);
    if (details->gid)
        plat_put(&fields, ", .gid = 0x%lXU", (unsigned long)details->gid);
    plat_c_field(&fields, "depth", details->depth);
    plat_c_field(&fields, "outline", details->outline);
    plat_c_field(&fields, "visible", details->visible);
    plat_c_field(&fields, "rotation", details->rotation);
    plat_c_field(&fields, "vertex_count", details->vertex_count);
    plat_c_name_field(&fields, "vertices",
                      plat_c_array(c, "plat_point", NULL, details->vertex_count, &vertices));
    return plat_c_struct(c, "plat_entity_details", NULL, &fields);
}

static plat_c_name put_links(const plat_c_source *c, const plat_entity *entity)
{
    plat_output items = {0};
    for (uint16_t i = 0; i < entity->link_count; i++) {
        plat_put(&items, "\n    {");
        plat_c_string(&items, entity->links[i].name);
        plat_put(&items, ", %d, %dU},", entity->links[i].stage, entity->links[i].entity);
    }
    return plat_c_array(c, "plat_link", NULL, entity->link_count, &items);
}

plat_c_name plat_c_entities(const plat_c_source *c, const plat_stage_def *stage,
                            plat_c_name platforms)
{
    size_t count = c->omitted & PLAT_OMIT_ENTITIES ? 0 : stage->entity_count;
    plat_output items = {0};
    for (size_t i = 0; i < count; i++) {
        const plat_entity *entity = &stage->entities[i];
        plat_put(&items, "\n    {.box = %s, .type = %s", plat_c_rect(&entity->box).text,
                 c->classes[entity->type].text);
        plat_c_own_name(c, &items, "name", entity->name);
        plat_c_properties(c, &items, entity->properties);
        plat_c_field(&items, "tile", c->omitted & PLAT_OMIT_PROJECT ? 0 : entity->tile);
        plat_c_field(&items, "role", entity->role);
        plat_c_field(&items, "link_count", entity->link_count);
        plat_c_name_field(&items, "links", put_links(c, entity));
        if (entity->platform)
            plat_put(&items, ", .platform = &%s[%td]", platforms.text,
                     entity->platform - stage->platforms);
        if (!(c->omitted & PLAT_OMIT_DETAILS))
            plat_c_name_field(&items, "details", put_details(c, entity->details));
        plat_put(&items, "},");
    }
    if (c->is_single) {
        plat_c_constant(c, "OBJECT_COUNT", (long long)count);
        plat_put(c->head, "typedef plat_entity %s_object;\n", c->name);
    }
    return plat_c_array(c, "plat_entity", c->is_single ? "objects" : NULL, count, &items);
}
