#include "sim/results/recap.h"

#include "base/arith.h"
#include "sim/mode.h"
#include "sim/tanks/tank.h"

bool recap_has_event(const struct recap *recap, enum event_kind kind, int slot)
{
    for (int i = 0; i < recap->event_count; i++)
        if (recap->events[i].kind == kind && (slot == ANY_SLOT || recap->events[i].slot == slot))
            return true;
    return false;
}

static void find_target(struct recap *recap, const struct turn *turn, const struct match *match)
{
    int64_t nearest = INT64_MAX;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        struct point tank = match->tanks[slot].at;
        int away = tank.x >= match->tanks[turn->slot].at.x ? 1 : -1;

        if (slot == turn->slot || match_allied(match, slot, turn->slot) ||
            !(match->tanks[slot].alive || recap_has_event(recap, EVENT_DEAD, slot)))
            continue;
        for (int i = 0; i < turn->detonation_count; i++) {
            int64_t dx = turn->detonations[i].at.x - tank.x;
            int64_t dy = turn->detonations[i].at.y - (tank.y - TANK_HEIGHT / 2);

            if (dx * dx + dy * dy < nearest) {
                nearest = dx * dx + dy * dy;
                recap->target = slot;
                recap->long_px = (int)(dx * away / PIXEL_UNITS);
                recap->high_px = (int)(-dy / PIXEL_UNITS);
            }
        }
    }
}

static bool is_aimed(const struct recap *recap, const struct mode *mode)
{
    for (int i = 0; i < recap->event_count; i++)
        if (mode_event_spec(mode, &recap->events[i])->flags & UNAIMED)
            return false;
    return recap_has_event(recap, EVENT_FIRE, ANY_SLOT);
}

void recap_turn(struct recap *recap, const struct turn *turn, const struct match *match)
{
    *recap = (struct recap){
        .turn = match->turn,
        .round = match->round,
        .round_turn = match->round_turn,
        .slot = turn->slot,
        .wind = turn->wind,
        .command = turn->command,
        .detonations = turn->detonation_count,
        .target = NOBODY,
        .removed = turn->removed,
        .filled = turn->filled,
        .steps = turn->settled.steps,
        .moved = turn->settling.moved,
        .ending = turn->ending,
        .events = turn->events,
        .event_count = turn->event_count,
    };
    if (turn->point_count > 0)
        recap->end = turn->points[turn->point_count - 1];
    for (int i = 0; i < match->mine_count; i++)
        recap->laid |= match->mines[i].age == 0;
    if (is_aimed(recap, match->setup.mode))
        find_target(recap, turn, match);
}

static bool adds_up(enum event_kind kind)
{
    return event_spec(kind)->flags & SUMMED;
}

static bool repeats(const struct event *a, const struct event *b)
{
    if (a->kind == EVENT_OBJECTDEAD)
        return b->kind == a->kind && b->what == a->what;
    return a->kind == b->kind && a->slot == b->slot && a->by == b->by && a->what == b->what &&
           a->object == b->object && (adds_up(a->kind) || a->amount == b->amount);
}

int recap_sum_events(const struct event *events, int count, struct event sums[MAX_EVENTS])
{
    int summed = 0;

    for (const struct event *event = events; event < events + count; event++) {
        struct event *sum = sums;

        while (sum < sums + summed && (!repeats(sum, event) || event->kind == EVENT_OF_MODE))
            sum++;
        if (sum == sums + summed) {
            sums[summed++] = *event;
        } else if (event->kind == EVENT_OBJECTDEAD) {
            sum->measure++;
        } else if (adds_up(event->kind)) {
            sum->amount += event->amount;
            sum->lost += event->lost;
            sum->measure = (event->kind == EVENT_DAMAGE ? min : max)(sum->measure, event->measure);
        }
    }
    return summed;
}
