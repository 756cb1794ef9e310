/* The look cursor. */
#include "screens/field/inspect.h"

#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "ground/liquid.h"
#include "view/tanks.h"

#include <stdlib.h>

enum { CELL_PX = CELL_UNITS / PIXEL_UNITS, LEAP = 8 };

struct look_screen {
    struct screen screen;
    const struct field *field;
    int column, row;
    int visited; /* the tank that it last jumped to */
};

static const char *const behaviours[MATERIALS] = {
    [SAND] = "runs almost flat",     [SOIL] = "slumps",
    [SCREE] = "holds a steep slope", [ROCK] = "stands while joined to bedrock",
    [BEDROCK] = "never moves",
};

static void visit(struct look_screen *look, int slot)
{
    const struct viewport *viewport = &look->field->display.viewport;
    struct dot dot;

    if (viewport->scale == 0 || !tanks_present(look->field->animation, slot))
        return;
    dot = viewport_dot(viewport, look->field->animation->tanks[slot].at);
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
        visit(look, ++look->visited % look->field->animation->match.setup.player_count);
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

        if (!tanks_present(animation, slot) ||
            abs(viewport_column(viewport, dot) - look->column) > reach || above < 0 ||
            above > reach)
            continue;
        if (slot >= MAX_PLAYERS) {
            text_append(line, NARRATION_SIZE, _("%1$s, %2$d HP. %3$s "),
                        rules->objects[tank->type].kit.title, tank->hp,
                        rules->objects[tank->type].kit.blurb);
            continue;
        }
        text_append(line, NARRATION_SIZE, "%s %s's ", player_style_shape(slot),
                    animation->names.names[slot]);
        text_append(line, NARRATION_SIZE, tank->alive ? "tank, %d HP%s" : "wreck", tank->hp,
                    tank->buried ? ", buried" : "");
        for (int i = 0; tank->alive && i < rules->status_count; i++)
            if (tank->statuses[i])
                text_append(line, NARRATION_SIZE, ", %s", rules->statuses[i].title);
        text_append(line, NARRATION_SIZE, ". ");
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
    enum material material;

    for (int end = y + (int)(viewport->scale * DOTS_DOWN / 2);
         y < end && !ground_filled(ground, x, y);)
        y++;
    material = ground_at(ground, x, y);
    if (liquid_at(ground, x, (int)floor(at.y)) == WATER)
        text_append(line, NARRATION_SIZE,
                    _("Here is water. It slows shells, and drowns a tank that stays under."));
    else if (liquid_at(ground, x, (int)floor(at.y)) == LAVA)
        text_append(line, NARRATION_SIZE,
                    _("Here is lava. It burns at a touch, and water turns it to rock."));
    else if (material != EMPTY)
        text_append(line, NARRATION_SIZE, "Here is %s, %d px deep. It %s.", material_name(material),
                    (y - top) * CELL_PX, behaviours[material]);
    else if (!ground_contains(x, max(y, 0)) || top == GRID_HEIGHT)
        text_append(line, NARRATION_SIZE, "Open air, with nothing below.");
    else if (y > top)
        text_append(line, NARRATION_SIZE, "A hollow, %d px deep.", (y - top) * CELL_PX);
    else
        text_append(line, NARRATION_SIZE, "Open air, %d px above the ground.", (top - y) * CELL_PX);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_LEFT, ACTION_RIGHT, "move"},
                                        {ACTION_CHOOSE, ACTION_NONE, "next tank"},
                                        {ACTION_BACK, ACTION_NONE, "back"},
                                        {ACTION_HELP, ACTION_NONE, "help"}};
    struct look_screen *look = (struct look_screen *)screen;
    struct rect area = look->field->display.viewport.rect, row = look->field->layout.message;
    struct rect status = look->field->layout.status;
    struct pen cursor = {INK_ACCENT, PEN_KEEP, ATTR_BOLD | ATTR_REVERSE};
    char line[NARRATION_SIZE] = "";

    (void)now;
    if (area.width <= 0 || area.height <= 0)
        return;
    look->column = clamp(look->column, area.x, area.x + area.width - 1);
    look->row = clamp(look->row, area.y, area.y + area.height - 1);
    canvas_put(canvas, look->column, look->row, cursor, '+');
    canvas->caret = (struct caret){.placed = true, .x = look->column, .y = look->row};
    describe_tanks(line, look);
    describe_ground(line, look);
    canvas_fill(canvas, row, pen_on(INK_TEXT, INK_BAR), ' ');
    canvas_fit(canvas, row.x + 1, row.y, row.width - 2, pen_bold(INK_ACCENT), line);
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
    look->visited = max(field->animation->match.active, 0);
    visit(look, look->visited);
    look->screen.keymaps = KEYMAP_MENU | KEYMAP_FIELD;
    look->screen.overlay = look->screen.any_size = true;
    look->screen.help = "Move the cursor, or click, to learn what the ground is made of. Sand, "
                        "soil and scree slide; rock falls once it is cut off from bedrock.";
}
