#include "screens/menus/keys.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"

enum { PANEL_WIDTH = 72, PANEL_HEIGHT = 30, KEYS_COLUMN = 42 };
enum change { CHANGE_REPLACE, CHANGE_ADD, CHANGE_CLEAR, CHANGE_RESTORE };

struct keys_screen {
    struct screen screen;
    struct menu menu;
    bool adding; /* the key that is awaited joins the others */
};

static enum action action_at(int index)
{
    return (enum action)(ACTION_NONE + 1 + index);
}

/* Whether an action is one without which there would be no way back to this screen. */
static bool is_vital(enum action action)
{
    return action == ACTION_DOWN || action == ACTION_CHOOSE || action == ACTION_BACK;
}

static void rebind(struct app *app, enum action action, const struct binding *binding)
{
    struct bindings changed = app->bindings;

    bindings_set(&changed, action, binding);
    for (enum action other = ACTION_NONE + 1; other < ACTIONS; other++) {
        if (other == action || changed.of[other].count == app->bindings.of[other].count)
            continue;
        if (is_vital(other) && changed.of[other].count == 0) {
            app_notify(app, _("That is the last key for \"%s\""), _(action_specs[other].help));
            return;
        }
        app_notify(app, _("Taken from \"%s\""), _(action_specs[other].help));
    }
    app_keep_bindings(app, &changed);
}

static void make_change(void *context, int change)
{
    struct keys_screen *self = context;
    enum action action = action_at(self->menu.cursor);
    struct bindings defaults;

    bindings_init(&defaults);
    self->adding = change == CHANGE_ADD;
    if (change == CHANGE_CLEAR)
        rebind(self->screen.app, action, &(struct binding){0});
    else if (change == CHANGE_RESTORE)
        rebind(self->screen.app, action, &defaults.of[action]);
    else
        self->screen.grabbing = true;
}

static void offer_changes(struct keys_screen *self)
{
    enum action action = action_at(self->menu.cursor);
    int count = self->screen.app->bindings.of[action].count;
    const struct choice changes[] = {
        {_("Use another key"), NULL, CHANGE_REPLACE, false},
        {_("Add a key"), NULL, CHANGE_ADD, count == MAX_BOUND},
        {_("Have no key"), NULL, CHANGE_CLEAR, is_vital(action)},
        {_("Go back to the default"), action_specs[action].keys, CHANGE_RESTORE, false},
    };

    dialog_choose(self->screen.app, _(action_specs[action].help), NULL, changes, COUNT_OF(changes),
                  0, make_change, self);
}

static void take_key(struct keys_screen *self, const struct key *key)
{
    enum action action = action_at(self->menu.cursor);
    struct binding binding = self->screen.app->bindings.of[action];

    if (key->motion != KEY_PRESSED)
        return;
    self->screen.grabbing = false;
    if (key->code == K_ESCAPE || !key_on_keyboard(key) ||
        (key->code == 'c' && key->mods == MOD_CTRL))
        return;
    if (!self->adding)
        binding.count = 0;
    binding_remove(&binding, key);
    binding.keys[binding.count++] = (struct key){.code = key->code, .mods = key->mods};
    rebind(self->screen.app, action, &binding);
}

static void keys_key(struct screen *screen, const struct key *key, enum action action)
{
    struct keys_screen *self = (struct keys_screen *)screen;

    if (screen->grabbing) {
        take_key(self, key);
        return;
    }

    enum menu_result result = menu_key(&self->menu, key, action);
    if (result == MENU_BACK)
        app_pop(screen);
    else if (result == MENU_CHOSEN)
        offer_changes(self);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct keys_screen *self = context;
    const struct action_spec *spec = &action_specs[action_at(index)];
    bool awaited = self->screen.grabbing && index == self->menu.cursor;
    char keys[BOUND_TEXT_SIZE];

    canvas_fit(
        canvas, row.x, row.y, KEYS_COLUMN - 1,
        pen(spec->keymap == action_specs[action_at(self->menu.cursor)].keymap ? INK_TEXT : INK_DIM),
        _(spec->help));
    binding_format(keys, &self->screen.app->bindings.of[action_at(index)], true);
    canvas_fit(canvas, row.x + KEYS_COLUMN, row.y, row.width - KEYS_COLUMN,
               pen_bold(awaited ? INK_ACCENT : INK_STRONG),
               awaited ? _("Press a key (Esc cancels)") : keys);
}

static void keys_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("change")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")}};
    struct keys_screen *self = (struct keys_screen *)screen;
    struct rect room = canvas_panel(canvas, PANEL_WIDTH, PANEL_HEIGHT, _("Keys"));

    (void)now;
    canvas_text(canvas, room.x, room.y, pen(INK_ACCENT),
                keymap_title(action_specs[action_at(self->menu.cursor)].keymap));
    menu_draw(&self->menu, canvas, (struct rect){room.x, room.y + 1, room.width, room.height - 3},
              draw_entry, self);
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints));
    canvas_right(canvas, room.x + room.width, last_row(room).y, pen(INK_DIM),
                 action_specs[action_at(self->menu.cursor)].name);
}

void keys_open(struct app *app)
{
    static const struct screen_ops ops = {keys_key, NULL, keys_draw, NULL};
    struct keys_screen *self = app_push(app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU;
    self->screen.overlay = true;
    self->screen.help = N_("A key that you give to an action is taken from any other on the same "
                           "screen. The corner shows what the settings file calls the action.");
    self->menu.count = ACTIONS - 1;
}
