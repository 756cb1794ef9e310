/* The lines of a replay, which are also a save and what a room relays: neodeol-replay(5). */
#ifndef FORMAT_REPLAY_H
#define FORMAT_REPLAY_H

#include "format/members.h"
#include "sim/record.h"

#include <jansson.h>
#include <time.h>

/* The format in which every header is written. Those of all earlier formats are read too. */
enum { REPLAY_FORMAT = 4 };

enum { NAME_SIZE = 128, DATE_SIZE = 24 };

/* Who plays a tank. No text in it has a control character. */
struct seat {
    char name[NAME_SIZE];
    char ai[TITLE_SIZE]; /* the opponent's name, or empty for a person */
    json_t *tree;        /* owned: the opponent's whole file, unless it is built in */
    bool bot;            /* a user's program plays it; `ai`, if any, does when that is not run */
    int team;            /* from 1, or 0 to stand alone */
    json_t *
        start; /* owned: the class, gold, HP and stock that it starts with, if not the rules' own */
};

/* The most warnings that a header keeps about its map. */
enum { MAP_WARNINGS = 3 };

enum { MAX_TURN_SECONDS = 3600 }; /* the longest time to aim that a header can set */

/* Every option of a match. A header owns references, so copy it with header_copy(). */
struct header {
    const struct mode *mode;
    char rules[KEY_SIZE]; /* a mod's name, or a built-in set's ID */
    json_t *mod;          /* owned: the whole rule file, unless the set is built in */
    char map[KEY_SIZE];   /* a landscape's ID, or a map's name */
    json_t *map_file;     /* owned: the whole map, unless it is a landscape */
    struct error map_warnings[MAP_WARNINGS]; /* from opening the map's own file; never stored */
    int map_warning_count;
    uint32_t map_seed;
    int tier;  /* of an expedition, from 1; else 0 */
    int twist; /* which twist of the daily run an expedition has, from 1; else 0 */
    int rounds;
    bool no_shop, charge_only;
    int aim_time; /* the seconds for a turn at one keyboard, or 0 for no limit; a room has its own
                   */
    char date[DATE_SIZE];     /* when it began, as 2026-12-25T17:40:21Z, or empty */
    char operation[KEY_SIZE]; /* which local record it counts for, or empty */
    char title[NAME_SIZE];    /* what the user has named the replay, or empty */
    int seat_count;
    struct seat seats[MAX_SEATS];
    struct seat stand_in; /* whose `ai`, unless that is empty, plays for a person who is away */
};

/*
 * Fills in five rounds of standard with no seats. The empty `map` leaves the choice to game_new().
 */
void header_init(struct header *header);
void header_copy(struct header *copy, const struct header *header);
void header_free(struct header *header);
void seat_free(struct seat *seat);

/* The key of the class that a seat is given, or NULL. */
const char *seat_class(const struct seat *seat);
void seat_set_class(struct seat *seat, const char *key);

/* Fills `teams` with each slot's team, counted from 0 as in struct setup. */
void header_teams(const struct header *header, int teams[MAX_SEATS]);

/* Fills `start` with what the header gives `slot`. Fails if that does not fit `rules`. */
bool header_start(const struct header *header, int slot, const struct rules *rules,
                  struct start *start, struct error *error);
/* Names each seat that has no name "Player N", where N is its slot + 1. */
void header_name_everyone(struct header *header);
void header_set_date(struct header *header, time_t when);

/* What came of a shot, written beside it so that a library can be listed without simulating. */
struct note {
    int turn, slot;
    char weapon[KEY_SIZE];
    int damage, collapse; /* HP that opponents lost, and the part of it that the ground did */
    int kills;
    bool ends_round;
    bool ends_early;       /* the shot decided the match before its last round */
    int scores[MAX_SEATS]; /* by slot; set only if `ends_round` */
};

/* Reads a replay's first line. Call header_free() after success, but not after failure. */
bool header_from_json(struct header *header, const json_t *json, struct error *error);
/* Returns a new reference to a replay's first line. With NULL `rules` it has no fingerprint. */
json_t *header_to_json(const struct header *header, const struct rules *rules);
/* Fails if a header line has a fingerprint, and it is not that of these rules. */
bool header_check_fingerprint(const json_t *json, const struct rules *rules, struct error *error);

/*
 * Reads the members of a shot that make its command. Any that is left out is 0, which for the
 * weapon is the first. An unknown weapon is -1.
 */
void command_from_json(struct command *command, struct members *shot, const struct rules *rules);

bool record_from_json(struct record *record, const json_t *json, const struct mode *mode,
                      const struct rules *rules, struct error *error);
/* Returns a new reference to the line of a replay that holds `record`. */
json_t *record_to_json(const struct record *record, const struct rules *rules);

/* Adds `note` to the line of a shot. */
void note_to_json(json_t *shot, const struct note *note, int seat_count);
/*
 * Reads the note in a shot's line, and leaves `note->turn` alone. Fails if it has no usable note.
 */
bool note_from_json(struct note *note, const json_t *shot, int seat_count);

#endif
