#include "ai/threat.h"

#include "sim/arith.h"

#include <limits.h>

enum { TANK_NEAR = 8 * CELL_UNITS }; /* from its middle: as good as a hit */

static const int elevations[] = {250, 500, 680, 800};

/* The plain shot that comes nearest to a tank. */
static struct command find_line(struct lab *lab, const struct match *field, int victim)
{
    struct point from = field->players[field->active].at, mark = lab_mark(field, victim);
    struct command best = {.weapon = PLAIN_WEAPON};
    int least = INT_MAX;

    for (int i = 0; i < COUNT_OF(elevations) && least > TANK_NEAR; i++) {
        struct command command = {.angle = lab_angle(field, from, mark, elevations[i])};
        struct landing landing;

        lab_solve(lab, field, &command, mark);
        lab_fly(lab, field, &command, &landing);
        if (lab_distance(landing.at, mark) < least) {
            least = lab_distance(landing.at, mark);
            best = command;
        }
    }
    return best;
}

/* The best that a player holds of the weapons that are aimed like the plain one. */
static int best_weapon(const struct thought *thought, const struct match *field, int slot)
{
    const struct dossier *dossiers = thought->dossiers.weapons;
    int best = PLAIN_WEAPON, number;

    for (int weapon = 0; weapon < field->setup.rules->weapon_count; weapon++)
        if (dossiers[weapon].follows_plain &&
            match_refusal(field, slot, weapon, &number) == REFUSAL_NONE &&
            dossier_worth(&dossiers[weapon], TANK_NEAR) > dossier_worth(&dossiers[best], TANK_NEAR))
            best = weapon;
    return best;
}

int threat_to_self(struct thought *thought, struct match *field, int settle_steps)
{
    struct lab *lab = &thought->lab;
    int rival = thought->board.target;
    struct outcome outcome;

    if (!field->players[rival].alive || !field->players[thought->slot].alive)
        return 0;
    field->active = rival;

    struct command command = find_line(lab, field, thought->slot);
    command.weapon = best_weapon(thought, field, rival);
    lab_copy(lab, &thought->riposte, field);
    rehearsal_play(lab, &thought->riposte, &command, settle_steps, &outcome);

    /* A rival whose shot would hurt it more can always find one that does nothing. */
    const struct fate *mine = &outcome.fates[thought->slot];
    int spent = mine->saves * field->setup.rules->full_hp * SAVE_PERCENT / 100;
    int death = mine->dead * thought->board.tastes[TASTE_KILL];
    return max(0, fate_harm(mine) + spent + death - fate_harm(&outcome.fates[rival]));
}
