/*
 * A person who always does the same thing in the same position, either straight to a game or with
 * keys in a pty. So a match that was played with keys can be compared with one that was not.
 */
#ifndef SUPPORT_TERM_SCRIPTED_PLAYER_H
#define SUPPORT_TERM_SCRIPTED_PLAYER_H

#include "game/game.h"
#include "support/term/pty.h"

/* The next record: a computer player's if one is due, and otherwise the scripted player's. */
struct record scripted_player_record(const struct game *game);

/*
 * Moves on a match that is on screen and being recorded to `path`. A person's move is typed and not
 * waited for; a computer's is waited for. Returns false, doing nothing, if the match is over.
 */
bool scripted_player_move(struct pty *pty, const char *path);
/* Waits until the last move is whole in the file. */
void scripted_player_await(struct pty *pty, const char *path);
/* Plays to the final standings. */
void scripted_player_play_out(struct pty *pty, const char *path);

/* Fails the test unless a file has just the records that its header leads to with no screen. */
void assert_unbroken_course(const char *path);

#endif
