#include "screens/workshop/workshop.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "game/own_files.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/output_file.h"
#include "os/png_file.h"
#include "screens/menus/mode_menus.h"
#include "screens/workshop/map_editor.h"
#include "screens/workshop/tree_editor.h"
#include "workshop/catalogue.h"

#include <unistd.h>

/* Rows are counted from the first that follows the modes' entries, whose rows are negative. */
enum { ROW_NEW_MAP, ROW_NEW_OPPONENT, FIXED_ROWS, BLANK = -1 };

struct workshop {
    struct screen screen;
    struct name_list maps, opponents;
    struct name_list offered; /* by the dialog that is open */
    int template;             /* the one chosen from those, or BLANK */
    struct menu menu;
    bool had_focus;
};

void workshop_edit(struct app *app, const char *path, json_t *json)
{
    (catalogue_kind(json) == FILE_MAP ? map_editor_open : tree_editor_open)(app, path, json);
}

static int row_at(int index)
{
    return index - mode_menus_count(PLACE_WORKSHOP);
}

static int chosen_row(const struct workshop *self)
{
    return row_at(self->menu.cursor);
}

static bool is_about_a_map(const struct workshop *self, int row)
{
    return row == ROW_NEW_MAP || (row >= FIXED_ROWS && row < FIXED_ROWS + self->maps.own_count);
}

static const char *folder_at(const struct workshop *self, int row)
{
    return is_about_a_map(self, row) ? "maps" : "ai";
}

static const char *name_at(const struct workshop *self, int row)
{
    int index = row - FIXED_ROWS;

    if (is_about_a_map(self, row))
        return self->maps.names[self->maps.builtin_count + index];
    return self->opponents.names[self->opponents.builtin_count + index - self->maps.own_count];
}

/* A new file is saved at once, so that it is in the list to come back to after a hang-up. */
static bool save_new(const char *path, json_t *json, struct error *error)
{
    struct draft draft;

    draft_init(&draft, path, catalogue_kind(json), json_incref(json));
    bool saved = draft_save(&draft, path, error);

    draft_free(&draft);
    return saved;
}

static bool name_typed(void *context, const char *name, struct error *error)
{
    struct workshop *self = context;
    bool map = is_about_a_map(self, chosen_row(self));
    char path[PATH_SIZE], template[2 * TITLE_SIZE];

    if (!own_file_new_path(path, folder_at(self, chosen_row(self)), name, error))
        return false;
    if (self->template != BLANK)
        text_format(template, sizeof template, "%s%s",
                    map ? "" : "ai:", self->offered.names[self->template]);
    json_t *json = self->template == BLANK ? catalogue_new(map ? FILE_MAP : FILE_OPPONENT)
                                           : catalogue_copy(template, error);

    if (!json || !save_new(path, json, error)) {
        json_decref(json);
        return false;
    }
    workshop_edit(self->screen.app, path, json);
    return true;
}

static void template_chosen(void *context, int index)
{
    struct workshop *self = context;

    self->template = index;
    dialog_prompt(self->screen.app,
                  &(struct prompt){.label = _("Its name"), .entered = name_typed, .context = self});
}

static void offer_templates(struct workshop *self)
{
    bool map = is_about_a_map(self, chosen_row(self));
    struct choice choices[MAX_LISTED + 1] = {
        {.label = map ? _("Level ground") : _("A plain tree"), .value = BLANK}};
    struct name_list *list = &self->offered;

    *list = map ? self->maps : self->opponents;
    list->count = list->builtin_count;
    for (int i = 0; map && builtin_at("puzzles", i); i++)
        text_format(list->names[list->count++], TITLE_SIZE, "%s", builtin_at("puzzles", i)->name);
    for (int i = 0; i < list->count; i++)
        choices[i + 1] = (struct choice){.label = list->names[i],
                                         .note = i < list->builtin_count ? NULL : _("puzzle"),
                                         .value = i};
    dialog_choose(self->screen.app, _("Start from"), NULL, choices, list->count + 1, 0,
                  template_chosen, self);
}

