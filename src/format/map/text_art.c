#include "format/map/text_art.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/map/art.h"

#include <ctype.h>
#include <string.h>
#include <wctype.h>

enum { TAB_COLUMNS = 8, NO_BREAK_SPACE = 0xA0, WIDE_SPACE = 0x3000, REPLACEMENT = 0xFFFD };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

/*
 * The letter of art for a character: a digit or a material's letter as it is, '#' for any other
 * mark, or 0 if the character is not allowed.
 */
static char letter_for(wchar_t code)
{
    if (code == NO_BREAK_SPACE || code == WIDE_SPACE)
        return ' ';
    if (code < 0x80 && (isdigit((int)code) || art_has_letter((char)code)))
        return (char)code;
    return code == 'x' || code == 'X' || (iswpunct((wint_t)code) && code != REPLACEMENT) ? '#' : 0;
}

bool text_art_detect(const char *text, size_t size)
{
    size_t marks = 0, strangers = 0;

    if (strlen(text) != size || strchr(text, '{') || strchr(text, '"') ||
        text[strspn(text, " \t\r\n")] == '[')
        return false;
    for (const char *at = text; *at;) {
        wchar_t code = text_next(&at);

        if (!iswspace((wint_t)code)) {
            marks += letter_for(code) && !iswdigit((wint_t)code);
            strangers += !letter_for(code);
        }
    }
    return marks > 4 * strangers;
}

/* Reads the line at `*at` into `line`, and leaves `*at` at its end or at a mistake. */
static bool read_line(char line[GRID_WIDTH + TAB_COLUMNS + 1], const char **at, struct error *error)
{
    int length = 0;

    while (**at && **at != '\n' && **at != '\r') {
        const char *character = *at;
        wchar_t code = text_next(at);

        if (code != '\t' && !letter_for(code)) {
            error_set(error, _("'%2$.*1$s' is no material; use . s o c r b w l t p f g or #"),
                      (int)(*at - character), character);
            *at = character;
            return false;
        }
        do
            line[length++] = (char)(code == '\t' ? ' ' : letter_for(code));
        while (code == '\t' && length % TAB_COLUMNS != 0);
        if (length > GRID_WIDTH) {
            *at = character;
            return error_set(error, _("longer than the limit of %d cells"), GRID_WIDTH);
        }
    }
    line[length] = '\0';
    return true;
}

static int characters_between(const char *from, const char *to)
{
    int count = 0;

    for (; from < to; count++)
        text_next(&from);
    return count;
}

json_t *text_art_read(const char *name, const char *text, struct error *error)
{
    json_t *lines = json_array();

    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);
    for (const char *at = text;
         at[strspn(at, " \t\r\n")];) { /* blank lines at the end are no rows */
        char line[GRID_WIDTH + TAB_COLUMNS + 1];
        const char *start = at;
        bool ok = json_array_size(lines) < GRID_HEIGHT
                      ? read_line(line, &at, error)
                      : error_set(error, _("more than the limit of %d lines"), GRID_HEIGHT);

        if (!ok) {
            error_prefix(error, "%s:%zu:%d", name, json_array_size(lines) + 1,
                         characters_between(start, at) + 1);
            json_decref(lines);
            return NULL;
        }
        json_array_append_new(lines, json_string(line));
        at += *at == '\r';
        at += *at == '\n';
    }
    return json_pack("{s:{s:o}}", "ground", "art", lines);
}
