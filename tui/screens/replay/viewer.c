#include "screens/replay/viewer.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "library/stats.h"
#include "os/clock.h"
#include "screens/field/clip.h"
#include "screens/replay/playback.h"
#include "screens/replay/takeover.h"
#include "screens/replay/timeline.h"

/* Below ROOMY_ROWS, the row of keys takes the place of the gauge while nothing plays. */
enum { ROOMY_ROWS = 28, LEAST_ROWS_FOR_KEYS = 19 };

struct viewer {
    struct screen screen;
    struct game *game; /* NULL once it has been taken over */
    struct playback playback;
    bool dragging;
};

static const int speeds[] = {10, 25, 50, 100, 200, 400, 800, 1600, 3200, 6400};

static void change_speed(struct playback *playback, int direction)
{
    int i = direction > 0 ? 0 : COUNT_OF(speeds) - 1;

    for (; i >= 0 && i < COUNT_OF(speeds); i += direction) {
        if ((speeds[i] - playback->speed) * direction > 0) {
            playback->speed = speeds[i];
            return;
        }
    }
}

static bool in_round(const struct viewer *viewer)
{
    return viewer->playback.field.animation->match.phase == PHASE_ROUND;
}

/* The first turn of the round that `turn` is in. */
static int round_start(const struct game *game, int turn)
{
    return turn < 1 ? 1 : turn - game_recap(game, turn)->round_turn + 1;
}

static int next_round_start(const struct game *game, int turn)
{
    do
        turn++;
    while (turn <= game->match.turn && game_recap(game, turn)->round_turn > 1);
    return turn;
}

/* Seeks the next highlight, going round to the first after the last. */
static void seek_highlight(struct viewer *viewer)
{
    static const char *const called[] = {
        [HIGHLIGHT_COLLAPSE] = N_("a large collapse"),
        [HIGHLIGHT_FALL] = N_("a big fall"),
        [HIGHLIGHT_KILL] = N_("a kill"),
    };
    const struct game *game = viewer->game;
    int current = playback_turn(&viewer->playback), first = 0, found = 0, place = 1, count = 0;
    char line[NARRATION_SIZE];

    for (int turn = 1; turn <= game->match.turn; turn++) {
        if (stats_highlight(game_recap(game, turn)) == HIGHLIGHT_NONE)
            continue;
        count++;
        first = first ? first : turn;
        if (!found && turn > current) {
            found = turn;
            place = count;
        }
    }
    if (!first) {
        app_notify(viewer->screen.app, _("This match has no kill, big fall or large collapse."));
        return;
    }
    found = found ? found : first;
    playback_seek(&viewer->playback, found);
    text_format(line, sizeof line, _("Highlight %1$d of %2$d: %3$s."), place, count,
                _(called[stats_highlight(game_recap(game, found))]));
    animation_say(viewer->playback.field.animation, line);
}

static bool turn_entered(void *context, const char *text, struct error *error)
{
    struct viewer *viewer = context;
    int turns = max(viewer->game->match.turn, 1);
    long long turn;

    if (!text_to_number(text, 1, turns, &turn))
        return error_set(error, _("a turn from 1 to %d"), turns);
    playback_seek(&viewer->playback, (int)turn);
    return true;
}

static void ask_turn(struct viewer *viewer, const char *typed)
{
    dialog_prompt(viewer->screen.app, &(struct prompt){.label = _("Go to turn"),
                                                       .text = typed,
                                                       .entered = turn_entered,
                                                       .context = viewer});
}

static void give_up_game(void *context)
{
    struct viewer *viewer = context;

    viewer->game = NULL;
    app_pop(&viewer->screen);
}

/* Nothing is left to play of a match that is over, so there it offers the last turn again. */
static void take_over(struct viewer *viewer)
{
    struct playback *playback = &viewer->playback;

    if (playback->field.animation->match.phase == PHASE_OVER)
        playback_seek(playback, viewer->game->match.turn);
    takeover_open(viewer->screen.app, viewer->game, playback_records_behind(playback), give_up_game,
                  viewer);
}

static void on_mouse(struct viewer *viewer, const struct key *key)
{
    struct playback *playback = &viewer->playback;

    if (key->motion != KEY_REPEATED)
        viewer->dragging =
            key->motion == KEY_PRESSED && rect_has(playback->timeline, key->x, key->y);
    if (viewer->dragging)
        playback_seek(playback, timeline_turn_at(playback->timeline, playback->turns, key->x));
}

/* The turn that a key leads to, or -1. */
static int destination(const struct viewer *viewer, const struct key *key, enum action action)
{
    int shown = field_turns_shown(&viewer->playback.field);

    if (key->code == K_WHEEL_UP || action == ACTION_TURN_BACK)
        return shown;
    if (key->code == K_WHEEL_DOWN || action == ACTION_TURN_FORWARD)
        return shown + in_round(viewer) + 1;
    if (action == ACTION_ROUND_BACK)
        return round_start(viewer->game, shown);
    if (action == ACTION_ROUND_FORWARD)
        return next_round_start(viewer->game, shown + in_round(viewer));
    if (action == ACTION_TO_START)
        return 1;
    return action == ACTION_TO_END ? viewer->game->match.turn + 1 : -1;
}

