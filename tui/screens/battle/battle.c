#include "screens/battle/battle.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/computers.h"
#include "host/counted_source.h"
#include "library/store.h"
#include "os/clock.h"
#include "screens/battle/battle_draw.h"
#include "screens/battle/battle_keys.h"
#include "screens/battle/between_rounds/class_choice.h"
#include "screens/battle/between_rounds/moments.h"
#include "screens/battle/between_rounds/results.h"
#include "screens/battle/between_rounds/shop.h"
#include "screens/battle/by_days.h"
#include "screens/battle/coach.h"
#include "screens/battle/mode_battle.h"
#include "screens/battle/promotion_choice.h"
#include "screens/battle/recorded_source.h"
#include "screens/menus/scorebook_notice.h"
#include "sim/mode.h"
#include "sim/results/ranking.h"
#include "sim/results/resignation.h"
#include "sim/tanks/promotion.h"

#include <stdlib.h>
#include <string.h>

enum {
    FAST_FORWARD = 8,
    BANNER_MS = 2000,
    CLOUD_WAIT_MS = 2800,
    GAUGE_FRAME_MS = 33,
    SECOND_MS = 1000,
};

static void show_news(struct battle *battle, const struct match_news *news)
{
    battle->scorebook = news->scorebook;
    if (news->scorebook.trouble)
        app_print_at_exit(battle->screen.app, "%s", news->scorebook.text);
    if (*news->account)
        app_print_at_exit(battle->screen.app, "%s", news->account);
    if (*news->account_error.text)
        app_notify(battle->screen.app, "%s", news->account_error.text);
}

/*
 * Done as soon as the game ends, so that whoever leaves during the last shot still gets the news.
 */
static void note_end(struct battle *battle)
{
    const struct game *game = battle->source->game;

    if (game->match.phase != PHASE_OVER || battle->end_noted)
        return;
    battle->end_noted = true;
    battle->matches++;
    for (int slot = 0; slot < game->header.seat_count; slot++)
        battle->wins[slot] += ranking_won(&game->match, slot);
    battle->scorebook = (struct scorebook_news){0};
    if (battle->source->news)
        show_news(battle, battle->source->news);
}

static void show_notices(struct battle *battle)
{
    struct notice notice;
    struct error error;
    char line[NARRATION_SIZE];

    while (match_source_take_notice(battle->source, &notice)) {
        text_format(line, sizeof line, "%s%s%s", notice.from, *notice.from ? ": " : "",
                    notice.text);
        field_remark(&battle->field, line);
        if (battle->source->days && *notice.from && !battle->between_rounds)
            continue; /* a note has a headline of its own */
        if (battle->between_rounds || animation_busy(battle->field.animation) ||
            text_width(line) > battle->screen.app->width - 2)
            app_notify(battle->screen.app, "%s", line);
    }
    if (store_trouble(battle->source->game, &error)) {
        text_format(line, sizeof line, _("This match is no longer being saved: %s"), error.text);
        field_remark(&battle->field, line);
        app_notify(battle->screen.app, "%s", line);
    }
    if (store_news(battle->source->game, &error)) {
        field_remark(&battle->field, error.text);
        app_notify(battle->screen.app, "%s", error.text);
    }
}

/* In a room the others do not wait for ever, so a screen that falls behind skips ahead. */
static bool far_behind(const struct battle *battle)
{
    return battle->source->shared &&
           battle->source->game->match.turn > battle->field.animation->match.turn + 2;
}

static bool has_results(const struct match *match)
{
    return !mode_battle(match->setup.mode)->skips_results;
}

/* Takes up records until one needs time, or a round's results are due. */
static void show_records(struct battle *battle)
{
    struct field *field = &battle->field;
    const struct match *shown = &field->animation->match;

    for (;;) {
        if (battle->skipping_round || far_behind(battle)) {
            animation_skip(field->animation);
            if (field->next > 0)
                animation_clear_effects(field->animation);
        }
        if (animation_busy(field->animation))
            return;
        if ((far_behind(battle) || !has_results(shown)) && shown->phase == PHASE_SHOP)
            battle->rounds_reported = shown->round;
        if (shown->phase != PHASE_ROUND && battle->rounds_reported < shown->round)
            return;
        if (field->next == field->game->record_count)
            return;
        field_play(field, battle->watched_turn != shown->turn + 1);
        if (resignation_ended(shown)) { /* the results are due, even between rounds */
            battle->rounds_reported = shown->round - 1;
            battle->moments_shown_at = shown->turn;
        }
    }
}

