/*
 * A table is where a game is played: this keyboard, a room, the practice range. The battle screen
 * knows only this interface. It submits records, and shows those that then appear in the game.
 */
#ifndef GAME_TABLE_H
#define GAME_TABLE_H

#include "game/game.h"

enum { TABLE_NOTICES = 16 };

/* A shot in the making, as the others may watch it. */
struct aim {
    struct command command; /* its power is the pin */
    int charge;             /* or -1 while not charging */
};

struct notice {
    char from[NAME_SIZE]; /* who said it; empty for news from the table itself */
    char text[320];
};

struct table;

/* Operations after `close` may be NULL, and the screen then does not offer them. */
struct table_ops {
    /* Does what is due. Returns when it next needs a call, unless `fd` wakes it sooner. */
    int64_t (*tick)(struct table *table, int64_t now);
    /* A shot, purchase, leaving of the shop or change of seat, for a seat in `mine`. */
    void (*submit)(struct table *table, const struct record *record);
    void (*close)(struct table *table);

    /* The screen has shown this many records, and is ready for more. */
    void (*shown)(struct table *table, size_t records);
    void (*aim)(struct table *table, const struct aim *aim);
    void (*say)(struct table *table, const char *text);
    void (*pause)(struct table *table, bool paused);
    void (*clocks)(struct table *table, int aim_time, int shop_time);
    void (*adjourn)(struct table *table);
    void (*rematch)(struct table *table);
    void (*undo)(struct table *table);
    void (*reload)(struct table *table);
    /* Like mind_reason(), for the last shot of a computer player. */
    const char *(*reason)(struct table *table, int index, int *depth);
};

/* The screen only reads this, but for table_take_notice(). */
struct table {
    const struct table_ops *ops;
    struct game *game;
    unsigned epoch; /* grows when `game` is replaced or cut back, which happens only in a call */
    bool shared;    /* others are playing: menus do not pause it, and seats cannot be changed */
    unsigned mine;  /* a bit for each slot played from this keyboard */
    unsigned away;  /* a bit for each slot whose player has lost the link */
    struct aim aim; /* of the active player, if `aiming` and that is somebody elsewhere */
    bool aiming;
    int64_t deadline;        /* of the turn or the shop, or CLOCK_NEVER */
    int aim_time, shop_time; /* the seconds that each is given; 0 for no limit */
    bool paused;
    char banner[TITLE_SIZE]; /* a lasting state, such as "reconnecting" */
    int fd;                  /* to poll, or -1 */
    bool wants_write;
    bool ended; /* it cannot go on, and `error` says why */
    struct error error;
    struct notice notices[TABLE_NOTICES];
    int notice_count;
};

void table_init(struct table *table, const struct table_ops *ops, struct game *game);

/* Queues a line for the message log, dropping the oldest if the queue is full. */
void table_notice(struct table *table, const char *from, const char *text);
bool table_take_notice(struct table *table, struct notice *notice);

/* A game at this keyboard, which also runs its computer players. The table owns the game. */
struct table *table_local(struct game *game);

#endif
