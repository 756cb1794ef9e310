/* The kitty keyboard protocol, which reports repeats and releases and which libtermkey misreads. */
#ifndef TERM_KITTY_H
#define TERM_KITTY_H

#include "term/key.h"
#include "term/key_filter.h"

#define KITTY_QUERY "\033[?u"
/*
 * Asks for every key as a sequence, with its motion (flags 11) and what it types in the user's
 * layout (flags 20).
 */
#define KITTY_ON "\033[>31u"
#define KITTY_OFF "\033[<u"

/* Reads the modifiers and the motion of any key's CSI. Fails if Super or the like is down. */
bool kitty_read_state(const struct piece *piece, struct key *key);

/* Reads the code of a CSI u, once its state is read. Fails for a bare modifier or a strange key. */
bool kitty_read_code(const struct piece *piece, struct key *key);

#endif
