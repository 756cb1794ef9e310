/* The built-in puzzles. */
#include "base/memory.h"
#include "format/builtin.h"
#include "library/scorebook.h"
#include "modes/puzzle/chapters.h"
#include "modes/puzzle/puzzle.h"
#include "support/room/real_room.h"
#include "support/test.h"

#include <stdlib.h>

enum { LEAST_POWER_LEEWAY = 30, HARDEST = 12 };

/* The ID of a built-in puzzle of any edition, or NULL past the last. */
static const char *edition_at(int index)
{
    for (const struct builtin *file = builtin_files; file->name; file++)
        if (strcmp(file->folder, "puzzles") == 0 && index-- == 0)
            return file->id;
    return NULL;
}

/* The name of a puzzle of the chapters, or NULL past the last. */
static const char *taught_at(int index)
{
    for (int i = 0; chapter_at(i); i++)
        for (const char *const *name = chapter_at(i)->puzzles; *name; name++)
            if (index-- == 0)
                return *name;
    return NULL;
}

static int count_of(const char *(*at)(int index))
{
    int count = 0;

    while (at(count))
        count++;
    return count;
}

static struct game *open_puzzle(const char *name)
{
    struct header header;
    struct error error;

    header_init(&header);
    ck_assert_int_eq(puzzle_find(&header, name, &error), LOOKUP_FOUND);
    struct game *game = puzzle_game(&header, "Ana", &error);

    ck_assert_msg(game, "%s", error.text);
    header_free(&header);
    return game;
}

/* Plays a puzzle's recorded solution, and returns its commands. */
static struct script play_solution(struct game *game)
{
    struct script script = {0};
    struct error error;

    ck_assert_msg(puzzle_play_solution(game, &error), "%s: %s", game->header.map, error.text);
    ck_assert(puzzle_is_solved(game));
    for (int turn = 1; turn <= game->match.turn; turn++)
        script.turns[script.count++] = game->records[game_turn_record(game, turn)].command;
    return script;
}

START_TEST(the_recorded_solution_solves_it)
{
    struct game *game = open_puzzle(edition_at(_i));

    play_solution(game);
    game_free(game);
}
END_TEST

START_TEST(each_shot_forgives_an_aim_by_eye)
{
    struct game *game = open_puzzle(taught_at(_i));
    struct position *start = xcalloc(1, sizeof *start);
    struct lab *lab = xcalloc(1, sizeof *lab);

    match_copy(&start->match, &game->match);

    struct script script = play_solution(game);
    for (int i = 0; i < script.count; i++) {
        if (script.turns[i].hold)
            continue;

        struct span powers = polish_power(lab, start, &script, i, LEAST_POWER_LEEWAY);
        ck_assert_msg(powers.most - powers.least >= LEAST_POWER_LEEWAY,
                      "%s, turn %d: only %d to %d", game->header.map, i + 1, powers.least,
                      powers.most);
    }
    free(lab);
    free(start);
    game_free(game);
}
END_TEST

START_TEST(neither_waiting_nor_a_direct_hit_solves_it)
{
    struct game *game = open_puzzle(taught_at(_i));
    struct solver *solver =
        solver_begin(&(struct solver_brief){.match = &game->match, .only_trivial = true});
    const struct verdict *verdict = solver_finish(solver);

    ck_assert_msg(!verdict->waiting_solves, "%s", game->header.map);
    ck_assert_msg(!verdict->hits_solve, "%s", game->header.map);
    solver_free(solver);
    game_free(game);
}
END_TEST

START_TEST(the_last_ones_need_more_than_a_shell)
{
    ck_assert_int_ge(count_of(taught_at), 36);
    for (int i = count_of(taught_at) - HARDEST; i < count_of(taught_at); i++) {
        struct game *game = open_puzzle(taught_at(i));
        struct script script = play_solution(game);

        ck_assert_msg(script.count > 1 || script.turns[0].drive || script.turns[0].weapon, "%s",
                      game->header.map);
        game_free(game);
    }
}
END_TEST

START_TEST(a_record_of_an_earlier_edition_is_still_listed)
{
    struct process before = test_run("puzzle", "--list");
    struct error error;

    ck_assert_ptr_null(strstr(before.out, "fuse@1"));
    test_process_free(&before);
    ck_assert(tally_write(&(struct tally){.played = 3, .won = 1, .best = 1}, "puzzle:fuse@1", "a",
                          &error));
    ck_assert(tally_write(&(struct tally){.played = 2}, "puzzle:cascade@1", "b", &error));

    struct process after = test_run("puzzle", "--list");
    assert_contains(after.out, "cascade@1");
    assert_contains(after.out, "fuse@1");
    assert_contains(strstr(after.out, "fuse@1"), "solved with 1 shot");
    test_process_free(&after);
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
    struct match_source *source =
        puzzle_source_open(open_puzzle(taught_at(0)),
                           &(struct puzzle_watcher){.ended = count_attempt, .context = &news});
    struct game *solved = open_puzzle(taught_at(0));
    struct error error;

    source->ops->submit(
        source, &(struct record){.kind = &shot_record, .command = {.angle = 1700, .power = 1500}});
    assert_run(test_run("puzzle", "--list", "--json"), 0, "\"attempts\": 1");
    source->ops->reload(source);
    puzzle_play_solution(solved, &error);
    source->ops->submit(source, &solved->records[solved->record_count - 1]);
    assert_run(test_run("puzzle", "--list"), 0, "solved with 1 shot");
    source->ops->rematch(source);
    ck_assert_str_eq(source->game->header.map, builtin_find_typed("puzzles", taught_at(1))->id);
    source->ops->close(source);
    game_free(solved);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_recorded_solution_solves_it, 0, count_of(edition_at));
    tcase_add_loop_test(tests, each_shot_forgives_an_aim_by_eye, 0, count_of(taught_at));
    tcase_add_loop_test(tests, neither_waiting_nor_a_direct_hit_solves_it, 0, count_of(taught_at));
    tcase_add_test(tests, the_last_ones_need_more_than_a_shell);
    tcase_add_test(tests, a_record_of_an_earlier_edition_is_still_listed);
    tcase_add_test(tests, driving_straight_across_the_ford_does_not_either);
    tcase_add_test(tests, the_fewest_shots_are_remembered);
}
