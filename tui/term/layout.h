/* Keyboard layouts that type no Latin letters. */
#ifndef TERM_LAYOUT_H
#define TERM_LAYOUT_H

#include <stdint.h>

/* What the key that typed a character types in the US layout, or 0 if that is not known. */
uint32_t layout_latin(uint32_t code);

#endif
