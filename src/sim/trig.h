/* Angles, and their sines and cosines from a fixed table (docs/rules.md, "Notation"). */
#ifndef SIM_TRIG_H
#define SIM_TRIG_H

enum {
    ANGLE_UP = 900, /* angles are tenths of a degree; 0 points right */
    ANGLE_MAX = 1800,
    TRIG_ONE = 4096,
};

/* sine() and cosine() take any angle, and return their result times TRIG_ONE. */
int sine(int angle);
int cosine(int angle);

#endif
