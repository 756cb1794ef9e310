#include "host/name.h"

#include "base/text.h"
#include "base/translate.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum {
    FULL_WIDTH = 0xFF01, /* the forms of ! to ~ */
    HALF_KANA = 0xFF61,
    VOICED = 0xFF9E, /* half-width marks, which join the kana before them */
    HALF_VOICED = 0xFF9F,
    HALF_CONSONANTS = 0xFFA1, /* of Hangul */
    HALF_VOWELS = 0xFFC2,
};

static wchar_t usual_width(wchar_t code)
{
    static const wchar_t kana[] =
        L"。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテト"
        L"ナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン";

    if (code == L'\u3000')
        return ' ';
    if (code >= FULL_WIDTH && code <= FULL_WIDTH + '~' - '!')
        return code - FULL_WIDTH + '!';
    if (code >= HALF_KANA && code < VOICED)
        return kana[code - HALF_KANA];
    if (code >= HALF_CONSONANTS && code < HALF_CONSONANTS + 30)
        return code - HALF_CONSONANTS + L'ㄱ';
    if (code >= HALF_VOWELS && code <= L'\uFFDC') /* six in every eight code points */
        return L'ㅏ' + (code - HALF_VOWELS) / 8 * 6 + (code - HALF_VOWELS) % 8;
    return code;
}

/* Appends the characters of a text, each as `change` has it, with single spaces between words. */
static void copy_words(char out[NAME_SIZE], const char *text,
                       wchar_t (*change)(wchar_t code, const char **rest))
{
    bool gap = false;

    *out = '\0';
    for (wchar_t code; (code = text_next(&text));) {
        if (usual_width(code) != ' ')
            text_append(out, NAME_SIZE, "%s%lc", gap && *out ? " " : "",
                        (wint_t)change(code, &text));
        gap = usual_width(code) == ' ';
    }
}

static wchar_t keep(wchar_t code, const char **rest)
{
    (void)rest;
    return code;
}

static wchar_t fold(wchar_t code, const char **rest)
{
    const char *after = *rest;
    wchar_t mark = text_next(&after);

    code = usual_width(code);
    if (mark != VOICED && mark != HALF_VOICED)
        return (wchar_t)towlower(towupper((wint_t)code));
    *rest = after;
    return code == L'ウ' ? L'ヴ' : code + 1 + (mark == HALF_VOICED);
}

void name_fold(char folded[NAME_SIZE], const char *name)
{
    copy_words(folded, name, fold);
}

static bool is_blank(wchar_t code)
{
    return text_code_width(code) < 1 || wcschr(L"\u115F\u3164\uFFA0", code);
}

/* The scripts from Devanagari to Myanmar write vowels and tones as signs on a letter. */
static bool is_sign(wchar_t code)
{
    return code >= 0x0900 && code <= 0x109F && text_code_width(code) == 0;
}

bool name_read(char name[NAME_SIZE], const char *typed, struct error *error)
{
    char folded[NAME_SIZE];
    const char *rest = name;

    copy_words(name, typed, keep);
    name_fold(folded, name);
    if (!*name || text_width(name) > NAME_COLUMNS)
        return error_set(error, _("a name is 1 to %d columns wide"), NAME_COLUMNS);
    for (bool first = true; *rest; first = false) {
        wchar_t code = usual_width(text_next(&rest));

        if (!first && is_sign(code))
            continue;
        if (is_blank(code) || (!iswalnum((wint_t)code) && (first || !wcschr(L" -_.'", code))))
            return error_set(
                error,
                _("a name has letters and digits, and after the first also spaces and - _ . '"));
    }
    return strcmp(folded, "guest") != 0 ||
           error_set(error, _("Guest is what those without a name are called"));
}
