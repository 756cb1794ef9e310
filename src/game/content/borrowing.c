/* Lends the rules of headers. A built-in set is loaded once, and kept for every later borrower. */
#include "game/content.h"

#include "base/memory.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/structure_file.h"

#include <stdlib.h>

static struct kept_set {
    struct kept_set *next;
    const struct builtin *file;
    struct rules *rules;
} * kept_sets;

static struct rules *builtin_set(const char *name)
{
    const struct builtin *file = builtin_find("rules", name);
    struct kept_set *set = kept_sets;

    while (set && set->file != file)
        set = set->next;
    if (!set && file) {
        set = xcalloc(1, sizeof *set);
        *set = (struct kept_set){kept_sets, file, rule_file_builtin(file->id)};
        kept_sets = set;
    }
    return set ? set->rules : NULL;
}

const struct rules *content_builtin_set(const char *name)
{
    return builtin_set(name);
}

static bool names_landscape_of_structures(const struct header *header)
{
    const struct landscape *landscape = landscape_find(header->map, NAME_STORED);

    return landscape && landscape->relief;
}

const struct rules *content_borrow_rules(const struct header *header, struct error *error)
{
    struct problems problems = {0};
    struct rules *rules =
        header->mod ? rule_file_load(header->mod, &problems) : builtin_set(header->rules);

    if (!problems_finish(&problems, error))
        error_prefix(error, _("in its rules"));
    else if (!rules)
        error_set(error, _("unknown rules \"%s\""), header->rules);
    else if (!*header->map || names_landscape_of_structures(header))
        structures_read_builtin(&rules->structures);
    return rules;
}

void content_return_rules(const struct rules *rules)
{
    for (const struct kept_set *set = kept_sets; set; set = set->next)
        if (set->rules == rules)
            return;
    free((void *)rules);
}
