/* One line of text that is being typed, with the editing keys of a shell. */
#ifndef INPUT_LINE_H
#define INPUT_LINE_H

#include "term/key.h"

#include <stddef.h>

enum { LINE_SIZE = 1024 };

/* All zeroes is an empty line. */
struct line {
    char text[LINE_SIZE];
    size_t caret; /* in bytes, and always between characters */
};

void line_set(struct line *line, const char *text);

/* Edits the line by a key. Returns whether the key was one for typing or editing. */
bool line_key(struct line *line, const struct key *key);

#endif
