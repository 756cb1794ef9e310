/*
 * A game is a header and the records applied so far. The keyboard, computer players, files and
 * rooms all change it through game_apply(), and the screen follows behind.
 */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "ai/runner.h"
#include "format/replay.h"
#include "sim/results/recap.h"

enum { MAX_RECORDS = 100000 };

struct checksum_memo;
struct history;
struct loaded_tree;
struct rehearsal;
struct shortcuts;

struct game;

/* Whoever writes a game down. It is the first member of that one's own struct. */
struct recorder {
    void (*catch_up)(struct recorder *recorder, const struct game *game); /* after each record */
    void (*close)(struct recorder *recorder);
};

/* Callers read a game's members, and change them only through the game_ functions. */
struct game {
    struct header header;
    const struct rules *rules;
    struct map *map;        /* NULL on a landscape */
    struct map **mode_maps; /* the maps that its mode asks for; each may be NULL */
    int mode_map_count;
    struct match match;                     /* after the last record */
    struct turn *turn;                      /* the last one played, until game_prepare() */
    bool took_effect;                       /* false if the rules made nothing of the last record */
    char ai[MAX_PLAYERS][TITLE_SIZE];       /* who plays each slot now; empty for a person */
    struct loaded_tree *trees[MAX_PLAYERS]; /* for game_tree(); NULL for a person's slot */
    struct record *records;                 /* shots among them carry both checks */
    size_t record_count, record_capacity;
    struct loaded_tree *loaded; /* every tree so far; they last as long as the game */
    struct history *history;
    struct shortcuts *shortcuts; /* NULL if it simulates every settling */
    bool cached;                 /* its shortcuts are kept in the user's cache */
    struct rehearsal *rehearsal; /* of the shot that game_prepare() was last given, or NULL */
    struct checksum_memo *checksum_memo;
    struct recorder *recorder; /* NULL if it is not being recorded */
};

/* The tree that plays a slot, or NULL for a person. It lasts as long as the game. */
const struct tree *game_tree(const struct game *game, int slot);

/* The ID of a header's landscape or, if it has none, of the one that its seed and rules pick. */
const char *game_map(const struct header *header, const struct rules *rules);

/* Copies the header, and fills in its landscape and its players' names where it has none. */
struct game *game_new(const struct header *header, struct error *error);
void game_free(struct game *game);

/*
 * Checks a record, applies it and tells the recorder. A purchase that the rules refuse is no
 * error. After a shot whose checks disagree, the game is good only for freeing.
 */
bool game_apply(struct game *game, const struct record *record, struct error *error);

/*
 * Does a few milliseconds of the work that game_apply() would do for a record, and changes nothing
 * that callers see. Returns true once little is left, so a screen calls it until then.
 */
bool game_prepare(struct game *game, const struct record *record);

/* Whether the next round waits for a seat: to shop, or with no shop to choose a class. */
bool game_awaits(const struct game *game, int slot);
bool game_awaits_anyone(const struct game *game);
/* A bit for each slot that has to act now: by taking its turn, or as game_awaits() says. */
unsigned game_due_slots(const struct game *game);
/* The slot that has ended a duel by running out of time, or NOBODY. */
int game_lost_on_time(const struct game *game);

/* Closes the game's recorder, and takes this one instead. It may be NULL. */
void game_set_recorder(struct game *game, struct recorder *recorder);

/* Makes a game a new, unrecorded match that has got as far as record `index`. */
void game_cut(struct game *game, size_t index);

/* The match as it stood before record `index`, up to record_count. Cheap in any order. */
void game_match_before(struct game *game, size_t index, struct match *match);

/*
 * Takes a turn that replays one of the game's own past its settling, unless the game keeps no
 * shortcuts. `turn` and `match` are the caller's, at any step of TURN_SETTLING.
 */
void game_skip_settling(struct game *game, struct turn *turn, struct match *match);

/*
 * For a game in which nobody will seek: keeps no snapshots, so that seeking is slow, and no
 * shortcuts unless it uses the cache.
 */
void game_spare_memory(struct game *game);

/*
 * Takes the shortcuts that the user's cache has for this header, which make the same turns
 * quick again, and leaves the game's own there at game_save_cache() and game_free().
 */
void game_use_cache(struct game *game);
void game_save_cache(struct game *game);

/* Turns and rounds count from 1, and must have been played. */
const struct recap *game_recap(const struct game *game, int turn);
size_t game_turn_record(const struct game *game, int turn);
const struct round_result *game_round_result(const struct game *game, int round);

#endif
