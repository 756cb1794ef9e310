#include "ai/board.h"

#include "sim/arith.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

/* These keep the opponents' chances apart from the rules' own, and from each other. */
#define SALT_DRAW 0xA1D4A3u
#define SALT_ERROR 0xA1E440u

enum { GOLDEN_SECTION = 618 }; /* in thousandths: steps of this size cover a range most evenly */

static const int plain_tastes[TASTES] = {
    [TASTE_BLAST] = 100, [TASTE_FALL] = 100,  [TASTE_BURIAL] = 100,
    [TASTE_KILL] = 30,   [TASTE_OTHERS] = 90, [TASTE_CAUTION] = 200,
};

static int nearest_opponent(const struct thought *thought)
{
    int nearest = thought->slot, least = INT_MAX;

    for (int slot = 0; slot < thought->match->setup.player_count; slot++) {
        int distance = lab_distance(thought_self(thought)->at, thought->match->players[slot].at);

        if (thought_is_opponent(thought, slot) && distance < least) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

void board_reset(struct thought *thought)
{
    struct board *board = &thought->board;

    memset(board, 0, offsetof(struct board, plans));
    memcpy(board->tastes, plain_tastes, sizeof board->tastes);
    board->target = nearest_opponent(thought);
    board->weapons = 1u << max(PLAIN_WEAPON, match_winding(thought->match, thought->slot));
}

const struct player *thought_self(const struct thought *thought)
{
    return &thought->match->players[thought->slot];
}

bool thought_is_opponent(const struct thought *thought, int slot)
{
    return thought->match->players[slot].alive && slot != thought->slot &&
           !match_allied(thought->match, thought->slot, slot);
}

bool thought_can_use(const struct thought *thought, int ware)
{
    int number;

    return match_refusal(thought->match, thought->slot, ware, &number) == REFUSAL_NONE;
}

int thought_rounds_left(const struct thought *thought)
{
    return thought->match->setup.rounds - thought->match->round;
}

/* Gold tells one purchase from the next within a visit to the shop. */
int thought_draw(const struct thought *thought, const struct call *call, int bound)
{
    const struct match *match = thought->match;
    int node = (int)(call->node - thought->brain->nodes);
    int gold = match->phase == PHASE_SHOP ? thought_self(thought)->gold : -1;

    return (int)(chance(match->setup.map_seed ^ SALT_DRAW, match->turn,
                        node * MAX_PLAYERS + thought->slot, gold) %
                 (uint32_t)bound);
}

uint32_t thought_weapons_of_kind(const struct thought *thought, const struct call *call)
{
    uint32_t weapons = 0;

    for (int weapon = 0; weapon < thought->match->setup.rules->weapon_count; weapon++) {
        unsigned kinds = thought->dossiers.weapons[weapon].kinds;

        if (kinds >> call_arg(call, "kind") & 1 && !(kinds >> call_arg(call, "except") & 1))
            weapons |= 1u << weapon;
    }
    return weapons;
}

struct command thought_misfire(const struct thought *thought, struct command command, int i,
                               int samples)
{
    int angle_share = (500 + i * GOLDEN_SECTION) % 1000;
    int power_share = (2 * i + 1) * 1000 / (2 * samples);

    command.angle += thought->brain->angle_error * (angle_share - 500) / 500;
    command.power += thought->brain->power_error * (power_share - 500) / 500;
    command.angle = clamp(command.angle, 0, ANGLE_MAX);
    command.power = clamp(command.power, 0, POWER_MAX);
    return command;
}

static int stray(const struct thought *thought, int which, int most)
{
    const struct match *match = thought->match;
    uint32_t draw = chance(match->setup.map_seed ^ SALT_ERROR, match->turn, thought->slot, which);

    return (int)(draw % (uint32_t)(2 * most + 1)) - most;
}

void thought_fire(struct thought *thought, struct command command)
{
    const struct brain *brain = thought->brain;
    struct board *board = &thought->board;

    command.angle = clamp(command.angle + stray(thought, 0, brain->angle_error), 0, ANGLE_MAX);
    command.power = clamp(command.power + stray(thought, 1, brain->power_error), 0, POWER_MAX);
    command.use = board->use;
    board->decision = (struct decision){.kind = DECISION_SHOOT, .command = command};
    board->decided = true;
}
