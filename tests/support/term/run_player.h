/* Somebody at an expedition in a pty. */
#ifndef SUPPORT_TERM_RUN_PLAYER_H
#define SUPPORT_TERM_RUN_PLAYER_H

#include "support/term/pty.h"

/* Shells their own tank in every battle, and takes what is offered, until the account is shown. */
void run_player_lose(struct pty *pty);

/* Takes the first region and the first stop of a new run, and waits for its battle. */
void run_player_set_out(struct pty *pty);

#endif
