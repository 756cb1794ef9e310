/* A line on standard error that shows how far a long job has got. Only a terminal is given it. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

/* Draws the line over the last one. `total` must be above 0. */
void progress_draw(int done, int total);
/* Draws a few words in place of the line, for a job whose end cannot be foreseen. */
void progress_say(const char *text);
void progress_erase(void);

#endif
