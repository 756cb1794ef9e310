#include "ai/plans.h"

#include "sim/arith.h"

#include <stddef.h>

enum {
    LATER_PERCENT = 70,      /* harm that is yet to come may never come */
    MISS_PER_CELL = 3,       /* among shots that do nothing, the nearest digs the way */
    FARTHEST_MISS = 400,     /* cells */
    GOLD_PER_THRIFT = 1000,  /* thrift is the HP that so much gold is worth */
    GRAND_COLLAPSE = 100000, /* cell moves: one that earns all that spectacle is worth */
};

void plans_add(struct board *board, const struct plan *plan)
{
    struct plan *worst = board->plans;

    if (board->plan_count < MAX_PLANS) {
        board->plans[board->plan_count++] = *plan;
        return;
    }
    for (int i = 1; i < MAX_PLANS; i++)
        if (board->plans[i].value < worst->value)
            worst = &board->plans[i];
    if (plan->value > worst->value)
        *worst = *plan;
}

const struct plan *plans_best(const struct board *board)
{
    const struct plan *best = NULL;

    for (int i = 0; i < board->plan_count; i++)
        if (!best || board->plans[i].value > best->value)
            best = &board->plans[i];
    return best;
}

/* By insertion, because qsort leaves the order of equals to the platform. */
static void sort_by_value(struct board *board)
{
    for (int i = 1; i < board->plan_count; i++) {
        struct plan plan = board->plans[i];
        int place = i;

        for (; place > 0 && board->plans[place - 1].value < plan.value; place--)
            board->plans[place] = board->plans[place - 1];
        board->plans[place] = plan;
    }
}

void plans_keep_best(struct board *board, int each)
{
    int kept = 0;

    sort_by_value(board);
    for (int i = 0; i < board->plan_count; i++) {
        const struct command *command = &board->plans[i].command;
        int like = 0;

        for (int j = 0; j < kept; j++)
            like += board->plans[j].command.weapon == command->weapon &&
                    board->plans[j].command.drive == command->drive;
        if (like < each)
            board->plans[kept++] = board->plans[i];
    }
    board->plan_count = kept;
}

/* How far a tank stands beyond a landing, as the dossiers count it. */
static int offset_of(const struct thought *thought, struct point landing, int slot)
{
    struct point tank = thought->match->players[slot].at;
    int side = landing.x >= thought_self(thought)->at.x ? 1 : -1;
    int distance = lab_distance(landing, tank);

    return (tank.x - landing.x) * side >= 0 ? distance : -distance;
}

static int harm_later(const struct thought *thought, const struct plan *plan, int slot)
{
    const struct dossier *dossier = &thought->dossiers.weapons[plan->command.weapon];

    if (!(dossier->kinds >> KIND_LINGERING & 1))
        return 0;
    return profile_at(&dossier->later, offset_of(thought, plan->landing, slot)) * LATER_PERCENT /
           100;
}

static int value_of_fate(const struct thought *thought, const struct fate *fate, int later,
                         int slot)
{
    const int *tastes = thought->board.tastes;
    int full_hp = thought->match->setup.rules->full_hp;
    int rest = later + fate->saves * full_hp * SAVE_PERCENT / 100;
    int entombed = fate->entombed * LATER_PERCENT / 100;
    int death = fate->dead ? full_hp / 2 : 0;

    if (!thought_is_opponent(thought, slot))
        return -tastes[TASTE_CAUTION] * (fate_harm(fate) + rest + entombed + death);

    /* A fall out of the map is a kill, but the HP that it takes are credited to nobody. */
    int fall = fate->off_the_map ? 0 : fate->fall;
    int value = (fate->blast + rest) * tastes[TASTE_BLAST] + fall * tastes[TASTE_FALL] +
                (fate->burial + entombed) * tastes[TASTE_BURIAL] +
                fate->dead * tastes[TASTE_KILL] * VALUE_PER_HP;
    return slot == thought->board.target ? value : value / 100 * tastes[TASTE_OTHERS];
}

