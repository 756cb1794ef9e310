/* A screen for a host's pages. Each row that leads to another page opens it. */
#ifndef SCREENS_TITLE_PAGE_SCREEN_H
#define SCREENS_TITLE_PAGE_SCREEN_H

#include "app/app.h"
#include "host/pages/page.h"

/* Opens a page or, if it cannot be read, says why in a notice. */
void page_screen_open(struct app *app, struct page_link link);

#endif
