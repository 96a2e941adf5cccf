/* One numbering of the art for all of a project's levels, whose gids may each start anywhere. */
#include "common/paths.h"
#include "common/sprites.h"
#include "project/builder.h"

enum { FRAMES_PER_SECOND = 60 };

/* Two tiles are one when they look the same and say the same, whichever map embeds them. */
static size_t *number_of(plat_builder *builder, const plat_art_tile *tile,
                         const plat_tile_info *info)
{
    plat_key key = plat_key_for("tile", tile->id);
    plat_key_add_text(&key, tile->tileset);
    plat_key_add_text(&key, plat_load_tidy_path(builder->loader, tile->image));
    plat_key_add(&key, &tile->source, sizeof tile->source);
    plat_key_add(&key, &tile->key, sizeof tile->key);
    plat_key_add(&key, &tile->type, sizeof tile->type);
    for (size_t i = 0; info && i < info->properties.count; i++) {
        plat_key_add_text(&key, info->properties.items[i].name);
        plat_key_add_text(&key, info->properties.items[i].value);
    }
    if (info)
        plat_key_add(&key, info->frames, info->frame_count * sizeof *info->frames);
    return plat_look_up(&builder->numbers, key);
}

static plat_tile add_tile(plat_builder *builder, plat_gid gid)
{
    plat_loader *loader = builder->loader;
    const plat_level *level = builder->level;
    const plat_tileset *set = plat_level_tileset(level, gid);
    const plat_tile_info *info = plat_level_tile(level, gid);
    plat_sprite sprite;
    bool has_image = plat_tile_source(level, gid, &sprite);
    plat_art_tile tile = {.type = plat_class_number(builder, info ? info->type : ""),
                          .tileset = set ? set->name : "",
                          .id = gid - (set ? set->first_gid : 0),
                          .image = has_image ? level->images[sprite.image].path : "",
                          .key = has_image ? level->images[sprite.image].key : -1,
                          .source = sprite.source};
    size_t *number = number_of(builder, &tile, info);
    if (*number)
        return (plat_tile)*number;
    if (builder->tile_count > PLAT_TILE_MAX) {
        plat_load_fail(loader, 0, "the levels use more different tiles than the limit of %u",
                       PLAT_TILE_MAX);
        return 0;
    }
    tile.properties = info ? plat_plain_properties(builder, &info->properties) : NULL;
    plat_art_tile *added = PLAT_APPEND(loader, builder->tiles, builder->tile_count);
    plat_gid *added_gid = PLAT_APPEND_SCRATCH(loader, builder->new_gids, builder->new_gid_count);
    if (!added || !added_gid)
        return 0;
    *added = tile;
    *added_gid = gid;
    *number = builder->tile_count - 1;
    return (plat_tile)*number;
}

plat_tile plat_tile_number(plat_builder *builder, plat_gid gid)
{
    gid &= PLAT_GID_MASK | PLAT_FLIPS;
    if (!(gid & PLAT_GID_MASK) || builder->loader->failed)
        return 0;
    uint32_t *number = plat_table_at(builder->loader, &builder->tile_ids, gid);
    if (number && !*number)
        *number = add_tile(builder, gid);
    return number ? (plat_tile)*number : 0;
}

/* Each keyframe ends at the frame that is nearest to its time, so that errors do not add up. */
static void add_animation(plat_builder *builder, plat_gid gid, const plat_tile_info *info)
{
    plat_loader *loader = builder->loader;
    plat_gid first = plat_level_tileset(builder->level, gid)->first_gid;
    plat_keyframe *keyframes = plat_load_alloc(loader, info->frame_count, sizeof *keyframes);
    plat_animation *added = PLAT_APPEND(loader, builder->animations, builder->animation_count);
    if (!keyframes || !added || !plat_check_number(builder, info->frame_count, "frames in a tile"))
        return;
    *added = (plat_animation){.tile = plat_tile_number(builder, gid),
                              .count = (uint16_t)info->frame_count,
                              .keyframes = keyframes};
    int64_t milliseconds = 0, shown = 0;
    for (size_t i = 0; i < info->frame_count; i++) {
        milliseconds += info->frames[i].milliseconds;
        int64_t frames = (milliseconds * FRAMES_PER_SECOND + 500) / 1000 - shown;
        keyframes[i].frames = (uint16_t)(frames < 1            ? 1
                                         : frames > UINT16_MAX ? UINT16_MAX
                                                               : frames);
        keyframes[i].tile = plat_tile_number(
            builder, ((first + info->frames[i].id) & PLAT_GID_MASK) | (gid & PLAT_FLIPS));
        shown += frames;
    }
}

bool plat_finish_tiles(plat_builder *builder)
{
    const plat_level *level = builder->level;
    for (size_t i = 0; i < level->tileset_count; i++) {
        const plat_tileset *set = &level->tilesets[i];
        for (size_t k = 0; k < set->tile_count; k++)
            if (*set->tiles[k].type)
                plat_tile_number(builder, (set->first_gid + set->tiles[k].id) & PLAT_GID_MASK);
    }
    /* The list grows with each keyframe's tile, and is in the order of the tiles' numbers. */
    for (size_t i = 0; i < builder->new_gid_count && !builder->loader->failed; i++) {
        const plat_tile_info *info = plat_level_tile(level, builder->new_gids[i]);
        if (info && info->frame_count)
            add_animation(builder, builder->new_gids[i], info);
    }
    return !builder->loader->failed;
}
