/* Text is UTF-8 throughout the program, whatever the user's locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/error.h"
#include "base/text_character.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <wchar.h>

/*
 * Sets the locale; call it once, before any other function here. Returns whether the user's own
 * locale, and so the terminal, is UTF-8.
 */
bool text_init(void);

/* The ASCII character that is most like a letter, such as e for é; or else '?'. */
wchar_t text_to_ascii(wchar_t code);

/* The columns that a code point takes on a terminal. */
int text_code_width(wchar_t code);
/* The columns that a string takes on a terminal. */
int text_width(const char *text);

/* How many bytes of `text` fit in `columns`, cut between characters. */
size_t text_fit(const char *text, int columns);

/* Copies a text, with an ellipsis at its end if it is wider than `columns`. */
void text_shorten(char *out, size_t size, const char *text, int columns);

/*
 * Copies untrusted text so that it is safe to show. Controls, direction overrides and bad bytes
 * become '?', and what does not fit is cut between characters. Returns whether all of it fitted.
 */
bool text_clean(char *out, size_t size, const char *text);

/* Does text_clean() to what a user has written, composed (NFC) and without blanks at its ends. */
bool text_trim(char *out, size_t size, const char *text);

/*
 * text_vformat(), text_print() and text_format() are like vsnprintf(), fprintf() and snprintf(),
 * but they cut between characters and make Korean particles agree. text_append() writes after the
 * text that `out` already has.
 */
void text_vformat(char *out, size_t size, const char *format, va_list args) PRINTF_LIKE(3, 0);
void text_print(FILE *out, const char *format, ...) PRINTF_LIKE(2, 3);
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Parses a whole decimal number in min..max, allowing blanks around it. */
bool text_to_number(const char *text, long long min, long long max, long long *number);

#endif
