#include "screens/workshop/editor.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/content.h"
#include "game/own_files.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/output_file.h"

#include <string.h>
#include <unistd.h>

enum { RECOVERY_DELAY_MS = 2000 };

enum entry {
    ENTRY_STAY,
    ENTRY_SAVE,
    ENTRY_OVERWRITE,
    ENTRY_SAVE_AS,
    ENTRY_REVIEW,
    ENTRY_LEAVE,
    ENTRY_DISCARD,
    ENTRY_FIRST_FORM
};

static void entry_chosen(void *context, int entry);

static const struct editor_ops *ops_of(const struct editor *editor)
{
    return (const struct editor_ops *)editor->screen.ops;
}

static const char *name_of(const struct editor *editor)
{
    return file_base_name(editor->draft.path);
}

void *editor_open(struct app *app, const struct editor_ops *ops, size_t size, const char *path,
                  json_t *json)
{
    struct editor *editor = app_push(app, &ops->screen, size);

    editor->screen.keymaps = KEYMAP_MENU | KEYMAP_EDITOR;
    editor->recovery_due = CLOCK_NEVER;
    draft_init(&editor->draft, path, ops->kind, json);
    return editor;
}

void editor_change(struct editor *editor, json_t *json)
{
    draft_change(&editor->draft, json);
    ops_of(editor)->refresh(editor);
}

static void recovery_answered(void *context, int wanted)
{
    struct editor *editor = context;

    if (!wanted) {
        draft_step(&editor->draft, -1);
        editor->draft.disk = editor->opened;
        recovery_drop(&editor->draft.recovery);
        ops_of(editor)->refresh(editor);
    }
}

/* The copy is taken up first, so that going back from the question loses nothing. */
void editor_start(struct editor *editor)
{
    const struct choice choices[] = {{.label = _("Go on with them"), .value = true},
                                     {.label = _("Throw them away"), .value = false}};
    struct disk_version base;
    json_t *recovery = recovery_take(&editor->draft.recovery, editor->draft.path, &base);

    if (!recovery || json_equal(recovery, draft_json(&editor->draft))) {
        json_decref(recovery);
        ops_of(editor)->refresh(editor);
        return;
    }
    editor->opened = editor->draft.disk;
    editor->draft.disk = base;
    editor_change(editor, recovery);
    dialog_choose(editor->screen.app, _("Recovered"),
                  draft_is_outdated(&editor->draft)
                      ? _("There are changes that were never saved, but the file has changed since "
                          "they were made.")
                      : _("This file has changes that were never saved."),
                  choices, COUNT_OF(choices), 0, recovery_answered, editor);
}

static bool has_work_to_lose(const struct editor *editor)
{
    return editor->draft.count > 1 && draft_is_modified(&editor->draft);
}

static bool keep_recovery(struct draft *draft, struct error *error)
{
    return recovery_keep(&draft->recovery, draft->path, draft_json(draft), draft->disk, error);
}

int64_t editor_tick(struct screen *screen, int64_t now)
{
    struct editor *editor = (struct editor *)screen;
    struct error error;

    if (!has_work_to_lose(editor) || editor->recovered_up_to == draft_json(&editor->draft)) {
        editor->recovery_due = CLOCK_NEVER;
    } else if (editor->recovery_due == CLOCK_NEVER) {
        editor->recovery_due = now + RECOVERY_DELAY_MS;
    } else if (now >= editor->recovery_due) {
        bool failed = !keep_recovery(&editor->draft, &error);

        if (failed && !editor->recovery_failing)
            app_notify(screen->app, _("No recovery copy of these changes can be kept: %s"),
                       error.text);
        editor->recovery_failing = failed;
        json_decref(editor->recovered_up_to);
        editor->recovered_up_to = json_incref(draft_json(&editor->draft));
        editor->recovery_due = CLOCK_NEVER;
    }
    return editor->recovery_due;
}

