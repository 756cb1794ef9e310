#include "format/replay/members.h"

#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 8 };

static bool is_absent(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);

    return !value || json_is_null(value);
}

void member_read_label(struct problems *problems, const json_t *object, const char *key, char *out,
                       size_t size)
{
    const json_t *value = json_object_get(object, key);

    if (is_absent(object, key))
        return;
    if (!json_is_string(value)) {
        field_problem(problems, key, "expected a string");
        return;
    }

    size_t length = json_string_length(value);
    char *text = memcpy(xcalloc(length + 1, 1), json_string_value(value), length);
    for (size_t i = 0; i < length; i++)
        if (!text[i])
            text[i] = '?';
    text_clean(out, size, text);
    free(text);
}

bool member_read_hash(struct problems *problems, const json_t *object, const char *key,
                      uint32_t *hash)
{
    const char *text = json_string_value(json_object_get(object, key));

    if (is_absent(object, key))
        return false;
    if (!text || strspn(text, "0123456789ABCDEFabcdef") != HASH_DIGITS || text[HASH_DIGITS]) {
        field_problem(problems, key, "expected %d hexadecimal digits", HASH_DIGITS);
        return false;
    }
    *hash = (uint32_t)strtoul(text, NULL, 16);
    return true;
}

void member_put_hash(json_t *object, const char *key, uint32_t hash)
{
    json_object_set_new(object, key, json_sprintf("%08" PRIX32, hash));
}

void member_put_text(json_t *object, const char *key, const char *text)
{
    if (*text)
        json_object_set_new(object, key, json_string(text));
}

void member_put_number(json_t *object, const char *key, int number)
{
    if (number)
        json_object_set_new(object, key, json_integer(number));
}

void member_put_flag(json_t *object, const char *key, bool flag)
{
    if (flag)
        json_object_set_new(object, key, json_true());
}
