/* A match between turns. It is one value: assignment copies it, and the copy shares only rules. */
#ifndef SIM_MATCH_H
#define SIM_MATCH_H

#include "landscape/landscape.h"
#include "sim/rules.h"

enum {
    MIN_PLAYERS = 2,
    MAX_PLAYERS = 6,
    MAX_ROUNDS = 99,
    DEFAULT_ROUNDS = 5,
    MAX_MINES = 32,
    NOBODY = -1,
};

/* A position in units; y grows downward. */
struct point {
    int x, y;
};

/* What a match starts from. */
struct setup {
    const struct rules *rules; /* must outlive the match */
    const struct landscape *landscape;
    uint32_t map_seed;
    int rounds;
    int player_count;
    int teams[MAX_PLAYERS]; /* each in 0..MAX_PLAYERS-1; without teams, the player's own slot */
};

struct player {
    struct point at; /* the middle of the tank's underside */
    int hp;
    bool alive, buried;
    int burier;
    int gold, score;
    int kills, damage_done; /* in this round */
    int ammo[MAX_WEAPONS];
    int items[MAX_ITEMS];
    int statuses[MAX_STATUSES];  /* not 0 while the tank has it: turns left, or ENDLESS */
    int givers[MAX_STATUSES];    /* who is blamed for each */
    int winding[MAX_SHOP_ITEMS]; /* turns until a ware that was set going takes effect */
    int cooling[MAX_SHOP_ITEMS]; /* turns until a ware can be used again */
    int angle, power, weapon;    /* of the last shot */
};

/* A projectile that lies on the field until something sets it off or the round ends. */
struct mine {
    struct point at;
    int projectile;
    int owner;
    int age; /* turns begun since it was laid */
};

enum phase { PHASE_SHOP, PHASE_ROUND, PHASE_OVER };
enum ending { ENDING_NONE, ENDING_LAST, ENDING_WIPE, ENDING_TURNCAP };

/* How one player's score and gold grew when a round ended. */
struct reward {
    int kills;
    int kill_score, damage_score, survival_score;
    int score; /* the new total */
    int gold;  /* for surviving and for trailing */
};

struct round_result {
    enum ending ending;
    int winner; /* a slot, or NOBODY; with teams, the lowest living slot of the winning one */
    int turns;
    struct reward rewards[MAX_PLAYERS];
};

struct match {
    struct setup setup;
    enum phase phase;
    int round;      /* rounds begun */
    int turn;       /* turns begun, over the whole match */
    int round_turn; /* turns begun in this round */
    int active;     /* who shoots next, or is shooting */
    int wind;       /* for that shot */
    int spawns[MAX_PLAYERS];
    int next_up[MAX_PLAYERS]; /* by team: its next shooter is the first one alive from this slot */
    struct player players[MAX_PLAYERS];
    struct mine mines[MAX_MINES];
    int mine_count;
    struct round_result result; /* of the last round to end */
    struct ground ground;       /* last */
};

/* Makes the map and opens the first shop. */
void match_init(struct match *match, const struct setup *setup);

/* Likewise, on the ground that the match already holds. */
void match_init_on_ground(struct match *match, const struct setup *setup);

/* Both need PHASE_SHOP. A purchase that is refused changes nothing. */
bool match_buy(struct match *match, int slot, int shop_item);
void match_begin_round(struct match *match);

/* How many of a ware a player owns, or ENDLESS. */
int match_stock(const struct match *match, int slot, int shop_item);

/* Why a player cannot use a ware now. */
enum refusal {
    REFUSAL_NONE,
    REFUSAL_NO_STOCK,
    REFUSAL_TOO_EARLY, /* `*number` is the first round that allows it */
    REFUSAL_BURIED,
    REFUSAL_COOLING, /* `*number` is the turns left */
    REFUSAL_WINDING, /* it, or another weapon, is winding up for `*number` more turns */
    REFUSAL_IN_EFFECT,
    REFUSAL_STATUS, /* the status `*number` forbids it */
};
enum refusal match_refusal(const struct match *match, int slot, int shop_item, int *number);

/* The weapon that a player is winding up, and so must fire, or -1. */
int match_winding(const struct match *match, int slot);
/* The first status with this effect that a tank has, or -1. */
int match_status(const struct match *match, int slot, enum status_effect effect);
/* The first item of this kind that a player can use now, or -1. */
int match_usable_item(const struct match *match, int slot, enum item_use use);

bool match_shielded(const struct match *match, int slot);
/* Whether a player owns an anemometer, and the wind of the turn after the coming one. */
bool match_has_forecast(const struct match *match, int slot);
int match_next_wind(const struct match *match);
int match_turn_cap(const struct match *match);

bool match_has_teams(const struct match *match);
bool match_allied(const struct match *match, int a, int b);
/* The score of a player's whole team. */
int match_team_score(const struct match *match, int slot);
/* A bit for each slot whose team has the highest score. */
unsigned match_leaders(const struct match *match);

/* A hash of everything but the ground, over the fields that neodeol-replay(5) lists. */
uint32_t match_state_hash(const struct match *match);

#endif
