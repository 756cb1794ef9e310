/* The choice of an answer, a ware or a prize, and of the upgrade to give up for it. */
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/route/build_panel.h"
#include "modes/expedition/route/option_list.h"
#include "modes/expedition/route/route_screens.h"
#include "modes/expedition/route/run_visit.h"
#include "modes/expedition/sim/build.h"
#include "modes/expedition/sim/choices.h"

struct stop_choice {
    struct visit visit;
    struct options options;
    struct option_list list; /* its values are choices */
    bool swapping;           /* the option under the cursor of `list` waits for one of `held` */
    struct option_list held; /* its values are the upgrades in the slots, and then -1 */
};

static const char *const hindrances[] = {
    [HINDRANCE_GONE] = N_("That is gone."),
    [HINDRANCE_COST] = N_("You cannot afford that."),
    [HINDRANCE_NO_GAIN] = N_("That would do nothing for you."),
    [HINDRANCE_NO_SWAP] = N_("That needs an upgrade given up, and you can give up none."),
};

/* Says that an option goes with the upgrade `partner`, unless that is -1. */
static void tag_partner(struct listed_option *listed, const struct rules *rules, int partner)
{
    if (partner >= 0)
        option_list_tag(listed, INK_HUE + HUE_ICE - 1, _("goes with %s"),
                        D_(rules->upgrades[partner].title));
}

/* Tags a change of `amount` to a meter, cut to the `room` that it has left; with none, says `full`.
 */
static void tag_meter(struct listed_option *listed, const char *format, const char *full,
                      int amount, int room)
{
    if (amount > 0 && room == 0)
        option_list_tag(listed, INK_DIM, "%s", full);
    else if (amount != 0)
        option_list_tag(listed, amount > 0 ? INK_GOOD : INK_BAD, format, min(amount, room));
}

/* Moves the hull, the hope and the gold of an option to the tags of its entry. */
static void tag_meters(struct listed_option *listed, const struct match *match,
                       struct encounter_option *option)
{
    const struct tank *tank = &match->tanks[PLAYER];

    tag_meter(listed, _("%+d hull"), _("hull is full"), option->hp, tank->full_hp - tank->hp);
    tag_meter(listed, _("%+d hope"), _("hope is full"), option->hope,
              expedition_rules(match->setup.rules)->hope - expedition_of(match)->hope);
    if (option->gold != 0)
        option_list_tag(listed, INK_ACCENT, _("%+d gold"), option->gold);
    option->hp = option->hope = option->gold = 0;
}

static void list_option(struct stop_choice *choice, const struct stop *stop, int index)
{
    const struct match *match = run_visit_match(&choice->visit);
    struct encounter_option option = choice->options.of[index];
    enum hindrance hindrance = choice_hindrance(match, &choice->options, index);
    struct listed_option *listed = option_list_add(&choice->list, "", index);

    listed->upgrade = option.upgrade;
    listed->barred = hindrance != HINDRANCE_NONE && hindrance != HINDRANCE_SWAP;
    narration_option_title(listed->title, match->setup.rules, &option);
    if (hindrance == HINDRANCE_GONE) {
        option_list_tag(listed, INK_FAINT, "%s", _("sold"));
        return;
    }
    if (option.upgrade >= 0)
        tag_partner(listed, match->setup.rules, build_partner(match, option.upgrade));
    tag_meters(listed, match, &option);
    narration_option(listed->text, sizeof listed->text, match, stop, &option);
}

static void list_options(struct stop_choice *choice)
{
    const struct match *match = run_visit_match(&choice->visit);
    int slots = build_slots(match);
    struct option_list *list = &choice->list;
    struct stop stop = stop_current(match);
    bool prize = expedition_of(match)->stage == STAGE_PRIZE;
    const char *advice = slots > 0 && build_of(match).count >= slots
                             ? _("Your slots are full, so taking one means giving one up.")
                         : slots > 0 ? _("It takes one of your slots.")
                                     : _("It is yours for the rest of the run.");

    choice->options = offers_now(match);
    list->count = 0;
    text_format(list->title, sizeof list->title, "%s",
                prize ? _("Choose an upgrade") : D_(stop.encounter->title));
    text_format(list->story, sizeof list->story, "%s", prize ? advice : D_(stop.encounter->story));
    for (int i = 0; i < choice->options.count; i++)
        list_option(choice, &stop, i);
    if (!choice_is_offered(match, NO_CHOICE))
        return;

    struct listed_option *none =
        option_list_add(list, prize ? _("Take none") : _("Move on"), NO_CHOICE);
    struct encounter_option scrap = choice_scrap(match);
    tag_meters(none, match, &scrap);
}

