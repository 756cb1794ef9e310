/* Computer players, fighting for ever behind the title. Nothing of it is recorded. */
#ifndef SCREENS_MENUS_BACKDROP_H
#define SCREENS_MENUS_BACKDROP_H

#include "game/match_source.h"
#include "screens/field/field.h"

struct backdrop {
    struct match_source *source;
    struct field field;
};

void backdrop_init(struct backdrop *backdrop);
void backdrop_free(struct backdrop *backdrop);

/* Returns when the picture next changes. It stands still unless `running`. */
int64_t backdrop_tick(struct backdrop *backdrop, bool running, int64_t now);
void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas);

#endif
