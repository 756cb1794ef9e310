#include "modes/expedition/narration_run.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/narration_battle.h"
#include "modes/expedition/sim/rewards.h"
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

const char *narration_family(enum family family)
{
    static const char *const prizes[FAMILIES] = {
        [FAMILY_SHELLS] = N_("an upgrade to your shells"),
        [FAMILY_HULL] = N_("an upgrade to your hull"),
        [FAMILY_TRACKS] = N_("an upgrade to your tracks"),
        [FAMILY_MACHINES] = N_("a new machine"),
        [FAMILY_RARE] = N_("a rare upgrade"),
    };

    return _(prizes[family]);
}

void narration_terms(char line[NARRATION_SIZE], const struct rules *rules,
                     const struct encounter_option *option)
{
    char cure[NARRATION_SIZE];

    *line = '\0';
    add_number(line, _("%+d hull"), option->hp);
    add_number(line, _("%+d hope"), option->hope);
    add_number(line, _("%+d gold"), option->gold);
    add_number(line, _("%+d experience"), option->experience);
    if (option->pawn)
        add_item(line, _("one of your upgrades given up"));
    if (option->cure >= 0) {
        text_format(cure, sizeof cure, _("the end of %s"), D_(rules->upgrades[option->cure].title));
        add_item(line, cure);
    }
    add_supply(line, rules, option->supply, option->count);
    if (option->upgrade >= 0)
        add_item(line, D_(rules->upgrades[option->upgrade].title));
    if (option->prize != FAMILY_NONE)
        add_item(line, narration_family(option->prize));
    if (option->shop)
        add_item(line, _("the shop"));
    if (option->shoot)
        add_item(line, _("one shot"));
    if (option->has_twist)
        add_item(line, _("a change to the next battle"));
}

void narration_reward(char line[NARRATION_SIZE], const struct match *match, const struct stop *stop)
{
    struct encounter_option reward = rewards_of_win(match, stop);

    narration_terms(line, match->setup.rules, &reward);
    if (stop->prize == FAMILY_NONE)
        text_format(line, NARRATION_SIZE, "%s", _("the end of the expedition"));
}

void narration_option_title(char line[NARRATION_SIZE], const struct rules *rules,
                            const struct encounter_option *option)
{
    *line = '\0';
    if (*option->title)
        add_item(line, D_(option->title));
    else if (option->upgrade >= 0)
        add_item(line, D_(rules->upgrades[option->upgrade].title));
    else
        add_supply(line, rules, option->supply, option->count);
}

/* Appends a space if `text` has a sentence already, and returns `text`. */
static char *spaced(char *text, size_t size)
{
    text_append(text, size, "%s", *text ? " " : "");
    return text;
}

/* Appends a sentence of an option's terms, if it has any. `format` has a %s for them. */
static void tell_terms(char *text, size_t size, const char *format, const struct rules *rules,
                       struct encounter_option option)
{
    char terms[NARRATION_SIZE];

    option.shoot = option.has_twist = false;
    narration_terms(terms, rules, &option);
    if (*terms)
        text_append(spaced(text, size), size, format, terms);
}

static void tell_upgrade(char *text, size_t size, const struct rules *rules, int upgrade)
{
    if (upgrade >= 0)
        text_append(spaced(text, size), size, "%s: %s", D_(rules->upgrades[upgrade].title),
                    D_(rules->upgrades[upgrade].blurb));
}

/* The most HP of any blast of a projectile, or of those that it fires, down to `depth` firings. */
static int strongest_blast(const struct rules *rules, int projectile, int depth)
{
    const struct hook *hooks = rules->projectiles[projectile].hooks;
    int most = 0;

    for (const struct hook *hook = hooks; hook < hooks + HOOK_KINDS; hook++) {
        for (int i = hook->first; i < hook->first + hook->count; i++) {
            const struct hook_action *action = &rules->actions[i];

            if (action->verb == DO_BLAST)
                most = max(most, action->amount);
            if (action->verb == DO_FIRE && depth > 0)
                most = max(most, strongest_blast(rules, action->projectile, depth - 1));
        }
    }
    return most;
}

void narration_shop_item(char *text, size_t size, const struct rules *rules, int shop_item)
{
    enum { FIRINGS = 2 };
    int harm = shop_item < rules->weapon_count
                   ? strongest_blast(rules, rules->weapons[shop_item].projectile, FIRINGS)
                   : 0;

    text_format(text, size, "%s", D_(rules_shop_item(rules, shop_item)->blurb));
    if (harm > 0)
        text_append(spaced(text, size), size, _("A blast does up to %d."), harm);
}

static void tell_supply(char *text, size_t size, const struct match *match, int supply)
{
    narration_shop_item(text, size, match->setup.rules, supply);
    if (match_stock(match, PLAYER, supply) > 0)
        text_append(spaced(text, size), size, _("You carry %d."),
                    match_stock(match, PLAYER, supply));
}

void narration_option(char *text, size_t size, const struct match *match, const struct stop *stop,
                      const struct encounter_option *option)
{
    const struct rules *rules = match->setup.rules;
    struct encounter_option rest = *option;
    bool named_for_gift = !*option->title && !*option->blurb;

    text_format(text, size, "%s", *option->blurb ? D_(option->blurb) : "");
    if (named_for_gift && option->upgrade >= 0) {
        text_format(text, size, "%s", D_(rules->upgrades[option->upgrade].blurb));
        rest.upgrade = -1;
    } else if (named_for_gift && option->supply >= 0) {
        tell_supply(text, size, match, option->supply);
        rest.supply = -1;
    }
    tell_terms(text, size, _("Outcome: %s."), rules, rest);
    tell_upgrade(text, size, rules, rest.upgrade);
    if (!option->shoot)
        return;
    tell_terms(text, size, _("If you hit: %s."), rules, rewards_of_shot(match, stop, true));
    tell_terms(text, size, _("If you miss: %s."), rules, rewards_of_shot(match, stop, false));
}

void narration_boss(char *text, size_t size, const struct rules *rules, const struct stop *stop)
{
    const struct enemy *boss = stop_enemy(rules, stop, 1);

    text_format(text, size, _("Boss: %1$s. %2$s"), D_(boss->title), D_(boss->blurb));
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
    struct player_names names = {0};

    narration_name_enemies(&names, match);
    text_format(line, NARRATION_SIZE, "%s",
                expedition_of(match)->won       ? _("You came through, and the expedition is won.")
                : expedition_is_hopeless(match) ? _("Too much was lost, and hope ran out.")
                                                : _("The way ahead was never cleared."));
    for (const struct event *event = last->events;
         !match->tanks[0].alive && event < last->events + last->event_count; event++) {
        if (event->slot != 0 || event->lost == 0)
            continue;
        text_format(line, NARRATION_SIZE, death_sentence(event->kind, event->by > 0),
                    names.names[max(event->by, 0)]);
    }
}
