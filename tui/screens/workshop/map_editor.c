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
#include "sim/flag.h"
#include "workshop/map_check.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_RADIUS = 2, MOST_RADIUS = 96, FIRST_RADIUS = 16, MARK_REACH_DOTS = 6 };

static void refresh(struct editor *editor)
{
    map_draft_read(&((struct map_editor *)editor)->map);
}

/* A landscape takes the place of any other ground. */
static void set_property(struct editor *editor, const char *name, json_t *value)
{
    json_t *file = json_copy(draft_json(&editor->draft));

    if (value && strcmp(name, "ground.landscape") == 0) {
        form_set_member(file, "ground.art", NULL);
        form_set_member(file, "ground.picture", NULL);
    }
    form_set_member(file, name, value);
    editor_change(editor, file);
}

static void open_properties(struct editor *editor)
{
    static const char *const goals[] = {"destroy", "reach", NULL};
    static const char *const classes[] = {"salvager", "scout",    "howitzer",
                                          "sapper",   "engineer", NULL};
    struct map_editor *self = (struct map_editor *)editor;
#define STOCK(key) NUMBER_PARAM("puzzle.stock." key, 0, 0, MAX_GOAL_SHOTS)
    struct form form = {
        .title = _("Properties"),
        .members = {TEXT_MEMBER("title"),
                    TEXT_MEMBER("author"),
                    TEXT_MEMBER("blurb"),
                    CHOICE_PARAM("sky", 0, sky_names),
                    NUMBER_PARAM("wind", 0, -4, 4),
                    CHOICE_PARAM("ground.landscape", 0, self->landscapes),
                    NUMBER_PARAM("ground.seed", 0, 0, INT32_MAX),
                    NUMBER_PARAM("puzzle.shots", 0, 1, MAX_GOAL_SHOTS),
                    CHOICE_PARAM("puzzle.goal", 0, goals),
                    CHOICE_PARAM("puzzle.class", 0, classes),
                    STOCK("cluster"),
                    STOCK("digger"),
                    STOCK("roller"),
                    STOCK("skipper"),
                    STOCK("driver"),
                    STOCK("borer"),
                    STOCK("shockwave"),
                    STOCK("mound"),
                    STOCK("solvent"),
                    STOCK("kiln"),
                    STOCK("mine"),
                    STOCK("cloudburst"),
                    STOCK("magma")},
        .object = form_file,
        .set = set_property,
    };
#undef STOCK

    while (form.members[form.count].name)
        form.count++;
    form_open(editor, &form);
}

static void review(struct editor *editor)
{
    struct map_editor *self = (struct map_editor *)editor;
    struct problems mistakes = {0}, warnings = {0};
    struct error ignored;

    map_warn_of_picture(self->map.picture.doubt, &warnings);
    if (self->map.mistakes.count == 0)
        map_check(&self->map.map, self->map.whole, &warnings, &mistakes);
    editor_show_problems(editor, mistakes.count ? &mistakes : &self->map.mistakes, &warnings);
    problems_finish(&mistakes, &ignored);
    problems_finish(&warnings, &ignored);
}

static const json_t *edited_mark(struct editor *editor)
{
    return map_draft_mark_json(draft_json(&editor->draft), ((struct map_editor *)editor)->edited);
}

static void set_in_mark(struct editor *editor, const char *name, json_t *value)
{
    json_t *file = json_deep_copy(draft_json(&editor->draft));

    form_set_member(map_draft_mark_json(file, ((struct map_editor *)editor)->edited), name, value);
    editor_change(editor, file);
}

