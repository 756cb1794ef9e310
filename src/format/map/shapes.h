/* Reading the shapes of neodeol-map(5), and the numbers in them, for maps and for structures. */
#ifndef FORMAT_MAP_SHAPES_H
#define FORMAT_MAP_SHAPES_H

#include "format/members.h"
#include "landscape/structures/structure.h"

enum { SIZE_NAME_SIZE = 16 };

/* The sizes of a structure, which its formulas may name. */
struct named_sizes {
    int count;
    char names[MAX_SIZES][SIZE_NAME_SIZE];
    struct size_range ranges[MAX_SIZES];
};

/*
 * Reads `value`, which is at the current path: a whole number, or a sum of numbers and sizes such
 * as "2*width-12". Whatever the sizes, it must stay within `allowed`. After a mistake it is 0.
 */
struct formula formula_read(struct problems *problems, const json_t *value,
                            const struct named_sizes *sizes, struct size_range allowed);

/*
 * Reads a shape and its numbers. `sizes` is NULL for a shape of a map, whose numbers are plain.
 * Returns false if the shape cannot be drawn.
 */
bool shape_read(struct members *object, const struct named_sizes *sizes, struct shape *shape,
                struct formula numbers[MAX_SHAPE_NUMBERS]);

#endif
