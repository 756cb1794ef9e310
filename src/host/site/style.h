/* A site's style sheet: a dusk sky over sand, for a wide or a narrow screen, light or dark. */
#ifndef HOST_SITE_STYLE_H
#define HOST_SITE_STYLE_H

#include <stdio.h>

#define STYLE_FILE "style.css"

void style_print(FILE *out);

#endif
