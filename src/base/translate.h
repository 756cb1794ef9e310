/*
 * Text in the player's language, marked in the form that xgettext collects. Mark whole sentences,
 * and number the arguments of one that has several ("%1$s hits %2$s."), so that a translation can
 * reorder them. What is stored is never translated, nor what is sent to a process that has not
 * asked for a language.
 */
#ifndef BASE_TRANSLATE_H
#define BASE_TRANSLATE_H

#include <stdbool.h>

#ifdef __GNUC__
#define FORMAT_FROM(argument) __attribute__((format_arg(argument)))
#else
#define FORMAT_FROM(argument)
#endif

#define _(text) translate(text)

/* Translates a text that has a form for one thing and a form for several, choosing by `count`. */
#define Q_(one, several, count) translate_plural(one, several, (unsigned long)(count))

/* Marks a text in an initialiser. Pass it through _() where it is shown. */
#define N_(text) text

/* Like N_(), for a word that has another meaning elsewhere; `context` tells translators which. */
#define NC_(context, text) context "\004" text

/*
 * Translates a title, a blurb or a line of a data file. It may be a user's, so it is never a
 * format.
 */
#define D_(text) translate_data(text)

const char *translate(const char *text) FORMAT_FROM(1);
const char *translate_plural(const char *one, const char *several, unsigned long count)
    FORMAT_FROM(1) FORMAT_FROM(2);
const char *translate_data(const char *text);

/* Chooses a language by its code, or with "" by the environment. English is "en". */
void translate_choose(const char *code);
/* The code of the language that is chosen. */
const char *translate_language(void);
/* Remembers what a data file gives as a translation of one of its own texts. */
void translate_add(const char *code, const char *text, const char *translation);

#endif
