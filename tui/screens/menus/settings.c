#include "screens/menus/settings.h"

#include "app/dialog.h"
#include "app/menu.h"
#include "app/prefs.h"
#include "base/arith.h"
#include "base/languages.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/colour.h"
#include "canvas/prose.h"
#include "screens/menus/keys.h"

enum { PANEL_WIDTH = 64, VALUE_COLUMN = 24, NOTE_ROWS = 3 };
enum { ENTRY_KEYS = SETTINGS, ENTRIES };

static const struct {
    const char *label, *note;
} entries[ENTRIES] = {
    [SETTING_NAME] = {N_("Name"), N_("What you are called in quick matches and in rooms.")},
    [SETTING_LANGUAGE] = {N_("Language"),
                          N_("Auto follows your locale. Without UTF-8 the game is in English.")},
    [SETTING_GLYPHS] = {N_("Glyphs"),
                        N_("Try blocks if your font lacks braille or shows its empty dots. "
                           "Pixels need kitty graphics.")},
    [SETTING_COLOURS] = {N_("Colours"),
                         N_("At most what the terminal has. Auto uses all its colours, or none "
                            "if NO_COLOR is set.")},
    [SETTING_BACKGROUND] = {N_("Background"),
                            N_("Whether your terminal is dark or light. Auto asks it.")},
    [SETTING_SPEED] = {N_("Speed"), N_("Of shells and falling ground. It never changes a result.")},
    [SETTING_REDUCED_MOTION] = {N_("Reduced motion"),
                                N_("Stills dust, smoke, flashes and the nuke's cloud.")},
    [SETTING_TAP_TO_FIRE] = {N_("Tap to fire"),
                             N_("One tap starts the charge and another fires, in "
                                "place of holding the key down.")},
    [SETTING_MOUSE] = {N_("Mouse"),
                       N_("Aims, charges and works the menus. Turn it off to select text.")},
    [SETTING_BELL] = {N_("Bell"), N_("Rings when it is your turn in a room.")},
    [SETTING_RIVALS_SPEAK] = {N_("Rivals speak"), N_("Now and then a rival says a few words.")},
    [ENTRY_KEYS] = {N_("Keys…"), N_("Give any action other keys.")},
};

struct settings_screen {
    struct screen screen;
    struct menu menu;
};

static bool take_name(void *context, const char *text, struct error *error)
{
    struct app *app = context;

    if ((app->claim_name && !app->claim_name(text, error)) ||
        !setting_parse(&app->settings, SETTING_NAME, text, error))
        return false;
    app_keep_setting(app, SETTING_NAME);
    return true;
}

void settings_ask_name(struct app *app, const char *label, const char *text)
{
    dialog_prompt(
        app, &(struct prompt){.label = label, .text = text, .entered = take_name, .context = app});
}

static void settings_key(struct screen *screen, const struct key *key, enum action action)
{
    struct menu *menu = &((struct settings_screen *)screen)->menu;
    struct app *app = screen->app;
    enum menu_result result = menu_key(menu, key, action);

    if (result == MENU_NOTHING)
        return;
    if (result == MENU_BACK) {
        app_pop(screen);
    } else if (menu->cursor == ENTRY_KEYS) {
        keys_open(app);
    } else if (menu->cursor == SETTING_NAME) {
        settings_ask_name(app, _("Your name"), app->settings.name);
    } else {
        setting_step(&app->settings, menu->cursor, result == MENU_LESS ? -1 : 1);
        app_keep_setting(app, menu->cursor);
    }
}

/* What has come of a setting that the terminal has a say in; else nothing. */
static void describe_effect(char *text, size_t size, const struct style *style, int index)
{
    *text = '\0';
    if (index == SETTING_GLYPHS)
        text_format(text, size, "%s",
                    style->pixels                     ? _("pixels")
                    : style->glyphs == GLYPHS_BRAILLE ? _("braille ⣀⣤⣶⣿")
                    : style->glyphs == GLYPHS_BLOCKS  ? _("blocks ▂▄▆█")
                    : style->utf8                     ? "ASCII"
                                                      : _("ASCII: no UTF-8 locale"));
    else if (index == SETTING_COLOURS && style->colours == TRUE_COLOURS)
        text_format(text, size, _("24-bit in use"));
    else if (index == SETTING_COLOURS)
        text_format(text, size, _("%d in use"), style->colours);
    else if (index == SETTING_BACKGROUND)
        text_format(text, size, "%s", style->light ? _("light") : _("dark"));
}

static void describe_value(char text[NAME_SIZE], const struct settings *settings, int index)
{
    char word[NAME_SIZE];

    setting_format(word, settings, index);
    text_format(text, NAME_SIZE, "%s",
                index == SETTING_LANGUAGE && settings->language
                    ? languages[settings->language - 1].name
                : index == SETTING_NAME ? word
                                        : _(word));
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    const struct settings_screen *self = context;
    int x = row.x + VALUE_COLUMN;
    char value[NAME_SIZE];

    canvas_text(canvas, row.x, row.y, pen(INK_TEXT), _(entries[index].label));
    if (index == ENTRY_KEYS)
        return;
    describe_effect(value, sizeof value, &canvas->style, index);
    canvas_right(canvas, row.x + row.width - 1, row.y, pen(INK_DIM), value);
    describe_value(value, &self->screen.app->settings, index);

    int end = canvas_fit(canvas, x, row.y, row.width - VALUE_COLUMN, pen_bold(INK_STRONG), value);
    if (index == self->menu.cursor && index != SETTING_NAME) {
        canvas_put(canvas, x - 2, row.y, pen(INK_ACCENT), L'◀');
        canvas_put(canvas, end + 1, row.y, pen(INK_ACCENT), L'▶');
    }
}

static void settings_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_LEFT, ACTION_RIGHT, N_("change")},
                                        {ACTION_BACK, ACTION_NONE, N_("back")},
                                        {ACTION_HELP, ACTION_NONE, N_("help")}};
    struct settings_screen *self = (struct settings_screen *)screen;
    struct rect room = canvas_panel(canvas, PANEL_WIDTH, ENTRIES + NOTE_ROWS + 4, _("Settings"));
    char path[PATH_SIZE];
    struct error error;

    (void)now;
    menu_draw(&self->menu, canvas, (struct rect){room.x, room.y, room.width, ENTRIES}, draw_entry,
              self);
    prose_draw(canvas, room, pen(INK_TEXT), _(entries[self->menu.cursor].note), -(ENTRIES + 1));
    if (!screen->app->confined)
        canvas_fit(canvas, room.x, room.y + room.height - 2, room.width, pen(INK_DIM),
                   prefs_path(path, &error) ? path : error.text);
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints));
}

void settings_open(struct app *app)
{
    static const struct screen_ops ops = {settings_key, NULL, settings_draw, NULL};
    struct settings_screen *self = app_push(app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU;
    self->screen.overlay = true;
    self->screen.help =
        N_("A change takes effect at once, and is written to the settings file. You "
           "can edit that file too: your comments in it are kept.");
    self->menu.count = ENTRIES;
}
