#include "support/sim/survey.h"

#include "ai/line.h"
#include "ai/undermine.h"
#include "base/arith.h"
#include "base/text.h"
#include "format/map/structure_file.h"
#include "format/rules/rule_file.h"
#include "game/computers.h"
#include "game/roster.h"
#include "ground/liquid.h"
#include "ground/planes.h"
#include "modes/last_standing/mode.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"

#include <stdlib.h>

enum { LEVEL_REACH = 6, LEVEL_LIMIT = 12, MOST_COVER = 400 };

int survey_loose_surface(const struct ground *ground)
{
    int tops[GRID_WIDTH];
    int columns = 0, loose = 0;

    ground_tops(ground, tops);
    for (int x = 0; x < GRID_WIDTH; x++) {
        columns += tops[x] < GRID_HEIGHT;
        loose += tops[x] < GRID_HEIGHT && !material_is_rigid(ground_at(ground, x, tops[x]));
    }
    return PERCENT * loose / max(columns, 1);
}

static int share_of(const struct ground *ground, enum material first, enum material last)
{
    int cells = 0;

    for (enum material material = first; material <= last; material++)
        for (int word = 0; word < PLANE_WORDS; word++)
            cells += count_cells(cells_of(ground, word, material));
    return PERCENT * cells / ground_mass(ground);
}

int survey_loose_mass(const struct ground *ground)
{
    return share_of(ground, SAND, SCREE);
}

int survey_bedrock(const struct ground *ground)
{
    return share_of(ground, BEDROCK, BEDROCK);
}

/* Homes in on the power at one angle, by whether each shell comes down short or long. */
static bool hits_at(struct turn *turn, const struct match *match, int target, int angle)
{
    int goal = match->tanks[target].at.x;
    int side = sign(goal - match->tanks[match->active].at.x);
    struct command command = {.angle = side > 0 ? angle : ANGLE_MAX - angle};

    for (int low = 0, high = POWER_MAX; low <= high;) {
        int harm[MAX_PLAYERS];

        command.power = (low + high) / 2;
        turn_try(turn, match, &command, harm);
        if (harm[target] > 0)
            return true;
        if (sign(turn->points[turn->point_count - 1].x - goal) == side)
            high = command.power - 1;
        else
            low = command.power + 1;
    }
    return false;
}

static bool can_hit(struct turn *turn, const struct match *match, int target)
{
    /* The angles are tried in a scattered order, and reach past upright for a tilted hull. */
    enum { FIRST = 600, STRIDE = 151, ANGLES = 1050 };

    for (int i = 0; i < ANGLES; i++)
        if (hits_at(turn, match, target, (FIRST + i * STRIDE) % ANGLES))
            return true;
    return false;
}

static bool stands_well(const struct ground *ground, struct point at)
{
    int x = at.x / CELL_UNITS, top = ground_top(ground, x);

    return top < GRID_HEIGHT && at.y == top * CELL_UNITS && tank_cover(ground, at) < MOST_COVER &&
           abs(ground_top(ground, x - LEVEL_REACH) - top) +
                   abs(ground_top(ground, x + LEVEL_REACH) - top) <=
               LEVEL_LIMIT;
}

static const char *unfair_round(struct turn *turn, struct match *match)
{
    static char fault[80];
    int count = match->setup.player_count;

    match->wind = 0;
    for (int slot = 0; slot < count; slot++) {
        match->active = slot;
        if (!stands_well(&match->ground, match->tanks[slot].at)) {
            text_format(fault, sizeof fault, "slot %d of %d stands badly", slot, count);
            return fault;
        }
        for (int target = 0; target < count; target++) {
            if (target != slot && !can_hit(turn, match, target)) {
                text_format(fault, sizeof fault, "slot %d of %d cannot hit %d", slot, count,
                            target);
                return fault;
            }
        }
    }
    return NULL;
}

const char *survey_unfair_start(const struct landscape *landscape, uint32_t seed)
{
    static struct match match;
    static struct turn turn;
    struct rules *rules = rule_file_builtin("standard");
    struct setup setup = {.mode = &last_standing_mode,
                          .rules = rules,
                          .landscape = landscape,
                          .map_seed = seed,
                          .rounds = 1,
                          .player_count = MIN_PLAYERS,
                          .teams = {0, 1, 2, 3, 4, 5}};
    const char *fault = NULL;

    landscape_make_plain(landscape, &match.ground, seed);
    for (; setup.player_count <= MAX_SEATS && !fault; setup.player_count++) {
        match_init_on_ground(&match, &setup);
        match_begin_round(&match);
        fault = unfair_round(&turn, &match);
    }
    free(rules);
    return fault;
}

struct game *survey_play(struct header *header, const char *player)
{
    struct error error;
    struct record record;

    for (int slot = 0; slot < header->seat_count; slot++)
        roster_seat(&header->seats[slot], player, &error);

    struct game *game = game_new(header, &error);
    struct computers *computers = computers_new();

    while (computers_due(game))
        if (computers_tick(computers, game, &record) && !game_apply(game, &record, &error))
            abort();
    computers_free(computers);
    header_free(header);
    return game;
}

struct game *survey_duel(const char *rules, const char *map, uint32_t seed, const char *player)
{
    struct header header;
    struct error error;

    header_init(&header);
    header.map_seed = seed;
    header.seat_count = 2;
    text_format(header.map, sizeof header.map, "%s", map);
    content_rules(&header, rules, &error);
    content_usual_rounds(&header);
    return survey_play(&header, player);
}

int survey_liquid(const struct ground *ground)
{
    int64_t cells = liquid_total_volume(ground);

    return (int)(cells * PERCENT * PERCENT / ((int64_t)GRID_WIDTH * GRID_HEIGHT));
}

void survey_begin_duel(struct match *match, const struct rules *rules, const char *map,
                       uint32_t seed)
{
    struct start plain_gun = {.has_class = true};

    match_init(match, &(struct setup){.mode = &last_standing_mode,
                                      .rules = rules,
                                      .landscape = landscape_find(map, NAME_STORED),
                                      .map_seed = seed,
                                      .rounds = 1,
                                      .player_count = 2,
                                      .teams = {0, 1},
                                      .starts = {plain_gun, plain_gun}});
    match_begin_round(match);
}

bool survey_find_breach(struct match *match, struct command *command)
{
    static struct supports supports;
    static struct trial trial;
    static struct match after;

    supports_find(&supports, match);
    for (int i = 0; i < 2 * supports.tried; i++) {
        const struct cut *cut = &supports.cuts[i / 2];
        struct point spawn = match->tanks[i % 2].at;

        if (cut->support == NO_SUPPORT || !material_is_liquid(supports.list[cut->support].load))
            continue;
        match->active = 1 - i % 2;
        *command = (struct command){0};
        line_find_through(&trial, match, command, undermine_mark(cut));
        after = *match;
        turn_play(&trial.turn, &after, command);
        if (tank_is_in(&after, spawn, WATER) || tank_liquid(&after, spawn) != EMPTY)
            return true;
    }
    return false;
}

int survey_run_on(struct match *match, const struct command *command)
{
    static struct turn turn;
    int ground_rested = 0;

    turn_begin(&turn, match, command);
    while (turn.stage < TURN_SETTLING)
        turn_advance(&turn, match);
    for (int64_t moved = 0; settle_step(&turn.settling, &match->ground);) {
        ground_rested = turn.settling.moved > moved ? turn.settling.steps : ground_rested;
        moved = turn.settling.moved;
    }
    return turn.settling.steps - ground_rested;
}
