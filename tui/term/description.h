/*
 * Curses is given a description of its own for the terminal: terminfo's, with 24-bit colour added
 * and with no way to change the palette, which it would otherwise reset after a suspension.
 */
#ifndef TERM_DESCRIPTION_H
#define TERM_DESCRIPTION_H

/* Describes the terminal that terminfo has loaded, as a value for TERMINFO. To free(). */
char *description_make(const char *type);

#endif
