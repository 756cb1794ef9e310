#include "app/prefs.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/inifile.h"
#include "os/file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GENERAL "settings"
#define KEYS "keys"

static const char new_file[] = "; Neodeol's settings: see SETTINGS in neodeol(6).\n"
                               "; The game keeps your comments when it changes a value.\n"
                               "\n"
                               "[" GENERAL "]\n"
                               "format = 1\n";

struct loading {
    const char *path;
    struct settings *settings;
    struct bindings *bindings;
    struct mistakes *mistakes;
    int bound_on[ACTIONS]; /* the line, or 0 for an action that has its default keys */
};

bool prefs_path(char path[PATH_SIZE], struct error *error)
{
    return dirs_path(path, DIR_CONFIG, "settings.ini", error);
}

static enum action find_action(const char *name)
{
    for (enum action action = ACTION_NONE + 1; action < ACTIONS; action++)
        if (inifile_same(name, action_specs[action].name))
            return action;
    return ACTION_NONE;
}

/* A key is taken from an action that has it by default, but not from one that was given it. */
static bool load_binding(struct loading *loading, const struct ini_entry *entry,
                         struct error *error)
{
    enum action action = find_action(entry->name);
    struct binding binding;

    if (!action)
        return error_set(error, _("'%s' is not an action; neodeol(6) lists them"), entry->name);
    if (!binding_parse(&binding, entry->value, error))
        return false;
    for (int i = 0; i < binding.count; i++) {
        for (enum action other = ACTION_NONE + 1; other < ACTIONS; other++) {
            char name[KEY_NAME_SIZE];

            if (!loading->bound_on[other] ||
                !bindings_clash(loading->bindings, action, other, &binding.keys[i]))
                continue;
            key_name(name, &binding.keys[i], false);
            return error_set(error, _("line %1$d has already given %2$s to %3$s"),
                             loading->bound_on[other], name, action_specs[other].name);
        }
    }
    bindings_set(loading->bindings, action, &binding);
    loading->bound_on[action] = entry->line;
    return true;
}

static bool load_entry(struct loading *loading, const struct ini_entry *entry, struct error *error)
{
    enum setting setting;
    long long format;

    if (!entry->name)
        return error_set(error, "%s", entry->value);
    if (inifile_same(entry->section, KEYS))
        return load_binding(loading, entry, error);
    if (*entry->section && !inifile_same(entry->section, GENERAL))
        return error_set(error, _("'%1$s' is under [%2$s]; expected [settings] or [keys]"),
                         entry->name, entry->section);
    if (inifile_same(entry->name, "format"))
        return text_to_number(entry->value, 1, SETTINGS_FORMAT, &format) ||
               error_set(error, _("format %s is unknown to this version, which reads what it can"),
                         entry->value);
    if (setting_find(entry->name, &setting, error))
        return setting_parse(loading->settings, setting, entry->value, error);
    if (find_action(entry->name))
        error_set(error, _("'%s' belongs under [keys]"), entry->name);
    return false;
}

static void add_mistake(struct mistakes *mistakes, const struct error *error)
{
    if (mistakes->count < MISTAKES_KEPT)
        mistakes->first[mistakes->count] = *error;
    mistakes->count++;
}

static void visit_entry(void *context, const struct ini_entry *entry)
{
    struct loading *loading = context;
    struct error error;

    if (load_entry(loading, entry, &error))
        return;
    error_prefix(&error, "%s:%d", loading->path, entry->line);
    add_mistake(loading->mistakes, &error);
}

void prefs_load(struct settings *settings, struct bindings *bindings, struct mistakes *mistakes)
{
    char path[PATH_SIZE];
    struct loading loading = {path, settings, bindings, mistakes, {0}};
    struct error error;

    settings_init(settings);
    bindings_init(bindings);
    mistakes->count = 0;
    if (!prefs_path(path, &error))
        return;

    char *text = inifile_load(path, "", &error);
    if (text)
        inifile_read(text, visit_entry, &loading);
    else
        add_mistake(mistakes, &error);
    free(text);
}

static char *load_for_editing(char path[PATH_SIZE], struct error *error)
{
    return prefs_path(path, error) ? inifile_load(path, new_file, error) : NULL;
}

static void amend(char **text, const char *section, const char *name, const char *value)
{
    char *amended = inifile_set(*text, GENERAL, &(struct ini_entry){0, section, name, value});

    free(*text);
    *text = amended;
}

static bool save_edited(const char *path, char *text, struct error *error)
{
    bool saved = file_replace(path, text, strlen(text), error);

    free(text);
    return saved;
}

bool prefs_save_setting(const struct settings *settings, enum setting setting, struct error *error)
{
    char path[PATH_SIZE], value[NAME_SIZE];
    char *text = load_for_editing(path, error);

    if (!text)
        return false;
    setting_format(value, settings, setting);
    amend(&text, GENERAL, setting_name(setting), value);
    return save_edited(path, text, error);
}

bool prefs_save_bindings(const struct bindings *before, const struct bindings *after,
                         struct error *error)
{
    char path[PATH_SIZE], old[BOUND_TEXT_SIZE], value[BOUND_TEXT_SIZE];
    char *text = load_for_editing(path, error);

    if (!text)
        return false;
    for (enum action action = ACTION_NONE + 1; action < ACTIONS; action++) {
        binding_format(old, &before->of[action], false);
        binding_format(value, &after->of[action], false);
        if (strcmp(old, value) != 0)
            amend(&text, KEYS, action_specs[action].name, value);
    }
    return save_edited(path, text, error);
}

static bool repeat_path(char path[PATH_SIZE], struct error *error)
{
    return dirs_path(path, DIR_STATE, "repeat.ini", error);
}

static void visit_repeat(void *context, const struct ini_entry *entry)
{
    struct repeat_rate *rate = context;
    long long number;

    if (!entry->name || !text_to_number(entry->value, 0, INT_MAX, &number))
        return;
    if (inifile_same(entry->name, "delay"))
        rate->delay = (int)number;
    if (inifile_same(entry->name, "interval"))
        rate->interval = (int)number;
}

struct repeat_rate prefs_load_repeat(void)
{
    struct repeat_rate rate = {0};
    char path[PATH_SIZE];
    struct error ignored;
    char *text = repeat_path(path, &ignored) ? inifile_load(path, "", &ignored) : NULL;

    if (text)
        inifile_read(text, visit_repeat, &rate);
    free(text);
    return rate;
}

void prefs_save_repeat(struct repeat_rate rate)
{
    char path[PATH_SIZE], text[256];
    struct error ignored;

    text_format(text, sizeof text,
                "; Your keyboard's repeat, as Neodeol has measured it, in milliseconds.\n"
                "format = 1\ndelay = %d\ninterval = %d\n",
                rate.delay, rate.interval);
    if (repeat_path(path, &ignored))
        file_replace(path, text, strlen(text), &ignored);
}

bool prefs_is_marked(const char *marker)
{
    char path[PATH_SIZE];
    struct error error;

    return dirs_path(path, DIR_STATE, marker, &error) && access(path, F_OK) == 0;
}

void prefs_mark(const char *marker)
{
    char path[PATH_SIZE];
    struct error error;

    if (dirs_path(path, DIR_STATE, marker, &error) && file_make_parents(path, &error))
        file_replace(path, "", 0, &error);
}
