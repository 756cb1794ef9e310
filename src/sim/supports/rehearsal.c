#include "sim/supports/rehearsal.h"

#include "base/arith.h"
#include "ground/liquid.h"

#include <stddef.h>
#include <string.h>

enum {
    STEPS_AT_ONCE = 48,
    LANDING_SPEED = 128, /* units a tick, both down and away from the shooter */
};

void rehearsal_begin(struct rehearsal *rehearsal, const struct match *match, int weapon,
                     struct spot at, struct point stand)
{
    struct point point = {at.x * CELL_UNITS, at.y * CELL_UNITS};

    memset(rehearsal, 0, offsetof(struct rehearsal, after));
    rehearsal->turns_played = 0;
    rehearsal->has_crater = false;
    rehearsal->before = match->ground;
    rehearsal->after = *match;
    rehearsal->after.tanks[match->active].at = stand;
    turn_begin_landing(
        &rehearsal->turn, &rehearsal->after, weapon, point,
        (struct velocity){point.x < stand.x ? -LANDING_SPEED : LANDING_SPEED, LANDING_SPEED});
}

static void add_block(struct blocks *blocks, int column, int row)
{
    blocks->words[row][column / 64] |= (uint64_t)1 << column % 64;
}

/* Notes a block that held `was` before the rehearsal, and now holds `is`. */
typedef void noter(struct rehearsal *rehearsal, int column, int row, enum material was,
                   enum material is);

/* Calls `note` for each block whose middle cell has changed. */
static void compare(struct rehearsal *rehearsal, noter *note)
{
    for (int row = 0; row < BLOCK_ROWS; row++) {
        int y = row * BLOCK_SIDE + BLOCK_SIDE / 2;
        uint8_t was[GRID_WIDTH], is[GRID_WIDTH];
        uint64_t differs[ROW_WORDS];

        if (!ground_diff_row(&rehearsal->before, &rehearsal->after.ground, y, differs))
            continue;
        ground_read_row(&rehearsal->before, y, was);
        ground_read_row(&rehearsal->after.ground, y, is);
        for (int x = BLOCK_SIDE / 2; x < GRID_WIDTH; x += BLOCK_SIDE)
            if (was[x] != is[x])
                note(rehearsal, x / BLOCK_SIDE, row, (enum material)was[x], (enum material)is[x]);
    }
}

static void note_crater(struct rehearsal *rehearsal, int column, int row, enum material was,
                        enum material is)
{
    if (material_is_solid(was) && !material_is_solid(is))
        add_block(&rehearsal->crater, column, row);
}

static void note_fire(struct rehearsal *rehearsal, int column, int row, enum material was,
                      enum material is)
{
    if (!material_row(is)->alight || material_row(was)->alight)
        return;
    add_block(&rehearsal->lit, column, row);
    if (!material_is_liquid(rehearsal->fuel))
        rehearsal->fuel = material_is_liquid(is) ? OIL : TIMBER;
}

static void note_movement(struct rehearsal *rehearsal, int column, int row, enum material was,
                          enum material is)
{
    if (blocks_have(&rehearsal->crater, column, row) || blocks_have(&rehearsal->lit, column, row))
        return;
    if (was == EMPTY || (material_is_liquid(was) && material_is_solid(is))) {
        add_block(&rehearsal->reached, column, row);
    } else {
        add_block(&rehearsal->moved, column, row);
        rehearsal->cells[was] += BLOCK_CELLS;
    }
}

static void count_harm(struct rehearsal *rehearsal)
{
    const struct turn *turn = &rehearsal->turn;

    for (const struct event *event = turn->events; event < turn->events + turn->event_count;
         event++) {
        if (event->slot == NOBODY || event_spec(event->kind)->cause == HARMLESS)
            continue;
        rehearsal->harm[event->slot] += event->lost;
        rehearsal->by_fire |= rehearsal->turns_played > 0 && event->lost > 0;
    }
}

bool rehearsal_advance(struct rehearsal *rehearsal)
{
    struct turn *turn = &rehearsal->turn;

    for (int i = 0; i < STEPS_AT_ONCE && turn->stage != TURN_DONE; i++) {
        if (turn->stage == TURN_SETTLING && !rehearsal->has_crater) {
            rehearsal->has_crater = true;
            compare(rehearsal, note_crater);
            compare(rehearsal, note_fire);
        }
        turn_advance(turn, &rehearsal->after);
    }
    if (turn->stage != TURN_DONE)
        return true;
    count_harm(rehearsal);
    compare(rehearsal, note_fire);
    if (rehearsal->fuel != EMPTY && rehearsal->turns_played++ < REHEARSAL_FIRE_TURNS) {
        turn_begin_idle(turn, &rehearsal->after);
        return true;
    }
    compare(rehearsal, note_movement);
    return false;
}
