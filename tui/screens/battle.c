/* The battle screen's course: it shows the table's records, and asks for the next. */
#include "screens/battle.h"

#include "base/text.h"
#include "game/bots.h"
#include "game/operation.h"
#include "game/store.h"
#include "os/clock.h"
#include "screens/launch.h"
#include "sim/arith.h"

#include <string.h>

enum {
    FAST_FORWARD = 8,
    BANNER_MS = 2000,
    CLOUD_WAIT_MS = 2800,
    GAUGE_FRAME_MS = 33,
    SECOND_MS = 1000,
};

static bool caught_up(const struct battle *battle)
{
    return !stage_busy(battle->field.stage) &&
           battle->field.next == battle->table->game->record_count;
}

static bool my_turn(const struct battle *battle)
{
    const struct match *match = &battle->table->game->match;

    return caught_up(battle) && match->phase == PHASE_ROUND &&
           battle->table->mine >> match->active & 1;
}

bool battle_aiming(const struct battle *battle)
{
    return my_turn(battle) && battle->aimed_turn == battle->table->game->match.turn + 1 &&
           !battle->fired;
}

bool battle_bystanding(const struct battle *battle)
{
    const struct stage *stage = battle->field.stage;

    for (int slot = 0; slot < stage->match.setup.player_count; slot++)
        if (battle->table->mine >> slot & 1 && stage->figures[slot].player.alive)
            return false;
    return stage->match.phase == PHASE_ROUND && !battle->table->shared;
}

void battle_say(struct battle *battle, const char *text)
{
    if (*text)
        stage_say(battle->field.stage, text);
}

void battle_fire(struct battle *battle, int power, int64_t now)
{
    struct table *table = battle->table;
    struct record shot = {.kind = RECORD_SHOT,
                          .slot = table->game->match.active,
                          .command = *aiming_command(&battle->aiming, &table->game->match)};

    charge_cancel(battle->screen.app->charge);
    stage_pose(battle->field.stage, &shot.command, power);
    shot.command.power = power;
    battle->fired = true;
    battle->fired_at = now;
    battle->watched_turn = battle->aimed_turn;
    coach_note(&battle->coach, COACH_FIRE);
    table->ops->submit(table, &shot);
}

/* Jumps to the present of the table's game, which may be another one than before. */
static void adopt(struct battle *battle)
{
    const struct match *match = &battle->table->game->match;

    if (battle->interlude)
        app_pop(battle->interlude);
    if (battle->counted && match->phase != PHASE_OVER) { /* a rematch */
        battle->counted = false;
        battle->aiming = (struct aiming){0};
        battle->field.remark_count = 0;
    }
    battle->interlude = NULL;
    battle->shown = battle->shopped = 0;
    battle->epoch = battle->table->epoch;
    battle->aimed_turn = battle->watched_turn = 0;
    battle->rounds_told = match->round - (match->phase != PHASE_SHOP);
    field_switch(&battle->field, battle->table->game);
}

void battle_rematch(struct battle *battle)
{
    struct table *table = battle->table;
    struct header header;
    struct error error;
    struct game *game;

    if (table->ops->rematch) {
        table->ops->rematch(table);
        return;
    }
    header_copy(&header, &table->game->header);
    operation_renew(&header, time(NULL));
    game = game_new(&header, &error);
    header_free(&header);
    if (!game) {
        app_notify(battle->screen.app, "%s", error.text);
        return;
    }
    table->ops->close(table);
    battle->table = launch_table(battle->screen.app, game);
    adopt(battle);
}

/* Done as soon as the game ends, so that leaving during the last shot's flight loses nothing. */
static void count_result(struct battle *battle)
{
    const struct game *game = battle->table->game;
    struct error error;

    if (game->match.phase != PHASE_OVER || battle->counted)
        return;
    battle->counted = true;
    battle->matches++;
    for (int slot = 0; slot < game->header.seat_count; slot++)
        battle->wins[slot] += operation_won(&game->match, slot);
    *battle->honours = '\0';
    if (!battle->table->shared &&
        !operation_count(game, battle->honours, sizeof battle->honours, &error))
        text_format(battle->honours, sizeof battle->honours, "Records not stored: %s", error.text);
}

