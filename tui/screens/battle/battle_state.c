#include "screens/battle/battle_state.h"

#include "game/operation.h"
#include "library/store.h"
#include "os/clock.h"
#include "screens/battle/mode_battle.h"
#include "screens/battle/recorded_source.h"
#include "sim/tanks/wreck.h"

static bool caught_up(const struct battle *battle)
{
    return !animation_busy(battle->field.animation) &&
           battle->field.next == battle->source->game->record_count;
}

unsigned battle_own_seats(const struct battle *battle)
{
    return battle->source->mine & ~battle->source->game->match.resigned;
}

bool battle_my_turn(const struct battle *battle)
{
    const struct match *match = &battle->source->game->match;

    return caught_up(battle) && match->phase == PHASE_ROUND &&
           battle_own_seats(battle) >> match->active & 1;
}

bool battle_aiming(const struct battle *battle)
{
    return battle_my_turn(battle) && battle->aimed_turn == battle->source->game->match.turn + 1 &&
           !battle->fired;
}

bool battle_all_out(const struct battle *battle)
{
    const struct animation *animation = battle->field.animation;

    for (int slot = 0; slot < animation->match.setup.player_count; slot++)
        if (battle->source->mine >> slot & 1 &&
            (animation->tanks[slot].tank.alive || wreck_fires(&animation->match, slot)))
            return false;
    return animation->match.phase == PHASE_ROUND && !battle->source->shared &&
           (!battle->source->mine || !battle_hooks(battle)->tanks_return);
}

void battle_say(struct battle *battle, const char *text)
{
    if (*text)
        animation_say(battle->field.animation, text);
}

/* A room keeps its own time. */
static bool has_own_clock(const struct battle *battle)
{
    return battle->source->game->header.aim_time > 0 && !battle->source->shared;
}

int64_t battle_deadline(const struct battle *battle, int64_t now)
{
    if (!has_own_clock(battle) || !battle_aiming(battle))
        return battle->source->deadline;
    return clock_sooner(battle->aim_counted_at, now) + battle->aim_left;
}

void battle_start_clock(struct battle *battle, int64_t now)
{
    battle->aim_left = battle->source->game->header.aim_time * INT64_C(1000);
    battle->aim_counted_at = now;
}

bool battle_run_clock(struct battle *battle, int64_t now)
{
    bool runs = has_own_clock(battle) && app_has_focus(&battle->screen);

    battle->aim_left -= now - clock_sooner(battle->aim_counted_at, now);
    battle->aim_counted_at = runs ? now : CLOCK_NEVER;
    return runs && battle->aim_left <= 0;
}

/* Whether a shot that is given to the source now, or is with it, must wait for a room. */
static bool is_held_up(const struct match_source *source)
{
    return source->paused || *source->banner;
}

/*
 * The shell leaves at once, and the turn is worked out while it flies. At this keyboard the shot
 * goes to the disk first, and to the source when little work is left; a room's source takes it now.
 */
void battle_fire(struct battle *battle, int power, int64_t now)
{
    struct match_source *source = battle->source;
    struct record shot = {.kind = &shot_record,
                          .slot = source->game->match.active,
                          .command = *aiming_command(&battle->aiming, &source->game->match)};

    charge_cancel(battle->screen.app->charge);
    animation_aim(battle->field.animation, &shot.command, power);
    shot.command.power = power;
    battle->fired = true;
    battle->fired_at = now;
    battle->watched_turn = battle->aimed_turn;
    tutorial_note(&battle->tutorial, TUTORIAL_FIRE);
    if (source->shared) {
        source->ops->submit(source, &shot);
    } else {
        battle->unsent = shot;
        store_pending(source->game, &shot, 1);
    }
    if (!source->shared || !is_held_up(source))
        field_launch(&battle->field, &shot.command);
}

void battle_send_shot(struct battle *battle)
{
    struct record shot = battle->unsent;

    battle->unsent.kind = NULL;
    if (shot.kind)
        battle->source->ops->submit(battle->source, &shot);
}

bool battle_follow_shot(struct battle *battle)
{
    struct match_source *source = battle->source;
    struct field *field = &battle->field;

    /* The first tick only launches the shell, so that its frame is not kept waiting. */
    if (battle->unsent.kind &&
        (field->last_tick == CLOCK_NEVER || !game_prepare(source->game, &battle->unsent)))
        return true;
    battle_send_shot(battle);
    if (!field->animation->unconfirmed)
        return false;
    if (field->next < source->game->record_count) {
        field_confirm(field);
    } else if (!source->shared || is_held_up(source)) {
        store_pending(source->game, NULL, 0);
        field_seek(field, field->next);
    }
    return false;
}

void battle_hold_fire(struct battle *battle, int64_t now)
{
    struct command *command = aiming_command(&battle->aiming, &battle->source->game->match);

    command->hold = true;
    battle_fire(battle, command->power, now);
    command->hold = false;
}

void battle_follow_source(struct battle *battle)
{
    const struct match *match = &battle->source->game->match;
    bool retried = battle_hooks(battle)->keeps_last_try && battle->source->ops->reload &&
                   battle->field.game == battle->source->game;
    struct trails trails = battle->field.animation->trails;

    if (battle->between_rounds)
        app_pop(battle->between_rounds);
    if (battle->end_noted && match->phase != PHASE_OVER) { /* a rematch, or another try */
        battle->end_noted = false;
        battle->field.remark_count = 0;
        if (!retried)
            battle->aiming = (struct aiming){0};
    }
    battle->between_rounds = NULL;
    battle->shown = battle->promotion_offered_at = battle->shopped = battle->classed = 0;
    battle->epoch = battle->source->epoch;
    battle->aimed_turn = battle->watched_turn = 0;
    battle->moments_shown_at = match->turn;
    if (battle_hooks(battle)->jumped)
        battle_hooks(battle)->jumped(battle);
    battle->rounds_reported = match->round - (match->phase != PHASE_SHOP);
    field_switch(&battle->field, battle->source->game);
    if (retried) /* the last try is what the next is aimed by */
        battle->field.animation->trails = trails;
}

void battle_rematch(struct battle *battle)
{
    struct match_source *source = battle->source;
    struct header header;
    struct error error;
    struct game *game;

    if (source->ops->rematch) {
        source->ops->rematch(source);
        return;
    }
    header_copy(&header, &source->game->header);
    operation_renew(&header);
    game = game_new(&header, &error);
    header_free(&header);
    if (!game) {
        app_notify(battle->screen.app, "%s", error.text);
        return;
    }

    const struct bot_options *bot_options = source->bot_options;
    source->ops->close(source);
    battle->source = recorded_source_open(battle->screen.app, game);
    battle->source->bot_options = bot_options;
    battle_follow_source(battle);
}
