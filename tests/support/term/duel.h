/* A hotseat match of Ana and Bo in a pty, for tests of the controls and the terminal. */
#ifndef SUPPORT_TERM_DUEL_H
#define SUPPORT_TERM_DUEL_H

#include "support/term/pty.h"

#define DUEL_FILE "duel.ndr"
#define DUEL_UNDER(rules)                                                                          \
    "play", "--rules", rules, "--seed", "1", "--no-shop", "--record", DUEL_FILE
#define DUEL DUEL_UNDER("standard")

/* Returns once Ana can aim. `options` may be NULL. */
struct pty *duel_start(const struct pty_options *options);

/* How many shots have been recorded. */
int duel_shots(void);
/* The number that the last shot's record has under `key`, or 0. */
int duel_last(const char *key);
void duel_wait_shots(struct pty *pty, int count);
/*
 * Checks that, once all keys so far have had their effect, exactly `count` shots have been fired.
 */
void duel_expect_shots(struct pty *pty, int count);

/* What the gauge says: the pin, or the charge while there is one. -1 if it is not in view. */
int duel_gauge(struct pty *pty);

/* Writes the settings file. */
void duel_settings(const char *text);
#define SETTINGS_FILE ".config/neodeol/settings.ini"

#endif
