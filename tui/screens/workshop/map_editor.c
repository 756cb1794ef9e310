#include "screens/workshop/map_editor.h"

#include "base/arith.h"
#include "base/translate.h"
#include "game/map_warnings.h"
#include "game/roster.h"
#include "os/entropy.h"
#include "os/file.h"
#include "screens/battle/battle.h"
#include "screens/workshop/form.h"
#include "screens/workshop/map_editor_draw.h"
#include "screens/workshop/map_forms.h"
#include "workshop/map_check.h"

#include <stdlib.h>
#include <string.h>

enum { MARK_REACH_DOTS = 6 };

static void refresh(struct editor *editor)
{
    struct map_editor *self = (struct map_editor *)editor;

    map_draft_read(&self->map);
    toolbox_fit(&self->toolbox, self->map.rules);
    self->preview_is_fresh = false;
}

static void review(struct editor *editor)
{
    struct map_editor *self = (struct map_editor *)editor;
    struct problems mistakes = {0}, warnings = {0};

    map_warn_of_picture(self->map.picture.doubt, &warnings);
    if (self->map.mistakes.count == 0)
        map_check(&self->map.map, self->map.whole, &warnings, &mistakes);
    editor_show_problems(editor, mistakes.count ? &mistakes : &self->map.mistakes, &warnings);
    problems_clear(&mistakes);
    problems_clear(&warnings);
}

/* The nearest mark that the cursor is on, or would land on. */
static bool find_mark(const struct map_editor *self, struct map_mark *found)
{
    const struct tool_info *tool = toolbox_tool(&self->toolbox);
    int reach = (int)(MARK_REACH_DOTS * self->viewport.scale),
        row = spot_row(&self->map.map.ground, self->cursor), least = reach + 1;

    for (enum mark_kind kind = MARK_SPAWN; kind < MARK_KINDS; kind++) {
        for (int i = 0; i < map_draft_mark_count(&self->map, kind); i++) {
            struct spot spot = map_draft_mark_spot(&self->map, (struct map_mark){kind, i});
            int distance = max(abs(spot.x - self->cursor.x), abs(spot.y - row) / 2);

            if (distance < least && (tool->paints || tool->mark == kind)) {
                least = distance;
                *found = (struct map_mark){kind, i};
            }
        }
    }
    return least <= reach;
}

static void place_mark(struct map_editor *self)
{
    enum mark_kind kind = toolbox_tool(&self->toolbox)->mark;
    const char *type = toolbox_object(&self->toolbox, self->map.rules);
    struct error error;

    if (find_mark(self, &self->edited))
        map_forms_open_mark(&self->editor);
    else if ((type || kind != MARK_OBJECT) &&
             !map_draft_add_mark(&self->map, kind, self->cursor, type, self->toolbox.mirrored,
                                 &error))
        app_notify(self->editor.screen.app, "%s", error.text);
}

static void paint(struct map_editor *self, struct map_stroke stroke)
{
    struct error error;

    if (!map_draft_paint(&self->map, &stroke, &error))
        app_notify(self->editor.screen.app, "%s", error.text);
}

/* A tool that spans is first anchored. Hills stay so, at their end, to go on with the skyline. */
static void use_tool(struct map_editor *self)
{
    const struct tool_info *tool = toolbox_tool(&self->toolbox);
    bool moved = self->anchor.x != self->cursor.x;

    if (!tool->paints)
        place_mark(self);
    else if (!tool->spans || self->anchored)
        paint(self, map_editor_stroke(self));
    self->anchored =
        tool->spans && (!self->anchored || (tool->stroke == MAP_STROKE_HILLS && moved));
    self->anchor = self->cursor;
}

static void record_solution(void *context, json_t *solution)
{
    form_set_in_file(context, "puzzle.solution", solution);
}

