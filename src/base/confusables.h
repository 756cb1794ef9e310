/* Characters that can be taken for others. */
#ifndef BASE_CONFUSABLES_H
#define BASE_CONFUSABLES_H

#include <wchar.h>

/* The text that stands for all that look like a code point beyond ASCII, or NULL if it is itself.
 */
const char *confusables_prototype(wchar_t code);

#endif
