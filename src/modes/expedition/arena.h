/* The arena's figures of whole runs, played by a computer player. */
#ifndef MODES_EXPEDITION_ARENA_H
#define MODES_EXPEDITION_ARENA_H

extern const struct mode_arena expedition_arena;

#endif
