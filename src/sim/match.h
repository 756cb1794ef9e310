/* A match between turns. It is one value: assignment copies it, and the copy shares only rules. */
#ifndef SIM_MATCH_H
#define SIM_MATCH_H

#include "landscape/landscape.h"
#include "landscape/map.h"
#include "sim/ending.h"
#include "sim/point.h"
#include "sim/rules.h"

/*
 * A player is whatever has a slot in a match, and may take turns. The first slots belong to the
 * seats of the header, and a mode may fill the rest with players of its own.
 */
enum {
    MIN_PLAYERS = 2,
    MAX_SEATS = 6,
    MAX_PLAYERS = 12,
    MAX_ROUNDS = 99,
    DEFAULT_ROUNDS = 5,
    MAX_MINES = 32,
    MAX_OBJECTS = 16,
    MAX_TANKS = MAX_PLAYERS + MAX_OBJECTS,
    MAX_OWNED_UPGRADES = 24,
    MODE_STATE_SIZE = 4096,
    NOBODY = -1,
    NO_WEAPON = -1,
    NO_KIT = 0,
};

_Static_assert(MAX_TANKS <= 32 && MAX_ITEMS <= 32, "sets of tanks and of items are bits of a word");

struct velocity {
    int x, y; /* units a tick */
};

struct mode;

/* What one player starts with, in place of what the rules give. All zeroes changes nothing. */
struct start {
    int hp; /* the tank's full HP in every round, or 0 to leave it to the rules */
    bool has_gold;
    int gold;
    bool stocked[MAX_SHOP_ITEMS]; /* whether `stock` replaces what the rules give of a shop item */
    int stock[MAX_SHOP_ITEMS];
    bool has_class; /* if false, the seed picks a class, which the player may change */
    int tank_class;
    int experience;
    int upgrade_count;
    int upgrades[MAX_OWNED_UPGRADES];
};

/* Who is answerable for some harm, and the weapon that began it: NOBODY and NO_WEAPON for none. */
struct blame {
    int8_t by, weapon;
    uint16_t kit; /* whose hook or mount began it, from tank_kit_number(); or NO_KIT */
};
_Static_assert(MAX_WEAPONS - 1 <= INT8_MAX, "a blame can name every weapon");
#define NO_BLAME ((struct blame){NOBODY, NO_WEAPON, NO_KIT})

/* What a match starts from. */
struct setup {
    const struct mode *mode;
    const struct rules *rules;         /* must outlive the match */
    const struct landscape *landscape; /* NULL with a map */
    const struct map *map;             /* or NULL; must outlive the match */
    uint32_t map_seed;
    int tier;  /* the level of difficulty, from 1, in a mode that has tiers; else 0 */
    int twist; /* which of the mode's variations on its rules is played, from 1; or 0 for none */
    struct map *const
        *mode_maps; /* the maps that the mode asked for; they must outlive the match */
    int rounds;
    bool no_shop;
    int player_count;
    unsigned computers;     /* a bit for each seat that the header gives to an opponent or a bot */
    int teams[MAX_PLAYERS]; /* each in 0..MAX_PLAYERS-1; without teams, the player's own slot */
    struct start starts[MAX_PLAYERS];
};

/* What lasts the whole match. */
struct player {
    int gold, score;
    int kills, damage_done; /* in this round; `damage_done` is in HP */
    int ammo[MAX_WEAPONS];
    int items[MAX_ITEMS];
    int angle, power, weapon; /* the aim and the weapon of the player's last shot */
    int tank_class;           /* or -1 for none */
    int experience;
    int upgrade_count;
    int upgrades[MAX_OWNED_UPGRADES]; /* in the order gained, promotions among them */
};

/*
 * What stands on the field and lasts one life: a player's tank, or an object. Its counts of turns
 * are bytes, because the AI copies every tank for each shot that it tries.
 */
