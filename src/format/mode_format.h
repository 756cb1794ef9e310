/* What a mode adds to rule files, to opponents' files and to the questions that bots are asked. */
#ifndef FORMAT_MODE_FORMAT_H
#define FORMAT_MODE_FORMAT_H

#include "ai/tree.h"
#include "format/members.h"
#include "sim/mode.h"

struct mode_format {
    /*
     * The names of the tables that the mode adds to a rule file, ending in NULL. Their keys go into
     * the fingerprint in order. May be NULL.
     */
    const char *const *tables;
    /* The bytes of the mode's own part of a rule set, which is zeroed before it is read. */
    size_t rules_size;
    /*
     * Reads the mode's members of a rule file into its part, `own`. The shared members are already
     * in `rules`.
     */
    void (*read_rules)(struct members *file, struct rules *rules, void *own);
    /* Calls `list` with each text in `own` that players see. May be NULL. */
    void (*list_texts)(const void *own, void (*list)(const char *text));

    /* Reads the member of an opponent's file that has the mode's name. May be NULL. */
    void (*read_tastes)(struct members *member, int tastes[MODE_TASTES]);

    /* Adds to a bot's question what the player in `slot` can see of the mode. May be NULL. */
    void (*put_view)(json_t *question, const struct match *match, int slot);
};

/* For `list_texts`: calls a function named `list` with one member of each of an array's entries. */
#define LIST_EACH(array, count, member)                                                            \
    for (int each = 0; each < (count); each++)                                                     \
    list((array)[each].member)

/* The mode's `format`, or an empty one if the mode has none. */
static inline const struct mode_format *mode_format(const struct mode *mode)
{
    static const struct mode_format none;

    return mode->format ? mode->format : &none;
}

#endif
