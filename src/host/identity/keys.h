/* The keys that lead to the visitor whom this process serves. */
#ifndef HOST_IDENTITY_KEYS_H
#define HOST_IDENTITY_KEYS_H

#include "base/error.h"

#include <jansson.h>

/* A new reference to a "fingerprint" for each key, and whether it is "inUse"; or NULL. */
json_t *keys_list(struct error *error);

/*
 * Makes a key a stranger to the host, and hangs up on the visitor's other connections. `typed` is
 * its fingerprint, or a start of that which no other of their keys has. The key in use is refused.
 */
bool keys_unlink(const char *typed, struct error *error);

#endif
