/* Loading bytes that nobody saved. The tests and the fuzzer share this. */
#ifndef TESTS_STATE_MUTANTS_H
#define TESTS_STATE_MUTANTS_H

#include <platcore/base.h>

/* Makes the size and the checksum of a state right, or nothing behind them would be reached. */
void seal_state(uint8_t *bytes, size_t size);

/* Seals a copy of the bytes and loads it into the game of game.h. Aborts if a refusal changes
 * anything, or if a state that loads cannot be saved again. Then it plays a few frames. */
plat_status load_mutant(const uint8_t *bytes, size_t size);

#endif
