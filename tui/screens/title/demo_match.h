/* Computer players, fighting for ever behind the title. Nothing of it is recorded. */
#ifndef SCREENS_TITLE_DEMO_MATCH_H
#define SCREENS_TITLE_DEMO_MATCH_H

#include "game/match_source.h"
#include "screens/field/field.h"

struct demo_match {
    struct match_source *source;
    struct field field;
};

void demo_match_init(struct demo_match *demo);
void demo_match_free(struct demo_match *demo);

/* Returns when the picture next changes. It stands still unless `running`. */
int64_t demo_match_tick(struct demo_match *demo, bool running, int64_t now);
void demo_match_draw(struct demo_match *demo, struct canvas *canvas);

#endif