static void list_held(struct stop_choice *choice)
{
    const struct match *match = run_visit_match(&choice->visit);
    const struct listed_option *wanted = &choice->list.options[choice->list.cursor];
    struct option_list *held = &choice->held;
    struct build build = build_of(match);

    held->count = held->cursor = 0;
    text_format(held->title, sizeof held->title, "%s", _("Give up an upgrade"));
    text_format(held->story, sizeof held->story, _("In return: %1$s. %2$s"), wanted->title,
                wanted->text);
    for (int i = 0; i < build.count; i++) {
        const struct kit *kit = &match->setup.rules->upgrades[build.upgrades[i]];
        struct listed_option *listed = option_list_add(held, D_(kit->title), build.upgrades[i]);

        listed->upgrade = build.upgrades[i];
        text_format(listed->text, sizeof listed->text, "%s", D_(kit->blurb));
        tag_partner(listed, match->setup.rules,
                    wanted->upgrade >= 0 &&
                            build_combination(match->setup.rules, wanted->upgrade, listed->upgrade)
                        ? wanted->upgrade
                        : build_partner(match, listed->upgrade));
    }
    option_list_add(held, _("Keep them all"), -1);
}

/* Submits a record. The screen stays open if the stop has more to offer. */
static void submit(struct stop_choice *choice, struct record record)
{
    struct match_source *source = choice->visit.battle->source;

    source->ops->submit(source, &record);
    if (expedition_of(run_visit_match(&choice->visit))->stage == STAGE_ENCOUNTER)
        list_options(choice);
    else
        app_pop(&choice->visit.screen);
}

static void take(struct stop_choice *choice)
{
    int wanted = choice->list.options[choice->list.cursor].value;
    enum hindrance hindrance =
        wanted == NO_CHOICE
            ? HINDRANCE_NONE
            : choice_hindrance(run_visit_match(&choice->visit), &choice->options, wanted);

    choice->swapping = hindrance == HINDRANCE_SWAP;
    if (choice->swapping)
        list_held(choice);
    else if (hindrance == HINDRANCE_NONE)
        submit(choice, (struct record){&choose_record, .what = wanted});
    else
        app_notify(choice->visit.screen.app, "%s", _(hindrances[hindrance]));
}

static void give_up(struct stop_choice *choice)
{
    struct record swap = {&swap_record, .what = choice->list.options[choice->list.cursor].value,
                          .where = choice->held.options[choice->held.cursor].value};

    choice->swapping = false;
    if (swap.where >= 0)
        submit(choice, swap);
}

static struct option_list *shown_list(struct stop_choice *choice)
{
    return choice->swapping ? &choice->held : &choice->list;
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct stop_choice *choice = (struct stop_choice *)screen;

    if (choice->swapping && action == ACTION_BACK)
        choice->swapping = false;
    else if (!run_visit_key(&choice->visit, action) &&
             option_list_key(shown_list(choice), key, action))
        (choice->swapping ? give_up : take)(choice);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct stop_choice *choice = (struct stop_choice *)screen;
    const struct match *match = run_visit_match(&choice->visit);
    const struct hint hints[] = {
        {ACTION_CHOOSE, ACTION_NONE, choice->swapping ? N_("give it up") : N_("take it")},
        {ACTION_UP, ACTION_DOWN, N_("choose")}};
    struct rect area = run_visit_draw(&choice->visit, canvas, stop_current(match).region, hints,
                                      COUNT_OF(hints), now);

    if (!choice->swapping)
        area = build_panel_draw(canvas, area, match,
                                choice->list.options[choice->list.cursor].upgrade);
    option_list_draw(shown_list(choice), canvas, area);
}

void stop_choice_open(struct battle *battle)
{
    static const struct screen_ops ops = {key, NULL, draw, visit_close};
    struct stop_choice *choice = run_visit_open(battle, &ops, sizeof *choice);

    choice->visit.screen.weighty = true;
    choice->visit.screen.help =
        N_("Everything that a choice does is written under it. Upgrades work with every shot, "
           "bought ammunition too. Bought ammunition hits about twice as hard as a plain shell.");
    list_options(choice);
}