static void hear_news(struct battle *battle)
{
    struct notice notice;
    struct error error;
    char line[STORY_SIZE];

    while (table_take_notice(battle->table, &notice)) {
        text_format(line, sizeof line, "%s%s%s", notice.from, *notice.from ? ": " : "",
                    notice.text);
        field_remark(&battle->field, line);
        if (battle->interlude || stage_busy(battle->field.stage) ||
            text_width(line) > battle->screen.app->width - 2)
            app_notify(battle->screen.app, "%s", line);
    }
    if (store_trouble(battle->table->game, &error)) {
        text_format(line, sizeof line, "This match is no longer being saved: %s", error.text);
        field_remark(&battle->field, line);
        app_notify(battle->screen.app, "%s", line);
    }
}

/* In a room the others do not wait for ever, so a screen that falls behind skips ahead. */
static bool far_behind(const struct battle *battle)
{
    return battle->table->shared &&
           battle->table->game->match.turn > battle->field.stage->match.turn + 2;
}

/* Takes up records until one needs time, or a round's results are due. */
static void show_records(struct battle *battle)
{
    struct field *field = &battle->field;
    const struct match *shown = &field->stage->match;

    for (;;) {
        if (battle->skipping_round || far_behind(battle)) {
            stage_skip(field->stage);
            if (field->next > 0)
                stage_calm(field->stage);
        }
        if (stage_busy(field->stage))
            return;
        if ((far_behind(battle) || field->game->rules->practice) && shown->phase == PHASE_SHOP)
            battle->rounds_told = shown->round;
        if (shown->phase != PHASE_ROUND && battle->rounds_told < shown->round)
            return;
        if (field->next == field->game->record_count)
            return;
        field_play(field, battle->watched_turn != shown->turn + 1);
    }
}

/* Returns when to ask again, if a mushroom cloud is still rising. */
static int64_t open_results(struct battle *battle, int64_t now)
{
    const struct stage *stage = battle->field.stage;
    const struct blast *cloud = effects_mushroom(&stage->effects, stage->now);

    battle->skipping_round = false;
    if (cloud && !battle->screen.app->style.still && stage->now < cloud->born + CLOUD_WAIT_MS)
        return now + GAUGE_FRAME_MS;
    battle->rounds_told = stage->match.round;
    results_open(battle);
    return now;
}

static void open_shop(struct battle *battle)
{
    const struct game *game = battle->table->game;
    unsigned waiting = battle->table->mine & ~game->left_shop & ~battle->shopped;

    for (int slot = 0; slot < game->header.seat_count && !game->header.no_shop; slot++) {
        if (waiting >> slot & 1) {
            shop_open(battle, slot);
            return;
        }
    }
}

static void open_turn(struct battle *battle, int64_t now)
{
    const struct table *table = battle->table;

    battle->aimed_turn = table->game->match.turn + 1;
    battle->fired = false;
    battle->mouse_down = 0;
    battle->told.charge = POWER_MAX + 1;
    aiming_open(&battle->aiming, &table->game->match);
    coach_note(&battle->coach, COACH_WATCH);
    if (table->mine & (table->mine - 1))
        battle->banner_until = now + BANNER_MS;
    if (table->shared)
        app_bell(battle->screen.app);
}

static int64_t unless_past(int64_t time, int64_t now)
{
    return now < time ? time : CLOCK_NEVER;
}

static int64_t take_aim(struct battle *battle, int64_t now)
{
    struct table *table = battle->table;
    struct charge *charge = battle->screen.app->charge;
    struct aim aim = {*aiming_command(&battle->aiming, &table->game->match), NOT_CHARGING};
    int power;

    if (!app_has_focus(&battle->screen) || table->paused)
        charge_cancel(charge);
    if (charge_fired(charge, now, &power)) {
        battle_fire(battle, power, now);
        return now;
    }
    if (charge_active(charge))
        aim.charge = charge_gauge(charge, now);
    stage_pose(battle->field.stage, &aim.command, aim.charge);
    if (table->ops->aim && memcmp(&aim, &battle->told, sizeof aim) != 0)
        table->ops->aim(table, &aim);
    battle->told = aim;
    if (aim.charge != NOT_CHARGING && aim.charge < POWER_MAX)
        return clock_sooner(now + GAUGE_FRAME_MS, charge_deadline(charge));
    return clock_sooner(charge_deadline(charge),
                        clock_sooner(unless_past(battle->banner_until, now),
                                     unless_past(battle->screen.app->doubted + DOUBT_MS, now)));
}

