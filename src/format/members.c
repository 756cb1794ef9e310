#include "format/members.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"

#include <assert.h>
#include <string.h>

struct members members_of(struct problems *problems, const json_t *json)
{
    return (struct members){.problems = problems, .json = json};
}

struct members members_open(struct problems *problems, const json_t *json, size_t mark)
{
    if (json && !json_is_object(json)) {
        problems_add(problems, _("expected an object"));
        json = NULL;
    }
    return (struct members){.problems = problems, .json = json, .mark = mark};
}

struct members members_open_member(struct members *parent, const char *key)
{
    const json_t *json = member_get(parent, key);

    return members_open(parent->problems, json, problems_enter_key(parent->problems, key));
}

struct members members_open_element(struct problems *problems, const json_t *array, size_t index)
{
    return members_open(problems, json_array_get(array, index),
                        problems_enter_index(problems, index));
}

void members_close(struct members *object)
{
    if (object->json && !object->vague)
        members_expect(object->problems, object->json, object->asked);
    problems_leave(object->problems, object->mark);
}

static bool is_listed(const char *const list[], const char *key)
{
    while (*list && (**list != *key || strcmp(*list, key) != 0))
        list++;
    return *list;
}

/* The index in a NULL-terminated list of the name that folds as `word` does, or -1. */
static int index_in(const char *const list[], const char *word)
{
    for (int i = 0; list[i]; i++)
        if (text_same(list[i], word))
            return i;
    return -1;
}

static void join(char *out, size_t size, const char *const list[])
{
    *out = '\0';
    for (int i = 0; list[i]; i++)
        text_append(out, size, "%s%s", i == 0 ? "" : list[i + 1] ? ", " : _(" or "), list[i]);
}

bool members_expect(struct problems *problems, const json_t *json, const char *const known[])
{
    const char *key;
    json_t *value;
    char list[200];

    if (!json_is_object(json)) {
        problems_add(problems, _("expected an object"));
        return false;
    }
    json_object_foreach ((json_t *)json, key, value) {
        if (is_listed(known, key))
            continue;

        int near = index_in(known, key);
        join(list, sizeof list, known);
        problems_add_at(problems, key, _("unknown key; expected %s"),
                        near >= 0 ? known[near] : list);
    }
    return true;
}

json_t *member_get(struct members *object, const char *key)
{
    if (!is_listed(object->asked, key)) {
        assert(object->asked_count < MAX_ASKED_KEYS);
        object->asked[object->asked_count++] = key;
    }
    return json_object_get(object->json, key);
}

bool member_require(struct members *object, const char *key)
{
    if (member_get(object, key))
        return true;
    if (object->json)
        problems_add_at(object->problems, key, _("missing"));
    return false;
}

static long long read_number(struct members *object, const char *key, long long min, long long max,
                             long long otherwise)
{
    const json_t *value = member_get(object, key);
    long long number = json_integer_value(value);

    if (json_is_integer(value) && number >= min && number <= max)
        return number;
    if (value)
        problems_add_at(object->problems, key, _("expected a whole number from %1$lld to %2$lld"),
                        min, max);
    return otherwise;
}

int member_number(struct members *object, const char *key, int min, int max, int otherwise)
{
    return (int)read_number(object, key, min, max, otherwise);
}

int member_needed_number(struct members *object, const char *key, int min, int max)
{
    member_require(object, key);
    return member_number(object, key, min, max, min);
}

int member_number_or(struct members *object, const char *key, int min, int max, const char *word,
                     int meaning, int otherwise)
{
    const json_t *value = member_get(object, key);
    json_int_t number = json_integer_value(value);

    if (json_is_integer(value) && number >= min && number <= max)
        return (int)number;
    if (json_is_string(value) && text_same(json_string_value(value), word))
        return meaning;
    if (value)
        problems_add_at(object->problems, key,
                        _("expected \"%1$s\" or a whole number from %2$d to %3$d"), word, min, max);
    return otherwise;
}

uint32_t member_uint32(struct members *object, const char *key)
{
    return (uint32_t)read_number(object, key, 0, UINT32_MAX, 0);
}

bool member_flag(struct members *object, const char *key, bool otherwise)
{
    const json_t *value = member_get(object, key);

    if (json_is_boolean(value))
        return json_is_true(value);
    if (value)
        problems_add_at(object->problems, key, _("expected true or false"));
    return otherwise;
}

bool element_text(struct problems *problems, const json_t *value, char *out, size_t size)
{
    const char *text = json_string_value(value);

    if (!text) {
        problems_add(problems, _("expected a string"));
        return false;
    }
    /* Composing makes a few characters longer, and the limit is on the shorter of the two forms. */
    if (text_trim(out, size, text) || strlen(text) < size)
        return true;
    problems_add(problems, _("longer than the limit of %zu bytes"), size - 1);
    return false;
}

bool member_text(struct members *object, const char *key, char *out, size_t size)
{
    const json_t *value = member_get(object, key);
    size_t mark = problems_enter_key(object->problems, key);
    bool read = value && element_text(object->problems, value, out, size);

    problems_leave(object->problems, mark);
    return read;
}

int member_choice(struct members *object, const char *key, const char *const choices[],
                  int otherwise)
{
    char word[64], list[200];

    if (!member_text(object, key, word, sizeof word))
        return otherwise;

    int index = index_in(choices, word);
    if (index >= 0)
        return index;
    join(list, sizeof list, choices);
    problems_add_at(object->problems, key, _("\"%1$s\" is unknown; expected %2$s"), word, list);
    return otherwise;
}

int member_needed_choice(struct members *object, const char *key, const char *const choices[])
{
    member_require(object, key);
    return member_choice(object, key, choices, -1);
}

json_t *member_array(struct members *object, const char *key, size_t limit)
{
    json_t *value = member_get(object, key);

    if (value && !json_is_array(value))
        problems_add_at(object->problems, key, _("expected an array"));
    else if (json_array_size(value) > limit)
        problems_add_at(object->problems, key, _("more than the limit of %zu"), limit);
    else
        return value;
    return NULL;
}

json_t *member_object(struct members *object, const char *key)
{
    json_t *value = member_get(object, key);

    if (!value || json_is_object(value))
        return value;
    problems_add_at(object->problems, key, _("expected an object"));
    return NULL;
}
