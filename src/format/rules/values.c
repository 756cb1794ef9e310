/* The kinds of value that several parts of a rule file have. */
#include "format/rules/parts.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"

#include <ctype.h>
#include <string.h>

void rule_read_title(struct members *object, const char *key, char title[TITLE_SIZE])
{
    if (member_text(object, "title", title, TITLE_SIZE) && *title)
        return;
    text_format(title, TITLE_SIZE, "%c%s", toupper((unsigned char)*key), key + 1);
    for (char *gap = title; (gap = strchr(gap, '_'));)
        *gap = ' ';
}

int rule_read_link(struct members *object, const char *key, const char *otherwise,
                   const struct rules *rules, const struct key_table *table)
{
    char name[KEY_SIZE];
    bool named = member_get(object, key) || !otherwise;

    if (!named)
        text_format(name, sizeof name, "%s", otherwise);
    else if (!member_require(object, key) || !member_text(object, key, name, sizeof name))
        return -1;

    int index = table->find(rules, text_fold(name).text);
    if (index < 0 && object->json)
        problems_add_at(object->problems, key,
                        named ? _("there is no %1$s \"%2$s\"")
                              : _("missing, and there is no %1$s \"%2$s\""),
                        _(table->entry), name);
    return index;
}

int rule_read_optional_link(struct members *object, const char *key, const struct rules *rules,
                            const struct key_table *table)
{
    return member_get(object, key) ? rule_read_link(object, key, NULL, rules, table) : -1;
}

/* Bedrock is never made or unmade, so that every map keeps its floor and its anchors. */
enum material rule_read_material(struct members *object, const char *key, unsigned accepted)
{
    const char *names[MATERIALS + 1] = {0};
    enum material materials[MATERIALS] = {EMPTY};
    int count = 0;

    for (enum material material = 0; material < MATERIALS; material++) {
        unsigned flag = material == EMPTY             ? ACCEPT_EMPTY
                        : material_is_solid(material) ? ACCEPT_SOLIDS
                                                      : ACCEPT_LIQUIDS;

        if (accepted & flag && !material_row(material)->permanent) {
            materials[count] = material;
            names[count++] = material_name(material);
        }
    }
    return materials[max(member_needed_choice(object, key, names), 0)];
}

int rule_read_link_list(struct problems *problems, const json_t *list, const struct rules *rules,
                        const struct key_table *table, int links[])
{
    int count = 0;

    for (size_t i = 0; i < json_array_size(list); i++) {
        size_t mark = problems_enter_index(problems, i);
        char name[KEY_SIZE];

        if (element_text(problems, json_array_get(list, i), name, sizeof name)) {
            links[count] = table->find(rules, text_fold(name).text);
            if (links[count] < 0)
                problems_add(problems, _("there is no %1$s \"%2$s\""), _(table->entry), name);
            else
                count++;
        }
        problems_leave(problems, mark);
    }
    return count;
}

int rule_read_links(struct members *object, const char *key, int limit, const struct rules *rules,
                    const struct key_table *table, int links[])
{
    const json_t *list = member_array(object, key, (size_t)limit);
    size_t mark = problems_enter_key(object->problems, key);
    int count = rule_read_link_list(object->problems, list, rules, table, links);

    problems_leave(object->problems, mark);
    return count;
}

const char *const family_names[FAMILIES + 1] = {
    [FAMILY_NONE] = "none",     [FAMILY_SHELLS] = "shells",     [FAMILY_HULL] = "hull",
    [FAMILY_TRACKS] = "tracks", [FAMILY_MACHINES] = "machines", [FAMILY_RARE] = "rare",
};

enum family rule_read_family(struct members *object, const char *key)
{
    return (enum family)member_choice(object, key, family_names, FAMILY_NONE);
}
