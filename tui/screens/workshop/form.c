#include "screens/workshop/form.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_COLUMNS = 24, VALUE_SIZE = 256 };

struct form_screen {
    struct screen screen;
    struct editor *editor;
    struct form form;
    struct menu menu;
};

/*
 * Copies the first key of a dotted name, and returns the rest of that name, or NULL if it has none.
 */
static const char *split_name(char key[VALUE_SIZE], const char *name)
{
    size_t length = strcspn(name, ".");

    text_format(key, VALUE_SIZE, "%.*s", (int)length, name);
    return name[length] ? name + length + 1 : NULL;
}

static const json_t *get_member(const json_t *object, const char *name)
{
    char key[VALUE_SIZE];
    const char *rest = split_name(key, name);
    const json_t *value = json_object_get(object, key);

    return rest ? get_member(value, rest) : value;
}

void form_set_member(json_t *object, const char *name, json_t *value)
{
    char key[VALUE_SIZE];
    const char *rest = split_name(key, name);

    if (rest) {
        json_t *old = json_object_get(object, key),
               *inner = json_is_object(old) ? json_copy(old) : json_object();

        form_set_member(inner, rest, value);
        value = json_object_size(inner) > 0 ? json_incref(inner) : NULL;
        json_decref(inner);
    }
    if (value)
        json_object_set_new(object, key, value);
    else
        json_object_del(object, key);
}

const json_t *form_file(struct editor *editor)
{
    return draft_json(&editor->draft);
}

void form_set_in_file(struct editor *editor, const char *name, json_t *value)
{
    json_t *file = json_copy(draft_json(&editor->draft));

    form_set_member(file, name, value);
    editor_change(editor, file);
}

void form_describe_range(char *text, size_t size, const struct param *member)
{
    *text = '\0';
    if (member->type == PARAM_NUMBER)
        text_format(text, size, _("%1$d to %2$d"), member->min, member->max);
    for (int i = 0; member->type == PARAM_CHOICE && member->choices[i]; i++)
        text_append(text, size, "%s%s", i ? ", " : "", member->choices[i]);
    if (member->type == PARAM_SHOP_ITEM)
        text_format(text, size, "%s", _("text"));
}

static const json_t *value_at(struct form_screen *self, int index)
{
    return get_member(self->form.object(self->editor), self->form.members[index].name);
}

static void describe_value(char text[VALUE_SIZE], const json_t *value)
{
    char *dumped = json_is_string(value) ? NULL : json_dumps(value, JSON_ENCODE_ANY);

    text_clean(text, VALUE_SIZE, dumped ? dumped : value ? json_string_value(value) : "");
    free(dumped);
}

/* "true" and "false" stand for themselves. */
static json_t *choice_value(const char *word)
{
    return strcmp(word, "true") == 0    ? json_true()
           : strcmp(word, "false") == 0 ? json_false()
                                        : json_string(word);
}

/* A choice goes through being left out, too. */
static void step(struct form_screen *self, int way)
{
    const struct param *member = &self->form.members[self->menu.cursor];
    const json_t *value = value_at(self, self->menu.cursor);
    char text[VALUE_SIZE];
    int count = 0, index = -1;

    if (member->type == PARAM_NUMBER) {
        json_int_t number = json_is_integer(value) ? json_integer_value(value) : member->otherwise;

        number = number < member->min   ? member->min
                 : number > member->max ? member->max
                                        : number + way;
        self->form.set(self->editor, member->name,
                       json_integer(number < member->min   ? member->min
                                    : number > member->max ? member->max
                                                           : number));
    } else if (member->type == PARAM_CHOICE) {
        describe_value(text, value);
        for (; member->choices[count]; count++)
            index = text_same(text, member->choices[count]) ? count : index;
        index = ((index < 0 ? count : index) + way + count + 1) % (count + 1);
        self->form.set(self->editor, member->name,
                       index < count ? choice_value(member->choices[index]) : NULL);
    }
}

static bool typed(void *context, const char *text, struct error *error)
{
    struct form_screen *self = context;
    const struct param *member = &self->form.members[self->menu.cursor];
    long long number;

    if (!*text_fold(text).text)
        self->form.set(self->editor, member->name, NULL);
    else if (member->type != PARAM_NUMBER)
        self->form.set(self->editor, member->name, json_string(text));
    else if (text_to_number(text, member->min, member->max, &number))
        self->form.set(self->editor, member->name, json_integer(number));
    else
        return error_set(error, _("expected a number from %1$d to %2$d"), member->min, member->max);
    return true;
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct form_screen *self = (struct form_screen *)screen;
    enum menu_result result = menu_key(&self->menu, key, action);
    const struct param *member = &self->form.members[self->menu.cursor];
    char text[VALUE_SIZE];

    describe_value(text, value_at(self, self->menu.cursor));
    if (result == MENU_BACK)
        app_pop(screen);
    else if (action == ACTION_REMOVE)
        self->form.set(self->editor, member->name, NULL);
    else if (result == MENU_CHOSEN && member->type != PARAM_CHOICE)
        dialog_prompt(screen->app,
                      &(struct prompt){
                          .label = member->name, .text = text, .entered = typed, .context = self});
    else if (result != MENU_NOTHING)
        step(self, result == MENU_LESS ? -1 : 1);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect row, int index)
{
    struct form_screen *self = context;
    char text[VALUE_SIZE];

    describe_value(text, value_at(self, index));
    canvas_fit(canvas, row.x, row.y, NAME_COLUMNS - 1, pen(INK_TEXT),
               self->form.members[index].name);
    canvas_fit(canvas, row.x + NAME_COLUMNS, row.y, row.width - NAME_COLUMNS,
               pen(*text ? INK_STRONG : INK_FAINT), *text ? text : "-");
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct form_screen *self = (struct form_screen *)screen;
    const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("type")},
                                 {ACTION_LEFT, ACTION_RIGHT, N_("change")},
                                 {ACTION_REMOVE, ACTION_NONE, N_("leave out")},
                                 {ACTION_BACK, ACTION_NONE, N_("back")}};
    int rows = min(self->form.count, canvas->height - 12);
    struct rect room = canvas_panel(canvas, 68, rows + 6, self->form.title);
    char range[VALUE_SIZE];

    (void)now;
    menu_draw(&self->menu, canvas, (struct rect){room.x, room.y, room.width, rows}, draw_entry,
              self);
    form_describe_range(range, sizeof range, &self->form.members[self->menu.cursor]);
    canvas_wrap(canvas,
                (struct rect){room.x + MENU_INDENT, room.y + rows + 1, room.width - MENU_INDENT, 2},
                pen(INK_DIM), range);
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints));
}

void form_open(struct editor *editor, const struct form *form)
{
    static const struct screen_ops ops = {.key = key, .draw = draw};
    struct form_screen *self = app_push(editor->screen.app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU | KEYMAP_EDITOR;
    self->screen.overlay = true;
    self->screen.help =
        N_("Each line is a member of the file. One that is left out has its usual value.");
    self->editor = editor;
    self->form = *form;
    self->menu.count = form->count;
}
