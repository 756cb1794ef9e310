/* The messages of the room protocol, a line of JSON each: docs/protocol.md. */
#ifndef FORMAT_MESSAGE_H
#define FORMAT_MESSAGE_H

#include "format/replay.h"

/* The oldest and the newest version of the protocol; this program speaks all between them. */
enum { PROTOCOL_OLDEST = 1, PROTOCOL_NEWEST = 1 };

enum {
    CODE_LENGTH = 5,
    CODE_SIZE = 16,
    TOKEN_BYTES = 32,
    TOKEN_SIZE = 2 * TOKEN_BYTES + 1,
    SECRET_SIZE = 64,
    LABEL_SIZE = 64, /* of a version, a Unix user or a visitor */
    HOST_SIZE = 256, /* of [user@]machine */
    CHAT_SIZE = 320,
    DEFAULT_AIM_TIME = 20, /* seconds */
    DEFAULT_SHOP_TIME = 30,
    MAX_CLOCK_TIME = 3600,
    USUAL_STAND_IN = 60, /* seconds away before the computer plays a seat */
    MAX_STAND_IN = 604800,
    NO_STAND_IN = -1,
    MAX_TURN_DAYS = 14,
    FORFEIT_TIME = 120,       /* seconds away that lose a rated duel */
    ROOM_EMPTY_TIME = 600000, /* milliseconds after which a room with nobody in it closes */
};

/* What is added to the name of a spectator who says something. */
#define SPECTATOR_MARK " (watching)"

/* What is added to the name of a player whose seat a bot plays. */
#define BOT_MARK " (bot)"

/* Why a room refuses something. The numbers are part of the protocol, and never change. */
enum fault {
    FAULT_NONE = 0,
    FAULT_MALFORMED = 100,
    FAULT_TOO_LONG = 101,
    FAULT_FLOOD = 102,
    FAULT_UNKNOWN = 103,
    FAULT_UNEXPECTED = 104,
    FAULT_NOT_READING = 105,
    FAULT_IDLE = 106,
    FAULT_PROTOCOL = 200,
    FAULT_RULES = 201,
    FAULT_SECRET = 202,
    FAULT_FULL = 203,
    FAULT_NO_ROOM = 204,
    FAULT_CANNOT_OPEN = 205,
    FAULT_BARRED = 206,
    FAULT_OUT_OF_TURN = 300,
    FAULT_REFUSED = 301,
    FAULT_NOT_OWNER = 302,
    FAULT_NO_SEAT = 303,
    FAULT_PAUSED = 304,
    FAULT_DESYNC = 305,
    FAULT_REPLACED = 400,
    FAULT_ADJOURNED = 401,
    FAULT_CLOSED = 402,
    FAULT_REMOVED = 403,
};

enum message_kind {
    MESSAGE_UNKNOWN, /* from a later version */
    MESSAGE_ERROR,
    /* Messages between a client and a relay. */
    MESSAGE_LIST,
    MESSAGE_LISTED,
    MESSAGE_OPEN,
    MESSAGE_OPENED,
    MESSAGE_ENTER,
    MESSAGE_ENTERED,
    /* Messages by which a client comes into a room. */
    MESSAGE_ASK,
    MESSAGE_VIA,
    MESSAGE_SHUT,
    MESSAGE_HELLO,
    MESSAGE_TERMS,
    MESSAGE_READY,
    MESSAGE_WELCOME,
    /* Messages from the referee to a client. */
    MESSAGE_ROOM,
    MESSAGE_CLOCK,
    MESSAGE_MATCH,
    MESSAGE_RECORD,
    /* Messages that both the referee and a client send. */
    MESSAGE_AIM,
    MESSAGE_SAY,
    /* Messages from a client to the referee. */
    MESSAGE_CONFER,
    MESSAGE_DO,
    MESSAGE_HASH,
    MESSAGE_SHOWN,
    MESSAGE_START,
    MESSAGE_ARRANGE,
    MESSAGE_TEAM,
    MESSAGE_CLOCKS,
    MESSAGE_PAUSE,
    MESSAGE_ADJOURN,
    MESSAGE_REMATCH,
    MESSAGE_LEAVE,
    MESSAGE_REMOVE,
    MESSAGE_LOCK,
    MESSAGE_KINDS,
};