static void on_key(struct screen *screen, const struct key *key, enum action action)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct playback *playback = &viewer->playback;
    int turn = destination(viewer, key, action);

    if (turn >= 0)
        playback_seek(playback, turn);
    else if (key->code == K_MOUSE)
        on_mouse(viewer, key);
    else if (action == ACTION_PAUSE)
        playback->paused = !playback->paused;
    else if (action == ACTION_FASTER || action == ACTION_SLOWER)
        change_speed(playback, action == ACTION_FASTER ? 1 : -1);
    else if (action == ACTION_STEP)
        playback_step(playback);
    else if (action == ACTION_HIGHLIGHT)
        seek_highlight(viewer);
    else if (action == ACTION_TO_TURN)
        ask_turn(viewer, NULL);
    else if (action == ACTION_NONE && key->code >= '1' && key->code <= '9')
        ask_turn(viewer, (char[]){(char)key->code, '\0'});
    else if (action == ACTION_TAKE_OVER)
        take_over(viewer);
    else if (action == ACTION_SAVE_TURN)
        clip_save(screen->app, viewer->game, max(playback_turn(playback), 1),
                  max(playback_turn(playback), 1));
    else if (action == ACTION_LEAVE)
        app_pop(screen);
    else
        field_key(&playback->field, screen->app, action);
}

/* The match waits while anything lies over it. */
static int64_t tick(struct screen *screen, int64_t now)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct playback *playback = &viewer->playback;

    screen->waiting = false;
    if (!app_has_focus(screen)) {
        playback->field.last_tick = CLOCK_NEVER;
        return CLOCK_NEVER;
    }
    playback->field.ambience = screen->app->ambience && !playback_ended(playback);

    int64_t due = playback_tick(playback, now);
    screen->waiting = !playback->paused && !playback_ended(playback);
    return due;
}

static void draw_keys(const struct viewer *viewer, struct canvas *canvas, struct rect row)
{
    const struct playback *playback = &viewer->playback;
    const struct hint hints[] = {
        {ACTION_PAUSE, ACTION_NONE, playback->paused ? NC_("replay", "play") : N_("pause")},
        {ACTION_TURN_BACK, ACTION_TURN_FORWARD, N_("turn")},
        {ACTION_TAKE_OVER, ACTION_NONE, N_("take over")},
        {ACTION_HIGHLIGHT, ACTION_NONE, N_("highlight")},
        {ACTION_STEP, ACTION_NONE, N_("step")},
        {ACTION_LEAVE, ACTION_NONE, N_("leave")},
        {ACTION_SAVE_TURN, ACTION_NONE, N_("GIF")},
        {ACTION_ROUND_BACK, ACTION_ROUND_FORWARD, N_("round")},
        {ACTION_FASTER, ACTION_SLOWER, N_("speed")},
        {ACTION_TO_TURN, ACTION_NONE, N_("go to turn")},
        {ACTION_SCORES, ACTION_NONE, N_("scores")},
    };
    int skipped = playback_ended(playback);

    canvas_fill(canvas, row, pen_on(INK_TEXT, INK_BAR), ' ');
    hints_draw(viewer->screen.app, canvas, (struct rect){row.x + 1, row.y, row.width - 2, 1},
               hints + skipped, COUNT_OF(hints) - skipped);
}

/* At the right end of the room: the key for help and, if it fits, the one that pauses. */
static void draw_first_keys(const struct app *app, struct canvas *canvas, struct rect room,
                            bool pause_too)
{
    static const struct hint hints[] = {{ACTION_HELP, ACTION_NONE, N_("help")},
                                        {ACTION_PAUSE, ACTION_NONE, N_("pause")}};
    int end = room.x + room.width;

    for (int i = 0; i <= pause_too; i++) {
        int width =
            text_width(app_key_name(app, hints[i].action)) + 1 + text_width(_(hints[i].text));

        if (end - width >= room.x)
            hints_draw(app, canvas, (struct rect){end - width, room.y, width, 1}, &hints[i], 1);
        end -= width + 2;
    }
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct playback *playback = &viewer->playback;
    struct rect area = canvas_rect(canvas);
    bool still = playback->paused || playback_ended(playback);
    bool keys = area.height >= (still ? LEAST_ROWS_FOR_KEYS : ROOMY_ROWS);

    (void)now;
    playback->field.hud.no_gauge = keys && area.height < ROOMY_ROWS;
    area.height -= keys;
    struct rect room = playback_draw(playback, canvas, area);
    if (room.height > 0)
        draw_first_keys(screen->app, canvas, room, !keys);
    if (keys)
        draw_keys(viewer, canvas, (struct rect){0, area.height, area.width, 1});
}

static void close_viewer(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;

    playback_free(&viewer->playback);
    game_free(viewer->game);
}

void viewer_open(struct app *app, struct game *game, int turn, int speed)
{
    static const struct screen_ops ops = {on_key, tick, draw, close_viewer};
    struct viewer *viewer = app_push(app, &ops, sizeof *viewer);

    viewer->screen.keymaps = KEYMAP_VIEWER | KEYMAP_FIELD;
    viewer->screen.any_size = true;
    viewer->screen.help = N_(
        "A recorded match. On the timeline, ✗ is a kill, ▼ a big fall, ~ a large collapse and ┼ a "
        "new round; click it or type a number to go there. Taking over plays on from the turn on "
        "screen in a new file, and leaves this one as it is.");
    viewer->game = game;
    playback_init(&viewer->playback, game, turn);
    viewer->playback.speed = speed;
    viewer->playback.field.warns = true;
}
