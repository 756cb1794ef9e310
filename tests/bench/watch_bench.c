/* How long a turn of frontier, and a whole expedition, take to watch at the usual speed, by the
 * animation's own clock. */
#include "base/arith.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/state.h"
#include "screens/field/field.h"
#include "support/figures.h"
#include "support/sim/survey.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DUELS = 3, WON_RUNS = 8, FRAME_MS = 40 };

/* The seconds that a person is taken to think: to move and aim, and for a choice on the route. */
enum { THINKING_OF_TURN = 25, THINKING_OF_CHOICE = 12 };

/* Adds the seconds of each of the seats' turns, of each other turn, and of each turn's longest
 * collapse. */
static void watch(struct game *game, struct figures *turns, struct figures *others,
                  struct figures *collapses)
{
    struct field field = {0};

    field_init(&field, game);
    field_seek(&field, 0);
    while (field.next < game->record_count) {
        bool shot = game->records[field.next].kind == &shot_record;
        bool seated = field.animation->match.active < game->header.seat_count;
        int whole = 0, collapse = 0, longest = 0;

        field_play(&field, true);
        for (; animation_busy(field.animation); whole += FRAME_MS) {
            collapse = field.animation->state == ANIMATION_COLLAPSE ? collapse + FRAME_MS : 0;
            longest = max(longest, collapse);
            animation_advance(field.animation, FRAME_MS);
        }
        if (shot) {
            figures_add(seated ? turns : others, whole / 1000.0);
            figures_add(collapses, longest / 1000.0);
        }
    }
    field_free(&field);
}

static void watch_duels(void)
{
    static const char *const maps[] = {"opencast", "millrace", "galleries", "oilfield"};

    puts("Seconds to watch a rival's turn (targets: 6 at the median; a collapse in 4)\n"
         "map       rival  median    90%  longest collapse");
    for (int i = 0; i < 2 * COUNT_OF(maps); i++) {
        const char *rival = i % 2 ? "ai:5" : "ai:3"; /* rank 3 has turrets */
        struct figures turns = {0}, collapses = {0};

        for (uint32_t seed = 1; seed <= DUELS; seed++) {
            struct game *game = survey_duel("frontier", maps[i / 2], seed, rival);

            watch(game, &turns, &turns, &collapses);
            game_free(game);
        }
        printf("%-9s %-6s %6.1f %6.1f %17.1f\n", maps[i / 2], rival, figures_percentile(&turns, 50),
               figures_percentile(&turns, 90), figures_percentile(&collapses, 100));
        figures_free(&turns);
        figures_free(&collapses);
    }
}

static void watch_runs(void)
{
    struct figures turns = {0}, volleys = {0}, collapses = {0}, choices = {0};

    for (uint32_t seed = 1; choices.count < WON_RUNS; seed++) {
        struct header header;

        expedition_header(&header, "");
        header.map_seed = seed;

        struct game *game = survey_play(&header, "ai:5");
        if (expedition_of(&game->match)->won) {
            watch(game, &turns, &volleys, &collapses);
            figures_add(&choices,
                        (double)game->record_count - game->match.turn - game->match.round);
        }
        game_free(game);
    }

    double played = (double)turns.count / WON_RUNS;
    double watching = (figures_mean(&turns) * (double)turns.count +
                       figures_mean(&volleys) * (double)volleys.count) /
                      WON_RUNS;
    double thinking = THINKING_OF_TURN * played + THINKING_OF_CHOICE * figures_mean(&choices);
    printf("\nAn expedition that rank 5 wins (targets: 35 to 50 minutes; the enemy's turn in 5 s)\n"
           "%.0f turns and %.0f choices: %.1f minutes of watching, and %.1f of thinking\n"
           "the enemy's turn: %.1f s at the median, %.1f at most\n",
           played, figures_mean(&choices), watching / 60, thinking / 60,
           figures_percentile(&volleys, 50), figures_percentile(&volleys, 100));
    figures_free(&turns);
    figures_free(&volleys);
    figures_free(&collapses);
    figures_free(&choices);
}

/* The argument "duels" or "expedition" measures only that. */
int main(int argc, char **argv)
{
    if (argc < 2 || strcmp(argv[1], "expedition") != 0)
        watch_duels();
    if (argc < 2 || strcmp(argv[1], "duels") != 0)
        watch_runs();
    return EXIT_SUCCESS;
}