struct tank {
    struct point at; /* the middle of its underside */
    int hp, full_hp;
    bool alive, buried;
    bool sheltered;      /* it has come back to the field, and takes no harm before its next turn */
    struct blame burier; /* who is answerable for its being buried */
    struct blame flooder;          /* who is answerable for its being in a liquid */
    int8_t statuses[MAX_STATUSES]; /* for each status, the turns left, ENDLESS, or 0 without it */
    struct blame givers[MAX_STATUSES]; /* who gave each status */
    int8_t winding[MAX_SHOP_ITEMS];    /* turns until a shop item that was set going takes effect */
    int8_t cooling[MAX_SHOP_ITEMS];    /* turns until each shop item can be used again */
    int last_weapon, last_skill;       /* what it used in its last turn; each may be -1 */
    int skill; /* the skill that is under way, unless `skill_phase` is SKILL_READY */
    enum skill_phase skill_phase;
    int skill_turns; /* the tank's own turns that are left in `skill_phase` */

    /* The members that only an object has. */
    int type;  /* an index in rules.objects */
    int owner; /* a slot, or NOBODY */
    int born;  /* the turn in which it was placed */
};

/* A projectile that lies on the field until something sets it off or the round ends. */
struct mine {
    struct point at;
    int projectile;
    int owner;
    int age; /* turns begun since it was laid */
    int weapon;
    int kit; /* as in struct blame */
};

/* How things stood at one player's last shot at another. The rules never read it: see ranging.h. */
struct ranging {
    int found; /* RANGING_ROUGH less the roughness after that shot; 0 for no shot in this round */
    struct point from, to; /* where the shooter and the target stood */
    int wind;
};

/* One of the map's flags, as it stands now. */
struct flag {
    struct point at; /* its foot */
    int radius;      /* in cells */
    int value;       /* its weight when the sides' flags are added up */
    enum asset asset;
    int owner;    /* a side, or NOBODY */
    int capture;  /* how far it has been taken: up to FLAG_TAKEN by side 0, below 0 by side 1 */
    bool blocked; /* buried, flooded or fallen off the map: it counts for nobody */
    bool afloat;  /* it has risen through a liquid, and rests on liquids as it does on ground */
};

/* The flood of one round. */
struct flood {
    enum material liquid; /* EMPTY for none */
    int dry_turns;        /* the turns of the round that pass before it rises */
    int warning;          /* how many turns before it rises it is announced */
    int rise;             /* how many rows it rises in a turn */
    int top;              /* the row at which it stops */
};

/* The grid is cut into square patches, to remember who lit the fire in each. */
enum {
    FIRE_PATCH_CELLS = 32,
    FIRE_PATCH_COLUMNS = GRID_WIDTH / FIRE_PATCH_CELLS,
    FIRE_PATCH_ROWS = (GRID_HEIGHT + FIRE_PATCH_CELLS - 1) / FIRE_PATCH_CELLS,
};

struct lighters {
    uint32_t
        burning[FIRE_PATCH_ROWS]; /* a bit for each patch that holds fire, the leftmost lowest */
    struct blame of[FIRE_PATCH_ROWS][FIRE_PATCH_COLUMNS]; /* valid for the patches that burn */
};

enum phase { PHASE_SHOP, PHASE_ROUND, PHASE_OVER };

/* How one player's score and gold grew when a round ended. */
struct reward {
    int kills;
    int kill_score, damage_score, survival_score, win_score;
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
    int seat_count;           /* the slots below it are the header's, and the others the mode's */
    int round;                /* rounds begun */
    int turn;                 /* turns begun, over the whole match */
    int round_turn;           /* turns begun in this round */
    int active;               /* who shoots next, or is shooting */
    int wind;                 /* for the active player's shot */
    bool classes_fixed;       /* it is too late to choose a class */
    bool has_road;            /* round_lay_road() has been called in this round */
    unsigned left_shop;       /* a bit for each slot that is done with the open shop */
    unsigned resigned;        /* a bit for each seat that has given up: see resignation.h */
    int spawns[MAX_PLAYERS];  /* the columns at which tanks start */
    int next_up[MAX_PLAYERS]; /* by team: its next shooter is the first one alive from this slot */
    struct player players[MAX_PLAYERS];
    struct tank tanks[MAX_TANKS]; /* by their players' slots; from MAX_PLAYERS up, objects */
    struct flood flood;
    int flood_row; /* the surface of the rising flood, or GRID_HEIGHT */
    struct lighters lighters;
    struct ranging rangings[MAX_PLAYERS][MAX_PLAYERS]; /* by shooter, then by target */
    struct mine mines[MAX_MINES];
    int mine_count;
    /* The mode's own struct, which only the mode reads. It holds no pointers, and starts zeroed. */
    _Alignas(int) unsigned char mode_state[MODE_STATE_SIZE];
    int flag_count;
    struct flag flags[MAX_FLAGS];
    struct round_result result; /* of the last round to end */
    struct ground
        ground; /* it must be the last member: match_init_on_ground() clears all before it */
};

