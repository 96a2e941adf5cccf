#include "common/formats.h"

#include "common/error.h"
#include "common/names.h"

const char *const plat_edge_names[3] = {"solid", "open", "wrap"};

const char *const plat_repeat_names[3] = {"loop", "to-and-fro", "once"};

const plat_flag_name plat_stop_names[] = {
    {"solid", PLAT_SOLID}, {"oneway", PLAT_ONE_WAY}, {"left", PLAT_LEFT}, {"right", PLAT_RIGHT},
    {"up", PLAT_UP},       {"down", PLAT_DOWN},      {NULL, 0},
};

const plat_flag_name plat_side_names[] = {
    {"left", PLAT_LEFT}, {"right", PLAT_RIGHT}, {"up", PLAT_UP}, {"down", PLAT_DOWN}, {NULL, 0},
};

const plat_flag_name plat_trait_names[] = {
    {"ladder", PLAT_TRAIT_LADDER},  {"water", PLAT_TRAIT_WATER},   {"hazard", PLAT_TRAIT_HAZARD},
    {"exit", PLAT_TRAIT_EXIT},      {"ice", PLAT_TRAIT_ICE},       {"nodrop", PLAT_TRAIT_NO_DROP},
    {"nogrip", PLAT_TRAIT_NO_GRIP}, {"game0", PLAT_TRAIT_GAME(0)}, {"game1", PLAT_TRAIT_GAME(1)},
    {"game2", PLAT_TRAIT_GAME(2)},  {"game3", PLAT_TRAIT_GAME(3)}, {"game4", PLAT_TRAIT_GAME(4)},
    {"game5", PLAT_TRAIT_GAME(5)},  {"game6", PLAT_TRAIT_GAME(6)}, {"game7", PLAT_TRAIT_GAME(7)},
    {"game8", PLAT_TRAIT_GAME(8)},  {"game9", PLAT_TRAIT_GAME(9)}, {NULL, 0},
};

uint32_t plat_highest_cell(const plat_layer *layer)
{
    uint32_t highest = 0;
    for (size_t i = 0; i < (size_t)layer->grid.width * (size_t)layer->grid.height; i++)
        highest = layer->cells[i] > highest ? layer->cells[i] : highest;
    return highest;
}

const char *const plat_codec_names[PLAT_CODEC_COUNT] = {"nibble", "rows"};

bool plat_find_codec(const char *name, uint8_t *codec, const char *path, plat_level_error *error)
{
    for (uint8_t i = 0; name && i < PLAT_CODEC_COUNT; i++) {
        if (plat_same_name(name, plat_codec_names[i])) {
            *codec = i;
            return true;
        }
    }
    return !name ||
           plat_level_fail(error, path, 0, "--codec takes nibble or rows, not \"%s\"", name);
}
