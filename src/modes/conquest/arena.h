/* The arena's figures of captures and tickets. */
#ifndef MODES_CONQUEST_ARENA_H
#define MODES_CONQUEST_ARENA_H

extern const struct mode_arena conquest_arena;

#endif
