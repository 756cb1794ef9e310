#include "modes/expedition/narration_run.h"

#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/narration_battle.h"
#include "modes/expedition/sim/choices.h"
#include "sim/mode.h"

const char *narration_stop_word(const struct stop *stop)
{
    static const char *const encounters[STOP_KINDS] = {
        [STOP_DEPOT] = N_("Depot"),
        [STOP_REPAIR] = N_("Repair"),
        [STOP_EVENT] = N_("Event"),
    };

    return stop->encounter ? _(encounters[stop->kind]) : narration_battle_word(stop);
}

static void add_item(char line[NARRATION_SIZE], const char *item)
{
    text_append(line, NARRATION_SIZE, "%s%s", *line ? ", " : "", item);
}

static void add_number(char line[NARRATION_SIZE], const char *format, int number)
{
    char item[NARRATION_SIZE];

    text_format(item, sizeof item, format, number);
    if (number != 0)
        add_item(line, item);
}

static void add_supply(char line[NARRATION_SIZE], const struct rules *rules, int supply, int count)
{
    if (supply < 0)
        return;
    add_item(line, D_(rules_shop_item(rules, supply)->title));
    text_append(line, NARRATION_SIZE, " ×%d", count);
}

static void add_prize(char line[NARRATION_SIZE], enum family family)
{
    static const char *const prizes[FAMILIES] = {
        [FAMILY_SHELLS] = N_("an upgrade to your shells"),
        [FAMILY_HULL] = N_("an upgrade to your hull"),
        [FAMILY_TRACKS] = N_("an upgrade to your tracks"),
        [FAMILY_MACHINES] = N_("a new machine"),
        [FAMILY_RARE] = N_("a rare upgrade"),
    };

    if (family != FAMILY_NONE)
        add_item(line, _(prizes[family]));
}

void narration_reward(char line[NARRATION_SIZE], const struct match *match, const struct stop *stop)
{
    *line = '\0';
    if (stop->prize == FAMILY_NONE) {
        add_item(line, _("the end of the expedition"));
        return;
    }
    add_prize(line, stop->prize);
    add_number(line, _("%+d gold"), stop->gold);
    add_supply(line, match->setup.rules, stop->supply, 1);
    add_number(line, _("%+d hull"),
               stop->kind == STOP_BOSS ? tier_repair(match, stop->region->repair) : 0);
}

void narration_answer(char line[NARRATION_SIZE], const struct rules *rules,
                      const struct encounter_option *option)
{
    *line = '\0';
    add_number(line, _("%+d hull"), option->hp);
    add_number(line, _("%+d gold"), option->gold);
    add_number(line, _("%+d experience"), option->experience);
    add_supply(line, rules, option->supply, option->count);
    if (option->upgrade >= 0)
        add_item(line, D_(rules->upgrades[option->upgrade].title));
    add_prize(line, option->prize);
    if (option->shop)
        add_item(line, _("the shop"));
}

static const char *death_sentence(enum event_kind kind, bool named)
{
    switch (kind) {
    case EVENT_DAMAGE:
        return named ? _("You were shelled by %s.") : _("You were caught in a blast.");
    case EVENT_FALLDAMAGE:
    case EVENT_OUTOFMAP:
        return named ? _("You fell when %s cut the ground away.") : _("You fell too far.");
    case EVENT_BURIED:
    case EVENT_CRUSHED:
        return named ? _("You were crushed by a slide that %s began.")
                     : _("You were crushed by a slide.");
    case EVENT_DROWNING:
        return named ? _("You drowned in water that %s let loose.") : _("You drowned.");
    case EVENT_LAVA:
        return named ? _("You melted in lava that %s let loose.") : _("You melted in lava.");
    default:
        return named ? _("You burned in a fire that %s lit.") : _("You burned.");
    }
}

void narration_run_end(char line[NARRATION_SIZE], const struct game *game)
{
    const struct match *match = &game->match;

    if (match->resigned) {
        text_format(line, NARRATION_SIZE, "%s", _("You abandoned the run."));
        return;
    }

    const struct recap *last = game_recap(game, match->turn);
    struct stop stop = stop_current(match);
    char name[PLAYER_NAME_SIZE] = "";

    text_format(line, NARRATION_SIZE, "%s",
                expedition_of(match)->won ? _("You came through, and the expedition is won.")
                                          : _("The way ahead was never cleared."));
    for (const struct event *event = last->events;
         !match->tanks[0].alive && event < last->events + last->event_count; event++) {
        if (event->slot != 0 || event->lost == 0)
            continue;
        if (event->by > 0)
            narration_enemy_name(name, match->setup.rules, &stop, event->by);
        text_format(line, NARRATION_SIZE, death_sentence(event->kind, event->by > 0), name);
    }
}