static void edit_own(struct workshop *self)
{
    const char *folder = folder_at(self, chosen_row(self)), *name = name_at(self, chosen_row(self));
    char path[PATH_SIZE];
    struct error error;

    /* A picture or text art is never written to: its map is saved beside it. */
    bool picture = own_file_find(path, folder, name) &&
                   (png_file_detect(path) || !output_file_has_ending(path, ".json"));
    json_t *json = catalogue_read(path, &error);

    if (json_is_object(json) && (!picture || own_file_path(path, folder, name, &error))) {
        (is_about_a_map(self, chosen_row(self)) ? map_editor_open
                                                : tree_editor_open)(self->screen.app, path, json);
        return;
    }
    app_notify(self->screen.app, "%s", json ? _("That file holds no JSON object.") : error.text);
    json_decref(json);
}

static void delete_own(void *context)
{
    struct workshop *self = context;
    char path[PATH_SIZE];
    struct error error;

    if (own_file_find(path, folder_at(self, chosen_row(self)), name_at(self, chosen_row(self))) &&
        unlink(path) != 0 && !file_error(&error, path))
        app_notify(self->screen.app, "%s", error.text);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct workshop *self = (struct workshop *)screen;
    enum menu_result result = menu_key(&self->menu, key, action);
    int row = chosen_row(self);

    if (result == MENU_BACK)
        app_pop(screen);
    else if (action == ACTION_REMOVE && row >= FIXED_ROWS)
        dialog_confirm(screen->app, _("Delete this file for good?"), _("Delete"), delete_own, self);
    else if (result == MENU_CHOSEN && row < 0)
        mode_menus_entry(PLACE_WORKSHOP, self->menu.cursor)->open(screen->app);
    else if (result == MENU_CHOSEN)
        (row < FIXED_ROWS ? offer_templates : edit_own)(self);
}

static void list_files(struct workshop *self)
{
    own_files_list(&self->maps, "maps");
    own_files_list(&self->opponents, "ai");
    self->menu.count = mode_menus_count(PLACE_WORKSHOP) + FIXED_ROWS + self->maps.own_count +
                       self->opponents.own_count;
    self->menu.cursor = min(self->menu.cursor, self->menu.count - 1);
}

static int64_t tick(struct screen *screen, int64_t now)
{
    struct workshop *self = (struct workshop *)screen;

    (void)now;
    if (app_has_focus(screen) && !self->had_focus)
        list_files(self);
    self->had_focus = app_has_focus(screen);
    return CLOCK_NEVER;
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const char *const labels[FIXED_ROWS] = {_("New map or puzzle"), _("New opponent")};
    const struct workshop *self = context;
    int at = row_at(index);
    const char *kind = at < FIXED_ROWS ? "" : is_about_a_map(self, at) ? _("map") : _("opponent");
    int end = canvas_right(canvas, row.x + row.width, row.y, pen(INK_DIM), kind);

    canvas_fit(canvas, row.x, row.y, end - row.x - 1, pen(INK_STRONG),
               at < 0            ? _(mode_menus_entry(PLACE_WORKSHOP, index)->label)
               : at < FIXED_ROWS ? labels[at]
                                 : name_at(self, at));
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct workshop *self = (struct workshop *)screen;
    const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("choose")},
                                 {ACTION_BACK, ACTION_NONE, N_("back")},
                                 {ACTION_REMOVE, ACTION_NONE, N_("delete")}};
    int rows = min(self->menu.count, canvas->height - 8);
    struct rect room = canvas_panel(canvas, 50, rows + 4, _("Workshop"));

    (void)now;
    menu_draw(&self->menu, canvas, (struct rect){room.x, room.y, room.width, rows}, draw_entry,
              self);
    hints_draw(screen->app, canvas, last_row(room), hints,
               COUNT_OF(hints) - (chosen_row(self) < FIXED_ROWS));
}

void workshop_open(struct app *app)
{
    static const struct screen_ops ops = {.key = key, .tick = tick, .draw = draw};
    struct workshop *self = app_push(app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU | KEYMAP_EDITOR;
    self->screen.overlay = true;
    self->screen.help =
        N_("What you make here is offered wherever the built-in maps and opponents are.");
    list_files(self);
}
