/*
 * A framed list of options, each with a text that says all that it does. Where those texts do not
 * all fit, each option has one row, and the text of the one under the cursor stands below the list.
 */
#ifndef MODES_EXPEDITION_ROUTE_OPTION_LIST_H
#define MODES_EXPEDITION_ROUTE_OPTION_LIST_H

#include "app/menu.h"
#include "modes/expedition/sim/content.h"
#include "view/narration/narration.h"

enum {
    MAX_OPTION_TAGS = 4,
    MAX_LISTED_OPTIONS = MAX_OWNED_UPGRADES + 1,
    OPTION_TEXT_SIZE = 4 * NARRATION_SIZE
};

struct listed_option {
    char title[NARRATION_SIZE];
    int tag_count;
    struct option_tag {
        enum ink ink;
        char text[2 * TITLE_SIZE];
    } tags[MAX_OPTION_TAGS]; /* they stand at the right of the title, as a price does */
    char text[OPTION_TEXT_SIZE];
    bool barred; /* it cannot be had now */
    int value;   /* the owner's own */
    int upgrade; /* the upgrade that it is about, or -1 */
};

struct option_list {
    char title[NARRATION_SIZE];
    char story[OPTION_TEXT_SIZE];
    int count, cursor;
    struct listed_option options[MAX_LISTED_OPTIONS];
    struct rect
        places[MAX_LISTED_OPTIONS]; /* where each was last drawn; all zeroes if it was not */
};

/* Adds an option that has only a title and a value, and returns it. */
struct listed_option *option_list_add(struct option_list *list, const char *title, int value);
/* Adds a tag to an option that has fewer than MAX_OPTION_TAGS. */
void option_list_tag(struct listed_option *option, enum ink ink, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Moves the cursor. Returns whether the option under it was chosen. */
bool option_list_key(struct option_list *list, const struct key *key, enum action action);
void option_list_draw(struct option_list *list, struct canvas *canvas, struct rect area);

#endif
