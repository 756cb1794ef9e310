/* Look mode: a cursor, and what a weapon would do if it landed there. */
#include "screens/field/inspect.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "ground/liquid.h"
#include "os/clock.h"
#include "screens/field/look_text.h"
#include "view/animation/shown_tank.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LEAP = 8 /* columns */, SLICE_MS = 2 };

/* What a dry run is of. */
struct trial {
    struct spot at;
    int weapon;
    unsigned revision; /* of the animation */
};

struct look_screen {
    struct screen screen;
    struct field *field;
    int column, row;
    int support;    /* that the cursor is on, or NO_SUPPORT */
    int tank;       /* that the cursor is on, or NOBODY */
    struct spot at; /* the cell of the grid that the cursor stands for */
    int visited;    /* the slot that the cursor last jumped to */
    int jumps_due;  /* from support to support, rightward; they wait until the supports are found */
    int weapon;     /* that is tried in place of the one in hand */
    int weapon_turn; /* the turn for which `weapon` was chosen, or -1 */

    struct trial trial;
    enum { DRY_RUN_NONE, DRY_RUN_RUNNING, DRY_RUN_DONE } progress;
    struct dry_run dry_run;
    struct field_marks marks;
};

static const struct viewport *viewport_of(const struct look_screen *look)
{
    return &look->field->display.viewport;
}

static int weapon_tried(const struct look_screen *look)
{
    const struct animation *animation = look->field->animation;

    return look->weapon_turn == animation->match.turn ? look->weapon : animation->aim.weapon;
}

/* NULL until they have all been found. */
static const struct supports *supports_of(const struct look_screen *look)
{
    const struct dangers *dangers = look->field->dangers;

    return dangers && dangers->found ? &dangers->supports : NULL;
}

/* Whether a place shows within `columns` columns of the cursor, and at most `rows` rows below it.
 */
static bool is_near(const struct look_screen *look, struct place place, int columns, int rows)
{
    struct dot dot = viewport_dot(viewport_of(look), place);
    int below = viewport_row(viewport_of(look), dot) - look->row;

    return abs(viewport_column(viewport_of(look), dot) - look->column) <= columns && below >= 0 &&
           below <= rows;
}

static struct spot spot_of_tank(const struct animation *animation, int tank)
{
    struct point middle = tank_middle(shown_tank_point(animation, tank));

    return (struct spot){middle.x / CELL_UNITS, middle.y / CELL_UNITS};
}

/* A screen cell covers many of the grid's, and stands for the solid one nearest to its middle. */
static struct spot spot_of_cursor(const struct look_screen *look)
{
    const struct viewport *viewport = viewport_of(look);
    struct dot dot = viewport_middle_dot(viewport, look->column, look->row);
    struct spot middle = {(int)floor(viewport->corner.x + dot.x * viewport->scale),
                          (int)floor(viewport->corner.y + dot.y * viewport->scale)};
    struct spot nearest = middle;
    int across = (int)(viewport->scale * DOTS_ACROSS / 2), down = 2 * across, least = INT_MAX;

    for (int dy = -down; dy < down; dy++) {
        for (int dx = -across; dx < across; dx++) {
            if (dx * dx + dy * dy < least && ground_filled(&look->field->animation->match.ground,
                                                           middle.x + dx, middle.y + dy)) {
                least = dx * dx + dy * dy;
                nearest = (struct spot){middle.x + dx, middle.y + dy};
            }
        }
    }
    return nearest;
}

static void put_cursor(struct look_screen *look, int column, int row)
{
    struct rect area = viewport_of(look)->rect;

    look->column = clamp(column, area.x, area.x + area.width - 1);
    look->row = clamp(row, area.y, area.y + area.height - 1);
}

static void jump(struct look_screen *look, struct spot at, int support, int tank)
{
    struct dot dot = viewport_dot(viewport_of(look), place_of_spot(at));

    put_cursor(look, viewport_column(viewport_of(look), dot), viewport_row(viewport_of(look), dot));
    look->at = at;
    look->support = support;
    look->tank = tank;
}

