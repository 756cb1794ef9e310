#include "screens/battle/battle_menu.h"

#include "app/dialog.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/content.h"
#include "library/store.h"
#include "screens/battle/battle_actions.h"
#include "screens/battle/mode_battle.h"
#include "screens/field/mode_field.h"
#include "screens/menus/settings.h"
#include "sim/results/resignation.h"

#include <string.h>

/* An entry's value is an action, or one of these. */
enum {
    ENTRY_SEATS = ACTIONS,
    ENTRY_SETTINGS,
    ENTRY_CLOCKS,
    ENTRY_ADJOURN,
    ENTRY_RESIGN,
    ENTRY_LEAVE
};
enum { LONGEST_CLOCK = 600 };

/* The opponents that can take a seat: those that any menu offers, and the one that it began with.
 */
static void list_candidates(struct name_list *list, const struct game *game, int slot)
{
    const char *own = game->header.seats[slot].ai;

    own_files_list(list, "ai");
    if (*own && name_list_find(list, own) < 0 && list->count < MAX_LISTED)
        text_format(list->names[list->count++], TITLE_SIZE, "%s", own);
}

/* Refuses an opponent of the user's whose file is broken, which the game would replace unasked. */
static bool can_play(struct battle *battle, const char *ai)
{
    struct seat seat = {0};
    struct error error;
    bool broken =
        strcmp(ai, battle->source->game->header.seats[battle->slot_in_question].ai) != 0 &&
        content_opponent(&seat, ai, &error) != LOOKUP_FOUND;

    if (broken)
        app_notify(battle->screen.app, "%s", error.text);
    seat_free(&seat);
    return !broken;
}

/* `index` is in `battle->candidates`, or -1 for a person. */
static void player_chosen(void *context, int index)
{
    struct battle *battle = context;
    struct match_source *source = battle->source;
    struct record record = {.kind = &seat_record, .slot = battle->slot_in_question};
    char line[NARRATION_SIZE];

    text_format(record.ai, sizeof record.ai, "%s",
                index < 0 ? "" : battle->candidates.names[index]);
    if (strcmp(record.ai, source->game->ai[record.slot]) == 0 ||
        (index >= 0 && !can_play(battle, record.ai)))
        return;
    source->ops->submit(source, &record);
    text_format(line, sizeof line,
                index < 0 ? _("%1$s is now played by a person.")
                          : _("%1$s is now played by ai:%2$s."),
                battle->field.animation->names.names[record.slot], record.ai);
    field_remark(&battle->field, line);
}

static void seat_chosen(void *context, int slot)
{
    struct battle *battle = context;
    const struct game *game = battle->source->game;
    struct name_list *list = &battle->candidates;
    struct choice choices[MAX_LISTED + 1] = {{_("A person"), _("at this keyboard"), -1, false}};

    list_candidates(list, game, slot);
    for (int i = 0; i < list->count; i++)
        choices[i + 1] = (struct choice){list->names[i], _("computer"), i, false};
    battle->slot_in_question = slot;
    dialog_choose(battle->screen.app, battle->field.animation->names.names[slot],
                  _("Who plays this tank?"), choices, list->count + 1,
                  name_list_find(list, game->ai[slot]) + 1, player_chosen, battle);
}

static void open_seats(struct battle *battle)
{
    const struct game *game = battle->source->game;
    struct choice choices[MAX_SEATS];

    for (int slot = 0; slot < game->header.seat_count; slot++)
        choices[slot] = (struct choice){.label = battle->field.animation->names.names[slot],
                                        .note = *game->ai[slot] ? game->ai[slot] : _("a person"),
                                        .value = slot,
                                        .disabled = game->match.resigned >> slot & 1};
    dialog_choose(battle->screen.app, _("Seats"), NULL, choices, game->header.seat_count, 0,
                  seat_chosen, battle);
}

static bool clocks_typed(void *context, const char *text, struct error *error)
{
    struct match_source *source = ((struct battle *)context)->source;
    const char *second = strchr(text + strspn(text, " "), ' ');
    long long aim, shop;
    char first[16];

    text_format(first, sizeof first, "%.*s", second ? (int)(second - text) : 0, text);
    if (!second || !text_to_number(first, 0, LONGEST_CLOCK, &aim) ||
        !text_to_number(second, 0, LONGEST_CLOCK, &shop))
        return error_set(error, _("two numbers up to %d, as in: 20 30"), LONGEST_CLOCK);
    if (source->ops->clocks)
        source->ops->clocks(source, (int)aim, (int)shop);
    return true;
}

static void open_clocks(struct battle *battle)
{
    char text[32];

    text_format(text, sizeof text, "%d %d", battle->source->aim_time, battle->source->shop_time);
    dialog_prompt(battle->screen.app,
                  &(struct prompt){.label = _("Seconds to aim and to shop (0 for no limit)"),
                                   .text = text,
                                   .entered = clocks_typed,
                                   .context = battle});
}

static void adjourn(void *context)
{
    struct match_source *source = ((struct battle *)context)->source;

    if (source->ops->adjourn)
        source->ops->adjourn(source);
}

static void resign_seat(void *context, int slot)
{
    struct battle *battle = context;

    if (slot != NOBODY && battle->source->game->match.phase != PHASE_OVER)
        battle->source->ops->submit(battle->source,
                                    &(struct record){.kind = &resign_record, .slot = slot});
}

