#include "format/strict_object.h"

#include "base/text_fold.h"
#include "base/translate.h"

#include <assert.h>
#include <string.h>

struct strict_object strict_open(struct problems *problems, const json_t *json, size_t mark)
{
    if (json && !json_is_object(json)) {
        problems_add(problems, _("expected an object"));
        json = NULL;
    }
    return (struct strict_object){.problems = problems, .json = json, .mark = mark};
}

struct strict_object strict_member(struct strict_object *parent, const char *key)
{
    const json_t *json = strict_get(parent, key);

    return strict_open(parent->problems, json, problems_enter_key(parent->problems, key));
}

struct strict_object strict_element(struct problems *problems, const json_t *array, size_t index)
{
    return strict_open(problems, json_array_get(array, index),
                       problems_enter_index(problems, index));
}

void strict_close(struct strict_object *object)
{
    if (object->json && !object->vague)
        fields_expect(object->problems, object->json, object->asked);
    problems_leave(object->problems, object->mark);
}

json_t *strict_get(struct strict_object *object, const char *key)
{
    int i = 0;

    while (i < object->asked_count && strcmp(object->asked[i], key) != 0)
        i++;
    assert(i < STRICT_MAX_KEYS);
    if (i == object->asked_count)
        object->asked[object->asked_count++] = key;
    return json_object_get(object->json, key);
}

int strict_number(struct strict_object *object, const char *key, int min, int max, int otherwise)
{
    strict_get(object, key);
    return (int)field_number(object->problems, object->json, key, min, max, otherwise);
}

bool strict_flag(struct strict_object *object, const char *key, bool otherwise)
{
    strict_get(object, key);
    return field_flag(object->problems, object->json, key, otherwise);
}

bool strict_text(struct strict_object *object, const char *key, char *out, size_t size)
{
    strict_get(object, key);
    return field_text(object->problems, object->json, key, out, size);
}

int strict_choice(struct strict_object *object, const char *key, const char *const choices[],
                  int otherwise)
{
    strict_get(object, key);
    return field_choice(object->problems, object->json, key, choices, otherwise);
}

bool strict_require(struct strict_object *object, const char *key)
{
    strict_get(object, key);
    return object->json && field_required(object->problems, object->json, key);
}

int strict_needed_number(struct strict_object *object, const char *key, int min, int max)
{
    strict_require(object, key);
    return strict_number(object, key, min, max, min);
}

int strict_needed_choice(struct strict_object *object, const char *key, const char *const choices[])
{
    strict_require(object, key);
    return strict_choice(object, key, choices, -1);
}

int strict_number_or(struct strict_object *object, const char *key, int min, int max,
                     const char *word, int meaning, int otherwise)
{
    const json_t *value = strict_get(object, key);
    json_int_t number = json_integer_value(value);

    if (json_is_integer(value) && number >= min && number <= max)
        return (int)number;
    if (json_is_string(value) && text_same(json_string_value(value), word))
        return meaning;
    if (value)
        field_problem(object->problems, key,
                      _("expected \"%1$s\" or a whole number from %2$d to %3$d"), word, min, max);
    return otherwise;
}

json_t *strict_array(struct strict_object *object, const char *key, size_t limit)
{
    json_t *array = field_of_type(object->problems, object->json, key, JSON_ARRAY);

    strict_get(object, key);
    if (json_array_size(array) <= limit)
        return array;
    field_problem(object->problems, key, _("more than the limit of %zu"), limit);
    return NULL;
}