static void start_test(struct map_editor *self, enum goal_test test)
{
    struct app *app = self->editor.screen.app;
    struct header header;
    struct error error;
    char name[KEY_SIZE];
    bool ok;

    header_init(&header);
    file_stem(name, sizeof name, self->editor.draft.path);
    content_set_map(&header, name, json_incref(self->map.whole));
    if (self->map.map.goal.shots > 0) {
        self->goal_watcher = (struct goal_watcher){record_solution, self};
        ok = mode_menus_test_goal(app, test, &header, &self->goal_watcher, &error);
    } else if (test == GOAL_TEST_SOLVE) {
        ok = error_set(&error, _("Only a puzzle can be solved. Choose Puzzle in the menu."));
    } else {
        content_set_rules(&header, self->map.rules_file);
        header.seat_count = max(self->map.map.spawn_count, MIN_PLAYERS);
        header.rounds = 1;
        header.no_shop = true;
        header.map_seed = entropy_seed();
        roster_seat(&header.seats[0], app->settings.name, &error);
        if (self->map.rules->class_count > 0)
            seat_set_class(&header.seats[0], self->map.rules->classes[0].kit.key);
        for (int slot = 1; slot < header.seat_count; slot++)
            content_builtin_opponent(&header.seats[slot], "3");
        roster_number_twins(&header);
        ok = battle_open_unsaved(app, &header, &error);
    }
    if (!ok)
        app_notify(app, "%s", error.text);
    header_free(&header);
}

/* The brush paints as it moves. While the mouse is down, its strokes wait to become one version. */
static void move_cursor(struct map_editor *self, int x, int y)
{
    struct spot from = self->cursor;

    self->cursor = (struct spot){clamp(x, 0, GRID_WIDTH - 1), clamp(y, 0, GRID_HEIGHT - 1)};
    if (self->toolbox.tool != TOOL_BRUSH)
        return;

    struct map_stroke stroke = toolbox_stroke(&self->toolbox, self->map.rules, from, self->cursor);
    if (self->dragging)
        map_stroke_draw(&self->map.cells, &stroke);
    else if (self->pen_down)
        paint(self, stroke);
}

/* A drag ends a line, a box or hills where it is let go. A mere click only anchors them. */
static void end_drag(struct map_editor *self)
{
    bool moved = self->anchor.x != self->cursor.x || self->anchor.y != self->cursor.y;

    if (self->dragging && self->toolbox.tool == TOOL_BRUSH) {
        map_draft_keep_painting(&self->map);
    } else if (self->dragging && self->anchored && moved) {
        use_tool(self);
        self->anchored = false;
    }
    self->dragging = false;
}

static void press(struct map_editor *self, struct spot at)
{
    end_drag(self);
    self->pen_down = false;
    move_cursor(self, at.x, at.y);
    self->dragging = self->toolbox.tool == TOOL_BRUSH || toolbox_tool(&self->toolbox)->spans;
    if (self->toolbox.tool == TOOL_BRUSH)
        move_cursor(self, at.x, at.y);
    else
        use_tool(self);
}

static void click(struct map_editor *self, const struct key *key)
{
    struct place place =
        viewport_place(&self->viewport, viewport_middle_dot(&self->viewport, key->x, key->y));
    bool on_field = rect_has(self->viewport.rect, key->x, key->y);

    if (key->motion == KEY_RELEASED)
        end_drag(self);
    else if (on_field && key->motion == KEY_PRESSED)
        press(self, (struct spot){(int)place.x, (int)place.y});
    else if (on_field)
        move_cursor(self, (int)place.x, (int)place.y);
    else if (key->motion == KEY_PRESSED)
        toolbox_choose(&self->toolbox, self->map.rules, self->editor.screen.app, key);
}

/* Arrows move by a column or half a row, and the keys for pages by eight times as much. */
static bool move_by_key(struct map_editor *self, enum action action)
{
    int step = max(1, (int)lround(self->viewport.scale * DOTS_ACROSS));
    int across = (action == ACTION_RIGHT) - (action == ACTION_LEFT) +
                 8 * ((action == ACTION_LAST) - (action == ACTION_FIRST));
    int down = (action == ACTION_DOWN) - (action == ACTION_UP) +
               8 * ((action == ACTION_PAGE_DOWN) - (action == ACTION_PAGE_UP));

    if (across || down)
        move_cursor(self, self->cursor.x + across * step, self->cursor.y + down * step);
    return across || down;
}

