/* stb_image trusts a file more than it should: it reads no checksum, unpacks without limit and uses
 * tables that were never defined. These look a file over first. */
#ifndef PLAT_LEVEL_PICTURE_IMAGE_CHECK_H
#define PLAT_LEVEL_PICTURE_IMAGE_CHECK_H

#include <platcore/base.h>

#include <stdio.h>

/* Whether its checksums are right, and it unpacks to no more than a picture of its size can. */
bool plat_is_sound_png(FILE *stream, uint64_t pixels);

/* Whether its Huffman tables are of a possible size, and each is defined before a scan uses it. */
bool plat_is_sound_jpeg(FILE *stream);

#endif