static void move_to(struct look_screen *look, int column, int row)
{
    const struct animation *animation = look->field->animation;
    const struct supports *supports = supports_of(look);
    int reach = (int)(HALF_COLUMNS / (viewport_of(look)->scale * DOTS_ACROSS)) + 1;

    put_cursor(look, column, row);
    look->at = spot_of_cursor(look);
    look->support = NO_SUPPORT;
    look->tank = NOBODY;
    for (int tank = 0; tank < MAX_TANKS; tank++) {
        struct spot at = spot_of_tank(animation, tank);

        if (shown_tank_present(animation, tank) &&
            is_near(look, place_of_spot(at), reach, reach - 1)) {
            look->tank = tank;
            look->at = at;
        }
    }
    for (int i = 0; supports && i < supports->count; i++)
        if (is_near(look, place_of_spot(look->field->dangers->spots[i]), 0, 0))
            jump(look, look->field->dangers->spots[i], i, NOBODY);
}

static void visit_tank(struct look_screen *look, int way)
{
    const struct animation *animation = look->field->animation;
    int count = animation->match.setup.player_count;

    for (int i = 0; i < count; i++) {
        look->visited = (look->visited + way + count) % count;
        if (shown_tank_present(animation, look->visited) &&
            animation->tanks[look->visited].tank.alive)
            break;
    }
    jump(look, spot_of_tank(animation, look->visited), NO_SUPPORT, look->visited);
}

/* Goes to the next support to the right, or with a `way` of -1 to the left, and round the edge. */
static void visit_support(struct look_screen *look, int way)
{
    enum { SPOTS = GRID_WIDTH * GRID_HEIGHT };
    const struct supports *supports = supports_of(look);
    int next = NO_SUPPORT, least = INT_MAX;

    for (int i = 0; i < supports->count; i++) {
        struct spot at = look->field->dangers->spots[i];
        int ahead = way * ((at.x - look->at.x) * GRID_HEIGHT + at.y - look->at.y);

        ahead += ahead <= 0 ? SPOTS : 0;
        if (ahead < least) {
            least = ahead;
            next = i;
        }
    }
    if (next != NO_SUPPORT)
        jump(look, look->field->dangers->spots[next], next, NOBODY);
}

/* Starts on the sign that most threatens an enemy of the active tank, or else on that tank. */
static void place_first(struct look_screen *look)
{
    const struct match *match = &look->field->animation->match;
    const struct danger *worst = NULL;

    for (int slot = 0; supports_of(look) && slot < match->setup.player_count; slot++) {
        const struct danger *danger = &look->field->dangers->of[slot];

        if (match_opposed(match, slot, match->active) && danger->support != NO_SUPPORT &&
            danger->harm > (worst ? worst->harm : 0))
            worst = danger;
    }
    if (worst)
        jump(look, worst->at, worst->support, NOBODY);
    else
        visit_tank(look, 0);
}

/* Goes on to the active tank's next weapon, or with a `way` of -1 to its previous one. */
static void try_another_weapon(struct look_screen *look, int way)
{
    const struct match *match = &look->field->animation->match;
    int count = match->setup.rules->weapon_count, weapon = weapon_tried(look), number;

    for (int i = 0; match->phase == PHASE_ROUND && i < count; i++) {
        weapon = (weapon + count + way) % count;
        if (match_refusal(match, match->active, weapon, &number) == REFUSAL_NONE) {
            look->weapon = weapon;
            look->weapon_turn = match->turn;
            return;
        }
    }
}

/* The keys that drive go from support to support, and those that choose a weapon try one. */
static void take_battle_key(struct look_screen *look, const struct key *key)
{
    enum action action = bindings_find(&look->screen.app->bindings, KEYMAP_BATTLE, key);

    if (action == ACTION_DRIVE_LEFT || action == ACTION_DRIVE_RIGHT)
        look->jumps_due += action == ACTION_DRIVE_LEFT ? -1 : 1;
    else if (action == ACTION_NEXT_WEAPON || action == ACTION_PREVIOUS_WEAPON)
        try_another_weapon(look, action == ACTION_NEXT_WEAPON ? 1 : -1);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct look_screen *look = (struct look_screen *)screen;
    int across = (action == ACTION_RIGHT) - (action == ACTION_LEFT) +
                 LEAP * ((action == ACTION_LAST) - (action == ACTION_FIRST));
    int down = (action == ACTION_DOWN) - (action == ACTION_UP) +
               LEAP / 2 * ((action == ACTION_PAGE_DOWN) - (action == ACTION_PAGE_UP));

    if (action == ACTION_BACK || action == ACTION_LOOK)
        app_pop(screen);
    else if (viewport_of(look)->scale == 0)
        return;
    else if (key->code == K_MOUSE)
        move_to(look, key->x, key->y);
    else if (across || down)
        move_to(look, look->column + across, look->row + down);
    else if (action == ACTION_CHOOSE)
        visit_tank(look, 1);
    else if (action == ACTION_NONE)
        take_battle_key(look, key);
}

