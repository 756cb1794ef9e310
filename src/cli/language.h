/* The language of what the command line prints. */
#ifndef CLI_LANGUAGE_H
#define CLI_LANGUAGE_H

#include <stdbool.h>

/* The user's, if they are reading it on a terminal. Scripts get English. */
void language_choose(bool utf8);

#endif
