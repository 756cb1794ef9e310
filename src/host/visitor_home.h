/*
 * Visitors' homes. Each ssh key has a folder, whose name is the key's ID. That folder is the
 * visitor's home, unless it names another folder that is. A visitor's ID is the name of their home.
 */
#ifndef HOST_VISITOR_HOME_H
#define HOST_VISITOR_HOME_H

#include "format/message.h"
#include "os/dirs.h"

/*
 * Finds or makes the folder of the public key `key`. Fills in the path of the visitor's `home`, the
 * visitor's `id` and the `key_id`.
 */
bool visitor_home_find(char home[PATH_SIZE], char id[LABEL_SIZE], char key_id[LABEL_SIZE],
                       const char *key, struct error *error);
/* Fills `id` with the ID of the visitor that the key `key_id` leads to. */
void visitor_home_of(char id[LABEL_SIZE], const char *key_id);
/* Makes the key `key_id` lead to the home of the visitor `id` from now on. */
bool visitor_home_link(const char *key_id, const char *id, struct error *error);
/* Makes the key `key_id` lead to a home of its own, other than the one that it has led to. */
bool visitor_home_unlink(const char *key_id, struct error *error);
/* Whether the folder `id` is a home whose first key has been unlinked, and so is no key's. */
bool visitor_home_is_unlinked(const char *id);
/* A key's fingerprint, as sshd logs it; empty for a key that OpenSSH cannot read. */
void visitor_home_fingerprint(char fingerprint[LABEL_SIZE], const char *key_id);
/* Fills `name` from the copy in the home of the visitor `id`, or empties it if there is none. */
void visitor_home_name(char name[NAME_SIZE], const char *id);
/* Writes the copy that visitor_home_name() reads. A failure is not reported. */
void visitor_home_keep_name(const char *id, const char *name);
/*
 * Deletes a key's folder if it has nothing but the key and its fingerprint. Returns whether it did.
 */
bool visitor_home_remove_unused(const char *key_id);
/* Deletes the folder of the visitor or the key `id`, with all that is in it. */
bool visitor_home_remove(const char *id, struct error *error);

#endif
