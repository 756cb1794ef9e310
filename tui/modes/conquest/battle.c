/* What a person does in a conquest besides shooting: deploying, and directing their allies. */
#include "app/dialog.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/computers.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"
#include "modes/conquest/tui.h"
#include "screens/battle/mode_battle.h"
#include "view/scene/flags.h"

struct state {
    size_t tasks_shown_at;     /* the number of records shown when the tasks were last labelled */
    int deployment_offered_at; /* the turn in which a player was last asked how to come back */
    int class_in_question;     /* chosen for the deployment whose site is being asked for */
};

static struct state *state_of(const struct battle *battle)
{
    return battle->mode_state;
}

static const struct match *match_of(const struct battle *battle)
{
    return &battle->source->game->match;
}

static void site_chosen(void *context, int site)
{
    struct battle *battle = context;
    const struct match *match = match_of(battle);

    if (!battle_aiming(battle) || !deploy_site_is_offered(match, site))
        return;
    aiming_face_opponents(&battle->aiming, match,
                          deploy_spot(match, match->active, site).x * CELL_UNITS);
    battle->source->ops->submit(battle->source,
                                &(struct record){.kind = &deploy_record,
                                                 .slot = match->active,
                                                 .what = state_of(battle)->class_in_question,
                                                 .where = site});
}

static void class_chosen(void *context, int tank_class)
{
    struct battle *battle = context;
    const struct match *match = match_of(battle);
    struct choice choices[1 + MAX_FLAGS] = {{.label = _("The base"), .value = AT_BASE}};
    char labels[MAX_FLAGS][NARRATION_SIZE];
    int count = 1;

    state_of(battle)->class_in_question = tank_class;
    for (int i = 0; i < match->flag_count; i++) {
        text_format(labels[i], sizeof labels[i], "%d %s", i + 1, flags_name(match, i));
        if (deploy_site_is_offered(match, i))
            choices[count++] = (struct choice){.label = labels[i], .value = i};
    }
    dialog_choose_in_tray(battle->screen.app, _("Come back where?"), choices, count, 0, site_chosen,
                          battle);
}

static void ask_class(struct battle *battle)
{
    const struct match *match = match_of(battle);
    const struct rules *rules = match->setup.rules;
    struct choice choices[MAX_CLASSES];
    int count = 0, first = 0;

    for (int i = 0; i < rules->class_count; i++) {
        first = i == match->players[match->active].tank_class ? count : first;
        if (deploy_class_is_offered(match, i))
            choices[count++] = (struct choice){D_(rules->classes[i].kit.title),
                                               D_(rules->classes[i].kit.blurb), i, false};
    }
    if (count == 0)
        class_chosen(battle, -1);
    else
        dialog_choose_in_tray(battle->screen.app, _("Come back as what? Your promotions stay."),
                              choices, count, first, class_chosen, battle);
}

/* A value is a flag, or -1 for no order. */
static void order_chosen(void *context, int flag)
{
    struct battle *battle = context;
    const struct match *match = match_of(battle);
    struct record record = {
        .kind = &order_record, .slot = match->active, .what = ORDER_NONE, .where = flag};

    if (!battle_aiming(battle))
        return;
    if (flag >= 0)
        record.what = match->flags[flag].owner == match_side(match, match->active) ? ORDER_DEFEND
                                                                                   : ORDER_ATTACK;
    battle->source->ops->submit(battle->source, &record);
}

static bool has_computer_ally(const struct game *game)
{
    for (int slot = 0; slot < game->header.seat_count; slot++)
        if (game->trees[slot] && match_allied(&game->match, slot, game->match.active))
            return true;
    return false;
}