void editor_close(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;
    char name[TITLE_SIZE];
    struct error error;

    text_clean(name, sizeof name, name_of(editor));
    if (editor->discarding || !has_work_to_lose(editor))
        recovery_drop(&editor->draft.recovery);
    else if (keep_recovery(&editor->draft, &error))
        app_print_at_exit(screen->app,
                          _("The changes to %s are not saved. Edit it again to recover them."),
                          name);
    else
        app_fail(screen->app, &error);
    json_decref(editor->recovered_up_to);
    draft_free(&editor->draft);
}

static bool save_to(struct editor *editor, const char *path, struct error *error)
{
    if (!draft_save(&editor->draft, path, error))
        return false;
    app_notify(editor->screen.app, _("Saved %s."), name_of(editor));
    if (editor->leaving)
        app_pop(&editor->screen);
    return true;
}

/* A map names its picture from its own folder, so one that moves takes the picture in. */
static void take_in_picture(struct editor *editor, const char *path)
{
    const char *old = editor->draft.path;
    size_t folder = (size_t)(file_base_name(old) - old);
    struct problems problems = {0};
    struct error ignored; /* the editor shows what is wrong with the picture */

    if (strncmp(path, old, folder) == 0 && file_base_name(path) == path + folder)
        return;
    json_t *whole = content_whole_map(draft_json(&editor->draft), old, &problems);

    if (problems_finish(&problems, &ignored))
        editor_change(editor, whole);
    else
        json_decref(whole);
}

static bool name_typed(void *context, const char *text, struct error *error)
{
    struct editor *editor = context;
    const char *folder = editor->draft.kind == FILE_MAP ? "maps" : "ai";
    char path[PATH_SIZE];

    if (own_files_is_path(text))
        text_format(path, sizeof path, "%s", text);
    else if (!own_file_new_path(path, folder, text, error))
        return false;
    if (!output_file_check(path, ".json", IF_EXISTS_REFUSE, error))
        return false;
    take_in_picture(editor, path);
    return save_to(editor, path, error);
}

static void ask(struct editor *editor, const char *title, const char *text,
                const struct choice choices[], int count)
{
    dialog_choose(editor->screen.app, title, text, choices, count, 0, entry_chosen, editor);
}

static void save(struct editor *editor, bool overwrite)
{
    const struct choice choices[] = {
        {.label = _("Save under another name"), .value = ENTRY_SAVE_AS},
        {.label = _("Go back"), .value = ENTRY_STAY},
        {.label = _("Overwrite it"), .value = ENTRY_OVERWRITE}};
    struct error error;

    if (!overwrite && draft_is_outdated(&editor->draft))
        ask(editor, _("Not saved"), _("The file has changed on disk since it was opened."), choices,
            COUNT_OF(choices));
    else if (!save_to(editor, editor->draft.path, &error))
        ask(editor, _("Not saved"), error.text, choices, COUNT_OF(choices) - 1);
}

static void leave(struct editor *editor)
{
    const struct choice choices[] = {
        {.label = _("Save and leave"), .value = ENTRY_SAVE},
        {.label = _("Go back"), .value = ENTRY_STAY},
        {.label = _("Throw the changes away"), .value = ENTRY_DISCARD}};

    editor->leaving = true;
    if (draft_is_modified(&editor->draft))
        ask(editor, _("Leave"), _("There are changes that are not saved."), choices,
            COUNT_OF(choices));
    else
        app_pop(&editor->screen);
}

static void entry_chosen(void *context, int entry)
{
    struct editor *editor = context;

    if (entry == ENTRY_SAVE || entry == ENTRY_OVERWRITE)
        save(editor, entry == ENTRY_OVERWRITE);
    else if (entry == ENTRY_SAVE_AS)
        dialog_prompt(
            editor->screen.app,
            &(struct prompt){.label = _("New name"), .entered = name_typed, .context = editor});
    else if (entry >= ENTRY_FIRST_FORM)
        ops_of(editor)->forms[entry - ENTRY_FIRST_FORM].open(editor);
    else if (entry == ENTRY_REVIEW)
        ops_of(editor)->review(editor);
    else if (entry == ENTRY_LEAVE)
        leave(editor);
    editor->discarding = entry == ENTRY_DISCARD;
    if (editor->discarding)
        app_pop(&editor->screen);
}

