#include "format/parse.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/file.h"

#include <ctype.h>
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

const char *parse_explain(const char *text, size_t size, json_error_t *cause)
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

json_t *parse_text(const char *name, const char *text, size_t size, struct error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t skip = size >= 3 && memcmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    json_error_t cause;
    json_t *json = json_loadb(text + skip, size - skip, JSON_REJECT_DUPLICATES, &cause);

    if (!json) {
        error_set(error, "%s", parse_explain(text + skip, size - skip, &cause));
        error_prefix(error, "%s:%d:%d", name, cause.line, cause.column);
    }
    return json;
}

json_t *parse_file(const char *path, size_t limit, struct error *error)
{
    size_t size;
    char *text = file_read(path, limit, &size, error);
    json_t *json = text ? parse_text(path, text, size, error) : NULL;

    free(text);
    return json;
}

json_t *parse_unless_mistaken(json_t *file, const char *path, struct problems *problems,
                              struct error *error)
{
    if (problems_finish(problems, error))
        return file;
    json_decref(file);
    error_prefix(error, "%s", path);
    return NULL;
}
