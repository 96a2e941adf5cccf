/* Several levels together: one numbering, the edges that they share, and links between them. */
#include "import/fixture.h"

#include <string.h>

static plat_stage opened(const plat_project *project, const char *name)
{
    static plat_map layers[4];
    plat_stage stage;
    cr_assert_eq(plat_stage_init(&stage, project, plat_project_stage(project, name),
                                 &(plat_stage_memory){.layers = layers, .layer_count = 4}),
                 PLAT_OK);
    return stage;
}

static const char *lead(const plat_project *project, const plat_entity *entity, const char *name)
{
    const plat_link *link = plat_entity_link(entity, name);
    plat_rect box = {0, 0, 2, 4};
    if (!link)
        return "nowhere";
    plat_project_arrive(project, link, &box);
    return text_of("%s %d %d", project->stages[link->stage].name, box.x, box.y);
}

Test(worlds, tiled_maps_share_one_numbering_whatever_their_gids)
{
    const plat_project *project = &load_all("a.world", read_seed("valley.world"))->project;
    const plat_stage west = opened(project, "west");
    plat_tile coin = plat_map_get(west.layers, 1, 0), rock = plat_map_get(west.layers, 0, 1);
    const plat_stage east = opened(project, "rooms/east");
    cr_assert_eq(coin, plat_project_tile(project, plat_project_class(project, "coin")));
    cr_assert(plat_map_get(east.layers, 2, 0) == coin && plat_map_get(east.layers, 0, 1) == rock);
    cr_assert_eq(plat_map_get(&west.map, 1, 0), plat_map_get(&east.map, 2, 0));
    cr_assert_eq(plat_map_type(&east.map, 2, 0)->traits, PLAT_TRAIT_GAME(0));
    cr_assert_eq(plat_map_type(&east.map, 1, 1)->bounce, 512);
    cr_assert_eq(west.def->entities[0].type, east.def->entities[1].type);
    cr_assert_neq(west.def->entities[0].type, east.def->entities[0].type);
}

Test(worlds, a_hero_walks_over_an_edge_that_has_a_neighbour)
{
    const plat_project *project = &load_all("a.world", read_seed("valley.world"))->project;
    const plat_stage west = opened(project, "west"), east = opened(project, "rooms/east");
    cr_assert(west.map.edges.left == PLAT_EDGE_SOLID && west.map.edges.right == PLAT_EDGE_OPEN);
    cr_assert(east.map.edges.left == PLAT_EDGE_OPEN && east.map.edges.right == PLAT_EDGE_SOLID);
    plat_rect box = {28, 4, 6, 4};
    cr_assert_eq(plat_stage_cross(&west, &box), PLAT_NOT_FOUND);
    box.x++;
    cr_assert_eq(plat_stage_cross(&west, &box), east.number);
    assert_rect(box, -3, 0, 6, 4);
    cr_assert_eq(plat_stage_cross(&east, &box), PLAT_NOT_FOUND);
    box.x--;
    cr_assert_eq(plat_stage_cross(&east, &box), west.number);
    assert_rect(box, 28, 4, 6, 4);
    /* The east lies 4 pixels lower, so this is above it. */
    box = (plat_rect){30, 0, 6, 4};
    cr_assert_eq(plat_stage_cross(&west, &box), PLAT_NOT_FOUND);
}

Test(worlds, a_tiled_property_leads_to_an_object_a_map_or_an_object_of_another_map)
{
    const plat_levels *levels = load_all("a.world", read_seed("valley.world"));
    const plat_project *project = &levels->project;
    const plat_entity *door = project->stages[0].entities, *back = project->stages[1].entities + 1;
    assert_text(lead(project, door, "to"), "rooms/east 19 4");
    assert_text(lead(project, door, "key"), "west 4 2");
    assert_text(lead(project, door, "tint"), "nowhere");
    assert_text(lead(project, back, NULL), "west 2 4");
    cr_assert_eq(door->link_count, 3);
    assert_text(lead(project, door, "lost"), "rooms/east 2 4");
    cr_assert(mentions(&levels->warnings,
                       "west.tmx:8: the property \"lost\" leads to its level's start"));
    cr_assert_eq(levels->warnings.count, 1);
}

Test(worlds, one_map_of_a_world_can_be_loaded_alone)
{
    const plat_level *level =
        load_with("a.world", read_seed("valley.world"), &(plat_level_options){.level = "east"});
    assert_text(level->name, "rooms/east");
    cr_assert(level->position.x == -8 && level->position.y == 4 && level->levels.count == 2);
    assert_has(refusal_with("a.world", "{'maps':[\n{'fileName':'b.tmx'}]}", NULL),
               "a.world:2: cannot read b.tmx");
    assert_has(refusal_with("a.world", "{'maps':[{'fileName':'a.world'}],'type':'world'}", NULL),
               "not a Tiled map");
    assert_has(refusal_with("a.world", "{}", NULL), "the world has no maps");
    assert_has(refusal_with("a.world",
                            text_of("{'maps':[%s{}]}", repeated("{'fileName':'b'},", 4097)), NULL),
               "more levels than the limit of 4096");
}

#define LEVEL(name, x, depth, entities)                                                            \
    "{'identifier':'" name "','iid':'id-" name "','worldX':" #x ",'worldY':0,'worldDepth':" #depth \
    ",'pxWid':16,'pxHei':8,'layerInstances':[{'__identifier':'Entities','__type':'Entities',"      \
    "'__gridSize':8,'entityInstances':[" entities "]},{'__identifier':'Ground','__type':"          \
    "'IntGrid','__gridSize':8,'__cWid':2,'__cHei':1,'intGridCsv':[0,1]}]}"
#define DOOR(iid, fields) \
    "{'__identifier':'Door','iid':'" iid "','px':[8,0],'fieldInstances':[" fields "]}"
#define TO                                                                                  \
    "{'__identifier':'to','__type':'EntityRef','__value':{'entityIid':'d2','layerIid':'l'," \
    "'levelIid':'id-Cellar','worldIid':'w'}}"
#define HOUSE                                                                                 \
    "{'defs':{},'worldLayout':'%s','levels':[" LEVEL("Hall", 0, 0, DOOR("d1", TO)) "," LEVEL( \
        "Cellar", -16, -1, DOOR("d2", "")) "," LEVEL("Yard", 16, 0, "") "]}"

Test(worlds, ldtk_levels_touch_at_one_depth_and_their_references_are_followed)
{
    const plat_project *project = &load_all("a.ldtk", text_of(HOUSE, "GridVania"))->project;
    const plat_stage hall = opened(project, "Hall");
    cr_assert(hall.map.edges.left == PLAT_EDGE_SOLID && hall.map.edges.right == PLAT_EDGE_OPEN);
    cr_assert_eq(plat_stage_cross(&hall, &(plat_rect){-4, 0, 2, 2}), PLAT_NOT_FOUND);
    cr_assert_eq(plat_stage_cross(&hall, &(plat_rect){16, 0, 2, 2}), 2);
    assert_text(lead(project, hall.def->entities, "to"), "Cellar 11 4");

    project = &load_all("a.ldtk", text_of(HOUSE, "LinearHorizontal"))->project;
    cr_assert_eq(opened(project, "Hall").map.edges.right, PLAT_EDGE_SOLID);
    assert_text(
        load_with("a.ldtk", text_of(HOUSE, "Free"), &(plat_level_options){.level = "id-Cellar"})
            ->name,
        "Cellar");
}
