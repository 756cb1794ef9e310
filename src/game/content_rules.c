#include "game/content.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/parse.h"
#include "format/rules/rule_file.h"
#include "game/own_files.h"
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
    char known[BLURB_SIZE] = "";

    for (int i = 0; builtin_at("rules", i); i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", builtin_at("rules", i)->name);
    return error_set(error, _("unknown rules '%1$s': there are %2$s, or give a file's path"), name,
                     known);
}

/* Replaces the name of each file that is extended by that file itself. */
static bool gather_bases(json_t *file, const char *path, int depth, struct error *error)
{
    const char *name = json_string_value(json_object_get(file, "extends"));
    struct problems problems = {0};
    char base_path[PATH_SIZE];

    if (!name)
        return true;

    /* A user's frontier.json that extends "frontier" means ours, not itself. */
    const struct builtin *builtin = builtin_find("rules", name);
    if (!locate(base_path, name, path) || (builtin && strcmp(base_path, path) == 0)) {
        if (builtin && strcasecmp(name, builtin->id) != 0)
            json_object_set_new(file, "extends", json_string(builtin->id));
        return builtin || report_unknown(error, name);
    }
    if (depth == RULE_FILE_MAX_LAYERS)
        return error_set(error, _("more than %d files extend one another, or some do in a circle"),
                         RULE_FILE_MAX_LAYERS);

    json_t *base = parse_file(base_path, MAX_RULE_BYTES, error);
    if (!base)
        return false;
    json_object_set_new(file, "extends", base);
    if (!gather_bases(base, base_path, depth + 1, error))
        return false;
    free(rule_file_load(base, &problems));
    return problems_finish(&problems, error) || error_prefix(error, "%s", base_path);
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

struct rules *content_load_rules(json_t *file, const char *path, struct problems *problems)
{
    struct error error;

    if (!gather_bases(file, path, 1, &error)) {
        problems_add_at(problems, "extends", "%s", error.text);
        return NULL;
    }
    if (json_dumpb(file, NULL, 0, JSON_COMPACT) > MAX_RULE_BYTES) {
        problems_add(problems, _("with what it extends, larger than the limit of %d bytes"),
                     MAX_RULE_BYTES);
        return NULL;
    }

    struct rules *rules = rule_file_load(file, problems);
    if (!rules)
        return NULL;
    name_mod(file, path, rules);
    json_object_set_new(file, "format", json_integer(RULE_FILE_FORMAT));
    return rules;
}

static enum lookup adopt(struct header *header, const char *name, json_t *mod)
{
    text_format(header->rules, sizeof header->rules, "%s", name);
    json_decref(header->mod);
    header->mod = mod;
    return LOOKUP_FOUND;
}

enum lookup content_rules(struct header *header, const char *name, struct error *error)
{
    const struct builtin *builtin = builtin_find_typed("rules", name);
    struct problems problems = {0};
    char path[PATH_SIZE];

    if (!locate(path, name, "")) {
        if (builtin)
            return adopt(header, builtin->id, NULL);
        report_unknown(error, name);
        return LOOKUP_UNKNOWN;
    }

    json_t *file = parse_file(path, MAX_RULE_BYTES, error);
    if (!file)
        return LOOKUP_BROKEN;

    struct rules *rules = content_load_rules(file, path, &problems);
    if (!problems_finish(&problems, error)) {
        json_decref(file);
        error_prefix(error, "%s", path);
        return LOOKUP_BROKEN;
    }
    adopt(header, rules->name, file);
    free(rules);
    return LOOKUP_FOUND;
}

void content_builtin_rules(struct header *header, const char *name)
{
    adopt(header, builtin_find_typed("rules", name)->id, NULL);
}

struct rules *content_rules_of(const struct header *header, struct error *error)
{
    struct problems problems = {0};
    struct rules *rules =
        header->mod ? rule_file_load(header->mod, &problems) : rule_file_builtin(header->rules);

    if (!problems_finish(&problems, error))
        error_prefix(error, _("in its rules"));
    else if (!rules)
        error_set(error, _("unknown rules \"%s\""), header->rules);
    return rules;
}

void content_usual_rounds(struct header *header)
{
    struct error ignored; /* game_new() reports it */
    struct rules *rules = content_rules_of(header, &ignored);

    header->rounds = header->mode->rounds     ? header->mode->rounds
                     : rules && rules->rounds ? rules->rounds
                                              : DEFAULT_ROUNDS;
    free(rules);
}
