/*
 * Markers for text that players read, in the form that xgettext collects. Mark whole sentences,
 * and number the arguments of one that has several ("%1$s hits %2$s."), so that a translation can
 * reorder them. English is the only language so far.
 */
#ifndef BASE_TRANSLATE_H
#define BASE_TRANSLATE_H

/* A text in the player's language. */
#define _(text) (text)

/* The same for a text that has a form for one thing and a form for several. */
#define Q_(one, several, count) ((count) == 1 ? (one) : (several))

/* Marks a text in an initialiser. Pass it through _() where it is shown. */
#define N_(text) text

#endif
