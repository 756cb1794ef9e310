#include "base/korean_particles.h"

#include "base/arith.h"
#include "base/text_character.h"
#include "base/text_fold.h"

#include <ctype.h>
#include <string.h>

/* The letters that Hangul folds to. A consonant that stands alone folds to an initial. */
enum {
    FIRST_INITIAL = 0x1100,
    INITIAL_RIEUL = 0x1105,
    FIRST_VOWEL = 0x1160,
    FIRST_FINAL = 0x11A8,
    FINAL_RIEUL = 0x11AF,
    LAST_FINAL = 0x11FF,
};
enum ending { VOWEL, RIEUL, CONSONANT };

static const struct {
    const char *both, *forms[3];
} particles[] = {
    {"이(가)", {"가", "이", "이"}},   {"을(를)", {"를", "을", "을"}},
    {"은(는)", {"는", "은", "은"}},   {"과(와)", {"와", "과", "과"}},
    {"(으)로", {"로", "로", "으로"}},
};

/* How a Latin word ends as a Korean reads it out: Tom is 톰, Jane 제인 and Rook 룩, but Ted is
 * 테드. */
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
    char tail[64];
    size_t size = length < sizeof tail ? length : sizeof tail - 1;
    wchar_t before = 0, last = 0, previous = 0;

    if (length == 0 || text[length - 1] == ' ')
        return VOWEL; /* the word is missing */
    memcpy(tail, text + length - size, size);
    tail[size] = '\0';

    struct folded folded = text_fold(tail);
    for (const char *at = folded.text; *at;) {
        wchar_t code = text_next(&at);

        if (code != ' ' && !(code < 0x80 && ispunct(code)) && !wcschr(L"’”」』", code)) {
            before = previous;
            last = code;
        }
        previous = code;
    }
    if (last > 0 && last < 0x80)
        return ending_in_ascii(before < 0x80 ? before : 0, last);
    if (last == INITIAL_RIEUL || last == FINAL_RIEUL)
        return RIEUL;
    return (last >= FIRST_INITIAL && last < FIRST_VOWEL) ||
                   (last >= FIRST_FINAL && last <= LAST_FINAL)
               ? CONSONANT
               : VOWEL;
}

void korean_particles_agree(char *text, const char *format)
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