enum room_phase { ROOM_LOBBY, ROOM_PLAYING, ROOM_OVER };

enum presence {
    PRESENCE_OPEN,
    PRESENCE_HERE,
    PRESENCE_AWAY,
    PRESENCE_STAND_IN, /* away so long that the computer plays the seat */
    PRESENCE_COMPUTER,
};

struct room_seat {
    char name[NAME_SIZE];
    char ai[TITLE_SIZE];
    int team;
    int presence;
    int rating, change; /* after a rated duel that has been counted; otherwise 0 */
};

/* A room as its lobby, and a list of rooms, show it. */
struct room {
    char code[CODE_SIZE];
    char account[LABEL_SIZE]; /* in a list: its referee's Unix user; "owner" on the wire */
    int pid;
    int phase;
    bool resumed, unlisted, rated, locked;
    bool public;    /* its host will show everyone the result and the replay */
    bool challenge; /* its match is a challenge that was accepted */
    int days;       /* for each turn of such a match; 0 if its clock is live */
    char rules[KEY_SIZE], map[KEY_SIZE];
    char mode[KEY_SIZE]; /* empty for the default mode */
    int rounds, round;
    bool no_shop, charge_only;
    int aim_time, shop_time; /* seconds; 0 for no clock */
    int owner;               /* the slot that runs the room, or NOBODY; "host" on the wire */
    int watchers;
    int seat_count;
    struct room_seat seats[MAX_SEATS];
};

/*
 * A message of any kind, which uses a few of these members. A member that the line leaves out is
 * zero. After message_read(), no text has a control character.
 */
struct message {
    enum message_kind kind;
    int protocol, oldest;
    char version[LABEL_SIZE];
    char language[LABEL_SIZE]; /* in which the sender would like to be refused */
    int fault;
    bool fatal;
    char text[sizeof(struct error)];
    char code[CODE_SIZE];
    char account[LABEL_SIZE], visitor[LABEL_SIZE];
    char name[NAME_SIZE];
    char token[TOKEN_SIZE], spare[TOKEN_SIZE];
    char secret[SECRET_SIZE];
    char ai[TITLE_SIZE];
    bool watch, bot, unlisted, public, paused, resume, rebuild, locked;
    bool in_team; /* what is said is for the speaker's team alone */
    bool note;    /* what is said is kept with the match, and `turn` says when it was said */
    char news[KEY_SIZE], who[CHAT_SIZE]; /* see format/news.h */
    int stand_in; /* seconds away before the computer plays a seat; 0 for no change */
    int idle;     /* seconds for which a visitor may keep a room waiting; 0 for ever */
    int seat, team;
    int aim_time, shop_time; /* seconds; -1 for no change */
    int left;                /* milliseconds on the clock; 0 if no clock runs */
    int id, turn, count, from;
    int angle, power, weapon, drive, charge;
    int jump_count;
    struct jump jumps[MAX_JUMPS];
    bool skill;
    uint32_t use, fingerprint, match, checksum, state;
    json_t *header, *record, *brain;
    struct room room;
    json_t *source; /* owns the JSON members of a message that was read */
};

/* Reads a line of `size` bytes. Call message_free() after success, but not after failure. */
bool message_read(struct message *message, const char *line, size_t size, struct error *error);
void message_free(struct message *message);

/* Returns the message as a line without its newline, to free(). */
char *message_write(const struct message *message);

struct message message_error(enum fault fault, bool fatal, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Returns a new reference to `room` as the protocol writes it. */
json_t *message_room_to_json(const struct room *room);

#endif
