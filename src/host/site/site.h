/* A host's public pages as a static web site, which has no scripts and loads nothing from
 * elsewhere. */
#ifndef HOST_SITE_SITE_H
#define HOST_SITE_SITE_H

#include "game/game.h"
#include "host/site/site_options.h"
#include "host/site/staging.h"

/* Writes a GIF of one turn of a game to a new file. */
typedef bool site_filmer(struct game *game, int turn, const char *path, struct error *error);

/* Writes the site into `folder`, or brings it up to date, and notes it for site_renew_all(). */
bool site_write(const char *folder, const struct site_options *options, site_filmer *film,
                struct staging_counts *counts, struct error *error);

/* Brings up to date each site that this account has written and that is still there. */
bool site_renew_all(site_filmer *film, struct error *error);

#endif
