/* Editions, and the formats in which headers are read and written. */
#include "base/edition.h"
#include "game/content.h"
#include "game/game.h"
#include "modes/last_standing/mode.h"
#include "support/sim/flat_match.h"
#include "support/test.h"

#include <string.h>

#define SEATS(ana) "'mapSeed':1,'players':[{'name':'Ana'" ana "},{'name':'Bo'}]"
#define RICH_ANA                                                                                   \
    SEATS(",'start':{'gold':7,'hp':40,'stock':{'nuke':3,'Digger':'endless','mound':0}}")

static struct game *start(const char *text, struct error *error)
{
    json_t *json = flat_match_json(text);
    struct header header;
    struct game *game = header_from_json(&header, json, error) ? game_new(&header, error) : NULL;

    header_free(&header);
    json_decref(json);
    return game;
}

/* Frees the game. */
static int format_written(struct game *game)
{
    json_t *json = header_to_json(&game->header, game->rules);
    int format = (int)json_integer_value(json_object_get(json, "neodeol"));

    json_decref(json);
    game_free(game);
    return format;
}

static int stock(const struct game *game, int slot, const char *key)
{
    return match_stock(&game->match, slot, rules_find_shop_item(game->rules, key));
}

START_TEST(a_bare_name_is_edition_1_when_stored_and_any_when_typed)
{
    ck_assert_int_eq(edition_match("lakes@1", "Lakes", NAME_STORED), 1);
    ck_assert_int_eq(edition_match("lakes@2", "lakes", NAME_STORED), 0);
    ck_assert_int_eq(edition_match("lakes@2", "lakes", NAME_TYPED), 2);
    ck_assert_int_eq(edition_match("lakes@2", "lakes@1", NAME_TYPED), 0);
    ck_assert_int_eq(edition_match("lakes@12", "LAKES@12", NAME_STORED), 12);
    ck_assert_int_eq(edition_match("dunes", "dunes@1", NAME_STORED), 1);
    ck_assert_int_eq(edition_match("dunes", "dunes@", NAME_TYPED), 0);
    ck_assert_int_eq(edition_match("dunes", "dunes@1x", NAME_TYPED), 0);
    ck_assert_int_eq(edition_match("dunes", "dune", NAME_TYPED), 0);
}
END_TEST

START_TEST(a_name_of_release_1_0_is_stored_without_an_edition)
{
    struct error error;
    struct game *game =
        start("{'neodeol':2,'rules':'standard','map':'dunes@1'," SEATS("") "}", &error);

    ck_assert_str_eq(game->header.map, "dunes");
    ck_assert_int_eq(content_rules(&game->header, "Arsenal@1", &error), LOOKUP_FOUND);
    ck_assert_str_eq(game->header.rules, "arsenal");
    ck_assert_int_eq(content_rules(&game->header, "arsenal@2", &error), LOOKUP_UNKNOWN);
    ck_assert_int_eq(format_written(game), 4);
}
END_TEST

START_TEST(a_seat_starts_with_what_its_header_gives)
{
    struct error error;
    struct game *game = start("{'neodeol':2,'rules':'standard'," RICH_ANA "}", &error);

    ck_assert(game_apply(game, &(struct record){.kind = &round_record}, &error));
    ck_assert_int_eq(game->match.players[0].gold, 7);
    ck_assert_int_eq(game->match.tanks[0].hp, 40);
    ck_assert_int_eq(game->match.tanks[0].full_hp, 100);
    ck_assert_int_eq(stock(game, 0, "nuke"), 3);
    ck_assert_int_eq(stock(game, 0, "digger"), ENDLESS);
    ck_assert_int_eq(stock(game, 0, "mound"), 0);
    ck_assert_int_eq(stock(game, 0, "roller"), 2);
    ck_assert_int_eq(game->match.players[1].gold, 1500);
    ck_assert_int_eq(game->match.tanks[1].hp, 100);
    ck_assert_int_eq(format_written(game), 4);
}
END_TEST

START_TEST(format_1_ignores_the_members_of_format_2)
{
    struct error error;
    struct game *game =
        start("{'neodeol':1,'rules':'standard','mode':'practice'," RICH_ANA "}", &error);

    ck_assert_int_eq(game->match.players[0].gold, 1500);
    ck_assert_ptr_eq(game->match.setup.mode, &last_standing_mode);
    ck_assert_int_eq(format_written(game), 4);
}
END_TEST

START_TEST(rules_of_format_1_forgive_the_members_that_release_1_0_ignored)
{
    struct error error;
    struct game *old = start("{'neodeol':1,'rules':'standard'," SEATS("") "}", &error);
    struct game *new = start("{'neodeol':2,'rules':'frontier'," SEATS("") "}", &error);
    json_t *shot = flat_match_json("{'t':'shot','angle':450,'power':600,'weapon':'shell',"
                                   "'jumps':3,'skill':'high','forfeit':1}");
    struct record record;

    ck_assert(record_from_json(&record, shot, old->header.mode, old->rules, &error));
    ck_assert(!record.command.jump_count && !record.command.skill && !record.command.forfeits);
    ck_assert(!record_from_json(&record, shot, new->header.mode, new->rules, &error));
    assert_contains(error.text, "$.jumps");
    json_decref(shot);
    game_free(old);
    game_free(new);
}
END_TEST

START_TEST(a_wrong_start_mode_or_format_is_named)
{
    static const char *const cases[][2] = {
        {"{'neodeol':2,'rules':'standard'," SEATS(",'start':{'stock':{'nuk':1}}") "}",
         "$.players[0].start.stock.nuk: the rules have no such"},
        {"{'neodeol':2,'rules':'standard'," SEATS(",'start':{'stock':{'shell':1}}") "}",
         "always endless"},
        {"{'neodeol':2,'rules':'standard'," SEATS(",'start':{'hp':0}") "}",
         "$.players[0].start.hp"},
        {"{'neodeol':2,'rules':'standard','mode':'tag'," SEATS("") "}", "no mode \"tag\""},
        {"{'neodeol':2,'rules':'standard@2'," SEATS("") "}", "unknown rules \"standard@2\""},
        {"{'neodeol':5,'rules':'standard'," SEATS("") "}", "needs a newer Neodeol"},
    };
    struct error error;

    ck_assert_ptr_null(start(cases[_i][0], &error));
    assert_contains(error.text, cases[_i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_bare_name_is_edition_1_when_stored_and_any_when_typed);
    tcase_add_test(tests, a_name_of_release_1_0_is_stored_without_an_edition);
    tcase_add_test(tests, a_seat_starts_with_what_its_header_gives);
    tcase_add_test(tests, format_1_ignores_the_members_of_format_2);
    tcase_add_test(tests, rules_of_format_1_forgive_the_members_that_release_1_0_ignored);
    tcase_add_loop_test(tests, a_wrong_start_mode_or_format_is_named, 0, 6);
}
