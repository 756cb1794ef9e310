/*
 * A real sshd on loopback, run as the current user with a configuration and keys of its own. Each
 * person is a host alias, so that `ssh ana` logs in with Ana's key. NEODEOL_SSH is set to match.
 * What it runs has the NEODEOL_CLOCK that the test had when it started the sshd.
 */
#ifndef SUPPORT_ROOM_SSHD_H
#define SUPPORT_ROOM_SSHD_H

#include "support/term/pty.h"
#include "support/test.h"

/* Ends the program as skipped unless OpenSSH is there. */
void sshd_require(void);

/* Lets "ana" and "bo" log in, but not "eve". They have the home "far", and the game in PATH. */
void sshd_start_login(void);
/* The recipe of neodeol-host(7), with more options for the gate. Its account's home is "far". */
void sshd_start_gate(const char *options);
/* Ends the program as skipped unless sshd_start_gates() can work here. */
void sshd_require_guests(void);
/* Adds the recipe for guests, whose account only this sshd sees. They come as "guest@nokey". */
void sshd_start_gates(const char *options, const char *guest_options);
int sshd_port(void);

/* Runs ssh in a pty. `words` are its arguments, as a shell would read them. */
struct pty *ssh_terminal(const char *words);
struct process ssh_run(const char *words);

/* Kills the ssh that the game started last. */
void ssh_cut(void);

#endif