/* Asks who gives up. The cursor starts on the answer that changes nothing. */
static void ask_to_resign(struct battle *battle)
{
    unsigned seats = battle_own_seats(battle);
    bool alone = !(seats & (seats - 1));
    struct choice choices[MAX_SEATS + 1] = {{.label = _("Play on"), .value = NOBODY}};
    int count = 1;

    for (int slot = 0; slot < MAX_SEATS; slot++)
        if (seats >> slot & 1)
            choices[count++] = (struct choice){
                .label = alone ? _("Give up") : battle->field.animation->names.names[slot],
                .value = slot};
    dialog_choose(battle->screen.app, _("Give up"),
                  alone ? _("It counts as a loss, and cannot be taken back.")
                        : _("Who gives up? It cannot be taken back."),
                  choices, count, 0, resign_seat, battle);
}

static void leave(void *context)
{
    app_pop(context);
}

static void ask_to_leave(struct battle *battle)
{
    const struct match_source *source = battle->source;
    const char *question = _("Leave? This is not saved.");

    store_sync(source->game);
    if (source->days) {
        leave(battle);
        return;
    }
    if (source->challenge && source->mine && source->game->match.phase != PHASE_OVER)
        question = _("Leave? Unless you are back in two minutes, you lose this duel.");
    else if (source->rated && source->mine && source->game->match.phase != PHASE_OVER)
        question = _("Leave? Unless you are back in two minutes, you lose this rated duel.");
    else if (source->shared)
        question =
            source->mine ? _("Leave the room? Your seat is kept for you.") : _("Stop watching?");
    else if (store_path(source->game))
        question = _("Leave the match? It is saved, and can be continued.");
    dialog_confirm(battle->screen.app, question, _("Leave"), leave, battle);
}

static void entry_chosen(void *context, int entry)
{
    struct battle *battle = context;
    struct app *app = battle->screen.app;

    battle_send_shot(battle);
    if (entry == ENTRY_SEATS)
        open_seats(battle);
    else if (entry == ENTRY_SETTINGS)
        settings_open(app);
    else if (entry == ENTRY_CLOCKS)
        open_clocks(battle);
    else if (entry == ENTRY_ADJOURN)
        dialog_confirm(app, _("Adjourn? The room closes, and its host can reopen the match."),
                       _("Adjourn"), adjourn, battle);
    else if (entry == ENTRY_RESIGN)
        ask_to_resign(battle);
    else if (entry == ENTRY_LEAVE)
        ask_to_leave(battle);
    else if (entry == ACTION_INVENTORY && battle_aiming(battle))
        battle_open_inventory(battle);
    else
        battle_do(battle, (enum action)entry);
}

void battle_open_menu(struct battle *battle)
{
    const struct match_source *source = battle->source;
    const struct match_source_ops *ops = source->ops;
    const char *scores = mode_field(source->game->header.mode)->scores_title;
    const struct {
        const char *label;
        int value;
        bool offered;
    } entries[] = {
        {_("Back to the match"), ACTION_NONE, true},
        {_("Skip to the round's end"), ACTION_SKIP_ROUND, battle_all_out(battle)},
        {_("Weapons and items"), ACTION_INVENTORY, battle_aiming(battle)},
        {_("Undo the last shot"), ACTION_UNDO_SHOT, ops->undo},
        {_("Reload the rules"), ACTION_RELOAD, ops->reload},
        {scores ? _(scores) : _("Scoreboard"), ACTION_SCORES, true},
        {_("Message log"), ACTION_LOG, true},
        {_("Look at the ground"), ACTION_LOOK, true},
        {source->days && source->mine ? _("Leave a note") : _("Chat"), ACTION_CHAT, ops->say},
        {_("Chat with your team"), ACTION_TEAM_CHAT, ops->say_to_team},
        {_("People in the room"), ACTION_PEOPLE, ops->mute},
        {_("Seats: people and computers"), ENTRY_SEATS,
         !source->shared && !ops->undo && !battle_hooks(battle)->fixed_seats},
        {source->paused ? _("Unpause the room") : _("Pause the room"), ACTION_HOLD_CLOCK,
         ops->pause},
        {_("Change the clocks"), ENTRY_CLOCKS, ops->clocks},
        {_("Adjourn"), ENTRY_ADJOURN, ops->adjourn},
        {_("Give up"), ENTRY_RESIGN,
         battle_own_seats(battle) && !battle_hooks(battle)->endless &&
             source->game->match.phase != PHASE_OVER},
        {_("Settings"), ENTRY_SETTINGS, true},
        {_("Leave"), ENTRY_LEAVE, true},
    };
    struct choice choices[sizeof entries / sizeof *entries];
    char keys[sizeof entries / sizeof *entries][KEY_NAME_SIZE];
    int count = 0;

    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        int value = entries[i].value;

        text_format(keys[i], KEY_NAME_SIZE, "%s",
                    value > ACTION_NONE && value < ACTIONS
                        ? app_key_name(battle->screen.app, (enum action)value)
                        : "");
        if (entries[i].offered)
            choices[count++] = (struct choice){entries[i].label, keys[i], value, false};
    }
    dialog_choose_in_tray(battle->screen.app, source->shared ? _("Menu") : _("Paused"), choices,
                          count, 0, entry_chosen, battle);
}
