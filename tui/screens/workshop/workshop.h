/* The workshop: the user's own maps and opponents, and the practice range. */
#ifndef SCREENS_WORKSHOP_WORKSHOP_H
#define SCREENS_WORKSHOP_WORKSHOP_H

#include "app/app.h"

#include <jansson.h>

void workshop_open(struct app *app);

/* Takes `json`, which is a map or an opponent, and opens its editor. */
void workshop_edit(struct app *app, const char *path, json_t *json);

#endif