/* Returns false for an action that is not about the tools. */
static bool adjust_tools(struct map_editor *self, enum action action)
{
    struct toolbox *toolbox = &self->toolbox;

    if (action == ACTION_NEXT_TOOL || action == ACTION_PREVIOUS_TOOL)
        toolbox->tool = (toolbox->tool + (action == ACTION_NEXT_TOOL ? 1 : TOOLS - 1)) % TOOLS;
    else if (action == ACTION_NEXT_CHOICE || action == ACTION_PREVIOUS_CHOICE)
        toolbox_step(toolbox, self->map.rules, action == ACTION_NEXT_CHOICE ? 1 : -1);
    else if (action == ACTION_SMALLER || action == ACTION_LARGER)
        toolbox_resize(toolbox, action == ACTION_LARGER ? 1 : -1);
    else if (action == ACTION_SYMMETRY)
        toolbox->mirrored = !toolbox->mirrored;
    else if (action == ACTION_FLIP)
        toolbox->flipped = !toolbox->flipped;
    else
        return false;
    return true;
}

static void act(struct map_editor *self, enum action action)
{
    struct app *app = self->editor.screen.app;
    struct map_mark mark;

    if (action == ACTION_CHOOSE) {
        use_tool(self);
    } else if (action == ACTION_PEN) {
        self->toolbox.tool = TOOL_BRUSH;
        self->pen_down = !self->pen_down;
        move_cursor(self, self->cursor.x, self->cursor.y);
    } else if (action == ACTION_MAGNIFY) {
        self->zoom = (self->zoom + 1) % ZOOM_LEVELS;
    } else if (action == ACTION_SETTLE) {
        app_notify(app, "%s",
                   map_draft_settle(&self->map) ? _("The ground has settled.")
                                                : _("The ground is at rest already."));
    } else if (action == ACTION_TEST || action == ACTION_SOLVE) {
        start_test(self, action == ACTION_TEST ? GOAL_TEST_PLAY : GOAL_TEST_SOLVE);
    } else if (action == ACTION_REMOVE && find_mark(self, &mark)) {
        map_draft_remove_mark(&self->map, mark);
    } else if (action == ACTION_REMOVE) {
        app_notify(app, _("Nothing stands here. To remove ground, paint with air."));
    }
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct map_editor *self = (struct map_editor *)screen;
    enum tool tool = self->toolbox.tool;

    if (key->code != K_MOUSE)
        end_drag(self);
    if (key->code == K_MOUSE)
        click(self, key);
    else if (key->code == K_WHEEL_UP || key->code == K_WHEEL_DOWN)
        toolbox_resize(&self->toolbox, key->code == K_WHEEL_UP ? 1 : -1);
    else if (action == ACTION_NONE && key_types(key))
        toolbox_choose(&self->toolbox, self->map.rules, screen->app, key);
    else if (action == ACTION_BACK && self->anchored)
        self->anchored = false;
    else if (!editor_key(&self->editor, action) && !move_by_key(self, action) &&
             !adjust_tools(self, action))
        act(self, action);
    self->anchored &= self->toolbox.tool == tool && action != ACTION_UNDO;
    self->pen_down &= self->toolbox.tool == TOOL_BRUSH;
    self->preview_is_fresh = false;
}

static void close_editor(struct screen *screen)
{
    struct map_editor *self = (struct map_editor *)screen;

    end_drag(self);
    editor_close(screen);
    map_draft_free(&self->map);
    land_free(&self->land);
}

void map_editor_open(struct app *app, const char *path, json_t *json)
{
    static const struct editor_ops ops = {{key, editor_tick, map_editor_draw, close_editor},
                                          FILE_MAP,
                                          refresh,
                                          review,
                                          {{N_("Properties"), map_forms_open_properties},
                                           {N_("Puzzle"), map_forms_open_goal},
                                           {N_("Rules"), map_forms_open_rules}}};
    struct map_editor *self = editor_open(app, &ops, sizeof *self, path, json);

    self->editor.screen.keymaps |= KEYMAP_MAP_EDITOR;
    self->editor.screen.help =
        N_("Choose a tool, then paint with the keys or the mouse. Digits choose the material, and "
           "# is land, whose layers the game lays so that it stands. A line, a box or hills go "
           "from one spot to another. A fill pours up to the cursor's height. Rock stands only "
           "while it is joined to bedrock. The menu has the title, the sky and what makes a "
           "puzzle; solving one in the test records its solution.");
    self->map.draft = &self->editor.draft;
    self->cursor = (struct spot){GRID_WIDTH / 2, GRID_HEIGHT / 2};
    toolbox_init(&self->toolbox);
    self->viewport = (struct viewport){.scale = 6};
    editor_start(&self->editor);
    if (self->map.picture.doubt)
        app_notify(app, _("Warning: %s"), self->map.picture.doubt);
}
