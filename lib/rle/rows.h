/* The rows codec writes a map as a list of changes. Each change copies cells from the row above, as
 * far as some edge, and then writes one run. An edge is a place where the id changes in that row.
 *
 * These are the constants of the layout, which docs/formats.md defines. They can never change.
 */
#ifndef PLAT_RLE_ROWS_H
#define PLAT_RLE_ROWS_H

/* What a change does once it has copied up to an edge. */
enum {
    PLAT_ROWS_RUN,           /* An id, for a number of cells. */
    PLAT_ROWS_RUN_TO_EDGE,   /* An id, as far as the next edge. */
    PLAT_ROWS_COPY_THEN_RUN, /* A number of cells more from above, then PLAT_ROWS_RUN. */
    PLAT_ROWS_EDGE_EARLIER,  /* The edge comes a number of cells sooner than it did above. */
    PLAT_ROWS_KIND_BITS = 2
};

/* The order of each number's Exp-Golomb code: how many of its low bits are written plainly. */
enum {
    PLAT_ROWS_ORDER_HEADER = 0,
    PLAT_ROWS_ORDER_EDGES = 1,
    PLAT_ROWS_ORDER_COPY = 3,
    PLAT_ROWS_ORDER_LENGTH = 0
};

/* The header is the order of the ids' code plus one, or 0 when ids take no bits. */
enum { PLAT_ROWS_HEADER_MAX = 17 };

#endif
