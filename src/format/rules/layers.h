/* The files of a rule set, put in order and laid one over another. */
#ifndef FORMAT_RULES_LAYERS_H
#define FORMAT_RULES_LAYERS_H

#include "format/problems.h"

#include <jansson.h>
#include <stdint.h>

struct merged_rules {
    json_t *whole; /* one file in metres that extends nothing; the caller releases it */
    uint32_t fingerprint;
    int format; /* the highest that any of the files declares */
};

/*
 * Merges a whole `mod` with all that it extends. After a mistake in how the files fit together,
 * `whole` may be NULL. `warnings` gets whatever one file overrules in another that it does not
 * extend, and may be NULL.
 */
struct merged_rules layers_merge(const json_t *mod, struct problems *problems,
                                 struct problems *warnings);

#endif
