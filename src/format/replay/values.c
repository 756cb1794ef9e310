#include "format/replay/values.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_DIGITS = 8 };

static bool is_absent(struct members *object, const char *key)
{
    const json_t *value = member_get(object, key);

    return !value || json_is_null(value);
}

void member_read_label(struct members *object, const char *key, char *out, size_t size)
{
    const json_t *value = member_get(object, key);

    if (is_absent(object, key))
        return;
    if (!json_is_string(value)) {
        problems_add_at(object->problems, key, _("expected a string"));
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

bool member_read_hash(struct members *object, const char *key, uint32_t *hash)
{
    const char *text = json_string_value(member_get(object, key));

    if (is_absent(object, key))
        return false;
    if (!text || strspn(text, "0123456789ABCDEFabcdef") != HASH_DIGITS || text[HASH_DIGITS]) {
        problems_add_at(object->problems, key, _("expected %d hexadecimal digits"), HASH_DIGITS);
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

int member_read_amount(struct members *object, const char *key)
{
    const json_t *value = member_get(object, key);
    json_int_t number = json_integer_value(value);

    if (value && !json_is_integer(value))
        problems_add_at(object->problems, key, _("expected a whole number"));
    return number < -INT16_MAX ? -INT16_MAX : number > INT16_MAX ? INT16_MAX : (int)number;
}

static const char *const ways[] = {"left", "up", "right", NULL};

int member_read_jumps(struct members *object, struct jump jumps[MAX_JUMPS])
{
    const json_t *list = member_array(object, "jumps", MAX_JUMPS);
    size_t outer = problems_enter_key(object->problems, "jumps"), count = 0;

    for (; count < json_array_size(list); count++) {
        struct members entry = members_of(object->problems, json_array_get(list, count));
        size_t inner = problems_enter_index(object->problems, count);

        member_require(&entry, "way");
        jumps[count].way = member_choice(&entry, "way", ways, 1) - 1;
        jumps[count].drive = member_read_amount(&entry, "drive");
        problems_leave(object->problems, inner);
    }
    problems_leave(object->problems, outer);
    return (int)count;
}

json_t *member_jumps(const struct jump jumps[], int count)
{
    json_t *list = count > 0 ? json_array() : NULL;

    for (int i = 0; i < min(count, MAX_JUMPS); i++) {
        json_t *jump = json_pack("{s:s}", "way", ways[sign(jumps[i].way) + 1]);

        member_put_number(jump, "drive", jumps[i].drive);
        json_array_append_new(list, jump);
    }
    return list;
}
