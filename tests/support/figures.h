/* A bag of measurements. */
#ifndef SUPPORT_FIGURES_H
#define SUPPORT_FIGURES_H

#include <stddef.h>

/* All zeroes is an empty one. */
struct figures {
    double *values;
    size_t count, capacity;
};

void figures_add(struct figures *figures, double value);
/* The value that `percent` of them are below; 0 if there are none. */
double figures_percentile(struct figures *figures, int percent);
double figures_mean(const struct figures *figures);
void figures_free(struct figures *figures);

#endif
