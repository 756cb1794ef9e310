#include "screens/battle/battle_actions.h"

#include "app/dialog.h"
#include "base/text.h"
#include "base/translate.h"
#include "screens/battle/by_days.h"
#include "screens/menus/people.h"
#include "sim/tanks/traits.h"

void battle_choose(struct battle *battle, int shop_item)
{
    char reply[NARRATION_SIZE];

    if (!battle_aiming(battle))
        return;
    aiming_choose(&battle->aiming, &battle->source->game->match, shop_item, reply);
    battle_say(battle, reply);
}

static void shop_item_chosen(void *context, int shop_item)
{
    battle_choose(context, shop_item);
}

void battle_open_inventory(struct battle *battle)
{
    const struct match *match = &battle->source->game->match;
    const struct rules *rules = match->setup.rules;
    struct choice choices[MAX_SHOP_ITEMS];
    char notes[MAX_SHOP_ITEMS][NARRATION_SIZE], why[NARRATION_SIZE];
    int count = 0, first = 0;

    for (int shop_item = 0; shop_item < rules_shop_item_count(rules); shop_item++) {
        int stock = match_stock(match, match->active, shop_item),
            item = shop_item - rules->weapon_count;
        bool passive = item >= 0 && rules->items[item].use != ITEM_BY_CHOICE;

        if (stock == 0)
            continue;

        const struct shop_item *entry =
            item < 0 ? &tank_weapon(match, match->active, shop_item)->shop_item
                     : rules_shop_item(rules, shop_item);
        narration_refusal(why, match, match->active, shop_item);
        text_format(notes[count], NARRATION_SIZE, stock == ENDLESS ? "∞ " : "×%d", stock);
        text_append(notes[count], NARRATION_SIZE, "  %s", *why ? why : D_(entry->blurb));
        first = shop_item == aiming_command(&battle->aiming, match)->weapon ? count : first;
        choices[count] =
            (struct choice){D_(entry->title), notes[count], shop_item, passive || *why};
        count++;
    }
    dialog_choose_in_tray(battle->screen.app, _("Weapons and items"), choices, count, first,
                          shop_item_chosen, battle);
}

/* Whether the battle waits for another player's move, with nothing on the screen to show for it. */
static bool is_waiting(const struct battle *battle)
{
    return battle->source->shared && !animation_busy(battle->field.animation) &&
           !battle_my_turn(battle);
}

static void move_on(struct battle *battle)
{
    if (!by_days_may_move_on(battle)) {
        app_notify(battle->screen.app, _("It is still your turn in this match."));
        return;
    }
    battle->source->ops->next_match(battle->source);
    app_pop(&battle->screen);
}

void battle_do(struct battle *battle, enum action action)
{
    struct match_source *source = battle->source;
    struct app *app = battle->screen.app;

    if (action == ACTION_UNDO_SHOT || action == ACTION_RELOAD)
        battle_send_shot(battle);
    if (action == ACTION_FAST_FORWARD)
        battle->fast = !battle->fast;
    else if (action == ACTION_EXPLAIN)
        battle->explaining = !battle->explaining;
    else if (action == ACTION_SKIP_ROUND && battle_all_out(battle))
        battle->skipping_round = true;
    else if (action == ACTION_SKIP_ROUND)
        app_notify(app, _("A round can be skipped once nobody is left in it to play."));
    else if (action_specs[action].keymap == KEYMAP_BATTLE && is_waiting(battle))
        app_notify(app, source->mine ? _("It is not your turn.") : _("You are only watching."));
    else if (action == ACTION_CHAT || action == ACTION_TEAM_CHAT)
        people_chat(app, source, action == ACTION_TEAM_CHAT);
    else if (action == ACTION_NEXT_MATCH)
        move_on(battle);
    else if (action == ACTION_PEOPLE)
        people_open(app, source);
    else if (action == ACTION_HOLD_CLOCK && source->ops->pause)
        source->ops->pause(source, !source->paused);
    else if (action == ACTION_HOLD_CLOCK)
        battle_say(battle, _("Only the host can pause the room."));
    else if (action == ACTION_UNDO_SHOT && source->ops->undo)
        source->ops->undo(source);
    else if (action == ACTION_RELOAD && source->ops->reload)
        source->ops->reload(source);
    else
        field_key(&battle->field, app, action);
}
