/* What computer players do in a conquest: where they come back, and whom they shoot at first. */
#ifndef MODES_CONQUEST_SIM_AI_H
#define MODES_CONQUEST_SIM_AI_H

extern const struct mode_ai conquest_ai, breakthrough_ai;

#endif
