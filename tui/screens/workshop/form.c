#include "screens/workshop/form.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "canvas/prose.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_COLUMNS = 26, VALUE_SIZE = 256 };

struct form_screen {
    struct screen screen;
    struct editor *editor;
    const struct form_ops *ops;
    struct form form; /* as it was last listed */
    struct menu menu;
};

struct form_row *form_add_text(struct form *form, const char *path, const char *label)
{
    struct form_row *row = &form->rows[form->count++];

    *row = (struct form_row){.label = label, .first_option = form->option_count};
    text_format(row->path, sizeof row->path, "%s", path);
    return row;
}

struct form_row *form_add_number(struct form *form, const char *path, const char *label,
                                 int otherwise, int min, int max)
{
    struct form_row *row = form_add_text(form, path, label);

    row->type = FORM_ROW_NUMBER;
    row->otherwise = otherwise;
    row->min = min;
    row->max = max;
    return row;
}

struct form_row *form_add_choice(struct form *form, const char *path, const char *label)
{
    struct form_row *row = form_add_text(form, path, label);

    row->type = FORM_ROW_CHOICE;
    return row;
}

void form_add_option(struct form *form, const char *key, const char *title)
{
    form->options[form->option_count++] = (struct form_option){key, title};
    form->rows[form->count - 1].option_count++;
}

struct form_row *form_add_param(struct form *form, const struct param *param)
{
    if (param->type == PARAM_NUMBER)
        return form_add_number(form, param->name, param->name, param->otherwise, param->min,
                               param->max);
    if (param->type != PARAM_CHOICE)
        return form_add_text(form, param->name, param->name);

    struct form_row *row = form_add_choice(form, param->name, param->name);
    for (int i = 0; param->choices[i]; i++)
        form_add_option(form, param->choices[i], param->choices[i]);
    return row;
}

/* Copies the first key of a path, and returns the rest of that path, or NULL if it has none. */
static const char *split_path(char key[VALUE_SIZE], const char *path)
{
    size_t length = strcspn(path, ".");

    text_format(key, VALUE_SIZE, "%.*s", (int)length, path);
    return path[length] ? path + length + 1 : NULL;
}

const json_t *form_get_member(const json_t *object, const char *path)
{
    char key[VALUE_SIZE];
    const char *rest = split_path(key, path);
    const json_t *value = json_object_get(object, key);

    return rest ? form_get_member(value, rest) : value;
}

