#include "support/figures.h"

#include "base/memory.h"

#include <stdlib.h>

void figures_add(struct figures *figures, double value)
{
    figures->values =
        xreserve(figures->values, &figures->capacity, figures->count + 1, sizeof value);
    figures->values[figures->count++] = value;
}

static int compare(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;

    return (left > right) - (left < right);
}

double figures_percentile(struct figures *figures, int percent)
{
    size_t rank = figures->count * (size_t)percent / 100;

    if (figures->count == 0)
        return 0;
    qsort(figures->values, figures->count, sizeof *figures->values, compare);
    return figures->values[rank < figures->count ? rank : figures->count - 1];
}

double figures_mean(const struct figures *figures)
{
    double mean = 0;

    for (size_t i = 0; i < figures->count; i++)
        mean += figures->values[i] / (double)figures->count;
    return mean;
}

void figures_free(struct figures *figures)
{
    free(figures->values);
    *figures = (struct figures){0};
}
