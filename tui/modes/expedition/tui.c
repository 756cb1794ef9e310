#include "modes/expedition/tui.h"

#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/battle_bar.h"
#include "modes/expedition/expedition_menu.h"
#include "modes/expedition/mode.h"
#include "modes/expedition/narration_battle.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/route/route_screens.h"
#include "modes/expedition/run_account.h"
#include "panels/mode_panels.h"
#include "screens/battle/between_rounds/moments.h"
#include "screens/battle/mode_battle.h"
#include "screens/field/mode_field.h"
#include "screens/menus/mode_menus.h"
#include "sim/field/flood.h"

static void describe_progress(char text[PROGRESS_SIZE], const struct animation *animation)
{
    const struct match *match = &animation->match;
    int flood = flood_turns_left(match);
    int turn = battle_of(match)->turns + (match->phase == PHASE_ROUND && match->active == 0);

    if (match->round == 0)
        text_format(text, PROGRESS_SIZE, "%s", _(match->setup.mode->title));
    else if (stop_current(match).encounter && stop_current(match).plan)
        text_format(text, PROGRESS_SIZE, "%s", _("One shot"));
    else if (flood < 0)
        text_format(text, PROGRESS_SIZE, _("Battle %1$d  Turn %2$d/%3$d"),
                    stops_battle_number(match), turn, stop_turn_limit(match));
    else /* the flood counts the enemy's turns too */
        text_format(text, PROGRESS_SIZE,
                    flood > 0 ? _("Turn %1$d/%2$d  Flood in %3$d") : _("Turn %1$d/%2$d  Flooding"),
                    turn, stop_turn_limit(match), (flood + 1) / 2);
}

static const struct mode_panels panels = {
    .describe_progress = describe_progress,
    .replaces_players = battle_bar_is_shown,
    .draw_players = battle_bar_draw,
};

static const struct mode_menus menus = {
    .entries[PLACE_TITLE] = {N_("Expedition"), N_("A run of ten battles, with one life."),
                             expedition_menu_open},
};

/* The seed is left out, since that of a host's daily run is a secret. */
static void describe_listed(char *text, size_t size, const struct header *header)
{
    text_format(text, size, _("tier %d"), header->tier);
}

static const struct mode_field field = {
    .open_scores = run_account_show_carried,
    .scores_title = N_("What you carry"),
    .print_account = run_account_print,
    .save_account = run_account_save,
    .describe_listed = describe_listed,
    .takeover_refusal = N_("A run can be taken over only once it has ended."),
    .takeover_note = N_("What you do from here counts for nothing."),
};

/* A run is watched with no lobby beneath it that could say why the watching has stopped. */
static void source_ended(struct battle *battle)
{
    app_notify(battle->screen.app, "%s", battle->source->error.text);
    app_print_at_exit(battle->screen.app, "%s", battle->source->error.text);
}

static bool open_visit(struct battle *battle, int slot)
{
    enum stage stage = expedition_of(&battle->source->game->match)->stage;

    (void)slot;
    if (stage == STAGE_SHOP)
        return false;
    if (stage == STAGE_REGION)
        region_choice_open(battle);
    else if (stage == STAGE_ROUTE)
        route_choice_open(battle);
    else
        stop_choice_open(battle);
    return true;
}

/* Shows again the turn that destroyed the player. */
static bool open_moment(struct battle *battle)
{
    const struct match *match = &battle->field.animation->match;
    char caption[NARRATION_SIZE];

    if (match->tanks[0].alive)
        return false;
    narration_run_end(caption, battle->field.game);
    moments_replay(battle, match->turn, caption);
    return true;
}

static bool open_results(struct battle *battle)
{
    const struct match *match = &battle->field.animation->match;

    if (match->phase == PHASE_OVER)
        run_end_open(battle);
    else if (battle_own_seats(battle))
        debrief_open(battle);
    return true;
}

static const struct mode_battle battle = {
    .fixed_seats = true,
    .shop_title = N_("Depot"),
    .wait_text = N_("The player is choosing the way ahead."),
    .last_hint = {ACTION_SCORES, ACTION_NONE, N_("carried")},
    .source_ended = source_ended,
    .open_visit = open_visit,
    .open_moment = open_moment,
    .open_results = open_results,
};

const struct mode_tui expedition_tui = {
    .mode = &expedition_mode,
    .view = &expedition_view,
    .panels = &panels,
    .menus = &menus,
    .field = &field,
    .battle = &battle,
    .command = &expedition_command,
};
