#include "format/fields.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "os/file.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Translates Jansson's "COMPLAINT" or "COMPLAINT near 'TOKEN'" where it stands. */
static const char *translate_complaint(json_error_t *cause)
{
    static const char *const complaints[] = {
        N_("'[' or '{' expected"),
        N_("':' expected"),
        N_("']' expected"),
        N_("'}' expected"),
        N_("string or '}' expected"),
        N_("end of file expected"),
        N_("duplicate object key"),
        N_("invalid escape"),
        N_("invalid token"),
        N_("unexpected newline"),
        N_("unexpected token"),
        N_("too big integer"),
        N_("too big negative integer"),
        N_("real number overflow"),
        N_("maximum parsing depth reached"),
    };
    static const char near[] = " near ";
    const json_error_t english = *cause;

    for (int i = 0; i < COUNT_OF(complaints); i++) {
        const char *rest = english.text + strlen(complaints[i]);

        if (strncmp(english.text, complaints[i], strlen(complaints[i])) != 0)
            continue;
        /* The text's last byte holds the error's code. */
        text_format(cause->text, sizeof cause->text - 1,
                    !*rest                                   ? "%1$s"
                    : strcmp(rest, " near end of file") == 0 ? _("%1$s near end of file")
                                                             : _("%1$s near %2$s"),
                    _(complaints[i]), *rest ? rest + strlen(near) : "");
    }
    return cause->text;
}

const char *fields_explain(const char *text, size_t size, json_error_t *cause)
{
    size_t end =
        cause->position > 0 && (size_t)cause->position <= size ? (size_t)cause->position : 0;
    char last = (char)(end > 0 ? text[end - 1] : ' ');
    size_t before = end > 0 ? end - 1 : 0;

    while (before > 0 && isspace((unsigned char)text[before - 1]))
        before--;
    if (size >= 2 &&
        (!text[0] || !text[1] || !memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2)))
        return _("the text is UTF-16; save it as UTF-8");
    if (json_error_code(cause) == json_error_invalid_utf8)
        return _("the text is not UTF-8; save it as UTF-8");
    if (json_error_code(cause) == json_error_null_character ||
        json_error_code(cause) == json_error_null_byte_in_key)
        return _("a text cannot have the character U+0000; remove it");
    if (json_error_code(cause) == json_error_premature_end_of_input && size > 0)
        return _("the text ends too soon; a closing bracket or quote is missing");
    if (json_error_code(cause) != json_error_invalid_syntax &&
        json_error_code(cause) != json_error_end_of_input_expected)
        return translate_complaint(cause);
    if (last == '/' || last == '#')
        return _("JSON has no comments; remove this one");
    if ((last == '}' || last == ']') && before > 0 && text[before - 1] == ',')
        return _("JSON allows no trailing comma; remove the one before this bracket");
    if (last == '\'' ||
        (end >= 3 && (!memcmp(text + end - 3, "“", 3) || !memcmp(text + end - 3, "”", 3))))
        return _("JSON needs straight double quotes");
    return translate_complaint(cause);
}

json_t *fields_parse(const char *name, const char *text, size_t size, struct error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t skip = size >= 3 && memcmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    json_error_t cause;
    json_t *json = json_loadb(text + skip, size - skip, JSON_REJECT_DUPLICATES, &cause);

    if (!json) {
        error_set(error, "%s", fields_explain(text + skip, size - skip, &cause));
        error_prefix(error, "%s:%d:%d", name, cause.line, cause.column);
    }
    return json;
}

void field_problem(struct problems *problems, const char *key, const char *format, ...)
{
    char cause[256];
    size_t mark = problems_enter_key(problems, key);
    va_list args;

    va_start(args, format);
    text_vformat(cause, sizeof cause, format, args);
    va_end(args);
    problems_add(problems, "%s", cause);
    problems_leave(problems, mark);
}

static bool is_listed(const char *const list[], const char *key)
{
    while (*list && strcmp(*list, key) != 0)
        list++;
    return *list;
}

/* Where a list has the same name as `word`, or -1. */
static int index_in(const char *const list[], const char *word)
{
    struct folded wanted = text_fold(word);

    for (int i = 0; list[i]; i++)
        if (strcmp(text_fold(list[i]).text, wanted.text) == 0)
            return i;
    return -1;
}

static void join(char *out, size_t size, const char *const list[])
{
    *out = '\0';
    for (int i = 0; list[i]; i++)
        text_append(out, size, "%s%s", i == 0 ? "" : list[i + 1] ? ", " : _(" or "), list[i]);
}

bool fields_expect(struct problems *problems, const json_t *object, const char *const known[])
{
    const char *key;
    json_t *value;
    char list[200];

    if (!json_is_object(object)) {
        problems_add(problems, _("expected an object"));
        return false;
    }
    json_object_foreach ((json_t *)object, key, value) {
        if (is_listed(known, key))
            continue;

        int near = index_in(known, key);
        join(list, sizeof list, known);
        field_problem(problems, key, _("unknown key; expected %s"), near >= 0 ? known[near] : list);
    }
    return true;
}

bool field_required(struct problems *problems, const json_t *object, const char *key)
{
    if (json_object_get(object, key))
        return true;
    field_problem(problems, key, _("missing"));
    return false;
}

long long field_number(struct problems *problems, const json_t *object, const char *key,
                       long long min, long long max, long long otherwise)
{
    const json_t *value = json_object_get(object, key);
    long long number = json_integer_value(value);

    if (json_is_integer(value) && number >= min && number <= max)
        return number;
    if (value)
        field_problem(problems, key, _("expected a whole number from %1$lld to %2$lld"), min, max);
    return otherwise;
}

bool field_flag(struct problems *problems, const json_t *object, const char *key, bool otherwise)
{
    const json_t *value = json_object_get(object, key);

    if (json_is_boolean(value))
        return json_is_true(value);
    if (value)
        field_problem(problems, key, _("expected true or false"));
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

bool field_text(struct problems *problems, const json_t *object, const char *key, char *out,
                size_t size)
{
    const json_t *value = json_object_get(object, key);
    size_t mark = problems_enter_key(problems, key);
    bool read = value && element_text(problems, value, out, size);

    problems_leave(problems, mark);
    return read;
}

int field_choice(struct problems *problems, const json_t *object, const char *key,
                 const char *const choices[], int otherwise)
{
    char word[64], list[200];

    if (!field_text(problems, object, key, word, sizeof word))
        return otherwise;

    int index = index_in(choices, word);
    if (index >= 0)
        return index;
    join(list, sizeof list, choices);
    field_problem(problems, key, _("\"%1$s\" is unknown; expected %2$s"), word, list);
    return otherwise;
}

json_t *field_of_type(struct problems *problems, const json_t *object, const char *key,
                      json_type type)
{
    json_t *value = json_object_get(object, key);

    if (!value || json_typeof(value) == type)
        return value;
    field_problem(problems, key,
                  type == JSON_ARRAY ? _("expected an array") : _("expected an object"));
    return NULL;
}

json_t *fields_read(const char *path, size_t limit, struct error *error)
{
    size_t size;
    char *text = file_read(path, limit, &size, error);
    json_t *json = text ? fields_parse(path, text, size, error) : NULL;

    free(text);
    return json;
}
