/* A host's pages as HTML. */
#ifndef HOST_SITE_SITE_PAGE_H
#define HOST_SITE_SITE_PAGE_H

#include "host/site/html.h"
#include "host/site/site_options.h"

/* Where a page stands in a site. Every path is from the top of the site. */
struct site_page {
    const struct site_options *options;
    char path[HTML_PATH_SIZE];
    char older[HTML_PATH_SIZE], newer[HTML_PATH_SIZE]; /* its neighbours in a series, or empty */
    const char *clip;                                  /* the path of a GIF to show, or NULL */
};

void site_page_print(FILE *out, const struct site_page *sheet, const struct page *page);

/*
 * Prints the front page. `shots` has rows of listings_best_shots(), each with the path of its GIF
 * as "file".
 */
void site_page_print_front(FILE *out, const struct site_page *sheet, const struct page *scores,
                           const struct page *latest, const json_t *shots);

#endif
