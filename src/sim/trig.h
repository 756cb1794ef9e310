/* Angles, and their sines and cosines from a fixed table (docs/rules.md, "Notation"). */
#ifndef SIM_TRIG_H
#define SIM_TRIG_H

enum {
    ANGLE_UP = 900, /* angles are tenths of a degree; 0 points right */
    ANGLE_MAX = 1800,
    TRIG_ONE = 4096,
};

/* The rules' S and C, times TRIG_ONE, for any angle. */
int sine(int angle);
int cosine(int angle);

#endif
