/* The PC links this. A console's compiler makes a file of its bytes, so that the test can read the
 * state of a ROM that holds no code for testing. */
#include "fields.h"

#define LAYOUT(name, count, stride) {offsetof(hill_state, name), sizeof hill.name, count, stride},

const field_layout hill_layout[] = {HILL_FIELDS(LAYOUT)};