/* Begins a dry run if the last is out of date. A shell sinks through a liquid to its bed. */
static void choose_trial(struct look_screen *look)
{
    const struct animation *animation = look->field->animation;
    const struct match *match = &animation->match;
    struct trial trial = {look->at, weapon_tried(look), animation->revision};

    while (look->tank == NOBODY && liquid_at(&match->ground, trial.at.x, trial.at.y) != EMPTY)
        trial.at.y++;
    if (animation_busy(animation) || match->phase != PHASE_ROUND ||
        (look->tank == NOBODY && look->support == NO_SUPPORT &&
         !ground_filled(&match->ground, trial.at.x, trial.at.y))) {
        look->progress = DRY_RUN_NONE;
    } else if (look->progress == DRY_RUN_NONE || memcmp(&trial, &look->trial, sizeof trial) != 0) {
        look->trial = trial;
        look->progress = DRY_RUN_RUNNING;
        dry_run_begin(&look->dry_run, match, trial.weapon, trial.at,
                      shown_tank_point(animation, match->active));
    }
}

/* A support that threatens a tank has the colour of the tank that it would cost most. */
static void mark_supports(struct look_screen *look)
{
    const struct supports *supports = supports_of(look);
    const struct match *match = &look->field->animation->match;

    for (int i = 0; supports && i < supports->count; i++) {
        enum ink ink = INK_DIM;

        for (int slot = 0, most = DANGER_LEAST_HARM; slot < match->setup.player_count; slot++) {
            int harm = dangers_harm(look->field->dangers, i, slot);

            ink = harm >= most ? player_style_ink(slot) : ink;
            most = max(most, harm);
        }
        field_marks_add(&look->marks, dangers_sign(look->field->dangers->spots[i], ink));
    }
}

static void mark_outcome(struct look_screen *look)
{
    const struct animation *animation = look->field->animation;
    const struct dry_run *dry_run = &look->dry_run;
    const struct field_mark tints[] = {
        {MARK_BLOCKS, INK_BAD, .blocks = &dry_run->reached},
        {MARK_BLOCKS, INK_STRONG, .faint = true, .blocks = &dry_run->moved},
        {MARK_BLOCKS, INK_FIRE, .blocks = &dry_run->lit},
        {MARK_BLOCKS, INK_STRONG, .blocks = &dry_run->crater},
    };

    for (int i = 0; i < COUNT_OF(tints); i++)
        field_marks_add(&look->marks, tints[i]);
    for (int slot = 0; slot < animation->match.setup.player_count; slot++) {
        struct field_mark label = {MARK_LABEL, INK_STRONG, .from = animation->tanks[slot].at,
                                   .plated = true};
        char cost[NARRATION_SIZE] = "";

        look_text_cost(cost, animation, dry_run, slot);
        text_format(label.text, sizeof label.text, "%s", cost);
        label.from.y -= viewport_of(look)->scale * DOTS_DOWN * 2;
        if (*cost)
            field_marks_add(&look->marks, label);
    }
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct look_screen *look = (struct look_screen *)screen;

    (void)now;
    if (!supports_of(look) || look->support >= supports_of(look)->count)
        look->support = NO_SUPPORT;
    for (; supports_of(look) && look->jumps_due != 0; look->jumps_due -= sign(look->jumps_due))
        visit_support(look, sign(look->jumps_due));
    choose_trial(look);
    for (int64_t end = clock_ms() + SLICE_MS;
         look->progress == DRY_RUN_RUNNING && clock_ms() < end;)
        if (!dry_run_advance(&look->dry_run))
            look->progress = DRY_RUN_DONE;
    look->marks.count = 0;
    if (look->progress == DRY_RUN_DONE)
        mark_outcome(look);
    mark_supports(look);
    return look->progress == DRY_RUN_RUNNING ? clock_ms() + 1 : CLOCK_NEVER;
}

