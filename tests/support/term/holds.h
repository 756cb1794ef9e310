/* Plays recorded holds of Space to the charge estimator, and scores what it makes of them. */
#ifndef SUPPORT_TERM_HOLDS_H
#define SUPPORT_TERM_HOLDS_H

enum { HOLD_LINKS = 6 };

struct spread {
    int median, p95;
};

struct hold_score {
    const char *link;
    int holds;
    int early;           /* shots before the last repeat had come */
    int wrong;           /* holds that never fired, and lone taps that did */
    int snaps;           /* times that the gauge fell, or showed more than was fired */
    struct spread error; /* of the power */
    struct spread wait;  /* from release to fire, in milliseconds */
};

/* The file has a JSON object a line, in the order of recording within each set-up and link. */
void holds_score(const char *path, struct hold_score scores[HOLD_LINKS]);

#endif