/* With the stage at rest: whatever comes next that is not a record. */
static int64_t ask_for_more(struct battle *battle, int64_t now)
{
    struct table *table = battle->table;
    struct stage *stage = battle->field.stage;
    bool free = app_has_focus(&battle->screen);

    if (stage->match.phase != PHASE_ROUND && battle->rounds_told < stage->match.round)
        return free ? open_results(battle, now) : CLOCK_NEVER;
    if (stage->match.phase != PHASE_SHOP)
        battle->shopped = 0;
    if (stage->match.phase == PHASE_SHOP && free && (table->shared || !bots_due(table->game)))
        open_shop(battle);
    if (my_turn(battle) && battle->aimed_turn != stage->match.turn + 1)
        open_turn(battle, now);
    if (battle_aiming(battle))
        return take_aim(battle, now);
    if (stage->match.phase == PHASE_ROUND && table->aiming && !my_turn(battle)) {
        stage_pose(stage, &table->aim.command, table->aim.charge);
        battle->watched_turn = stage->match.turn + 1;
    }
    return CLOCK_NEVER;
}

static int64_t next_second(const struct table *table, int64_t now)
{
    if (table->deadline == CLOCK_NEVER || table->deadline <= now || table->paused)
        return CLOCK_NEVER;
    return now + (table->deadline - now - 1) % SECOND_MS + 1;
}

static void set_keymaps(struct battle *battle)
{
    const struct table *table = battle->table;

    battle->screen.keymaps = KEYMAP_BATTLE | KEYMAP_FIELD | (table->shared ? KEYMAP_ROOM : 0) |
                             (table->ops->undo ? KEYMAP_RANGE : 0);
    battle->screen.aiming = battle_aiming(battle);
    battle->screen.fd = table->fd;
    battle->screen.wants_write = table->wants_write;
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct battle *battle = (struct battle *)screen;
    struct table *table = battle->table;
    struct field *field = &battle->field;
    bool running = table->shared || app_has_focus(screen);
    int64_t due = running ? table->ops->tick(table, now) : CLOCK_NEVER;
    size_t was_shown = battle->shown;

    if (table->ended) {
        app_pop(screen);
        return CLOCK_NEVER;
    }
    if (battle->epoch != table->epoch)
        adopt(battle);
    hear_news(battle);
    field->ambience = screen->app->ambience && running;
    field->speed = running * screen->app->settings.speed * (battle->fast ? FAST_FORWARD : 1);
    field_tick(field, now);
    if (running)
        show_records(battle);
    if (!stage_busy(field->stage)) {
        due = clock_sooner(due, ask_for_more(battle, now));
        if (battle->rounds_told == field->stage->match.round ||
            field->stage->match.phase == PHASE_ROUND)
            battle->shown = field->next;
    }
    if (table->ops->shown)
        table->ops->shown(table, battle->shown);
    if (!battle_aiming(battle) && app_has_focus(screen))
        charge_cancel(screen->app->charge);
    count_result(battle);
    set_keymaps(battle);
    due = clock_sooner(due, battle->shown != was_shown ? now : next_second(table, now));
    return clock_sooner(due, field_tick(field, now));
}

static void close_battle(struct screen *screen)
{
    struct battle *battle = (struct battle *)screen;
    const struct game *game = battle->table->game;

    charge_cancel(screen->app->charge);
    if (!battle->table->shared && store_path(game) && !screen->app->confined)
        app_farewell(screen->app,
                     game->match.phase == PHASE_OVER
                         ? "The replay is in %s"
                         : "The match is saved, for neodeol resume, in %s",
                     store_path(game));
    field_free(&battle->field);
    battle->table->ops->close(battle->table);
}

void battle_open(struct app *app, struct table *table)
{
    static const struct screen_ops ops = {battle_key, tick, battle_draw, close_battle};
    struct battle *battle = app_push(app, &ops, sizeof *battle);

    battle->screen.help =
        "Turn the barrel, move the pin to the power that you want, then hold the charge key and "
        "let go as the gauge reaches the pin. Mind the wind. Falls and burial hurt too, so shoot "
        "the ground from under a tank, or bring a hill down on it. The mouse aims on the field, "
        "charges while held, and sets the pin on the gauge or by the wheel.";
    battle->table = table;
    battle->counted = table->game->match.phase == PHASE_OVER;
    coach_init(&battle->coach);
    field_init(&battle->field, table->game);
    adopt(battle);
    set_keymaps(battle);
}
