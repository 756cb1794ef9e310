/*
 * Guests, who come to a host with no key. Each is a visitor for one connection, with a home in the
 * folder "guests" that is deleted once they and their room are gone. No table has a row of theirs.
 */
#ifndef HOST_IDENTITY_GUESTS_H
#define HOST_IDENTITY_GUESTS_H

#include "host/visitor.h"

enum { GUEST_ADVICE_SIZE = 1024 };

/* Gives a guest an ID, and the path of a new home. */
bool guests_make_home(char home[PATH_SIZE], char id[LABEL_SIZE], struct error *error);

/* Writes some lines that tell this process's guest how to make a key and come back with it. */
void guests_advise(char text[GUEST_ADVICE_SIZE]);
/* Fails, with a sentence on how to get a key, if this process serves a guest. */
bool guests_keep_out(struct error *error);

#endif