static void open_mark(struct map_editor *self, struct map_mark mark)
{
    static const char *const flags[] = {"true", NULL};
    const struct param own[MARK_KINDS][4] = {
        [MARK_SPAWN] = {NUMBER_PARAM("hp", 100, 1, 999), CHOICE_PARAM("ally", 0, flags)},
        [MARK_OBJECT] = {TEXT_MEMBER("type")},
        [MARK_FLAG] = {TEXT_MEMBER("name"), NUMBER_PARAM("radius", 48, 8, 200),
                       NUMBER_PARAM("value", 1, 1, 9), CHOICE_PARAM("asset", 0, asset_names)},
    };
    struct form form = {
        _("Properties"),
        2,
        {NUMBER_PARAM("x", 0, 0, GRID_WIDTH - 1), NUMBER_PARAM("y", 0, 0, GRID_HEIGHT - 1)},
        edited_mark,
        set_in_mark};

    for (int i = 0; i < COUNT_OF(own[0]) && own[mark.kind][i].name; i++)
        form.members[form.count++] = own[mark.kind][i];
    self->edited = mark;
    form_open(&self->editor, &form);
}

/* The nearest mark that the cursor is on, or would land on. */
static bool find_mark(const struct map_editor *self, struct map_mark *found)
{
    int reach = (int)(MARK_REACH_DOTS * self->viewport.scale),
        row = spot_row(&self->map.map.ground, self->cursor), least = reach + 1;

    for (enum mark_kind kind = MARK_SPAWN; kind < MARK_KINDS; kind++) {
        for (int i = 0; i < map_draft_mark_count(&self->map, kind); i++) {
            struct spot spot = map_draft_mark_spot(&self->map, (struct map_mark){kind, i});
            int distance = max(abs(spot.x - self->cursor.x), abs(spot.y - row) / 2);

            if (distance < least &&
                (map_tools[self->tool].paints || map_tools[self->tool].mark == kind)) {
                least = distance;
                *found = (struct map_mark){kind, i};
            }
        }
    }
    return least <= reach;
}

static void use_tool(struct map_editor *self, struct spot from)
{
    struct map_mark mark;
    struct error error;

    if (self->tool == TOOL_BRUSH)
        map_draft_stroke(&self->map, from, self->cursor, self->radius, self->material);
    else if (self->tool == TOOL_FILL)
        map_draft_fill(&self->map, self->cursor, self->material);
    else if (find_mark(self, &mark))
        open_mark(self, mark);
    else if (!map_draft_add_mark(&self->map, map_tools[self->tool].mark, self->cursor,
                                 map_editor_objects[self->object], &error))
        app_notify(self->editor.screen.app, "%s", error.text);
    if (map_tools[self->tool].paints && !self->painting)
        map_draft_keep_painting(&self->map);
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
        ok = error_set(&error,
                       _("Only a puzzle can be solved. Give the map its shots in Properties."));
    } else {
        content_builtin_rules(&header, CONTENT_USUAL_RULES);
        header.seat_count = max(self->map.map.spawn_count, MIN_PLAYERS);
        header.rounds = 1;
        header.no_shop = true;
        header.map_seed = entropy_seed();
        roster_seat(&header.seats[0], app->settings.name, &error);
        seat_set_class(&header.seats[0], "salvager");
        for (int slot = 1; slot < header.seat_count; slot++)
            content_builtin_opponent(&header.seats[slot], "3");
        roster_number_twins(&header);
        ok = battle_open_unsaved(app, &header, &error);
    }
    if (!ok)
        app_notify(app, "%s", error.text);
    header_free(&header);
}

static void move_cursor(struct map_editor *self, int x, int y)
{
    struct spot from = self->cursor;

    self->cursor = (struct spot){clamp(x, 0, GRID_WIDTH - 1), clamp(y, 0, GRID_HEIGHT - 1)};
    if (self->tool == TOOL_BRUSH && (self->pen_down || self->painting))
        use_tool(self, from);
}

/* Choosing a fuel that is chosen already sets it alight. */
static void choose(struct map_editor *self, int index)
{
    if (self->tool == TOOL_OBJECT && index >= 0 && index < OBJECT_CHOICES)
        self->object = index;
    else if (map_tools[self->tool].paints && index >= 0 && index < MATERIALS)
        self->material = index == (int)self->material && material_row(self->material)->burns_as
                             ? material_row(self->material)->burns_as
                             : (enum material)index;
}

