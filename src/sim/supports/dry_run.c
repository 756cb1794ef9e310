#include "sim/supports/dry_run.h"

#include "base/arith.h"
#include "ground/liquid.h"

#include <stddef.h>
#include <string.h>

enum {
    STEPS_AT_ONCE = 8,
    LANDING_SPEED = 128, /* units a tick, both down and away from the shooter */
};

void dry_run_begin(struct dry_run *dry_run, const struct match *match, int weapon, struct spot at,
                   struct point stand)
{
    struct point point = {at.x * CELL_UNITS, at.y * CELL_UNITS};

    memset(dry_run, 0, offsetof(struct dry_run, after));
    dry_run->turns_played = 0;
    dry_run->has_crater = false;
    ground_copy(&dry_run->before, &match->ground);
    match_copy(&dry_run->after, match);
    dry_run->after.tanks[match->active].at = stand;
    turn_begin_landing(
        &dry_run->turn, &dry_run->after, weapon, point,
        (struct velocity){point.x < stand.x ? -LANDING_SPEED : LANDING_SPEED, LANDING_SPEED});
}

static void add_block(struct blocks *blocks, int column, int row)
{
    blocks->words[row][column / 64] |= (uint64_t)1 << column % 64;
}

/* Notes a block that held `was` before the dry run, and now holds `is`. */
typedef void noter(struct dry_run *dry_run, int column, int row, enum material was,
                   enum material is);

/* Calls `note` for each block whose middle cell has changed. */
static void compare(struct dry_run *dry_run, noter *note)
{
    for (int row = 0; row < BLOCK_ROWS; row++) {
        int y = row * BLOCK_SIDE + BLOCK_SIDE / 2;
        uint8_t was[GRID_WIDTH], is[GRID_WIDTH];
        uint64_t differs[ROW_WORDS];

        if (!ground_diff_row(&dry_run->before, &dry_run->after.ground, y, differs))
            continue;
        ground_read_row(&dry_run->before, y, was);
        ground_read_row(&dry_run->after.ground, y, is);
        for (int x = BLOCK_SIDE / 2; x < GRID_WIDTH; x += BLOCK_SIDE)
            if (was[x] != is[x])
                note(dry_run, x / BLOCK_SIDE, row, (enum material)was[x], (enum material)is[x]);
    }
}

static void note_crater(struct dry_run *dry_run, int column, int row, enum material was,
                        enum material is)
{
    if (material_is_solid(was) && !material_is_solid(is))
        add_block(&dry_run->crater, column, row);
}

static void note_fire(struct dry_run *dry_run, int column, int row, enum material was,
                      enum material is)
{
    if (!material_row(is)->alight || material_row(was)->alight)
        return;
    add_block(&dry_run->lit, column, row);
    if (!material_is_liquid(dry_run->fuel))
        dry_run->fuel = material_is_liquid(is) ? OIL : TIMBER;
}

static void note_movement(struct dry_run *dry_run, int column, int row, enum material was,
                          enum material is)
{
    if (blocks_have(&dry_run->crater, column, row) || blocks_have(&dry_run->lit, column, row))
        return;
    if (was == EMPTY || (material_is_liquid(was) && material_is_solid(is))) {
        add_block(&dry_run->reached, column, row);
    } else {
        add_block(&dry_run->moved, column, row);
        dry_run->cells[was] += BLOCK_CELLS;
    }
}

static void count_harm(struct dry_run *dry_run)
{
    const struct turn *turn = &dry_run->turn;

    for (const struct event *event = turn->events; event < turn->events + turn->event_count;
         event++) {
        if (event->slot == NOBODY || event_spec(event->kind)->cause == HARMLESS)
            continue;
        dry_run->harm[event->slot] += event->lost;
        dry_run->by_fire |= dry_run->turns_played > 0 && event->lost > 0;
    }
}

bool dry_run_advance(struct dry_run *dry_run)
{
    struct turn *turn = &dry_run->turn;

    for (int i = 0; i < STEPS_AT_ONCE && turn->stage != TURN_DONE; i++) {
        if (turn->stage == TURN_SETTLING && !dry_run->has_crater) {
            dry_run->has_crater = true;
            compare(dry_run, note_crater);
            compare(dry_run, note_fire);
        }
        turn_advance(turn, &dry_run->after);
    }
    if (turn->stage != TURN_DONE)
        return true;
    count_harm(dry_run);
    compare(dry_run, note_fire);
    if (dry_run->fuel != EMPTY && dry_run->turns_played++ < DRY_RUN_FIRE_TURNS) {
        turn_begin_idle(turn, &dry_run->after);
        return true;
    }
    compare(dry_run, note_movement);
    return false;
}
