/* The words that people name their layers and classes with. */
#ifndef PLAT_LEVEL_COLLISION_WORDS_H
#define PLAT_LEVEL_COLLISION_WORDS_H

#include "collision/job.h"

/* Splits a name into its words, and says what they mean together. */
plat_meaning plat_read_words(const char *name);

#endif
