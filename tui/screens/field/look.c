/* The look cursor. */
#include "screens/field/inspect.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/material_look.h"
#include "ground/liquid.h"
#include "screens/field/mode_field.h"
#include "sim/trig.h"
#include "view/animation/shown_tank.h"
#include "view/scene/flags.h"
#include "view/scene/weak_spots.h"

#include <stdlib.h>

enum { LEAP = 8 };

struct look_screen {
    struct screen screen;
    const struct field *field;
    int column, row;
    int visited; /* the tank or, after those, the support that it last jumped to */
    struct supports supports;
    int surveyed_turn;
    struct collapse blast; /* on the range: what a blast at the cursor would do */
};

static void visit(struct look_screen *look, int slot)
{
    const struct viewport *viewport = &look->field->display.viewport;
    int spot = slot - look->field->animation->match.setup.player_count;
    struct dot dot;

    if (viewport->scale == 0 || (spot < 0 && !shown_tank_present(look->field->animation, slot)))
        return;
    dot = viewport_dot(viewport, spot < 0 ? look->field->animation->tanks[slot].at
                                          : (struct place){look->supports.list[spot].at.x,
                                                           look->supports.list[spot].at.y});
    look->column = viewport_column(viewport, dot);
    look->row = viewport_row(viewport, dot);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct look_screen *look = (struct look_screen *)screen;

    if (key->code == K_MOUSE) {
        look->column = key->x;
        look->row = key->y;
    }
    look->column += (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    look->column += LEAP * ((action == ACTION_LAST) - (action == ACTION_FIRST));
    look->row += (action == ACTION_DOWN) - (action == ACTION_UP);
    look->row += LEAP / 2 * ((action == ACTION_PAGE_DOWN) - (action == ACTION_PAGE_UP));
    if (action == ACTION_CHOOSE)
        visit(look, ++look->visited %
                        (look->field->animation->match.setup.player_count + look->supports.count));
    if (action == ACTION_BACK || action == ACTION_LOOK)
        app_pop(screen);
}

static void describe_tanks(char line[NARRATION_SIZE], const struct look_screen *look)
{
    const struct animation *animation = look->field->animation;
    const struct rules *rules = animation->match.setup.rules;
    const struct viewport *viewport = &look->field->display.viewport;
    int reach = (int)(TANK_HALF_WIDTH / (CELL_UNITS * viewport->scale * DOTS_ACROSS)) + 1;

    for (int slot = 0; slot < MAX_TANKS; slot++) {
        const struct tank *tank = &animation->tanks[slot].tank;
        struct dot dot = viewport_dot(viewport, animation->tanks[slot].at);
        int above = viewport_row(viewport, dot) - look->row;

        if (!shown_tank_present(animation, slot) ||
            abs(viewport_column(viewport, dot) - look->column) > reach || above < 0 ||
            above > reach)
            continue;
        if (slot >= MAX_PLAYERS) {
            text_append(line, NARRATION_SIZE, _("%1$s, %2$d HP. %3$s "),
                        D_(rules->objects[tank->type].kit.title), tank->hp,
                        D_(rules->objects[tank->type].kit.blurb));
            continue;
        }
        text_append(line, NARRATION_SIZE, "%s ", player_style_shape(slot));
        text_append(line, NARRATION_SIZE,
                    !tank->alive   ? _("%1$s's wreck")
                    : tank->buried ? _("%1$s's tank, %2$d HP, buried")
                                   : _("%1$s's tank, %2$d HP"),
                    animation->names.names[slot], tank->hp);
        for (int i = 0; tank->alive && i < rules->status_count; i++)
            if (tank->statuses[i])
                text_append(line, NARRATION_SIZE, ", %s", D_(rules->statuses[i].title));
        text_append(line, NARRATION_SIZE, ". ");
    }
}

static void describe_flags(char line[NARRATION_SIZE], const struct look_screen *look)
{
    const char *const assets[ASSETS] = {"", _("It gives supplies. "), _("It forecasts the wind. "),
                                        _("It has a gun. ")};
    const struct match *match = &look->field->animation->match;
    const struct viewport *viewport = &look->field->display.viewport;

    for (int i = 0; i < match->flag_count; i++) {
        struct dot dot = viewport_dot(viewport, place_of(match->flags[i].at));

        if (abs(viewport_column(viewport, dot) - look->column) <= 1 &&
            abs(viewport_row(viewport, dot) - 1 - look->row) <= 1) {
            text_append(line, NARRATION_SIZE, _("Point %1$d, %2$s, is worth %3$d. "), i + 1,
                        flags_name(match, i), match->flags[i].value);
            text_append(line, NARRATION_SIZE, "%s", assets[match->flags[i].asset]);
        }
    }
}

/* A screen cell covers many of the grid's, so this tells of the first that holds anything. */
static void describe_ground(char line[NARRATION_SIZE], const struct look_screen *look)
{
    const struct ground *ground = &look->field->animation->match.ground;
    const struct viewport *viewport = &look->field->display.viewport;
    struct place at =
        viewport_place(viewport, viewport_middle_dot(viewport, look->column, look->row));
    int x = (int)floor(at.x), y = (int)floor(at.y),
        top = ground_top(ground, clamp(x, 0, GRID_WIDTH - 1));
    enum material material, liquid = liquid_at(ground, x, y);

    for (int end = y + (int)(viewport->scale * DOTS_DOWN / 2);
         y < end && !ground_filled(ground, x, y);)
        y++;
    material = ground_at(ground, x, y);
    if (liquid != EMPTY)
        text_append(line, NARRATION_SIZE, "%s", _(material_look(liquid)->description));
    else if (material != EMPTY)
        text_append(line, NARRATION_SIZE, _(material_look(material)->description), y - top);
    else if (!ground_contains(x, max(y, 0)) || top == GRID_HEIGHT)
        text_append(line, NARRATION_SIZE, _("Open air, with nothing below."));
    else if (y > top)
        text_append(line, NARRATION_SIZE, _("A hollow, %d m deep."), (y - top));
    else
        text_append(line, NARRATION_SIZE, _("Open air, %d m above the ground."), (top - y));
}

static bool previews_blast(const struct look_screen *look)
{
    return mode_field(look->field->animation->match.setup.mode)->previews_blast;
}

/* The widest crater of the weapon in hand. */
static int blast_radius(const struct animation *animation)
{
    struct turn *turn = xcalloc(1, sizeof *turn);
    struct command command = {.angle = ANGLE_UP, .weapon = animation->aim.weapon};
    int harm[MAX_PLAYERS], radius = 0;

    turn_try(turn, &animation->match, &command, harm);
    for (int i = 0; i < turn->detonation_count; i++)
        radius = max(radius, turn->detonations[i].radius);
    free(turn);
    return radius;
}

/* Returns the support that the cursor is on, or NO_SUPPORT. */
static int draw_marks(struct look_screen *look)
{
    const struct animation *animation = look->field->animation;
    const struct viewport *viewport = &look->field->display.viewport;
    struct place at =
        viewport_place(viewport, viewport_middle_dot(viewport, look->column, look->row));
    bool stale = look->surveyed_turn != animation->match.turn;
    int chosen = NO_SUPPORT;

    if (animation_busy(animation) || animation->match.phase != PHASE_ROUND)
        return NO_SUPPORT;
    if (stale)
        supports_find(&look->supports, &animation->match);
    look->surveyed_turn = animation->match.turn;
    for (int i = 0; i < look->supports.count; i++) {
        struct dot dot = viewport_dot(
            viewport, (struct place){look->supports.list[i].at.x, look->supports.list[i].at.y});

        if (abs(viewport_column(viewport, dot) - look->column) <= 1 &&
            viewport_row(viewport, dot) == look->row)
            chosen = i;
    }
    if (previews_blast(look)) {
        if (stale || look->blast.at.x != (int)at.x || look->blast.at.y != (int)at.y)
            collapse_foresee(&look->supports.site, &animation->match,
                             (struct spot){(int)at.x, (int)at.y}, blast_radius(animation),
                             &look->blast);
        weak_spots_tint(&look->blast.shift.removed, viewport, true);
        weak_spots_tint(&look->blast.shift.left, viewport, true);
    }
    weak_spots_draw(&look->supports, viewport, previews_blast(look) ? NO_SUPPORT : chosen);
    return chosen;
}

static void draw_blast_line(const struct look_screen *look, struct canvas *canvas, struct rect row)
{
    char line[NARRATION_SIZE];

    text_format(line, sizeof line,
                look->blast.liquid == 0
                    ? _("A blast here would move %1$d m² of ground.")
                    : _("A blast here would move %1$d m² of ground and let out %2$d m² of liquid."),
                look->blast.solid + blocks_count(&look->blast.shift.removed) * BLOCK_CELLS,
                look->blast.liquid);
    canvas_fill(canvas, row, pen_on(INK_TEXT, INK_BAR), ' ');
    canvas_fit(canvas, row.x + 1, row.y, row.width - 2, pen(INK_TEXT), line);
}

static void describe_support(char line[NARRATION_SIZE], const struct look_screen *look, int index)
{
    const struct animation *animation = look->field->animation;
    const struct match *match = &animation->match;
    const struct collapse *collapse = &look->supports.list[index];
    const char *held = material_look(collapse->load)->held;

    text_append(line, NARRATION_SIZE, held ? _(held) : _("This holds back %d m² of loose ground."),
                material_is_liquid(collapse->load) ? collapse->liquid : collapse->solid);
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        struct peril peril =
            supports_peril(&look->supports, match, index, slot, match->tanks[slot].at);

        if (match->tanks[slot].alive && peril_harm(&peril) > 0) {
            text_append(line, NARRATION_SIZE, " ");
            text_append(line, NARRATION_SIZE, _("%1$s would lose about %2$d HP."),
                        animation->names.names[slot], peril_harm(&peril));
        }
    }
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_LEFT, ACTION_RIGHT, N_("move")},
                                        {ACTION_CHOOSE, ACTION_NONE, N_("next tank or mark")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")},
                                        {ACTION_HELP, ACTION_NONE, N_("help")}};
    struct look_screen *look = (struct look_screen *)screen;
    struct rect area = look->field->display.viewport.rect, row = look->field->layout.message;
    struct rect status =
        look->field->layout.hints.height ? look->field->layout.hints : look->field->layout.status;
    struct pen cursor = {INK_ACCENT, PEN_KEEP, ATTR_BOLD | ATTR_REVERSE};
    char line[NARRATION_SIZE] = "";

    (void)now;
    if (area.width <= 0 || area.height <= 0)
        return;
    look->column = clamp(look->column, area.x, area.x + area.width - 1);
    look->row = clamp(look->row, area.y, area.y + area.height - 1);
    int chosen = draw_marks(look);

    canvas_put(canvas, look->column, look->row, cursor, '+');
    canvas->caret = (struct caret){.placed = true, .x = look->column, .y = look->row};
    describe_tanks(line, look);
    describe_flags(line, look);
    if (chosen != NO_SUPPORT)
        describe_support(line, look, chosen);
    else
        describe_ground(line, look);
    if (previews_blast(look) && look->field->layout.gauge.height)
        draw_blast_line(look, canvas, look->field->layout.gauge);
    hud_draw_line(canvas, row, pen_bold(INK_ACCENT), line);
    canvas_fill(canvas, status, pen_on(INK_TEXT, INK_BAR), ' ');
    if (status.height)
        hints_draw(screen->app, canvas, (struct rect){status.x + 1, status.y, status.width - 2, 1},
                   hints, COUNT_OF(hints));
}

void look_open(struct app *app, const struct field *field)
{
    static const struct screen_ops ops = {.key = key, .draw = draw};
    struct look_screen *look = app_push(app, &ops, sizeof *look);

    look->field = field;
    look->surveyed_turn = -1;
    look->visited = max(field->animation->match.active, 0);
    visit(look, look->visited);
    look->screen.keymaps = KEYMAP_MENU | KEYMAP_FIELD;
    look->screen.overlay = look->screen.any_size = true;
    look->screen.help =
        N_("Move the cursor, or click, to learn what the ground is made of. Sand, "
           "soil and scree slide; rock falls once it is cut off from bedrock. X marks a "
           "support and D a dam that a shell or two would cut, and what they hold is lit.");
}