static void ask_order(struct battle *battle)
{
    const struct match *match = match_of(battle);
    struct choice choices[1 + MAX_FLAGS];
    char labels[MAX_FLAGS][NARRATION_SIZE];
    int side = match_side(match, match->active);

    if (!has_computer_ally(battle->source->game)) {
        app_notify(battle->screen.app, _("You have no computer ally to ask."));
        return;
    }
    for (int i = 0; i < match->flag_count; i++) {
        text_format(labels[i], sizeof labels[i],
                    match->flags[i].owner == side ? _("Defend %1$d, %2$s") : _("Attack %1$d, %2$s"),
                    i + 1, flags_name(match, i));
        choices[i] = (struct choice){labels[i], NULL, i, !conquest_is_open(match, i)};
    }
    choices[match->flag_count] = (struct choice){.label = _("Do as you think best"), .value = -1};
    dialog_choose_in_tray(
        battle->screen.app, _("Ask your computer allies to"), choices, match->flag_count + 1,
        conquest_of(match)->orders[side].kind == ORDER_NONE ? conquest_of(match)->objective
                                                            : conquest_of(match)->orders[side].flag,
        order_chosen, battle);
}

/* Labels the computer allies of those at this keyboard with their tasks. */
static void show_tasks(struct battle *battle)
{
    const char *const words[] = {[TASK_NONE] = "",
                                 [TASK_TAKE] = _("takes %d"),
                                 [TASK_HOLD] = _("holds %d"),
                                 [TASK_SHELL] = _("shells %d")};
    struct animation *animation = battle->field.animation;
    const struct match *match = &animation->match;
    unsigned mine = battle->source->mine;

    if (state_of(battle)->tasks_shown_at == battle->field.next)
        return;
    state_of(battle)->tasks_shown_at = battle->field.next;
    struct computers *computers = computers_new();

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        struct task tasks[MAX_PLAYERS];
        bool friendly = mine == 0;

        for (int other = 0; other < match->setup.player_count; other++)
            friendly |= mine >> other & 1 && match_allied(match, slot, other);
        computers_tasks(computers, battle->source->game, match, slot, tasks);
        text_format(animation->notes[slot], TITLE_SIZE,
                    words[friendly ? tasks[slot].kind : TASK_NONE], tasks[slot].flag + 1);
    }
    computers_free(computers);
}

static bool has_placed(const struct match *match)
{
    return conquest_of(match)->may_deploy;
}

static bool ask(struct battle *battle)
{
    const struct match *match = match_of(battle);

    if (!has_placed(match) || state_of(battle)->deployment_offered_at == match->turn)
        return false;
    state_of(battle)->deployment_offered_at = match->turn;
    ask_class(battle);
    return true;
}

static bool take_action(struct battle *battle, enum action action)
{
    if (action == ACTION_ORDERS)
        ask_order(battle);
    return action == ACTION_ORDERS;
}

static void jumped(struct battle *battle)
{
    state_of(battle)->tasks_shown_at = 0;
    state_of(battle)->deployment_offered_at = 0;
}

static int list_hints(const struct battle *battle, struct hint hints[MAX_MODE_HINTS])
{
    (void)battle;
    hints[0] = (struct hint){ACTION_ORDERS, ACTION_NONE, N_("orders")};
    hints[1] = (struct hint){ACTION_HOLD_FIRE, ACTION_NONE, N_("no shot")};
    return 2;
}

static int list_columns(struct column columns[MAX_MODE_COLUMNS], const struct match *match,
                        const struct stats *stats)
{
    enum { HITS, DAMAGE, KILLS, DEATHS, COLUMNS };

    columns[HITS].title = _("Hits");
    columns[DAMAGE].title = _("Damage");
    columns[KILLS].title = _("Kills");
    columns[DEATHS].title = _("Deaths");
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct player_stats *player = &stats->players[slot];

        standings_cell(&columns[HITS], slot, "%d/%d", player->hits, player->shots);
        standings_cell(&columns[DAMAGE], slot, "%d", stats_total(player->dealt));
        standings_cell(&columns[KILLS], slot, "%d", player->kills);
        standings_cell(&columns[DEATHS], slot, "%d", player->deaths);
    }
    return COLUMNS;
}

const struct mode_battle conquest_battle = {
    .state_size = sizeof(struct state),
    .keymaps = KEYMAP_ORDERS,
    .tanks_return = true,
    .list_hints = list_hints,
    .take_action = take_action,
    .has_placed = has_placed,
    .jumped = jumped,
    .idle = show_tasks,
    .ask = ask,
    .list_columns = list_columns,
};
