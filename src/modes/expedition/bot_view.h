/* What a bot sees of an expedition: neodeol-bot(7). */
#ifndef MODES_EXPEDITION_BOT_VIEW_H
#define MODES_EXPEDITION_BOT_VIEW_H

#include "modes/expedition/sim/content.h"

#include <jansson.h>

/* The words for the kinds of stop, which rule files use too. */
extern const char *const stop_kind_names[STOP_KINDS];

/* The mode's `put_view`. */
void expedition_put_view(json_t *question, const struct match *match, int slot);

#endif
