/* What a computer player does on an expedition: its choices between battles, and its tasks. */
#ifndef MODES_EXPEDITION_SIM_AI_H
#define MODES_EXPEDITION_SIM_AI_H

/* The indexes of an opponent's `tastes` in this mode. */
enum taste {
    TASTE_BOLDNESS, /* the percentage of its HP that it may lack and still pick a hard battle */
    TASTE_UPGRADES, /* 0 if it never takes an upgrade */
};

extern const struct mode_ai expedition_ai;

#endif
