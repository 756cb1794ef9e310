/* How long a turn of frontier takes to watch at the usual speed, by the animation's own clock. */
#include "base/arith.h"
#include "screens/field/field.h"
#include "support/figures.h"
#include "support/sim/survey.h"

#include <stdio.h>
#include <stdlib.h>

enum { DUELS = 3, FRAME_MS = 40 };

static void watch(struct game *game, struct figures *turns, struct figures *collapses)
{
    struct field field = {0};

    field_init(&field, game);
    field_seek(&field, 0);
    while (field.next < game->record_count) {
        bool shot = game->records[field.next].kind == &shot_record;
        int whole = 0, collapse = 0, longest = 0;

        field_play(&field, true);
        for (; animation_busy(field.animation); whole += FRAME_MS) {
            collapse = field.animation->state == ANIMATION_COLLAPSE ? collapse + FRAME_MS : 0;
            longest = max(longest, collapse);
            animation_advance(field.animation, FRAME_MS);
        }
        if (shot) {
            figures_add(turns, whole / 1000.0);
            figures_add(collapses, longest / 1000.0);
        }
    }
    field_free(&field);
}

int main(void)
{
    static const char *const maps[] = {"lakes", "caldera", "peaks", "dunes"};

    puts("Seconds to watch a rival's turn (targets: 6 at the median; a collapse in 4)\n"
         "map      rival  median    90%  longest collapse");
    for (int i = 0; i < 2 * COUNT_OF(maps); i++) {
        const char *rival = i % 2 ? "ai:5" : "ai:3"; /* rank 3 has turrets */
        struct figures turns = {0}, collapses = {0};

        for (uint32_t seed = 1; seed <= DUELS; seed++) {
            struct game *game = survey_duel("frontier", maps[i / 2], seed, rival);

            watch(game, &turns, &collapses);
            game_free(game);
        }
        printf("%-8s %-6s %6.1f %6.1f %17.1f\n", maps[i / 2], rival, figures_percentile(&turns, 50),
               figures_percentile(&turns, 90), figures_percentile(&collapses, 100));
        figures_free(&turns);
        figures_free(&collapses);
    }
    return EXIT_SUCCESS;
}
