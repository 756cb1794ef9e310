/* The built-in puzzles. */
#include "ai/trial.h"
#include "base/memory.h"
#include "format/builtin.h"
#include "library/scorebook.h"
#include "modes/puzzle/puzzle.h"
#include "support/room/real_room.h"
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>

static int puzzle_count(void)
{
    int count = 0;

    while (builtin_at("puzzles", count))
        count++;
    return count;
}

static struct game *open_puzzle(int index)
{
    struct header header;
    struct error error;

    header_init(&header);
    ck_assert_int_eq(puzzle_find(&header, builtin_at("puzzles", index)->name, &error),
                     LOOKUP_FOUND);
    struct game *game = puzzle_game(&header, "Ana", &error);

    ck_assert_msg(game, "%s", error.text);
    header_free(&header);
    return game;
}

START_TEST(the_recorded_solution_solves_it)
{
    struct game *game = open_puzzle(_i);
    struct error error;

    ck_assert_int_ge(puzzle_count(), 16);
    ck_assert_msg(puzzle_play_solution(game, &error), "%s: %s", game->header.map, error.text);
    ck_assert(puzzle_is_solved(game));
    game_free(game);
}
END_TEST

/* The shot that would pass nearest to the middle of a tank if there were no ground in the way. */
static struct command straight_at(const struct match *match, struct turn *turn, int target,
                                  int weapon, int elevation)
{
    struct point mark = trial_mark(match, target);
    struct command tried = {.angle = trial_angle(match, match->tanks[0].at, mark, elevation)},
                   best = tried;
    struct match *open = xcalloc(1, sizeof *open);
    int least = INT_MAX, harm[MAX_PLAYERS];

    memcpy(open, match, offsetof(struct match, ground));
    for (int tank = 1; tank < MAX_TANKS; tank++)
        open->tanks[tank].alive = false;
    for (tried.power = 100; tried.power <= POWER_MAX; tried.power += 4) {
        turn_try(turn, open, &tried, harm);
        for (int i = 0; i < turn->point_count; i++) {
            if (trial_distance(turn->points[i], mark) < least) {
                least = trial_distance(turn->points[i], mark);
                best = tried;
            }
        }
    }
    best.weapon = weapon;
    free(open);
    return best;
}

/* The one preferred, or once that is destroyed any other. */
static int living_target(const struct match *match, int preferred)
{
    for (int slot = 1; slot < match->setup.player_count && !match->tanks[preferred].alive; slot++)
        if (match->tanks[slot].alive && match_opposed(match, 0, slot))
            return slot;
    return preferred;
}

START_TEST(firing_straight_at_a_target_does_not)
{
    struct game *game = open_puzzle(_i);
    struct match *match = xcalloc(1, sizeof *match);

    for (int weapon = 0; weapon < game->rules->weapon_count; weapon++) {
        for (int target = 1;
             target < game->header.seat_count && match_stock(&game->match, 0, weapon); target++) {
            for (int elevation = 300; elevation <= 750; elevation += 150) {
                *match = game->match;
                while (match->phase == PHASE_ROUND) {
                    struct command command = straight_at(
                        match, game->turn, living_target(match, target), weapon, elevation);

                    turn_play(game->turn, match, &command);
                }
                ck_assert_msg(match->result.winner == NOBODY,
                              "%s: weapon %d at %d, elevation %d, first landing at %d, %d",
                              game->header.map, weapon, target, elevation,
                              game->turn->detonations[0].at.x / CELL_UNITS,
                              game->turn->detonations[0].at.y / CELL_UNITS);
            }
        }
    }
    free(match);
    game_free(game);
}
END_TEST

START_TEST(driving_straight_across_the_ford_does_not_either)
{
    struct header header;
    struct error error;

    header_init(&header);
    puzzle_find(&header, "ford", &error);
    struct game *game = puzzle_game(&header, "Ana", &error);

    while (game->match.phase == PHASE_ROUND)
        game_apply(game,
                   &(struct record){.kind = &shot_record, .command = {1700, 1500, .drive = 80}},
                   &error);
    ck_assert(!puzzle_is_solved(game));
    game_free(game);
    header_free(&header);
}
END_TEST

static void count_attempt(void *news, const struct game *game)
{
    scorebook_count_attempt(game, news);
}

START_TEST(the_fewest_shots_are_remembered)
{
    struct scorebook_news news = {0};
    struct match_source *source = puzzle_source_open(
        open_puzzle(0), &(struct puzzle_watcher){.ended = count_attempt, .context = &news});
    struct game *solved = open_puzzle(0);
    struct error error;

    source->ops->submit(
        source, &(struct record){.kind = &shot_record, .command = {.angle = 1700, .power = 1500}});
    assert_run(test_run("puzzle", "--list", "--json"), 0, "\"attempts\": 1");
    source->ops->reload(source);
    puzzle_play_solution(solved, &error);
    source->ops->submit(source, &solved->records[solved->record_count - 1]);
    assert_run(test_run("puzzle", "--list"), 0, "solved with 1 shot");
    source->ops->rematch(source);
    ck_assert_str_eq(source->game->header.map, builtin_at("puzzles", 1)->id);
    source->ops->close(source);
    game_free(solved);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_recorded_solution_solves_it, 0, puzzle_count());
    tcase_add_loop_test(tests, firing_straight_at_a_target_does_not, 0, puzzle_count());
    tcase_add_test(tests, driving_straight_across_the_ford_does_not_either);
    tcase_add_test(tests, the_fewest_shots_are_remembered);
}
