#include "base/text_fold.h"

#include "base/text_character.h"

#include <string.h>

struct folded text_fold(const char *text)
{
    struct folded folded;
    size_t used = 0;
    bool gap = false;

    while (*text && used + CHARACTER_SIZE < sizeof folded.text) {
        char character[CHARACTER_SIZE];

        text_next_in_form(character, &text, FORM_FOLDED);
        for (const char *byte = character; *byte; byte++) {
            bool blank = *byte == ' ' || (*byte >= '\t' && *byte <= '\r');

            if (!blank && gap && used > 0)
                folded.text[used++] = ' ';
            if (!blank)
                folded.text[used++] = *byte;
            gap = blank;
        }
    }
    folded.text[used] = '\0';
    return folded;
}

enum { CASE_BIT = 'a' ^ 'A' };

static bool is_ascii_letter(char byte)
{
    return (byte | CASE_BIT) >= 'a' && (byte | CASE_BIT) <= 'z';
}

bool text_surely_differ(const char *a, const char *b)
{
    return is_ascii_letter(*a) && is_ascii_letter(*b) && (*a | CASE_BIT) != (*b | CASE_BIT);
}

bool text_same(const char *a, const char *b)
{
    if (text_surely_differ(a, b))
        return false;
    return strcmp(a, b) == 0 || strcmp(text_fold(a).text, text_fold(b).text) == 0;
}