void plan_by_outcome(const struct thought *thought, struct plan *plan,
                     const struct outcome *outcome)
{
    const struct match *match = thought->match;
    const struct ware *ware = &match->setup.rules->weapons[plan->command.weapon].ware;
    const int *tastes = thought->board.tastes;
    int miss = lab_distance(plan->landing, lab_mark(match, thought->board.target)) / CELL_UNITS;

    plan->value = plan->harm = plan->collapse = plan->risk = 0;
    plan->kill = 100 * outcome->fates[thought->board.target].dead;
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct fate *fate = &outcome->fates[slot];

        if (!match->players[slot].alive)
            continue;

        int left = fate->dead ? 0 : match->players[slot].hp - fate_harm(fate);
        int later = min(harm_later(thought, plan, slot), left);
        plan->value += value_of_fate(thought, fate, later, slot);
        if (thought_is_opponent(thought, slot)) {
            plan->harm += (fate_harm(fate) + later) * VALUE_PER_HP;
            plan->collapse += (fate->fall + fate->burial) * VALUE_PER_HP;
        } else {
            plan->risk += (fate_harm(fate) + later) * VALUE_PER_HP;
        }
    }
    if (plan->value > 0)
        plan->value /= thought->dossiers.weapons[plan->command.weapon].turns;
    if (plan->harm > 0) {
        int moved = outcome->moved < GRAND_COLLAPSE ? (int)outcome->moved : GRAND_COLLAPSE;

        plan->value += tastes[TASTE_SPECTACLE] * (moved / (GRAND_COLLAPSE / VALUE_PER_HP));
    }
    if (ware->start != ENDLESS)
        plan->value -= 1 + ware->price / (GOLD_PER_THRIFT / VALUE_PER_HP) * tastes[TASTE_THRIFT];
    plan->value -= MISS_PER_CELL * min(miss, FARTHEST_MISS);
}

/* A flight is taken to be wrong about a tank by as much as it was about the dummy. */
static struct fate guess_fate(const struct thought *thought, const struct plan *plan, int blast,
                              int slot)
{
    const struct dossier *dossier = &thought->dossiers.weapons[plan->command.weapon];
    int offset = offset_of(thought, plan->landing, slot), hp = thought->match->players[slot].hp;
    int unseen = profile_at(&dossier->now, offset) - profile_at(&dossier->blast, offset);
    struct fate fate = {0};

    if (unseen < 0) {
        blast = max(0, blast + unseen);
        unseen = 0;
    }
    if (blast > 0 && match_shielded(thought->match, slot))
        fate.saves = 1;
    else
        fate.blast = min(blast, hp);
    if (dossier->kinds >> KIND_PILING & 1)
        fate.burial = min(unseen, hp - fate.blast);
    else
        fate.fall = min(unseen, hp - fate.blast);
    fate.dead = fate_harm(&fate) >= hp;
    return fate;
}

struct plan plan_by_flight(struct thought *thought, const struct command *command)
{
    const struct match *match = thought->match;
    struct plan plan = {.command = *command, .reliability = 100};
    struct outcome outcome = {0};
    struct landing landing;

    lab_fly(&thought->lab, match, command, &landing);
    plan.landing = landing.at;
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->players[slot].alive)
            outcome.fates[slot] = guess_fate(thought, &plan, landing.harm[slot], slot);
    plan_by_outcome(thought, &plan, &outcome);
    return plan;
}

void plan_blend(struct plan *mean, const struct plan *sample, int count)
{
    mean->value += (sample->value - mean->value) / (count + 1);
    mean->harm += (sample->harm - mean->harm) / (count + 1);
    mean->collapse += (sample->collapse - mean->collapse) / (count + 1);
    mean->risk += (sample->risk - mean->risk) / (count + 1);
    mean->kill += (sample->kill - mean->kill) / (count + 1);
}

enum verdict plans_report(const struct thought *thought, struct call *call)
{
    const struct plan *best = plans_best(&thought->board);

    if (!best)
        return FAILED;
    call_say_number(call, "best of ", thought->board.plan_count, " is ");
    call_say(call, thought->match->setup.rules->weapons[best->command.weapon].ware.key);
    call_say_number(call, ", for ", in_hp(best->harm), " HP");
    if (in_hp(best->collapse) > 0)
        call_say_number(call, " (", in_hp(best->collapse), " by the ground)");
    return SUCCEEDED;
}
