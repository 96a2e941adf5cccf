/* The layers and classes of a Tiled or LDtk level, one of which is chosen, and changing what it
 * means for collision. */
#ifndef PLATPLAY_MEANINGS_H
#define PLATPLAY_MEANINGS_H

#include "session.h"

#include <platcore/level_collision.h>

/* Start from all zero, with a session, and call meanings_update(). */
typedef struct meanings {
    session *session;
    const plat_level_meaning *items;
    size_t count, doubts;
    bool has_ground; /* Whether any cell stops the hero. */
    size_t chosen;
    unsigned version; /* Of the session, when the list was taken. */
    /* What finds the chosen item again after a reload. */
    char chosen_name[256];
    size_t chosen_layer;
} meanings;

/* Takes the list again if the level has been reloaded, and returns whether it has. */
bool meanings_update(meanings *m);

void meanings_choose(meanings *m, size_t index);
void meanings_choose_next_doubt(meanings *m);

/* Saves a meaning for the chosen item, or null to leave it to the rule, and reloads the level. */
void meanings_set(meanings *m, const char *meaning);

/* What the level's warnings ask about the chosen item, in `text`. Empty if they ask nothing. */
void meanings_doubt(const meanings *m, char *text, size_t size);

/* Calls `visit` with the box of each of an item's cells and objects that is in `area`. */
void meanings_visit(const meanings *m, size_t index, const plat_rect *area,
                    void (*visit)(void *user, const plat_rect *box), void *user);

/* Chooses what is at a pixel of the map. Each further call for it chooses what lies behind. */
void meanings_choose_at(meanings *m, plat_point pixel);

#endif
