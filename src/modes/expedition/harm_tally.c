#include "modes/expedition/harm_tally.h"

#include "base/translate.h"
#include "modes/expedition/sim/state.h"
#include "sim/tanks/traits.h"

#include <stdlib.h>
#include <string.h>

/* What the player does with neither a weapon nor a kit comes of the skill, or of moving. */
static const char *source_title(const struct match *match, const struct event *event)
{
    const struct rules *rules = match->setup.rules;
    int skill = tank_skill(match, PLAYER);

    if (event->by == NOBODY)
        return _("The land and the weather");
    if (match_opposed(match, PLAYER, event->by))
        return _("Their own shots");
    if (event->by != PLAYER)
        return _("Your allies");
    if (event->kit != NO_KIT)
        return D_(kit_of_number(rules, event->kit)->title);
    if (event->weapon != NO_WEAPON)
        return D_(tank_weapon(match, PLAYER, event->weapon)->shop_item.title);
    return D_(skill >= 0 ? rules->skills[skill].title : tank_class(match, PLAYER)->kit.title);
}

static void add_harm(struct harm_tally *tally, const char *title, enum cause cause, int hp)
{
    int i = 0;

    while (i < tally->count && strcmp(tally->sources[i].title, title) != 0)
        i++;
    if (i == MAX_HARM_SOURCES)
        return;
    tally->count += i == tally->count;
    tally->sources[i].title = title;
    tally->sources[i].hp += hp;
    tally->sources[i].by_cause[cause] += hp;
}

static void count_event(struct harm_tally *tally, const struct match *match,
                        const struct event *event)
{
    enum cause cause = mode_event_spec(match->setup.mode, event)->cause;

    if (cause == CAUSE_STATUS) /* a status harms only by burning */
        cause = CAUSE_FIRE;
    if (event->kind == EVENT_HEALED && event->slot == PLAYER)
        tally->mended += event->amount;
    if (cause == HARMLESS || event->lost == 0)
        return;
    if (event->slot == PLAYER)
        tally->suffered[cause] += event->lost;
    else if (match_opposed(match, PLAYER, event->slot))
        add_harm(tally, source_title(match, event), cause, event->lost);
}

static int by_harm(const void *first, const void *second)
{
    const struct harm_source *a = first, *b = second;

    return a->hp != b->hp ? b->hp - a->hp : strcmp(a->title, b->title);
}

void harm_tally_count(struct harm_tally *tally, const struct game *game)
{
    const struct match *match = &game->match;

    *tally = (struct harm_tally){0};
    for (int turn = match->turn - match->round_turn + 1; turn <= match->turn; turn++) {
        const struct recap *recap = game_recap(game, turn);

        for (int i = 0; i < recap->event_count; i++)
            count_event(tally, match, &recap->events[i]);
    }
    qsort(tally->sources, (size_t)tally->count, sizeof *tally->sources, by_harm);
}
