/* The FILE of the subcommands that take a replay: a path, "-", or the ID of one in the library. */
#ifndef CLI_REPLAY_OPERAND_H
#define CLI_REPLAY_OPERAND_H

#include "cli/cli.h"
#include "game/game.h"
#include "os/dirs.h"

/* The path that an operand means. A file of that name comes before an ID. */
void replay_operand_path(char path[PATH_SIZE], const char *word);

/* The first operand or, if there is none, the library's latest match or latest unfinished one. */
bool replay_operand_or_latest(char path[PATH_SIZE], const struct args *args, bool unfinished,
                              struct error *error);

/* Loads a replay, and tells of a torn line on stderr. */
struct game *replay_operand_load(const char *path, struct error *error);
void replay_operand_notice(const struct error *notice);

/* Makes the terminal stdin again if `path` was "-", so that keys can be read. */
void replay_operand_regain_terminal(const char *path);

/* Fails for a turn that is past the match's end. */
bool replay_operand_has_turn(const char *path, const struct game *game, int turn,
                             struct error *error);

/* --speed in percent, or 0 if it was not given. */
int replay_operand_speed(const struct args *args);

#endif
