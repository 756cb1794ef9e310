/* Finding rule sets, opponents and maps by what the user typed, so that a header can hold them
 * whole. */
#ifndef GAME_CONTENT_H
#define GAME_CONTENT_H

#include "format/map/picture.h"
#include "format/opponent.h"
#include "format/problems.h"
#include "format/replay.h"
#include "format/rules/rule_file.h"

enum lookup { LOOKUP_FOUND, LOOKUP_UNKNOWN, LOOKUP_BROKEN };

/* Sets the header's rules from a built-in name, a name in the user's data directory, or a path. */
enum lookup content_rules(struct header *header, const char *name, struct error *error);

/*
 * Sets the header's rules to those that `names` make together, as if a mod extended them all. The
 * list has at least one name, and ends in NULL. `warnings` gets those of rule_file_warn(), and may
 * be NULL.
 */
enum lookup content_rules_together(struct header *header, const char *const names[],
                                   struct problems *warnings, struct error *error);

/*
 * Sets a seat's `ai` and `tree` from the name or path that follows "ai:", and its name to the
 * opponent's title.
 */
enum lookup content_opponent(struct seat *seat, const char *name, struct error *error);

/* Sets a seat's `ai`, `tree` and name from an opponent file that has been parsed. */
bool content_seat_opponent(struct seat *seat, const json_t *file, const char *path,
                           struct error *error);

/* Sets the header's map from the name of a map or a landscape, or from a path. */
enum lookup content_map(struct header *header, const char *name, struct error *error);

/*
 * Sets the header's map. With a `file`, which the header takes over, `name` is that map's name.
 * With NULL, `name` is a landscape's ID, or "" for any landscape.
 */
void content_set_map(struct header *header, const char *name, json_t *file);

/* Parses a map's file. Plain text art gives a map that holds it, and a PNG a map that names it. */
json_t *content_read_map(const char *path, struct error *error);

/*
 * Replaces the picture that the map from `path` names with its art, and says how it was read.
 * It also folds the types of the map's objects, which a match takes as they are written.
 */
struct picture_notes content_take_in_picture(json_t *map, const char *path,
                                             struct problems *problems);

/* A copy of the map that came from `path`, with the picture that it names written into it. */
json_t *content_whole_map(const json_t *file, const char *path, struct problems *problems);

/*
 * If the map from `path` is a puzzle that names a user's rule set, writes that whole in place of
 * the name. It replaces the member "puzzle", so `map` may be a shallow copy.
 */
void content_take_in_rules(json_t *map, const char *path, struct problems *problems);

/*
 * If the opponent from `path` extends a user's opponent, writes into it all that it inherits from
 * that. Returns false after a mistake.
 */
bool content_take_in_base(json_t *opponent, const char *path, struct problems *problems);

/* Reads the opponent at `path`, makes it whole and checks it. Returns NULL on failure. */
json_t *content_read_opponent(const char *path, struct error *error);

/*
 * What the file at `beside` means by the rule set `name`, as a new reference: a built-in set's ID
 * as a string, or a whole mod. Returns NULL on failure.
 */
json_t *content_named_rules(const char *name, const char *beside, struct error *error);

/* The name of a rule set that is a built-in set's ID as a string, or a whole mod. */
const char *content_rules_name(const json_t *found);

/* The list of rule sets that a header's mod does nothing but combine, borrowed; or else NULL. */
const json_t *content_combined_rules(const struct header *header);

/* Sets the header's rules from what content_named_rules() gives. */
void content_set_rules(struct header *header, json_t *rules);

/*
 * Loads the parsed rule file that came from `path`, first writing into it whichever other files it
 * extends or names. Returns NULL if there is any mistake, having reported them all. `warnings` may
 * be NULL.
 */
struct rules *content_load_rules(json_t *file, const char *path, struct problems *problems,
                                 struct problems *warnings);

/*
 * The rules that a header holds or names, or NULL on failure. They have the built-in structures
 * unless the header names a map that needs none. Give them back with content_return_rules().
 */
const struct rules *content_borrow_rules(const struct header *header, struct error *error);
/* Gives back borrowed rules, or frees those of rule_file_load(). `rules` may be NULL. */
void content_return_rules(const struct rules *rules);
/* The built-in set with a stored `name`, or NULL. It lasts as long as the process. */
const struct rules *content_builtin_set(const char *name);

/* Sets the number of rounds to what the header's rules are meant for. */
void content_usual_rounds(struct header *header);

/* The rule set of a match for which none is named. As a bare name, it means the newest edition. */
#define CONTENT_USUAL_RULES "frontier"

/* The content_builtin functions take what is built in, even if the user has a file of that name. */
void content_builtin_rules(struct header *header, const char *name);
void content_builtin_opponent(struct seat *seat, const char *name);

#endif
