#include "game/content.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/parse.h"
#include "format/rules/rule_file.h"
#include "game/content/carrying.h"
#include "game/own_files.h"
#include "game/packs.h"
#include "os/dirs.h"
#include "os/file.h"
#include "sim/mode.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/*
 * Finds the user's own file. A path starts from the folder of the file `beside`. A name is looked
 * for there, then at home.
 */
static bool locate(char path[PATH_SIZE], const char *name, const char *beside)
{
    int folder = *name == '/' ? 0 : (int)(file_base_name(beside) - beside);

    if (builtin_is_original("rules", name))
        return false;
    text_format(path, PATH_SIZE, "%.*s%s", folder, beside, name);
    if (own_files_is_path(name)) {
        file_find(path);
        return true;
    }
    text_append(path, PATH_SIZE, ".json");
    return (!own_files_confined() && file_find(path)) ||
           own_file_find_or_shared(path, "rules", name);
}

static bool report_unknown(struct error *error, const char *name)
{
    char known[NAMES_TEXT_SIZE];

    own_files_describe(known, "rules");
    return error_set(error, _("unknown rules '%1$s': there are %2$s, or give a file's path"), name,
                     known);
}

/* The whole mod that a `name` means in the packs, called what the menus call it; or else NULL. */
static json_t *from_pack(const char *name, struct error *error)
{
    json_t *mod = packs_copy("rules", name);
    struct problems problems = {0};
    char listed[TITLE_SIZE], fitted[KEY_SIZE];

    if (!mod) {
        report_unknown(error, name);
        return NULL;
    }
    own_files_name_in_pack(listed, "rules", packs_find("rules", name));
    text_trim(fitted, sizeof fitted, listed);
    json_object_set_new(mod, "name", json_string(fitted));
    free(rule_file_load(mod, &problems));
    return parse_unless_mistaken(mod, name, &problems, error);
}

/* A mod goes by its file's name unless it has its own, and never by that of a set of 1.0. */
static void name_mod(json_t *file, const char *path, struct rules *rules)
{
    const char *base = file_base_name(path);
    char stem[PATH_SIZE];

    if (!json_object_get(file, "name") && *base != '.') {
        text_format(stem, sizeof stem, "%.*s", (int)strcspn(base, "."), base);
        text_trim(rules->name, sizeof rules->name, stem);
    }
    if (builtin_is_original("rules", rules->name))
        text_append(rules->name, sizeof rules->name, "-custom");
    json_object_set_new(file, "name", json_string(rules->name));
}

/* Loads a whole mod, then names it and brings it to the newest format. `warnings` may be NULL. */
static struct rules *load_whole(json_t *file, const char *path, struct problems *warnings,
                                struct problems *problems)
{
    if (!carrying_gather(file, path, problems))
        return NULL;
    if (json_dumpb(file, NULL, 0, JSON_COMPACT) > MAX_RULE_BYTES) {
        problems_add(problems, _("with the files that it names, larger than the limit of %d bytes"),
                     MAX_RULE_BYTES);
        return NULL;
    }

    struct rules *rules = rule_file_load(file, problems);
    if (!rules)
        return NULL;
    name_mod(file, path, rules);
    if (warnings)
        rule_file_warn(file, warnings);
    rule_file_upgrade(file);
    return rules;
}

/* How far the reading of a mod's bases has got. */
struct gathering {
    int depth;  /* 1 at the mod itself */
    int *files; /* those read so far, each as often as it was named */
};

static bool gather_bases(json_t *file, const char *path, struct gathering gathering,
                         struct error *error);

/* Reads the mod at `path`, which another extends, makes it whole and checks it. */
static json_t *read_base(const char *path, struct gathering gathering, struct error *error)
{
    struct problems problems = {0};
    json_t *file = parse_file(path, MAX_RULE_BYTES, error);

    if (!file || !gather_bases(file, path, gathering, error)) {
        json_decref(file);
        return NULL;
    }
    free(load_whole(file, path, NULL, &problems));
    return parse_unless_mistaken(file, path, &problems, error);
}

/*
 * What stands in a whole mod for a `base` that the file at `path` names: a built-in set's name, or
 * the other file itself. Returns a new reference, or NULL on failure.
 */
static json_t *gather_base(json_t *base, const char *path, struct gathering gathering,
                           struct error *error)
{
    const char *name = json_string_value(base);
    char base_path[PATH_SIZE];

    if (!name)
        return json_incref(base);

    /* A user's frontier.json that extends "frontier" means ours, not itself. */
    const struct builtin *builtin = builtin_find("rules", name);
    if (!locate(base_path, name, path) || (builtin && strcmp(base_path, path) == 0)) {
        return builtin ? json_string(builtin->id) : from_pack(name, error);
    }
    if (gathering.depth++ == RULE_FILE_MAX_LAYERS) {
        error_set(error, _("more than %d files extend one another, or some do in a circle"),
                  RULE_FILE_MAX_LAYERS);
    } else if (++*gathering.files > RULE_FILE_MAX_FILES) {
        error_set(error, _("more than the limit of %d files in one rule set"), RULE_FILE_MAX_FILES);
    } else {
        return read_base(base_path, gathering, error);
    }
    return NULL;
}

