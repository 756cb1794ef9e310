#include "format/rules/rule_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/structure_file.h"
#include "format/mode_format.h"
#include "format/rules/layers.h"
#include "format/rules/metres.h"
#include "format/rules/parts.h"
#include "format/translations.h"

#include <stdlib.h>
#include <string.h>

static bool is_older_than_metres(const json_t *file)
{
    return json_integer_value(json_object_get(file, "format")) < METRES_FORMAT;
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

static bool picks_structures(const struct rules *rules)
{
    for (int i = 0; i < rules->landscape_count; i++)
        if (landscape_find(rules->landscapes[i], NAME_STORED)->relief)
            return true;
    return false;
}

/* Merging keeps paths, so a mistake in the whole has the same path in the file that made it. */
static struct rules *read_merged(const struct merged_rules *merged, struct problems *problems)
{
    struct rules *rules = new_rules();
    struct members object = members_open(problems, merged->whole, strlen(problems->path));

    member_get(&object, "format");
    member_get(&object, "extends");
    if (!member_text(&object, "name", rules->name, sizeof rules->name) || !*rules->name)
        text_format(rules->name, sizeof rules->name, "custom");
    member_text(&object, "blurb", rules->blurb, sizeof rules->blurb);
    rules->fingerprint = merged->fingerprint;
    rules->format = merged->format;
    rule_read_sections(&object, rules);
    rule_read_tables(&object, rules);
    if (member_get(&object, "structures") || picks_structures(rules))
        structures_read_builtin(&rules->structures);
    structures_read(&rules->structures, &object);
    read_modes(&object, rules);
    translations_read(problems, member_get(&object, "translations"));
    members_close(&object);
    return rules;
}

struct rules *rule_file_load(const json_t *mod, struct problems *problems)
{
    size_t before = problems->count;
    struct merged_rules merged = layers_merge(mod, problems, NULL);
    struct rules *rules = merged.whole ? read_merged(&merged, problems) : NULL;

    json_decref(merged.whole);
    if (problems->count == before && before < MAX_PROBLEMS)
        return rules;
    free(rules);
    return NULL;
}

void rule_file_warn(const json_t *mod, struct problems *warnings)
{
    struct problems problems = {0};

    json_decref(layers_merge(mod, &problems, warnings).whole);
    problems_clear(&problems);
    if (is_older_than_metres(mod))
        metres_warn_of_old_format(mod, warnings);
}

void rule_file_upgrade(json_t *file)
{
    struct problems problems = {0};

    if (is_older_than_metres(file))
        metres_from_old_format(file, &problems);
    problems_clear(&problems);
    json_object_set_new(file, "format", json_integer(RULE_FILE_FORMAT));
}

struct rules *rule_file_builtin(const char *name)
{
    json_t *file = builtin_parse(builtin_find("rules", name));
    struct problems problems = {0};
    struct rules *rules = file ? rule_file_load(file, &problems) : NULL;

    problems_clear(&problems);
    json_decref(file);
    return rules;
}