/* Returns when to ask again, if a mushroom cloud is still rising. */
static int64_t open_results(struct battle *battle, int64_t now)
{
    const struct animation *animation = battle->field.animation;
    const struct mode_battle *hooks = battle_hooks(battle);
    const struct blast *cloud = effects_mushroom(&animation->effects, animation->now);

    if (battle->skipping_round)
        battle->moments_shown_at = animation->match.turn;
    battle->skipping_round = false;
    if (cloud && !battle->screen.app->style.still && animation->now < cloud->born + CLOUD_WAIT_MS)
        return now + GAUGE_FRAME_MS;
    if (battle->moments_shown_at != animation->match.turn && has_results(&animation->match)) {
        battle->moments_shown_at = animation->match.turn;
        if (moments_open(battle))
            return now;
    }
    battle->rounds_reported = animation->match.round;
    if (!hooks->open_results || !hooks->open_results(battle))
        results_open(battle);
    return now;
}

static void open_shop(struct battle *battle)
{
    const struct game *game = battle->source->game;
    unsigned waiting = battle_own_seats(battle) & ~battle->shopped;
    const struct mode_battle *hooks = battle_hooks(battle);

    for (int slot = 0; slot < game->header.seat_count; slot++) {
        if (!(waiting >> slot & 1) || !game_awaits(game, slot))
            continue;
        if (class_may_choose(&game->match, slot) && !(battle->classed >> slot & 1))
            class_choice_open(battle, slot);
        else if (!hooks->open_visit || !hooks->open_visit(battle, slot))
            shop_open(battle, slot);
        return;
    }
}

/* Each choice is offered once in a turn, so that a promotion can be put off until the next. */
static void offer_choices(struct battle *battle)
{
    const struct game *game = battle->source->game;

    if (battle_hooks(battle)->ask && battle_hooks(battle)->ask(battle))
        return;
    if (battle->promotion_offered_at != game->record_count &&
        promotion_due(&game->match, game->match.active)) {
        battle->promotion_offered_at = game->record_count;
        promotion_choice_open(battle);
    }
}

static void open_turn(struct battle *battle, int64_t now)
{
    const struct match_source *source = battle->source;

    battle->aimed_turn = source->game->match.turn + 1;
    battle->fired = false;
    battle->mouse_down = 0;
    battle->sent_aim.charge = POWER_MAX + 1;
    aiming_open(&battle->aiming, &source->game->match);
    tutorial_note(&battle->tutorial, TUTORIAL_WATCH);
    tutorial_choose_tip(&battle->tutorial, &source->game->match);
    battle_start_clock(battle, now);
    if (source->mine & (source->mine - 1))
        battle->banner_until = now + BANNER_MS;
    if (source->shared)
        app_bell(battle->screen.app);
}

static int64_t unless_past(int64_t time, int64_t now)
{
    return now < time ? time : CLOCK_NEVER;
}

static bool aims_alike(const struct aim *a, const struct aim *b)
{
    return a->charge == b->charge && a->command.angle == b->command.angle &&
           a->command.power == b->command.power && a->command.weapon == b->command.weapon &&
           a->command.use == b->command.use && a->command.skill == b->command.skill &&
           command_moves_alike(&a->command, &b->command);
}

