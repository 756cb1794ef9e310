#include "input/line.h"

#include "base/text.h"

#include <limits.h>
#include <string.h>

void line_set(struct line *line, const char *text)
{
    text_clean(line->text, sizeof line->text, text);
    line->caret = strlen(line->text);
}

static size_t after(const struct line *line, size_t place)
{
    return (size_t)(text_skip_character(line->text + place) - line->text);
}

static size_t character_before(const struct line *line)
{
    size_t place = 0;

    while (after(line, place) < line->caret)
        place = after(line, place);
    return place;
}

static size_t word_before(const struct line *line)
{
    size_t place = line->caret;

    while (place > 0 && line->text[place - 1] == ' ')
        place--;
    while (place > 0 && line->text[place - 1] != ' ')
        place--;
    return place;
}

static void replace(struct line *line, size_t from, size_t to, const char *text)
{
    size_t size = strlen(text), rest = strlen(line->text + to) + 1;

    if (from + size + rest > sizeof line->text)
        return;
    memmove(line->text + from + size, line->text + to, rest);
    memcpy(line->text + from, text, size);
    line->caret = from + size;
}

static bool is_key(const struct key *key, uint32_t code, uint32_t with_ctrl)
{
    return key->code == code || (key->mods == MOD_CTRL && key->code == with_ctrl);
}

bool line_key(struct line *line, const struct key *key)
{
    size_t end = strlen(line->text);
    char typed[MB_LEN_MAX + 1];

    if (key_types(key)) {
        text_format(typed, sizeof typed, "%lc", (wint_t)key->code);
        replace(line, line->caret, line->caret, typed);
    } else if (is_key(key, K_BACKSPACE, 'h')) {
        replace(line, character_before(line), line->caret, "");
    } else if (is_key(key, K_DELETE, 'd')) {
        replace(line, line->caret, after(line, line->caret), "");
    } else if (is_key(key, 0, 'w')) {
        replace(line, word_before(line), line->caret, "");
    } else if (is_key(key, 0, 'u')) {
        replace(line, 0, line->caret, "");
    } else if (is_key(key, 0, 'k')) {
        replace(line, line->caret, end, "");
    } else if (is_key(key, K_LEFT, 'b')) {
        line->caret = character_before(line);
    } else if (is_key(key, K_RIGHT, 'f')) {
        line->caret = after(line, line->caret);
    } else if (is_key(key, K_HOME, 'a')) {
        line->caret = 0;
    } else if (is_key(key, K_END, 'e')) {
        line->caret = end;
    } else {
        return false;
    }
    return true;
}
