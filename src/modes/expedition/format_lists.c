#include "modes/expedition/format_lists.h"

#include "base/translate.h"
#include "format/rules/parts.h"

int list_read(struct members *object, const char *key, int limit, struct rules *rules,
              void (*read)(struct members *, struct rules *, void *), void *entries,
              size_t entry_size)
{
    const json_t *list = member_array(object, key, (size_t)limit);
    size_t mark = problems_enter_key(object->problems, key);

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct members entry = members_open_element(object->problems, list, i);

        read(&entry, rules, (char *)entries + i * entry_size);
        members_close(&entry);
    }
    problems_leave(object->problems, mark);
    return (int)json_array_size(list);
}

int list_read_texts(struct problems *problems, const json_t *list, int limit, char *texts,
                    size_t size)
{
    size_t count = json_array_size(list);

    if (count < 1 || count > (size_t)limit) {
        problems_add(problems, _("expected a list of 1 to %d strings"), limit);
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        size_t mark = problems_enter_index(problems, i);

        element_text(problems, json_array_get(list, i), texts + i * size, size);
        problems_leave(problems, mark);
    }
    return (int)count;
}

int list_read_member_texts(struct members *object, const char *key, int limit, char *texts,
                           size_t size)
{
    const json_t *list = member_get(object, key);
    size_t mark = problems_enter_key(object->problems, key);
    int count = list_read_texts(object->problems, list, limit, texts, size);

    problems_leave(object->problems, mark);
    return count;
}

uint64_t list_read_set(struct members *object, const char *key, const struct rules *rules,
                       const struct key_table *table)
{
    enum { BITS = 64 };
    int links[BITS];
    uint64_t set = 0;

    for (int i = rule_read_links(object, key, BITS, rules, table, links) - 1; i >= 0; i--)
        set |= (uint64_t)1 << links[i];
    return set;
}

struct size_range list_read_range(struct members *object, const char *key,
                                  struct size_range allowed, struct size_range otherwise)
{
    json_t *value = member_get(object, key);
    json_int_t least, most;

    if (json_unpack(value, "[II!]", &least, &most) == 0 && allowed.least <= least &&
        least <= most && most <= allowed.most)
        return (struct size_range){(int)least, (int)most};
    if (value)
        problems_add_at(object->problems, key,
                        _("expected [least, most] in whole numbers, from %1$d to %2$d"),
                        allowed.least, allowed.most);
    return otherwise;
}
