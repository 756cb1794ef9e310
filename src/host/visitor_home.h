/* Visitors' homes. Each key has a folder, which is a home unless it names another. */
#ifndef HOST_VISITOR_HOME_H
#define HOST_VISITOR_HOME_H

#include "format/message.h"
#include "os/dirs.h"

/* Finds or makes a key's folder, and gives the home that goes with it. */
bool visitor_home_find(char home[PATH_SIZE], char id[LABEL_SIZE], char key_id[LABEL_SIZE],
                       const char *key, struct error *error);
void visitor_home_of(char id[LABEL_SIZE], const char *key_id);
/* Makes the key `key_id` lead to the home of the visitor `id` from now on. */
bool visitor_home_link(const char *key_id, const char *id, struct error *error);
/* A key's fingerprint, as sshd logs it; empty for a key that OpenSSH cannot read. */
void visitor_home_fingerprint(char fingerprint[LABEL_SIZE], const char *key_id);
/* The copy of its visitor's name that a home has; empty if it has none. */
void visitor_home_name(char name[NAME_SIZE], const char *id);
void visitor_home_keep_name(const char *id, const char *name);
/*
 * Deletes a key's folder if it has nothing but the key and its fingerprint. Returns whether it did.
 */
bool visitor_home_remove_unused(const char *key_id);
/* Deletes a folder with all that is in it. */
bool visitor_home_remove(const char *id, struct error *error);

#endif
