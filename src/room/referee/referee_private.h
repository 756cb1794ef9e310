/* What the referee's own files share: referee.c, door.c, lobby.c and play.c. */
#ifndef ROOM_REFEREE_REFEREE_PRIVATE_H
#define ROOM_REFEREE_REFEREE_PRIVATE_H

#include "game/bots.h"
#include "room/referee/referee.h"

/* A rate limit: the time by which all that was spent will have been earned back. */
struct allowance {
    int64_t clear_at;
};

enum standing { STRANGER, GREETED, MEMBER, DISMISSED };

struct peer {
    struct wire wire;
    enum standing standing;
    uid_t user;
    char visitor[LABEL_SIZE];
    int64_t arrived;
    bool has_spoken;
    struct allowance talk, rebuilds;

    /* From its hello. */
    char name[NAME_SIZE], version[LABEL_SIZE];
    char token[TOKEN_SIZE], spare[TOKEN_SIZE];
    bool watch;
    int slot; /* or NOBODY */

    /* How much it has been sent. Nothing is queued for a peer until there is room. */
    bool needs_room, needs_clock, needs_aim, needs_match;
    size_t sent;
    /* How many records it has said that it simulated, and that it showed. */
    size_t hashed, shown;
};

struct chair {
    struct peer *peer;
    int64_t left_at;
    bool absent; /* for REFEREE_AWAY_TIME */
    bool wants_adjourn, wants_rematch;
    struct allowance chat, news;
};

struct referee {
    struct header header; /* the lobby's, and the pattern for a rematch */
    struct rules *rules;
    struct room_state state;
    struct clerk clerk;
    uid_t owner;
    pid_t pid;

    struct peer *peers[REFEREE_MAX_PEERS];
    int peer_count;
    struct chair chairs[MAX_PLAYERS];
    struct allowance gallery_chat; /* for all spectators together */
    int64_t gallery_due;           /* when to tell the room that their number has changed */
    int64_t empty_since;

    struct game *game; /* before `started`, a match that is waiting to be resumed */
    struct bots *bots;
    bool started, paused;
    uint32_t match; /* tells this game from any other that a client may hold */

    bool showing; /* screens are catching up with the last shot, and no clock runs */
    int64_t shot_at;
    size_t shot_count, earlier_shot_count; /* the records up to that shot, and the one before */
    int64_t deadline;
    int64_t stopped_at; /* or CLOCK_NEVER while time passes */

    struct message aim; /* the active player's, if its kind is MESSAGE_AIM */
    int64_t aim_due, aim_relayed;

    enum fault closing;
    struct error parting;
    int64_t closed_at;
};

/* referee.c */
bool allowance_spend(struct allowance *allowance, int cost_ms, int burst_ms, int64_t now);
void peer_refuse(struct peer *peer, const struct message *cause, enum fault fault,
                 const char *text);
void peer_dismiss(struct referee *referee, struct peer *peer, enum fault fault, const char *text,
                  int64_t now);
void referee_close(struct referee *referee, enum fault fault, const char *why, int64_t now);
int referee_members(const struct referee *referee);
void referee_room_changed(struct referee *referee);
void referee_room_state_changed(struct referee *referee);
/* Announces what a player did, unless they do it too often. */
void referee_news(struct referee *referee, int slot, const char *deed, int64_t now);

/* A handler for one kind of message. */
typedef void handler(struct referee *referee, struct peer *peer, const struct message *message,
                     int64_t now);

/* door.c: coming and going. */
handler join_ask, join_via, join_hello, join_ready;
void join_depart(struct referee *referee, struct peer *peer, int64_t now);

/* lobby.c: the seats, and what the room decides. */
handler lobby_start, lobby_arrange, lobby_team, lobby_leave, lobby_adjourn, lobby_rematch;
enum presence lobby_presence(const struct referee *referee, int slot);
int lobby_players_here(const struct referee *referee);
void lobby_name_seat(struct header *header, int slot, const char *name);
int lobby_host(const struct referee *referee);
void lobby_describe(const struct referee *referee, struct room *room);
int64_t lobby_tick(struct referee *referee, int64_t now);

/* play.c: the match and its clocks. */
handler play_do, play_aim, play_hash, play_shown, play_clocks, play_pause;
void play_begin(struct referee *referee, int64_t now);
struct message play_clock(const struct referee *referee, int64_t now);
int64_t play_tick(struct referee *referee, int64_t now);

#endif