static void end_stroke(struct map_editor *self)
{
    if (self->painting)
        map_draft_keep_painting(&self->map);
    self->painting = false;
}

static void click(struct map_editor *self, const struct key *key)
{
    struct place place =
        viewport_place(&self->viewport, viewport_middle_dot(&self->viewport, key->x, key->y));

    if (key->motion == KEY_RELEASED) {
        end_stroke(self);
    } else if (rect_has(self->viewport.rect, key->x, key->y)) {
        self->pen_down = false;
        move_cursor(self, (int)place.x, (int)place.y);
        self->painting |= key->motion == KEY_PRESSED && self->tool == TOOL_BRUSH;
        if (key->motion == KEY_PRESSED)
            use_tool(self, self->cursor);
    } else if (key->motion == KEY_PRESSED) {
        for (enum tool tool = 0; tool < TOOLS; tool++)
            self->tool = rect_has(self->tool_places[tool], key->x, key->y) ? tool : self->tool;
        for (int i = 0; i < MATERIALS; i++)
            if (rect_has(self->choice_places[i], key->x, key->y))
                choose(self, i);
    }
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

static void act(struct map_editor *self, enum action action)
{
    struct app *app = self->editor.screen.app;
    struct map_mark mark;

    if (action == ACTION_CHOOSE) {
        use_tool(self, self->cursor);
    } else if (action == ACTION_NEXT_TOOL || action == ACTION_PREVIOUS_TOOL) {
        self->tool = (self->tool + (action == ACTION_NEXT_TOOL ? 1 : TOOLS - 1)) % TOOLS;
        self->pen_down = false;
    } else if (action == ACTION_SMALLER || action == ACTION_LARGER) {
        self->radius = clamp(action == ACTION_LARGER ? self->radius * 3 / 2 : self->radius * 2 / 3,
                             LEAST_RADIUS, MOST_RADIUS);
    } else if (action == ACTION_PEN) {
        self->tool = TOOL_BRUSH;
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

    if (key->code == K_MOUSE) {
        click(self, key);
        return;
    }
    end_stroke(self);
    if (key->code == K_WHEEL_UP || key->code == K_WHEEL_DOWN)
        act(self, key->code == K_WHEEL_UP ? ACTION_LARGER : ACTION_SMALLER);
    else if (action == ACTION_NONE && key_types(key))
        choose(self, (int)key->code - '0' - !map_tools[self->tool].paints);
    else if (!editor_key(&self->editor, action) && !move_by_key(self, action))
        act(self, action);
}

static void close_editor(struct screen *screen)
{
    struct map_editor *self = (struct map_editor *)screen;

    end_stroke(self);
    editor_close(screen);
    map_draft_free(&self->map);
    land_free(&self->land);
}

void map_editor_open(struct app *app, const char *path, json_t *json)
{
    static const struct editor_ops ops = {
        {key, editor_tick, map_editor_draw, close_editor}, refresh, open_properties, review};
    struct map_editor *self = editor_open(app, &ops, sizeof *self, path, json);

    self->editor.screen.keymaps |= KEYMAP_MAP_EDITOR;
    self->editor.screen.help =
        N_("Move the cursor and paint, or drag with the mouse. Digits choose the material. A fill "
           "pours up to the cursor's height. Rock stands only while it is joined to bedrock. The "
           "menu has the title, the wind, the sky and what makes a puzzle; solving one in the test "
           "records its solution.");
    self->map.draft = &self->editor.draft;
    self->cursor = (struct spot){GRID_WIDTH / 2, GRID_HEIGHT / 2};
    self->material = ROCK;
    self->radius = FIRST_RADIUS;
    self->viewport = (struct viewport){.scale = 6};
    for (int i = 0; i < MAX_LANDSCAPES && landscape_at(i); i++)
        self->landscapes[i] = landscape_at(i)->id;
    editor_start(&self->editor);
    if (self->map.picture.doubt)
        app_notify(app, _("Warning: %s"), self->map.picture.doubt);
}
