/* Replays of puzzles, which people and their programs write by hand. */
#include "format/builtin.h"
#include "library/reader.h"
#include "support/test.h"

#include <stdio.h>

static struct game *play(const char *path)
{
    struct reader reader;
    struct error error;

    ck_assert(reader_open(&reader, path, &error));
    struct game *game = reader_play(&reader, &error);

    ck_assert_msg(game, "%s", error.text);
    reader_close(&reader);
    return game;
}

START_TEST(targets_have_the_hp_of_the_map_unless_their_seats_say_otherwise)
{
    json_t *header =
        json_pack("{s:i, s:s, s:s, s:s, s:i, s:i, s:o, s:[{s:s}, {s:s}, {s:s, s:{s:i}}]}",
                  "neodeol", 3, "mode", "puzzle", "rules", "frontier@1", "map", "behind", "mapSeed",
                  1, "rounds", 1, "mapFile", builtin_parse(builtin_find("puzzles", "behind@1")),
                  "players", "name", "A", "name", "B", "name", "C", "start", "hp", 55);
    FILE *file = fopen("p.ndr", "w");

    json_dumpf(header, file, JSON_COMPACT);
    fputs("\n{\"t\":\"round\"}\n", file);
    fclose(file);
    struct game *game = play("p.ndr");

    ck_assert_int_eq(game->match.tanks[0].hp, 100);
    ck_assert_int_eq(game->match.tanks[1].hp, 30);
    ck_assert_int_eq(game->match.tanks[2].hp, 55);
    game_free(game);
    json_decref(header);
}
END_TEST

START_TEST(a_puzzle_that_was_recorded_with_the_usual_hp_still_plays)
{
    struct game *game = play(test_source("tests/data/puzzle-usual-hp.ndr"));

    ck_assert_int_eq(game->match.turn, 1);
    ck_assert_int_eq(game->match.tanks[2].hp, 100);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, targets_have_the_hp_of_the_map_unless_their_seats_say_otherwise);
    tcase_add_test(tests, a_puzzle_that_was_recorded_with_the_usual_hp_still_plays);
}
