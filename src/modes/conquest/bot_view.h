/* What a bot sees of a conquest or a breakthrough: neodeol-bot(7). */
#ifndef MODES_CONQUEST_BOT_VIEW_H
#define MODES_CONQUEST_BOT_VIEW_H

#include "sim/match.h"

#include <jansson.h>

/* The `put_view` of both modes. */
void conquest_put_view(json_t *question, const struct match *match, int slot);

#endif