static int64_t take_aim(struct battle *battle, int64_t now)
{
    struct match_source *source = battle->source;
    struct charge *charge = battle->screen.app->charge;
    struct aim aim = {*aiming_command(&battle->aiming, &source->game->match), NOT_CHARGING};
    int power;

    if (!app_has_focus(&battle->screen) || source->paused)
        charge_cancel(charge);
    if (charge_fired(charge, now, &power)) {
        battle_fire(battle, power, now);
        return now;
    }
    if (charge_active(charge))
        aim.charge = charge_gauge(charge, now);
    if (battle_run_clock(battle, now)) {
        field_remark(&battle->field, _("Time is up, and the gun fires as it stands."));
        battle_fire(battle, charge_active(charge) ? aim.charge : aim.command.power, now);
        return now;
    }
    animation_aim(battle->field.animation, &aim.command, aim.charge);
    if (source->ops->aim && !aims_alike(&aim, &battle->sent_aim))
        source->ops->aim(source, &aim);
    battle->sent_aim = aim;
    if (aim.charge != NOT_CHARGING && aim.charge < POWER_MAX)
        return clock_sooner(now + GAUGE_FRAME_MS, charge_deadline(charge));
    return clock_sooner(
        charge_deadline(charge),
        clock_sooner(unless_past(battle->banner_until, now),
                     unless_past(battle->screen.app->fire_ignored_at + FIRE_IGNORED_MS, now)));
}

/* With the animation idle: whatever comes next that is not a record. */
static int64_t ask_for_more(struct battle *battle, int64_t now)
{
    struct match_source *source = battle->source;
    struct animation *animation = battle->field.animation;
    bool focused = app_has_focus(&battle->screen);

    if (animation->match.phase != PHASE_ROUND && battle->rounds_reported < animation->match.round)
        return focused ? open_results(battle, now) : CLOCK_NEVER;
    if (battle_hooks(battle)->idle)
        battle_hooks(battle)->idle(battle);
    /* A mode that says whom it awaits may ask for a player again before the next round. */
    if (animation->match.phase != PHASE_SHOP || animation->match.setup.mode->awaits)
        battle->shopped = 0;
    if (animation->match.phase == PHASE_SHOP && focused &&
        (source->shared || !computers_due(source->game)))
        open_shop(battle);
    if (battle_my_turn(battle) && battle->aimed_turn != animation->match.turn + 1)
        open_turn(battle, now);
    if (battle_aiming(battle) && focused)
        offer_choices(battle);
    if (battle_aiming(battle))
        return take_aim(battle, now);
    if (animation->match.phase == PHASE_ROUND && source->aiming && !battle_my_turn(battle)) {
        animation_aim(animation, &source->aim.command, source->aim.charge);
        battle->watched_turn = animation->match.turn + 1;
    }
    return CLOCK_NEVER;
}

static int64_t next_second(const struct battle *battle, int64_t now)
{
    int64_t deadline = battle_deadline(battle, now);

    if (deadline == CLOCK_NEVER || deadline <= now || battle->source->paused)
        return CLOCK_NEVER;
    return now + (deadline - now - 1) % SECOND_MS + 1;
}

/* Whether this keyboard can only watch a match that others are playing. */
static bool waits_for_others(const struct battle *battle)
{
    const struct match_source *source = battle->source;

    if (!source->shared || source->days)
        return false;
    if (source->paused || animation_busy(battle->field.animation))
        return true;
    return source->game->match.phase != PHASE_OVER &&
           !(game_due_slots(source->game) & source->mine);
}

static void set_keymaps(struct battle *battle)
{
    const struct match_source *source = battle->source;

    battle->screen.keymaps = KEYMAP_BATTLE | KEYMAP_FIELD | (source->ops->say ? KEYMAP_ROOM : 0) |
                             (source->ops->undo ? KEYMAP_RANGE : 0) |
                             (source->ops->next_match ? KEYMAP_DAYS : 0) |
                             battle_hooks(battle)->keymaps |
                             (source->game->header.mode->may_hold_fire ? KEYMAP_HOLD : 0);
    battle->screen.aiming = battle_aiming(battle);
    battle->screen.fd = source->fd;
    battle->screen.wants_write = source->wants_write;
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct battle *battle = (struct battle *)screen;
    struct match_source *source = battle->source;
    struct field *field = &battle->field;
    bool running = source->shared || app_has_focus(screen);
    int64_t due = running ? source->ops->tick(source, now) : CLOCK_NEVER;
    size_t was_shown = battle->shown;

    if (source->ended || *source->next_room) {
        if (battle_hooks(battle)->source_ended)
            battle_hooks(battle)->source_ended(battle);
        app_pop(screen);
        return CLOCK_NEVER;
    }
    if (battle->epoch != source->epoch)
        battle_follow_source(battle);
    if (battle_follow_shot(battle))
        due = now;
    if (battle->between_rounds && resignation_ended(&source->game->match) && !battle->end_noted)
        app_pop(battle->between_rounds);
    show_notices(battle);
    field->ambience = screen->app->ambience && running;
    field->rivals_speak = screen->app->settings.rivals_speak;
    field->speed = running * screen->app->settings.speed * (battle->fast ? FAST_FORWARD : 1);
    field_tick(field, now);
    if (running)
        show_records(battle);
    if (!animation_busy(field->animation)) {
        due = clock_sooner(due, ask_for_more(battle, now));
        if (battle->rounds_reported == field->animation->match.round ||
            field->animation->match.phase == PHASE_ROUND)
            battle->shown = field->next;
    }
    if (source->ops->shown)
        source->ops->shown(source, battle->shown);
    if (!battle_aiming(battle) && app_has_focus(screen))
        charge_cancel(screen->app->charge);
    note_end(battle);
    field->pointed = coach_subject(battle);
    screen->waiting = waits_for_others(battle);
    set_keymaps(battle);
    due = clock_sooner(due, battle->shown != was_shown ? now : next_second(battle, now));
    return clock_sooner(due, field_tick(field, now));
}