static void describe(char line[NARRATION_SIZE], const struct look_screen *look)
{
    const struct animation *animation = look->field->animation;
    const struct match *match = &animation->match;

    if (look->tank != NOBODY && shown_tank_present(animation, look->tank))
        look_text_tank(line, animation, look->tank);
    for (int i = 0; i < match->flag_count; i++)
        if (is_near(look, place_of(match->flags[i].at), 1, 2))
            look_text_flag(line, match, i);
    if (look->support != NO_SUPPORT && supports_of(look))
        look_text_support(line, supports_of(look), look->support);
    else if (!*line)
        look_text_ground(line, &match->ground, look->at);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_DRIVE_LEFT, ACTION_DRIVE_RIGHT, N_("next support")},
                                        {ACTION_CHOOSE, ACTION_NONE, N_("next tank")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")},
                                        {ACTION_NEXT_WEAPON, ACTION_NONE, N_("try a weapon")},
                                        {ACTION_LEFT, ACTION_RIGHT, N_("move")},
                                        {ACTION_HELP, ACTION_NONE, N_("help")}};
    struct look_screen *look = (struct look_screen *)screen;
    const struct hud_layout *layout = &look->field->layout;
    struct rect keys = layout->hints.height ? layout->hints : layout->status;
    int first_hint = !look->field->dangers; /* with no supports signed, none can be gone to */
    char line[NARRATION_SIZE] = "", outcome[NARRATION_SIZE] = "";

    (void)now;
    if (layout->field.width <= 0 || layout->field.height <= 0)
        return;
    put_cursor(look, look->column, look->row);
    canvas_put(canvas, look->column, look->row,
               (struct pen){INK_ACCENT, PEN_KEEP, ATTR_BOLD | ATTR_REVERSE}, '+');
    canvas->caret = (struct caret){.placed = true, .x = look->column, .y = look->row};
    describe(line, look);
    if (look->progress == DRY_RUN_DONE)
        look_text_outcome(outcome, look->field->animation, &look->dry_run, look->trial.weapon,
                          layout->field.width - 2);
    if (layout->gauge.height) {
        canvas_fill(canvas, layout->gauge, pen_on(INK_TEXT, INK_BAR), ' ');
        canvas_fit(canvas, layout->gauge.x + 1, layout->gauge.y, layout->gauge.width - 2,
                   pen_bold(INK_STRONG), outcome);
    } else {
        text_append(line, sizeof line, " %s", outcome);
    }
    hud_draw_line(canvas, layout->message, pen(INK_ACCENT), line);
    canvas_fill(canvas, keys, pen_on(INK_TEXT, INK_BAR), ' ');
    if (keys.height)
        hints_draw(screen->app, canvas, (struct rect){keys.x + 1, keys.y, keys.width - 2, 1},
                   hints + first_hint, COUNT_OF(hints) - first_hint);
}

static void close_look(struct screen *screen)
{
    ((struct look_screen *)screen)->field->look_marks = NULL;
}

void look_open(struct app *app, struct field *field)
{
    static const struct screen_ops ops = {key, tick, draw, close_look};
    struct look_screen *look = app_push(app, &ops, sizeof *look);

    look->field = field;
    look->support = NO_SUPPORT;
    look->tank = NOBODY;
    look->weapon_turn = -1;
    look->visited = max(field->animation->match.active, 0);
    if (viewport_of(look)->scale > 0)
        place_first(look);
    field->look_marks = &look->marks;
    look->screen.keymaps = KEYMAP_MENU | KEYMAP_FIELD;
    look->screen.overlay = look->screen.any_size = true;
    look->screen.help =
        N_("Move the cursor, or click, to see what your weapon would do there. What it would bring "
           "down turns pale, where that would go turns red, and each tank shows about what it "
           "would lose. X marks a support, in the colour of the tank that it threatens. The keys "
           "that drive go from one to the next.");
}
