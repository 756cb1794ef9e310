/* The language of what the command line prints. */
#ifndef CLI_LANGUAGE_H
#define CLI_LANGUAGE_H

#include <stdbool.h>

/* Chooses the user's language if they are reading a terminal. Scripts get English. */
void language_choose(bool utf8);

#endif