static void close_battle(struct screen *screen)
{
    struct battle *battle = (struct battle *)screen;
    struct game *game = battle->source->game;
    struct error error;

    charge_cancel(screen->app->charge);
    if (battle->unsent.kind) {
        battle_send_shot(battle);
        note_end(battle);
    }
    if (!battle->source->ended) /* a game that disagreed with its room must not be written */
        store_sync(game);
    if (store_failing(game, &error)) {
        error_set(&error, _("The end of the match could not be saved: %s"), error.text);
        app_notify(screen->app, "%s", error.text);
        app_print_at_exit(screen->app, "%s", error.text);
    }
    if (!battle->source->shared && store_path(game) && !screen->app->confined)
        app_print_at_exit(screen->app,
                          game->match.phase == PHASE_OVER
                              ? _("The replay is in %s")
                              : _("The match is saved, for neodeol resume, in %s"),
                          store_path(game));
    free(battle->mode_state);
    field_free(&battle->field);
    battle->source->ops->close(battle->source);
    scorebook_notice_catch_up(screen->app);
}

void battle_open(struct app *app, struct match_source *source)
{
    static const struct screen_ops ops = {battle_key, tick, battle_draw, close_battle};
    struct battle *battle = app_push(app, &ops, sizeof *battle);

    battle->screen.help = N_(
        "Turn the barrel, move the pin to the power that you want, then hold the charge key and "
        "let go as the gauge reaches the pin. Mind the wind. Falls and burial hurt too, so shoot "
        "the ground from under a tank, or bring a hill down on it. The mouse aims on the field, "
        "charges while held, and sets the pin on the gauge or by the wheel.");
    battle->source = source;
    battle->end_noted = source->game->match.phase == PHASE_OVER;
    if (battle_hooks(battle)->state_size > 0)
        battle->mode_state = xcalloc(1, battle_hooks(battle)->state_size);
    scorebook_notice_catch_up(app);
    tutorial_init(&battle->tutorial);
    field_init(&battle->field, source->game);
    battle->field.warns = true;
    battle_follow_source(battle);
    if (source->days && source->mine)
        by_days_show_missed_turns(battle);
    set_keymaps(battle);
}

void battle_open_saved(struct app *app, struct game *game)
{
    battle_open(app, recorded_source_resume(app, game));
}

struct match_source *battle_open_recorded(struct app *app, const struct header *header,
                                          const char *path, struct error *error)
{
    struct game *game = game_new(header, error);

    if (!game || (path && !store_record(game, path, error))) {
        game_free(game);
        return NULL;
    }

    struct match_source *source =
        path ? recorded_source_resume(app, game) : recorded_source_open(app, game);
    battle_open(app, source);
    return source;
}

void battle_open_new(struct app *app, const struct header *header)
{
    struct error error;

    if (!battle_open_recorded(app, header, NULL, &error))
        app_notify(app, "%s", error.text);
}

bool battle_open_unsaved(struct app *app, const struct header *header, struct error *error)
{
    struct game *game = game_new(header, error);

    if (game)
        battle_open(app, local_source_open(game));
    return game != NULL;
}
