/*
 * What a host keeps from its visitors, their own replays included. The replay of a rated duel or a
 * ranked run that is still going on would let the next turn be rehearsed, and so would its seed.
 * Outside a gate nothing is secret.
 */
#ifndef HOST_SECRETS_H
#define HOST_SECRETS_H

#include "library/library.h"

/* Whether the seed of a replay that has been read must not be shown. */
bool secrets_hide_seed(const struct library_entry *replay);

/*
 * Whether the replay at `path` may be opened for anything but playing on. `leaves_host` says that
 * the visitor would be given the file, or something that is made of it.
 */
bool secrets_may_open(const char *path, bool leaves_host, struct error *error);

#endif
