/* The set pieces that a gallery is strung together from. */
#ifndef CAVES_PIECES_H
#define CAVES_PIECES_H

enum { PIECE_ROWS = 12 };

/* Rows of equal length, then nulls. The lowest open cells of the first and last columns are where
 * it joins its neighbours. It can be crossed both ways, and is also used mirrored.
 *
 *     #  rock      /  a slope, either way   =  plank    H  ladder     ^  spikes   o  mushroom
 *     .  air       *  gem                   B  bombs    e  creature   b  bat
 *     -  a lift's track
 */
typedef const char *const piece[PIECE_ROWS + 1];

extern piece pieces[];
extern const int piece_count;

#endif
