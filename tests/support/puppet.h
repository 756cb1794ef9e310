/*
 * A person who always does the same thing in the same position, either straight to a game or with
 * keys in a pty. So a match that was played with keys can be compared with one that was not.
 */
#ifndef TESTS_PUPPET_H
#define TESTS_PUPPET_H

#include "game/game.h"
#include "pty.h"

/* The next record: a computer player's if one is due, and otherwise the puppet's. */
struct record puppet_record(const struct game *game);

/*
 * Moves on a match that is on screen and being recorded to `path`. A person's move is typed and not
 * waited for; a computer's is waited for. Returns false, doing nothing, if the match is over.
 */
bool puppet_move(struct pty *pty, const char *path);
/* Waits until the last move is whole in the file. */
void puppet_await(struct pty *pty, const char *path);
/* Plays to the final standings. */
void puppet_play_out(struct pty *pty, const char *path);

/* Fails the test unless a file has just the records that its header leads to with no screen. */
void assert_unbroken_course(const char *path);

#endif
