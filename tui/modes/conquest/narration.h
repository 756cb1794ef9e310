/* A conquest in words, as the hooks of struct mode_view describe them. */
#ifndef MODES_CONQUEST_NARRATION_H
#define MODES_CONQUEST_NARRATION_H

#include "view/mode_view.h"

void conquest_tell_event(char line[NARRATION_SIZE], const struct player_names *names,
                         const struct match *match, const struct event *event);
void conquest_tell_record(char line[NARRATION_SIZE], const struct player_names *names,
                          const struct record *record);
void conquest_tell_round(char line[NARRATION_SIZE], const struct match *match, int round,
                         const struct round_result *result);

#endif
