/* What a host knows of the visitor whom this process serves, and what they can change. */
#ifndef HOST_IDENTITY_MEMBERS_H
#define HOST_IDENTITY_MEMBERS_H

#include "format/message.h"
#include "host/database.h"

enum { LINK_MINUTES = 10 };

struct member {
    bool known;     /* the database could be read; if not, the name is from the visitor's home */
    bool watchable; /* the visitor lets others watch their games */
    char name[NAME_SIZE]; /* or empty */
};

/* Reads what the host knows of this process's visitor. */
struct member members_look_up(void);
/*
 * Counts a visit by this process's visitor, and adds the path of the host's log to the database. It
 * gives up if the database stays busy.
 */
void members_note_visit(void);
/* Adds the visitor `id` to the database if they are new, and makes the key `key_id` theirs. */
void members_enter(struct database *database, const char *id, const char *key_id,
                   const char *fingerprint);

/*
 * The ID of the visitor who has exactly this name, or else of the only one whose name folds to the
 * same; or "".
 */
void members_find(struct database *database, char id[LABEL_SIZE], const char *name);
/* The name of the visitor `id`, or "" if they have none or are banned. */
void members_public_name(struct database *database, char name[NAME_SIZE], const char *id);
/* Stores a visitor's name, without checking it. */
void members_store_name(struct database *database, const char *id, const char *name);
/*
 * Gives the visitor `id` a name, unless it is reserved or looks like somebody else's. The name that
 * they have already is always accepted.
 */
bool members_name(const char *id, const char *typed, struct error *error);
/*
 * Changes the name that a visitor asks to play under to their own. One who has none keeps the name
 * only if it is known to be nobody's, and is otherwise Guest.
 */
void members_vet_name(const char *id, char name[NAME_SIZE]);
/* Whether `name` is known to be like that of a visitor other than `id`, and is not `id`'s own. */
bool members_is_anothers_name(const char *id, const char *name);
bool members_set_watchable(bool watchable, struct error *error);

/* Makes a code that lasts LINK_MINUTES, by which another key can become this visitor. */
bool members_offer_link(const char *code, struct error *error);
/* Uses up a code, and makes this key lead to the visitor who offered it. */
bool members_redeem_link(const char *typed, struct error *error);

#endif
