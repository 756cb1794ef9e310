/* Decides when two names are the same, for whatever a user types, or calls a file or a player. */
#ifndef BASE_TEXT_FOLD_H
#define BASE_TEXT_FOLD_H

#include <stdbool.h>

/* A folded text, with room for any file's name. What does not fit is left out. */
struct folded {
    char text[2048];
};

/*
 * A text without what makes no difference to a name: letter case, width, how its characters are
 * composed, invisible characters, blanks at its ends, and the kind and number of those between
 * words. The result is for comparing, not for showing.
 */
struct folded text_fold(const char *text);

/* Whether two texts' first letters show that they fold differently, which is far quicker to see. */
bool text_surely_differ(const char *a, const char *b);

/* Whether two texts fold to the same. */
bool text_same(const char *a, const char *b);

#endif
