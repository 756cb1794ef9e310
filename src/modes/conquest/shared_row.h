/* The members of struct mode that conquest and breakthrough have in common. */
#ifndef MODES_CONQUEST_SHARED_ROW_H
#define MODES_CONQUEST_SHARED_ROW_H

#include "modes/conquest/arena.h"
#include "modes/conquest/report.h"
#include "modes/conquest/setup.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"

/* clang-format off */
#define CONQUEST_SHARED_ROW \
    .competitive = true, \
    .teams = SIDES, \
    .shop = SHOP_NEVER, \
    .usual_rules = "frontier", \
    .drops_at_flags = true, \
    .may_hold_fire = true, \
    .records = conquest_records, \
    .events = conquest_events, \
    .event_key = conquest_event_key, \
    .end_turn = conquest_end_turn, \
    .next_player = conquest_next_player, \
    .takes_turns = conquest_takes_turns, \
    .hash = conquest_hash, \
    .game = &conquest_game, \
    .library = &conquest_library, \
    .arena = &conquest_arena
/* clang-format on */

#endif
