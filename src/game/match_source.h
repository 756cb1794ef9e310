/*
 * A match source gives a screen the records of a game: this keyboard, a room, the practice range.
 * The battle screen knows only this interface. It submits records, and shows those that then appear
 * in the game.
 */
#ifndef GAME_MATCH_SOURCE_H
#define GAME_MATCH_SOURCE_H

#include "game/bot/bot.h"

enum { MATCH_SOURCE_NOTICES = 16, MATCH_SOURCE_PEOPLE = 32 };

/* A shot in the making, as the others may watch it. */
struct aim {
    struct command command; /* its `power` is where the player has set the pin */
    int charge;             /* the power that the charge has reached, or -1 while not charging */
};

struct notice {
    char from[NAME_SIZE]; /* who said it; empty for news from the source itself */
    char text[320];
};

/* Somebody else in a room: a player, or a spectator who has spoken. */
struct person {
    char name[NAME_SIZE];
    bool muted;
};

struct match_source;

/* Operations after `close` may be NULL, and the screen then does not offer them. */
struct match_source_ops {
    /* Does what is due. Returns when it next needs a call, unless `fd` wakes it sooner. */
    int64_t (*tick)(struct match_source *source, int64_t now);
    /* A shot, purchase, leaving of the shop or change of seat, for a seat in `mine`. */
    void (*submit)(struct match_source *source, const struct record *record);
    void (*close)(struct match_source *source);

    /* The screen has shown this many records, and is ready for more. */
    void (*shown)(struct match_source *source, size_t records);
    void (*aim)(struct match_source *source, const struct aim *aim);
    void (*say)(struct match_source *source, const char *text);
    void (*say_to_team)(struct match_source *source, const char *text);
    void (*pause)(struct match_source *source, bool paused);
    void (*clocks)(struct match_source *source, int aim_time, int shop_time);
    void (*adjourn)(struct match_source *source);
    void (*rematch)(struct match_source *source);
    /* Sets `next_room` to that of the next match that waits for the player, if there is one. */
    void (*next_match)(struct match_source *source);
    void (*mute)(struct match_source *source, const char *name, bool muted);
    void (*remove)(struct match_source *source, const char *name);
    void (*lock)(struct match_source *source, bool locked);
    void (*undo)(struct match_source *source);
    void (*reload)(struct match_source *source);
    /* Like runner_reason(), for the last shot of a computer player. */
    const char *(*reason)(struct match_source *source, int index, int *depth);
};

/* The screen only reads this, but for match_source_take_notice(). */
struct match_source {
    const struct match_source_ops *ops;
    struct game *game;
    unsigned epoch; /* grows when `game` is replaced or cut back, which happens only in a call */
    bool shared;    /* others are playing: menus do not pause it, and seats cannot be changed */
    unsigned mine;  /* a bit for each slot played from this keyboard */
    unsigned away;  /* a bit for each slot whose player has lost the link */
    struct aim aim; /* of the active player, if `aiming` and that is somebody elsewhere */
    bool aiming;
    int64_t deadline;        /* of the turn or the shop, or CLOCK_NEVER */
    int aim_time, shop_time; /* the seconds allowed for a turn and for the shop; 0 for no limit */
    bool paused, locked, rated;
    bool public; /* a host will show everyone the result and the replay */
    /* By seat, the rating after a rated duel, or 0 until that is known; and how it has changed. */
    int ratings[MAX_SEATS], rating_changes[MAX_SEATS];
    bool challenge; /* it was accepted on a host: its chat is kept, and a rematch is a challenge */
    int days;       /* for each turn of such a match, or 0 if its clock is live */
    struct notice note;       /* the latest that the other player has left; its text may be empty */
    int note_turn;            /* how many turns had been played when `note` was left */
    int matches_waiting;      /* how many others `next_match` could lead to */
    char next_room[KEY_SIZE]; /* once it is set the screen closes, and the player goes there */
    int watchers;             /* how many spectators there are */
    int person_count;
    struct person people[MATCH_SOURCE_PEOPLE];
    char banner[TITLE_SIZE]; /* a lasting state, such as "reconnecting" */
    int fd;                  /* to poll, or -1 */
    bool wants_write;
    bool ended; /* it cannot go on, and `error` says why */
    struct error error;
    struct notice notices[MATCH_SOURCE_NOTICES];
    int notice_count;
    /* What counting the ended match came to, or NULL. See host/counted_source.h. */
    const struct match_news *news;
    /* The bots that play seats from this machine, or NULL. Whoever opens a source at this keyboard
     * may set it, and it must outlive the source. */
    const struct bot_options *bot_options;
};

void match_source_init(struct match_source *source, const struct match_source_ops *ops,
                       struct game *game);

/* Queues a line for the message log, dropping the oldest if the queue is full. */
void match_source_notice(struct match_source *source, const char *from, const char *text);
/* Tells of a bot's fault in a notice, and in the bots' log. */
void match_source_tell_fault(struct match_source *source, const struct error *fault);
bool match_source_take_notice(struct match_source *source, struct notice *notice);

/*
 * Queues one notice with all the warnings about the game's map, if it has any. match_source_init()
 * calls it.
 */
void match_source_warn_of_map(struct match_source *source);

/* A game at this keyboard, which also runs its computer players. The source owns the game. */
struct match_source *local_source_open(struct game *game);

/* Who hears what becomes of a game at this keyboard. */
struct local_watcher {
    void (*ended)(void *context, struct match_source *source); /* a record has ended the match */
    void (*closing)(void *context, const struct game *game);   /* the game is about to be freed */
    void *context;
    /* Is called at each tick of the source, and returns when it next needs a call. May be NULL. */
    int64_t (*tick)(void *context, struct match_source *source, int64_t now);
};

/* Like local_source_open(), with a watcher, of which the source keeps a copy. */
struct match_source *local_source_open_watched(struct game *game,
                                               const struct local_watcher *watcher);

#endif
