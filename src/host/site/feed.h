/* A site's Atom feed (RFC 4287) of results. */
#ifndef HOST_SITE_FEED_H
#define HOST_SITE_FEED_H

#include "host/site/site_options.h"

#include <jansson.h>
#include <stdio.h>

#define FEED_FILE "feed.atom"

/* `results` is from listings_recent(). Links are relative, so the feed works wherever the site is.
 */
void feed_print(FILE *out, const struct site_options *options, const json_t *results);

#endif
