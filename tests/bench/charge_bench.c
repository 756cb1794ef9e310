/* How well the charge follows recorded holds of Space. HOLDS names another file of them. */
#include "support/term/holds.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    const char *path = getenv("HOLDS");
    struct hold_score scores[HOLD_LINKS];

    holds_score(path ? path : test_source("tests/data/holds.jsonl"), scores);
    printf("%-18s %5s %5s %5s %5s %13s %17s\n", "link", "holds", "early", "wrong", "snaps",
           "power error", "release to fire");
    for (const struct hold_score *score = scores; score < scores + HOLD_LINKS; score++)
        printf("%-18s %5d %5d %5d %5d %8d / %2d %8d / %3d ms\n", score->link, score->holds,
               score->early, score->wrong, score->snaps, score->error.median, score->error.p95,
               score->wait.median, score->wait.p95);
    puts("(median / 95th percentile)");
    return EXIT_SUCCESS;
}
