#include "screens/battle/front_choices.h"

#include "app/dialog.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/bots.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"
#include "view/flags.h"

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
    battle->source->ops->submit(battle->source, &(struct record){.kind = &deploy_record,
                                                                 .slot = match->active,
                                                                 .what = battle->class_in_question,
                                                                 .where = site});
}

static void class_chosen(void *context, int tank_class)
{
    struct battle *battle = context;
    const struct match *match = match_of(battle);
    struct choice choices[1 + MAX_FLAGS] = {{.label = _("The base"), .value = AT_BASE}};
    char labels[MAX_FLAGS][NARRATION_SIZE];
    int count = 1;

    battle->class_in_question = tank_class;
    for (int i = 0; i < match->flag_count; i++) {
        text_format(labels[i], sizeof labels[i], "%d %s", i + 1, flags_name(match, i));
        if (deploy_site_is_offered(match, i))
            choices[count++] = (struct choice){.label = labels[i], .value = i};
    }
    dialog_choose_in_sky(battle->screen.app, _("Come back where?"), choices, count, 0, site_chosen,
                         battle);
}

void front_choices_deploy(struct battle *battle)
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
        dialog_choose(battle->screen.app, _("Come back as what?"),
                      _("You keep your promotions, and nothing can harm you until your next turn."),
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

void front_choices_order(struct battle *battle)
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
    dialog_choose_in_sky(
        battle->screen.app, _("Ask your computer allies to"), choices, match->flag_count + 1,
        conquest_of(match)->orders[side].kind == ORDER_NONE ? conquest_of(match)->objective
                                                            : conquest_of(match)->orders[side].flag,
        order_chosen, battle);
}

void front_choices_show_tasks(struct battle *battle)
{
    const char *const words[] = {"", _("takes %d"), _("holds %d"), _("shells %d")};
    struct animation *animation = battle->field.animation;
    const struct match *match = &animation->match;
    unsigned mine = battle->source->mine;

    if (battle->tasks_shown_at == battle->field.next)
        return;
    battle->tasks_shown_at = battle->field.next;
    struct bots *bots = bots_new();

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        struct task tasks[MAX_PLAYERS];
        bool friendly = mine == 0;

        for (int other = 0; other < match->setup.player_count; other++)
            friendly |= mine >> other & 1 && match_allied(match, slot, other);
        bots_tasks(bots, battle->source->game, match, slot, tasks);
        text_format(animation->notes[slot], TITLE_SIZE,
                    words[friendly ? tasks[slot].kind : TASK_NONE], tasks[slot].flag + 1);
    }
    bots_free(bots);
}
