#include "format/form.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

struct form form_open(struct problems *problems, const json_t *json, size_t mark)
{
    if (json && !json_is_object(json)) {
        problems_add(problems, "expected an object");
        json = NULL;
    }
    return (struct form){.problems = problems, .json = json, .mark = mark};
}

struct form form_member(struct form *parent, const char *key)
{
    const json_t *json = form_get(parent, key);

    return form_open(parent->problems, json, problems_enter_key(parent->problems, key));
}

struct form form_element(struct problems *problems, const json_t *array, size_t index)
{
    return form_open(problems, json_array_get(array, index), problems_enter_index(problems, index));
}

void form_close(struct form *form)
{
    if (form->json && !form->vague)
        fields_expect(form->problems, form->json, form->asked);
    problems_leave(form->problems, form->mark);
}

json_t *form_get(struct form *form, const char *key)
{
    int i = 0;

    while (i < form->asked_count && strcmp(form->asked[i], key) != 0)
        i++;
    assert(i < FORM_MAX_KEYS);
    if (i == form->asked_count)
        form->asked[form->asked_count++] = key;
    return json_object_get(form->json, key);
}

int form_number(struct form *form, const char *key, int min, int max, int otherwise)
{
    form_get(form, key);
    return (int)field_number(form->problems, form->json, key, min, max, otherwise);
}

bool form_flag(struct form *form, const char *key, bool otherwise)
{
    form_get(form, key);
    return field_flag(form->problems, form->json, key, otherwise);
}

bool form_text(struct form *form, const char *key, char *out, size_t size)
{
    form_get(form, key);
    return field_text(form->problems, form->json, key, out, size);
}

int form_choice(struct form *form, const char *key, const char *const choices[], int otherwise)
{
    form_get(form, key);
    return field_choice(form->problems, form->json, key, choices, otherwise);
}

bool form_require(struct form *form, const char *key)
{
    form_get(form, key);
    return form->json && field_required(form->problems, form->json, key);
}

int form_needed_number(struct form *form, const char *key, int min, int max)
{
    form_require(form, key);
    return form_number(form, key, min, max, min);
}

int form_needed_choice(struct form *form, const char *key, const char *const choices[])
{
    form_require(form, key);
    return form_choice(form, key, choices, -1);
}

int form_number_or(struct form *form, const char *key, int min, int max, const char *word,
                   int meaning, int otherwise)
{
    const json_t *value = form_get(form, key);
    json_int_t number = json_integer_value(value);

    if (json_is_integer(value) && number >= min && number <= max)
        return (int)number;
    if (json_is_string(value) && strcasecmp(json_string_value(value), word) == 0)
        return meaning;
    if (value)
        field_problem(form->problems, key, "expected \"%s\" or a whole number from %d to %d", word,
                      min, max);
    return otherwise;
}

json_t *form_array(struct form *form, const char *key, size_t limit)
{
    json_t *array = field_of_type(form->problems, form->json, key, JSON_ARRAY);

    form_get(form, key);
    if (json_array_size(array) <= limit)
        return array;
    field_problem(form->problems, key, "more than the limit of %zu", limit);
    return NULL;
}
