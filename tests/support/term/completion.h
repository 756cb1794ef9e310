/* Tab in a real shell. */
#ifndef SUPPORT_TERM_COMPLETION_H
#define SUPPORT_TERM_COMPLETION_H

/*
 * Checks that subcommands, options, names and files are completed. `shell` runs a shell that has
 * the current directory in PATH, prompts with "ready> ", and loads its script from $COMPLETIONS.
 */
void assert_shell_completes(int (*shell)(void));

#endif