/* Makes the ground of a set-up's map or, if it has none, of its landscape for `seed`. */
void setup_make_ground(const struct setup *setup, uint32_t seed, struct ground *ground);

/* Does what assignment does, but faster. `to` must already be a match, if only one of zeroes. */
void match_copy(struct match *to, const struct match *from);

/* Makes the map and opens the first shop. */
void match_init(struct match *match, const struct setup *setup);

/* Opens the first shop of a new match, and keeps the ground that `match` already holds. */
void match_init_on_ground(struct match *match, const struct setup *setup);

/* The ground on which the round that follows the open shop will be fought. */
void match_coming_ground(const struct match *match, struct ground *ground);

/* The sky that is drawn behind a match's ground. */
enum sky match_sky(const struct match *match);

/* Gives a player what the setup says that they start with. */
void match_init_player(struct match *match, int slot);

/* A whole tank for a player, yet to be placed. */
struct tank match_new_tank(const struct match *match, int slot);

/* Why a player cannot buy a shop item now. */
enum sale { SALE_ALLOWED, SALE_NEVER, SALE_NOT_OFFERED, SALE_TOO_DEAR, SALE_NO_ROOM };
enum sale match_sale(const struct match *match, int slot, int shop_item);

/* Buys one shop item, in PHASE_SHOP. Returns false, and changes nothing, if the sale is refused. */
bool match_buy(struct match *match, int slot, int shop_item);
/* Closes the shop and begins the next round. It needs PHASE_SHOP. */
void match_begin_round(struct match *match);

/* How many of a shop item a player owns, or ENDLESS. */
int match_stock(const struct match *match, int slot, int shop_item);

/* Why a player cannot use a shop item now. */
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

/* Whether a player's tank has a status that would stop a hit. */
bool match_shielded(const struct match *match, int slot);
/* Whether a player has an item or a flag that forecasts the wind. */
bool match_has_forecast(const struct match *match, int slot);
/* The wind of the turn after the coming one. */
int match_next_wind(const struct match *match);
/* The turn that ends a round at the latest. */
int match_turn_cap(const struct match *match);

/* The slot that a tank plays for: its own, an object's owner's, or NOBODY. `tank` may be NOBODY. */
static inline int match_owner(const struct match *match, int tank)
{
    return tank < MAX_PLAYERS ? tank : match->tanks[tank].owner;
}

/* Whether any two tanks play for one team. What nobody owns is no ally, even of itself. */
static inline bool match_allied(const struct match *match, int a, int b)
{
    a = match_owner(match, a);
    b = match_owner(match, b);
    return a != NOBODY && b != NOBODY && match->setup.teams[a] == match->setup.teams[b];
}

/* Whether any two tanks play for different teams. What nobody owns is no enemy. */
static inline bool match_opposed(const struct match *match, int a, int b)
{
    return match_owner(match, a) != NOBODY && match_owner(match, b) != NOBODY &&
           !match_allied(match, a, b);
}

/* The side of a slot where two teams play: 0 for the team of slot 0, and 1 for the other. */
static inline int match_side(const struct match *match, int slot)
{
    return !match_allied(match, 0, slot);
}

/* Whether any two players are allies. */
bool match_has_teams(const struct match *match);

/* A hash of everything but the ground, over the fields that neodeol-replay(5) lists. */
uint32_t match_state_hash(const struct match *match);

#endif
