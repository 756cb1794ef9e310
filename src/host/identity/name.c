#include "host/identity/name.h"

#include "base/arith.h"
#include "base/confusables.h"
#include "base/languages.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "host/visitor.h"

#include <ctype.h>
#include <string.h>
#include <wctype.h>

/* Appends a text to `out`, with the prototype of each character that has one in its place. */
static void append_prototypes(struct folded *out, const char *text)
{
    while (*text) {
        const char *start = text, *prototype = confusables_prototype(text_next(&text));

        text_append(out->text, sizeof out->text, "%.*s",
                    (int)(prototype ? strlen(prototype) : (size_t)(text - start)),
                    prototype ? prototype : start);
    }
}

/*
 * What stands for a byte of folded text, or NULL. I looks like l and folds to i, so all three are
 * one.
 */
static const char *ascii_prototype(char byte)
{
    return strchr("i1|", byte) ? "l"
           : byte == '0'       ? "o"
           : byte == 'm'       ? "rn"
           : byte == 'w'       ? "vv"
                               : NULL;
}

/* Prototypes are taken before normalising too, which makes a few letters look otherwise. */
struct folded name_look(const char *name)
{
    struct folded typed = {""}, plain = {""}, look = {""};

    append_prototypes(&typed, name);
    for (const char *at = typed.text; *at;) {
        char character[CHARACTER_SIZE];

        text_next_in_form(character, &at, FORM_PLAIN);
        append_prototypes(&plain, character);
    }

    struct folded folded = text_fold(plain.text);
    for (const char *at = folded.text; *at; at++) {
        const char byte[] = {*at, '\0'}, *prototype = ascii_prototype(*at);

        text_append(look.text, sizeof look.text, "%s", prototype ? prototype : byte);
    }
    return look;
}

/* A name's look without its spaces, its punctuation and the accents of European letters. */
static struct folded bare_look(const char *name)
{
    enum { FIRST_ACCENT = 0x0300, LAST_ACCENT = 0x036F };
    struct folded look = name_look(name), bare = {""};

    for (const char *at = look.text; *at;) {
        const char *start = at;
        wchar_t code = text_next(&at);

        if (code < 0x80 ? isalnum(code) : code < FIRST_ACCENT || code > LAST_ACCENT)
            text_append(bare.text, sizeof bare.text, "%.*s", (int)(at - start), start);
    }
    return bare;
}

/* The bare looks of a name, whole and without a number at its end. */
struct disguise {
    struct folded whole, unnumbered;
};

static bool hides_word(const struct disguise *disguise, const char *word)
{
    struct folded bare = bare_look(word);

    return strcmp(bare.text, disguise->whole.text) == 0 ||
           strcmp(bare.text, disguise->unnumbered.text) == 0;
}

static bool hides_in_any_language(const struct disguise *disguise, const char *english)
{
    for (const struct language *language = languages; language->code; language++)
        for (size_t i = 0; i < language->count; i++)
            if (strcmp(language_english(language, i), english) == 0 &&
                hides_word(disguise, language_translation(language, i)))
                return true;
    return hides_word(disguise, english);
}

bool name_is_reserved(const char *name)
{
    static const char *const words[] = {
        GUEST_NAME, "admin",  N_("administrator"), N_("operator"), "moderator", "sysop", "root",
        "system",   "server", "referee",           "computer",     "Neodeol",
    };
    char stem[NAME_SIZE];
    bool reserved = false;

    text_trim(stem, sizeof stem, name);
    for (size_t end = strlen(stem); end > 0 && isdigit((unsigned char)stem[end - 1]);)
        stem[--end] = '\0';

    const struct disguise disguise = {bare_look(name), bare_look(stem)};
    for (int i = 0; i < COUNT_OF(words) && !reserved; i++)
        reserved = hides_in_any_language(&disguise, words[i]);
    for (int i = 0; builtin_at("ai", i) && !reserved; i++) {
        json_t *opponent = builtin_parse(builtin_at("ai", i));
        const char *title = json_string_value(json_object_get(opponent, "title"));

        reserved = title && hides_in_any_language(&disguise, title);
        json_decref(opponent);
    }
    return reserved;
}

/* The scripts from Devanagari to Myanmar write vowels and tones as signs on a letter. */
static bool is_sign(wchar_t code)
{
    return code >= 0x0900 && code <= 0x109F && text_code_width(code) == 0;
}

static bool may_have(wchar_t code, bool first)
{
    char character[CHARACTER_SIZE];

    text_format(character, sizeof character, "%lc", (wint_t)code);

    struct folded folded = text_fold(character);
    if (!first && (is_sign(code) || (strlen(folded.text) == 1 && strchr("-_.'", *folded.text))))
        return true;
    return iswalnum((wint_t)code) && text_code_width(code) > 0 && *folded.text;
}

bool name_read(char name[NAME_SIZE], const char *typed, struct error *error)
{
    char trimmed[NAME_SIZE];
    bool fits = text_trim(trimmed, sizeof trimmed, typed), gap = false, allowed = true;

    *name = '\0';
    for (const char *at = trimmed; *at;) {
        wchar_t code = text_next(&at);
        bool blank = text_is_blank(code) && text_code_width(code) > 0;

        if (!blank) {
            allowed &= may_have(code, !*name);
            text_append(name, NAME_SIZE, "%s%lc", gap ? " " : "", (wint_t)code);
        }
        gap = blank;
    }
    if (!fits || !*name || text_width(name) > NAME_COLUMNS)
        return error_set(error, _("a name is 1 to %d columns wide"), NAME_COLUMNS);
    return allowed ||
           error_set(
               error,
               _("a name has letters and digits, and after the first also spaces and - _ . '"));
}
