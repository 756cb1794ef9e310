/*
 * The referee's data, for its own modules. A module calls only those before it in this list: peers,
 * seats, play, lobby, conduct, join, referee.
 */
#ifndef ROOM_REFEREE_REFEREE_PRIVATE_H
#define ROOM_REFEREE_REFEREE_PRIVATE_H

#include "game/computers.h"
#include "room/referee/rate_limit.h"
#include "room/referee/referee.h"

enum peer_stage { PEER_CONNECTED, PEER_NEGOTIATING, PEER_MEMBER, PEER_DISMISSED };

struct peer {
    struct wire wire;
    enum peer_stage stage;
    uid_t user;
    char visitor[LABEL_SIZE]; /* in the form that struct claim describes */
    int64_t arrived;
    int64_t idle_limit;      /* milliseconds for which it may keep the room waiting; 0 for ever */
    int64_t idle_since;      /* when it began to keep the room waiting, or CLOCK_NEVER */
    bool has_sent;           /* a line has come from it before the one being handled */
    struct rate_limit lines; /* on the lines that it sends */
    struct rate_limit rebuilds; /* on its requests for the whole match again */

    /* From its hello. */
    char name[NAME_SIZE], version[LABEL_SIZE], language[LABEL_SIZE];
    char token[TOKEN_SIZE], spare[TOKEN_SIZE];
    bool watch, bot;
    int slot; /* or NOBODY */

    /* Which messages the peer has yet to be sent. None is queued until its queue has space. */
    bool needs_room, needs_clock, needs_aim, needs_match;
    size_t sent; /* how many records it has been sent */
    /* How many records it has said that it simulated, and that it showed. */
    size_t hashed, shown;
    bool rebuilding; /* it has yet to show that it is in step again */
};

/* What is known of a seat only while the room runs. */
struct occupancy {
    struct peer *peer;
    int64_t came_at, left_at;
    bool absent;   /* its player has been away for REFEREE_AWAY_TIME */
    bool stood_in; /* away for so long that the computer is to play */
    bool wants_adjourn, wants_rematch;
    int rating, change; /* as in struct room_seat */
    struct rate_limit chat, news;
};

struct referee {
    struct header header; /* the lobby's, and the pattern for a rematch */
    const struct rules *rules;
    struct room_state state;
    struct referee_hooks hooks;
    struct pairing_hooks pairing_hooks;
    uid_t account;
    bool gated; /* only `account` may connect, as a public host's gate does for each visitor */
    pid_t pid;

    struct peer *peers[REFEREE_MAX_PEERS];
    int peer_count;
    struct occupancy occupancy[MAX_SEATS];
    struct rate_limit watchers_chat; /* for all spectators together */
    int64_t watchers_due;            /* when to send the changed number of spectators */
    int64_t empty_since;             /* when a peer last left, or else when the room opened */

    struct game *game; /* before `started`, a match that is waiting to be resumed */
    struct computers *computers;
    bool started, paused;
    uint32_t match; /* tells this game from any other that a client may hold */

    bool showing; /* screens are catching up with the last shot, and no clock runs */
    int64_t shot_at;
    /* How many records there are up to and with the last shot, and the shot before it. */
    size_t shot_count, earlier_shot_count;
    int64_t deadline;
    int64_t shown_deadline; /* of a turn that has days, or CLOCK_NEVER */
    int64_t stopped_at;     /* when the clocks stopped, or CLOCK_NEVER while they go */

    struct message aim;  /* the active player's, if its kind is MESSAGE_AIM */
    int64_t aim_due;     /* when to relay `aim`, or CLOCK_NEVER */
    int64_t aim_relayed; /* when an aim was last relayed */

    struct referee_faults faults;
    bool shut;          /* the room's account has told it to close */
    enum fault closing; /* why the room is closing, or 0 while it is open */
    struct error close_reason;
    int64_t closed_at;
};

typedef void message_handler(struct referee *referee, struct peer *peer,
                             const struct message *message, int64_t now);

#endif
