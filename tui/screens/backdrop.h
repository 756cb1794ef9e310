/* Computer players, fighting for ever behind the title. Nothing of it is recorded. */
#ifndef SCREENS_BACKDROP_H
#define SCREENS_BACKDROP_H

#include "game/table.h"
#include "screens/field.h"

struct backdrop {
    struct table *table;
    struct field field;
};

void backdrop_init(struct backdrop *backdrop);
void backdrop_free(struct backdrop *backdrop);

/* Returns when the picture next changes. It stands still unless `running`. */
int64_t backdrop_tick(struct backdrop *backdrop, bool running, int64_t now);
void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas);

#endif