void form_set_member(json_t *object, const char *path, json_t *value)
{
    char key[VALUE_SIZE];
    const char *rest = split_path(key, path);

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

void form_set_in_file(struct editor *editor, const char *path, json_t *value)
{
    json_t *file = json_copy(draft_json(&editor->draft));

    form_set_member(file, path, value);
    editor_change(editor, file);
}

void form_describe_range(char *text, size_t size, const struct form *form, int index)
{
    const struct form_row *row = &form->rows[index];

    text_format(text, size, "%s", row->type == FORM_ROW_TEXT ? _("text") : "");
    if (row->type == FORM_ROW_NUMBER)
        text_format(text, size, _("%1$d to %2$d"), row->min, row->max);
    for (int i = 0; i < row->option_count; i++)
        text_append(text, size, "%s%s", i ? ", " : "", form->options[row->first_option + i].title);
}

/* Lists the form as the draft is now, and returns the row at the cursor. */
static const struct form_row *list(struct form_screen *self)
{
    self->form.count = self->form.option_count = 0;
    self->ops->list(self->editor, &self->form);
    self->menu.count = self->form.count;
    self->menu.cursor = min(self->menu.cursor, self->form.count - 1);
    return &self->form.rows[self->menu.cursor];
}

static const json_t *value_of(struct form_screen *self, const struct form_row *row)
{
    return form_get_member(self->ops->object(self->editor), row->path);
}

/* Writes a row's value as its file does, without quotes; "" if it is left out. */
static void write_value(char text[VALUE_SIZE], struct form_screen *self, const struct form_row *row)
{
    const json_t *value = value_of(self, row);
    char *dumped = json_is_string(value) ? NULL : json_dumps(value, JSON_ENCODE_ANY);

    text_clean(text, VALUE_SIZE, dumped ? dumped : value ? json_string_value(value) : "");
    free(dumped);
}

/* The index among a row's options of the one that it has, or their count if it has none of them. */
static int chosen_option(struct form_screen *self, const struct form_row *row)
{
    char text[VALUE_SIZE];
    int index = 0;

    write_value(text, self, row);
    while (index < row->option_count &&
           !text_same(text, self->form.options[row->first_option + index].key))
        index++;
    return index;
}

static json_t *option_value(const char *key)
{
    return strcmp(key, "true") == 0    ? json_true()
           : strcmp(key, "false") == 0 ? json_false()
                                       : json_string(key);
}

/* A number that is out of its range steps to the nearer end of that. */
static json_t *stepped_number(const struct form_row *row, const json_t *value, int way)
{
    json_int_t number = json_is_integer(value) ? json_integer_value(value) : row->otherwise;

    if (number < row->min || number > row->max)
        return json_integer(number < row->min ? row->min : row->max);
    number += way;
    return json_integer(number < row->min || number > row->max ? number - way : number);
}

/* A choice goes through being left out, too. */
static void step(struct form_screen *self, const struct form_row *row, int way)
{
    int states = row->option_count + 1, index = (chosen_option(self, row) + way + states) % states;

    if (row->type == FORM_ROW_NUMBER)
        self->ops->set(self->editor, row->path, stepped_number(row, value_of(self, row), way));
    else if (row->type == FORM_ROW_CHOICE)
        self->ops->set(self->editor, row->path,
                       index < row->option_count
                           ? option_value(self->form.options[row->first_option + index].key)
                           : NULL);
}

static bool typed(void *context, const char *text, struct error *error)
{
    struct form_screen *self = context;
    const struct form_row *row = list(self);
    long long number;

    if (!*text_fold(text).text)
        self->ops->set(self->editor, row->path, NULL);
    else if (row->type != FORM_ROW_NUMBER)
        self->ops->set(self->editor, row->path, json_string(text));
    else if (text_to_number(text, row->min, row->max, &number))
        self->ops->set(self->editor, row->path, json_integer(number));
    else
        return error_set(error, _("expected a number from %1$d to %2$d"), row->min, row->max);
    return true;
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct form_screen *self = (struct form_screen *)screen;

    list(self);

    enum menu_result result = menu_key(&self->menu, key, action);
    const struct form_row *row = &self->form.rows[self->menu.cursor];
    char text[VALUE_SIZE];

    write_value(text, self, row);
    if (result == MENU_BACK)
        app_pop(screen);
    else if (action == ACTION_REMOVE)
        self->ops->set(self->editor, row->path, NULL);
    else if (result == MENU_CHOSEN && row->type != FORM_ROW_CHOICE)
        dialog_prompt(
            screen->app,
            &(struct prompt){.label = row->label, .text = text, .entered = typed, .context = self});
    else if (result != MENU_NOTHING)
        step(self, row, result == MENU_LESS ? -1 : 1);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect place, int index)
{
    struct form_screen *self = context;
    const struct form_row *row = &self->form.rows[index];
    int option = chosen_option(self, row);
    char value[VALUE_SIZE];

    write_value(value, self, row);
    canvas_fit(canvas, place.x, place.y, LABEL_COLUMNS - 1, pen(INK_TEXT), row->label);
    canvas_fit(canvas, place.x + LABEL_COLUMNS, place.y, place.width - LABEL_COLUMNS,
               pen(*value ? INK_STRONG : INK_DIM),
               option < row->option_count ? self->form.options[row->first_option + option].title
               : *value                   ? value
               : row->usual               ? row->usual
                                          : "-");
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct form_screen *self = (struct form_screen *)screen;
    const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("type")},
                                 {ACTION_LEFT, ACTION_RIGHT, N_("change")},
                                 {ACTION_REMOVE, ACTION_NONE, N_("leave out")},
                                 {ACTION_BACK, ACTION_NONE, N_("back")}};
    const struct form_row *row = list(self);
    int rows = min(self->form.count, canvas->height - 12);
    struct rect room = canvas_panel(canvas, 68, rows + 6, self->form.title);
    char range[VALUE_SIZE];

    (void)now;
    menu_draw(&self->menu, canvas, (struct rect){room.x, room.y, room.width, rows}, draw_entry,
              self);
    form_describe_range(range, sizeof range, &self->form, self->menu.cursor);
    prose_draw(canvas,
               (struct rect){room.x + MENU_INDENT, room.y + rows + 1, room.width - MENU_INDENT, 2},
               pen(INK_DIM), row->note ? row->note : range, 0);
    hints_draw(screen->app, canvas, last_row(room), hints, COUNT_OF(hints));
}

void form_open(struct editor *editor, const struct form_ops *ops)
{
    static const struct screen_ops screen_ops = {.key = key, .draw = draw};
    struct form_screen *self = app_push(editor->screen.app, &screen_ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU | KEYMAP_EDITOR;
    self->screen.overlay = true;
    self->screen.help =
        N_("Each line is a member of the file. One that is left out has its usual value.");
    self->editor = editor;
    self->ops = ops;
}
