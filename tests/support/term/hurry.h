/* Keeps tests from watching animations in real time, by the game's own setting of their speed. */
#ifndef SUPPORT_TERM_HURRY_H
#define SUPPORT_TERM_HURRY_H

/*
 * Writes a settings file with the highest speed into each home that has none: HOME and the one
 * behind the tests' sshd or, for a gate, the homes of the visitors whom it has met. pty_start()
 * calls this, so a test that needs another speed writes its own settings first.
 */
void hurry_homes(void);

#endif
