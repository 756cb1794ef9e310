#include "format/rules/rule_file.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/structure_file.h"
#include "format/mode_format.h"
#include "format/rules/parts.h"
#include "format/translations.h"

#include <stdlib.h>
#include <string.h>

static const char default_base[] = "standard";

/* Files laid one over another, from the one that extends nothing. */
struct layers {
    json_t *whole;
    uint32_t fingerprint;
    int format; /* the highest that any of the files declares */
};

/* Objects merge, null removes, and anything else replaces: RFC 7386, but strict about null. */
static void merge(json_t *whole, const json_t *patch, struct problems *problems)
{
    const char *key;
    json_t *value;

    json_object_foreach ((json_t *)patch, key, value) {
        size_t mark = problems_enter_key(problems, key);

        if (json_is_null(value)) {
            if (json_object_del(whole, key) != 0)
                problems_add(problems, _("null removes what is inherited, and this is not"));
        } else if (json_is_object(value)) {
            if (!json_is_object(json_object_get(whole, key)))
                json_object_set_new(whole, key, json_object());
            merge(json_object_get(whole, key), value, problems);
        } else {
            json_object_set(whole, key, value);
        }
        problems_leave(problems, mark);
    }
}

static struct rules *load(const json_t *file, int depth, struct layers *layers,
                          struct problems *problems);

static bool load_base(const json_t *file, int depth, struct layers *layers,
                      struct problems *problems)
{
    json_t *extends = json_object_get(file, "extends");
    const char *name = extends ? json_string_value(extends) : default_base;
    struct rules *rules = NULL;

    if (json_is_null(extends))
        return true;

    json_t *base = name ? builtin_parse(builtin_find("rules", name)) : json_incref(extends);
    size_t mark = problems_enter_key(problems, "extends");
    if (!base)
        problems_add(problems, _("\"%s\" is no built-in rule set"), name);
    else if (!json_is_object(base))
        problems_add(problems, _("expected the name of a rule set, a path, or null"));
    else if (!name && depth == RULE_FILE_MAX_LAYERS)
        problems_add(problems, _("more than the limit of %d mods that extend one another"), depth);
    else
        rules = load(base, depth + 1, layers, problems);
    problems_leave(problems, mark);
    json_decref(base);

    bool loaded = rules;
    free(rules);
    return loaded;
}

static bool check_format(const json_t *file, struct problems *problems)
{
    struct members object = members_of(problems, file);

    if (!json_is_object(file)) {
        problems_add(problems, _("expected an object"));
        return false;
    }
    if (member_number(&object, "format", 1, INT32_MAX, 1) <= RULE_FILE_FORMAT)
        return true;
    problems_add_at(problems, "format", _("needs a newer Neodeol; this one reads format %d"),
                    RULE_FILE_FORMAT);
    return false;
}

static void add_layer(struct layers *layers, const json_t *file, struct problems *problems)
{
    json_t *patch = json_copy((json_t *)file);

    json_object_del(patch, "extends");
    json_object_del(layers->whole, "name");
    json_object_del(layers->whole, "blurb");
    merge(layers->whole, patch, problems);
    layers->fingerprint = rule_fingerprint(layers->fingerprint, patch, layers->whole);
    layers->format = max(layers->format, (int)json_integer_value(json_object_get(file, "format")));
    json_decref(patch);
}

/* Zeroed rules, with each mode's own part behind them in the same allocation. */
static struct rules *new_rules(void)
{
    enum { ALIGNMENT = _Alignof(max_align_t) };
    size_t starts[MAX_MODES] = {0}, size = sizeof(struct rules);

    for (int i = 0; mode_table[i]; i++) {
        starts[i] = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        size = starts[i] + mode_format(mode_table[i])->rules_size;
    }

    struct rules *rules = xcalloc(1, size);
    for (int i = 0; mode_table[i]; i++)
        if (mode_table[i]->format)
            rules->of_modes[i] = (char *)rules + starts[i];
    return rules;
}

static void read_modes(struct members *file, struct rules *rules)
{
    for (int i = 0; mode_table[i]; i++)
        if (mode_table[i]->format)
            mode_table[i]->format->read_rules(file, rules, rules->of_modes[i]);
}

/*
 * Loads `file` over its bases; `depth` is 1 for the mod itself. Merging keeps paths, so a mistake
 * in the merged whole has the same path in the file that made it.
 */
static struct rules *load(const json_t *file, int depth, struct layers *layers,
                          struct problems *problems)
{
    size_t before = problems->count;

    if (!check_format(file, problems) || !load_base(file, depth, layers, problems))
        return NULL;
    add_layer(layers, file, problems);

    struct rules *rules = new_rules();
    struct members object = members_open(problems, layers->whole, strlen(problems->path));
    member_get(&object, "format");
    member_get(&object, "extends");
    if (!member_text(&object, "name", rules->name, sizeof rules->name) || !*rules->name)
        text_format(rules->name, sizeof rules->name, "custom");
    member_text(&object, "blurb", rules->blurb, sizeof rules->blurb);
    rules->fingerprint = layers->fingerprint;
    rules->format = layers->format;
    rule_read_sections(&object, rules);
    rule_read_tables(&object, rules);
    if (depth == 1) /* the rules of a base are read only for their mistakes */
        structures_read_builtin(&rules->structures);
    structures_read(&rules->structures, &object);
    read_modes(&object, rules);
    translations_read(problems, member_get(&object, "translations"));
    members_close(&object);

    if (problems->count == before && before < MAX_PROBLEMS)
        return rules;
    free(rules);
    return NULL;
}

struct rules *rule_file_load(const json_t *mod, struct problems *problems)
{
    struct layers layers = {json_object(), FINGERPRINT_BASIS, 1};
    struct rules *rules = load(mod, 1, &layers, problems);

    json_decref(layers.whole);
    return rules;
}

struct rules *rule_file_builtin(const char *name)
{
    json_t *file = builtin_parse(builtin_find("rules", name));
    struct problems problems = {0};
    struct error ignored;
    struct rules *rules = file ? rule_file_load(file, &problems) : NULL;

    problems_finish(&problems, &ignored);
    json_decref(file);
    return rules;
}
