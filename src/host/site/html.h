/* Writing HTML and XML, so that no text can become markup or a path. */
#ifndef HOST_SITE_HTML_H
#define HOST_SITE_HTML_H

#include "host/pages/page.h"

enum { HTML_PATH_SIZE = 128 };

/*
 * Like fprintf(), but `markup` may have only %d and %s, and each string is escaped for the content
 * of an element or for an attribute in quotes.
 */
void html_print(FILE *out, const char *markup, ...) PRINTF_LIKE(2, 3);

/*
 * Gives the path "folder/NAME.ending" for any text. NAME is the text itself if that is short and
 * has only ASCII letters, digits and hyphens. Otherwise it is those characters of the text, and a
 * hash.
 */
void html_path(char path[HTML_PATH_SIZE], const char *folder, const char *text, const char *ending);
/* The path of a page, from the top of the site. */
void html_page_path(char path[HTML_PATH_SIZE], struct page_link link);

#endif
