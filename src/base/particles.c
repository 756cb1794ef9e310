#include "base/particles.h"

#include "base/arith.h"

#include <ctype.h>
#include <string.h>

enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS = 28, FINAL_RIEUL = 8 };
enum ending { VOWEL, RIEUL, CONSONANT };

static const struct {
    const char *both, *forms[3];
} particles[] = {
    {"이(가)", {"가", "이", "이"}},   {"을(를)", {"를", "을", "을"}},
    {"은(는)", {"는", "은", "은"}},   {"과(와)", {"와", "과", "과"}},
    {"(으)로", {"로", "로", "으로"}},
};

/* As a Korean would read it out: Tom is 톰, Jane 제인 and Rook 룩, but Ted is 테드. */
static enum ending ending_in_ascii(int before, int last)
{
    if (strchr("l178", last) || (before == 'l' && last == 'e'))
        return RIEUL;
    if (strchr("mn036", last) || (last == 'e' && before && strchr("mn", before)) ||
        (last == 'g' && before == 'n') ||
        (strchr("bckpt", last) && before && strchr("aeiouc", before)))
        return CONSONANT;
    return VOWEL;
}

static enum ending ending_of(const char *text, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)text;

    while (length > 0 && ispunct(bytes[length - 1]))
        length--;
    if (length > 0 && bytes[length - 1] < 0x80)
        return ending_in_ascii(length > 1 ? tolower(bytes[length - 2]) : 0,
                               tolower(bytes[length - 1]));
    if (length < 3 || (bytes[length - 3] & 0xF0) != 0xE0)
        return VOWEL;

    int code = (bytes[length - 3] & 0x0F) << 12 | (bytes[length - 2] & 0x3F) << 6 |
               (bytes[length - 1] & 0x3F);
    int final =
        code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE ? (code - FIRST_SYLLABLE) % FINALS : 0;
    return final == 0 ? VOWEL : final == FINAL_RIEUL ? RIEUL : CONSONANT;
}

void particles_agree(char *text, const char *format)
{
    if (!strchr(format, '('))
        return;
    for (int i = 0; i < COUNT_OF(particles); i++) {
        const char *both = particles[i].both;

        for (char *at = strstr(format, both) ? strstr(text, both) : NULL; at;
             at = strstr(at, both)) {
            const char *rest = at + strlen(both);

            for (const char *form = particles[i].forms[ending_of(text, (size_t)(at - text))];
                 *form;)
                *at++ = *form++;
            memmove(at, rest, strlen(rest) + 1);
        }
    }
}
