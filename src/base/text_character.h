/* The characters of UTF-8 text, as Unicode defines them, whatever the locale. */
#ifndef BASE_TEXT_CHARACTER_H
#define BASE_TEXT_CHARACTER_H

#include <stdbool.h>
#include <wchar.h>

/* Decodes one code point and moves past it: '?' for a bad byte, and 0 for ever at the end. */
wchar_t text_next(const char **text);

/* Where the next character as a reader sees it begins: marks and joined emoji stay together. */
const char *text_skip_character(const char *text);

/* Unicode's NFC, its NFKD, and NFKD with letter case folded and invisible characters dropped. */
enum text_form { FORM_COMPOSED, FORM_PLAIN, FORM_FOLDED };
enum { CHARACTER_SIZE = 256 };

/*
 * Copies the next character in a normal form, and moves past it. A bad byte is copied as it is, and
 * a character with more marks than any language uses is taken in several pieces.
 */
void text_next_in_form(char out[CHARACTER_SIZE], const char **text, enum text_form form);

/* Whether a code point is white space of any kind or width. */
bool text_is_blank(wchar_t code);
/* Where the text from `start` to `end` begins, without the blanks before it. */
const char *text_trimmed_start(const char *start, const char *end);
/* Where the text from `start` to `end` ends, without the blanks after it. */
const char *text_trimmed_end(const char *start, const char *end);

#endif
