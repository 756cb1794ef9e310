/* What each kind of page says, and where that comes from. */
#ifndef HOST_PAGES_PUBLIC_PAGES_H
#define HOST_PAGES_PUBLIC_PAGES_H

#include "host/pages/page.h"

/* Reads and lays out a page, which is then to page_free() even if the database has failed. */
void public_pages_read(struct page *page, struct database *database, struct page_link link);
/* Like public_pages_read(), with a connection of its own. After a failure there is nothing to free.
 */
bool public_pages_load(struct page *page, struct page_link link, struct error *error);
/* Lays out a page of a kind from its `data`, of which it takes the reference. */
void public_pages_apply(struct page *page, enum page_kind kind, json_t *data);

/* Writes who played in a row of listings_recent(), with any changes of rating. */
void public_pages_players(char text[PAGE_TEXT_SIZE], const json_t *result, bool with_changes);
/* Writes how a row of listings_recent() ended, such as "Ana won by forfeit". */
void public_pages_outcome(char text[PAGE_TEXT_SIZE], const json_t *result);

#endif
