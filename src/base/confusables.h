/* Characters that can be taken for others. */
#ifndef BASE_CONFUSABLES_H
#define BASE_CONFUSABLES_H

#include <wchar.h>

/*
 * The text that stands for all characters that look like `code`, a code point beyond ASCII. NULL if
 * `code` stands for itself.
 */
const char *confusables_prototype(wchar_t code);

#endif