static bool gather_bases(json_t *file, const char *path, struct gathering gathering,
                         struct error *error)
{
    json_t *extends = json_object_get(file, "extends"), *base;
    size_t index;

    json_array_foreach (extends, index, base)
        if (json_array_set_new(extends, index, gather_base(base, path, gathering, error)) != 0)
            return false;
    return !extends ||
           json_object_set_new(file, "extends", gather_base(extends, path, gathering, error)) == 0;
}

struct rules *content_load_rules(json_t *file, const char *path, struct problems *problems,
                                 struct problems *warnings)
{
    struct error error;

    if (gather_bases(file, path, (struct gathering){1, &(int){0}}, &error))
        return load_whole(file, path, warnings, problems);
    problems_add_at(problems, "extends", "%s", error.text);
    return NULL;
}

static void adopt(struct header *header, const char *name, json_t *mod)
{
    text_clean(header->rules, sizeof header->rules, name);
    json_decref(header->mod);
    header->mod = mod;
}

static json_t *read_mod(const char *path, struct problems *warnings, struct error *error)
{
    struct problems problems = {0};
    json_t *file = parse_file(path, MAX_RULE_BYTES, error);

    if (file)
        free(content_load_rules(file, path, &problems, warnings));
    return parse_unless_mistaken(file, path, &problems, error);
}

json_t *content_named_rules(const char *name, const char *beside, struct error *error)
{
    char path[PATH_SIZE];

    if (builtin_find("rules", name))
        return json_string(builtin_find("rules", name)->id);
    return own_file_named_by(path, "rules", name, beside) ? read_mod(path, NULL, error)
                                                          : from_pack(name, error);
}

/* Sets `*found` to a new reference to a whole mod, or to the name of a built-in set. */
static enum lookup find(const char *name, json_t **found, struct problems *warnings,
                        struct error *error)
{
    const struct builtin *builtin = builtin_find_typed("rules", name);
    char path[PATH_SIZE];

    if (locate(path, name, "")) {
        *found = read_mod(path, warnings, error);
        return *found ? LOOKUP_FOUND : LOOKUP_BROKEN;
    }
    *found = builtin ? json_string(builtin->id) : from_pack(name, error);
    return *found ? LOOKUP_FOUND : packs_find("rules", name).pack ? LOOKUP_BROKEN : LOOKUP_UNKNOWN;
}

const char *content_rules_name(const json_t *found)
{
    const char *name =
        json_string_value(json_is_string(found) ? found : json_object_get(found, "name"));

    return name ? name : "custom";
}

void content_set_rules(struct header *header, json_t *rules)
{
    adopt(header, content_rules_name(rules), json_is_object(rules) ? json_incref(rules) : NULL);
}

/* A mod that only extends the list `bases`, and is named after them all. Returns NULL on failure.
 */
static json_t *combine(json_t *bases, struct problems *warnings, struct error *error)
{
    struct problems problems = {0};
    char names[RULE_FILE_MAX_LAYERS * KEY_SIZE] = "", name[KEY_SIZE];
    size_t index;
    json_t *base;

    json_array_foreach (bases, index, base)
        text_append(names, sizeof names, "%s%.*s", index ? "+" : "",
                    (int)strcspn(content_rules_name(base), "@"), content_rules_name(base));
    text_trim(name, sizeof name, names);

    json_t *mod = json_pack("{s:s, s:O}", "name", name, "extends", bases);
    free(load_whole(mod, "", warnings, &problems));
    return parse_unless_mistaken(mod, names, &problems, error);
}

const json_t *content_combined_rules(const struct header *header)
{
    const json_t *bases = json_object_get(header->mod, "extends");

    /* What combine() makes has only a format, a name and its bases. */
    return json_is_array(bases) && json_object_size(header->mod) == 3 ? bases : NULL;
}

enum lookup content_rules_together(struct header *header, const char *const names[],
                                   struct problems *warnings, struct error *error)
{
    json_t *all = json_array(), *found = NULL;
    enum lookup lookup = LOOKUP_FOUND;

    for (int i = 0; names[i] && lookup == LOOKUP_FOUND; i++) {
        lookup = find(names[i], &found, names[1] ? NULL : warnings, error);
        json_array_append_new(all, found);
    }
    if (lookup == LOOKUP_FOUND) {
        found = names[1] ? combine(all, warnings, error) : json_incref(found);
        if (found)
            content_set_rules(header, found);
        else
            lookup = LOOKUP_BROKEN;
        json_decref(found);
    }
    json_decref(all);
    return lookup;
}

enum lookup content_rules(struct header *header, const char *name, struct error *error)
{
    return content_rules_together(header, (const char *[]){name, NULL}, NULL, error);
}

void content_builtin_rules(struct header *header, const char *name)
{
    adopt(header, builtin_find_typed("rules", name)->id, NULL);
}

void content_usual_rounds(struct header *header)
{
    struct error ignored; /* game_new() reports it */
    const struct rules *rules = content_borrow_rules(header, &ignored);

    header->rounds = header->mode->rounds     ? header->mode->rounds
                     : rules && rules->rounds ? rules->rounds
                                              : DEFAULT_ROUNDS;
    content_return_rules(rules);
}