static void open_menu(struct editor *editor)
{
    const struct choice shared[] = {{.label = _("Check"), .value = ENTRY_REVIEW},
                                    {.label = _("Save"), .value = ENTRY_SAVE},
                                    {.label = _("Save under another name"), .value = ENTRY_SAVE_AS},
                                    {.label = _("Leave"), .value = ENTRY_LEAVE}};
    const struct editor_form *forms = ops_of(editor)->forms;
    struct choice menu[MAX_EDITOR_FORMS + COUNT_OF(shared)];
    int count = 0;

    for (; count < MAX_EDITOR_FORMS && forms[count].label; count++)
        menu[count] =
            (struct choice){.label = _(forms[count].label), .value = ENTRY_FIRST_FORM + count};
    memcpy(menu + count, shared, sizeof shared);
    ask(editor, _("Menu"), NULL, menu, count + COUNT_OF(shared));
}

bool editor_key(struct editor *editor, enum action action)
{
    editor->leaving = false;
    if (action == ACTION_BACK)
        open_menu(editor);
    else if (action == ACTION_SAVE)
        save(editor, false);
    else if (action != ACTION_UNDO && action != ACTION_REDO)
        return false;
    else if (draft_step(&editor->draft, action == ACTION_UNDO ? -1 : 1))
        ops_of(editor)->refresh(editor);
    else
        app_notify(editor->screen.app, "%s",
                   action == ACTION_UNDO ? _("There is nothing to undo.")
                                         : _("There is nothing to redo."));
    return true;
}

struct rect editor_draw(const struct editor *editor, struct canvas *canvas, const char *state,
                        const struct hint *hints, int count)
{
    const struct hint always[] = {{ACTION_SAVE, ACTION_NONE, N_("save")},
                                  {ACTION_BACK, ACTION_NONE, N_("menu")},
                                  {ACTION_HELP, ACTION_NONE, N_("help")}};
    struct rect top = {0, 0, canvas->width, 1}, bottom = last_row(canvas_rect(canvas));
    int right = top.width - hints_width(editor->screen.app, always, COUNT_OF(always)) - 1;

    canvas_fill(canvas, top, pen_on(INK_TEXT, INK_BAR), ' ');
    canvas_fill(canvas, bottom, pen_on(INK_TEXT, INK_BAR), ' ');
    int x = canvas_fit(canvas, 1, 0, right / 2, pen_bold(INK_STRONG), name_of(editor));

    x = canvas_text(canvas, x, 0, pen(INK_ACCENT),
                    draft_is_modified(&editor->draft) ? " * " : "   ");
    canvas_fit(canvas, x, 0, right - x - 1, pen(INK_DIM), state);
    if (app_has_focus(&editor->screen)) {
        hints_draw(editor->screen.app, canvas, (struct rect){right, 0, top.width - right, 1},
                   always, COUNT_OF(always));
        hints_draw(editor->screen.app, canvas, (struct rect){1, bottom.y, bottom.width - 2, 1},
                   hints, count);
    }
    return (struct rect){0, 1, canvas->width, canvas->height - 2};
}

void editor_show_problems(struct editor *editor, const struct problems *mistakes,
                          const struct problems *warnings)
{
    char text[4096] = "";

    for (size_t i = 0; i < mistakes->count; i++)
        text_append(text, sizeof text, "%s\n", mistakes->list[i].text);
    for (size_t i = 0; i < warnings->count; i++) {
        text_append(text, sizeof text, _("Warning: %s"), warnings->list[i].text);
        text_append(text, sizeof text, "\n");
    }
    dialog_page(editor->screen.app, _("Check"), *text ? text : _("Nothing is wrong with it."));
}
