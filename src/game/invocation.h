/* Commands for the user to paste into a shell. Whatever the names, each word stays one word. */
#ifndef GAME_INVOCATION_H
#define GAME_INVOCATION_H

#include "game/game.h"

enum { COMMAND_SIZE = 8192 };

/* Writes the command that opens the replay at `path` at a turn. */
void invocation_replay(char command[COMMAND_SIZE], const char *path, int turn);

/* Writes the command that begins a new match on a game's map, with its options and players. */
void invocation_play(char command[COMMAND_SIZE], const struct game *game);

/* Appends the options that give a header's rules: one --rules, or several if they were combined. */
void invocation_add_rules(char command[COMMAND_SIZE], const struct header *header);

/* Appends a space and a word, which is quoted if the shell would change it. */
void invocation_add_word(char command[COMMAND_SIZE], const char *word);

#endif
