/* A file as people type it reads the same, or the message names the cause. */
#include "base/arith.h"
#include "base/text.h"
#include "format/inifile.h"
#include "os/calendar.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define HEADER(members)                                                                            \
    "{\"neodeol\":1,\"rules\":\"classic\",\"mapSeed\":1,\"players\":[{},{}]" members "}\n"
#define SHOT(members) "{\"t\":\"round\"}\n{\"t\":\"shot\",\"angle\":900,\"power\":9," members "}\n"

static const struct {
    const char *text, *warning;
} replays[] = {
    {HEADER("") "{\"t\":\"buy\",\"slot\":0,\"what\":\"shield \"}\n",
     "m.ndr:2: \"shield \" has a stray space, so nothing is bought"},
    {HEADER(",\"Map\":\"dunes\""), "m.ndr:1: \"Map\" is ignored; write \"map\""},
    {HEADER(",\"no_shop\":true"), "write \"noShop\""},
    {HEADER(",\"date\":\"last Friday\""), "m.ndr:1: the date \"last Friday\" is ignored"},
    {HEADER("") SHOT("\"weapon\":\"nuek\""), "m.ndr:3: \"nuek\" is not in these rules"},
    {HEADER("") SHOT("\"weapon\":\"shell\",\"Drive\":5"), "m.ndr:3: \"Drive\" is ignored"},
    {HEADER(",\"date\":\"2026-12-25T17:40:21+00:00\",\"later\":1") SHOT("\"weapon\":\"Shell\""),
     ""},
};

START_TEST(a_line_of_a_replay_that_has_no_effect_is_named)
{
    test_write("m.ndr", replays[_i].text);

    struct process process = test_run("trace", "m.ndr");
    ck_assert_int_eq(process.status, 0);
    assert_contains(process.err, replays[_i].warning);
    ck_assert_int_eq(!*process.err, !*replays[_i].warning);
    test_process_free(&process);
}
END_TEST

START_TEST(a_date_may_have_a_zone_and_a_fraction)
{
    static const char *const dates[] = {"2026-12-25T17:40:21+00:00", "2026-12-26T02:40:21.250+0900",
                                        "2026-12-25 12:10:21 -05:30",
                                        "2026-12-25T17:40:21.123456Z"};
    char text[256];

    text_format(text, sizeof text, HEADER(",\"date\":\"%s\""), dates[_i]);
    test_write("m.ndr", text);

    struct game *game = must_load("m.ndr");
    ck_assert_str_eq(game->header.date, "2026-12-25T17:40:21Z");
    game_free(game);
}
END_TEST

static const struct {
    const char *text, *cause;
} mods[] = {
    {"{\n  // heavier\n  \"name\": \"a\"}", "m.json:2:3: JSON has no comments"},
    {"{\"name\": \"a\"} # mine", "JSON has no comments"},
    {"{\"name\": \"a\",\n}", "m.json:2:1: JSON allows no trailing comma"},
    {"{\"landscape\": [\"dunes\", ]}", "no trailing comma"},
    {"{'name': 'a'}", "straight double quotes"},
    {"{“name”: 1}", "straight double quotes"},
    {"\xFF\xFE{", "UTF-16"},
    {"{\"name\": \"caf\xE9\"}", "not UTF-8"},
    {"{\"extends\": \"mastr\"}", "there is no opponent"},
    {"{\"extends\": \"standrd\"}", "standard"},
};

START_TEST(a_slip_in_a_mod_is_called_by_its_name)
{
    test_write("m.json", mods[_i].text);
    assert_run(test_run("check", "m.json"), 1, mods[_i].cause);
}
END_TEST

START_TEST(an_opponent_that_buys_what_the_rules_lack_gets_a_warning)
{
    test_write("r.json", "{\"name\": \"mine\"}");
    test_write("o.json",
               "{\"extends\": \"easy\", \"shop\": {\"do\": \"buy\", \"ware\": \"napalmm\"}}");

    struct process process =
        _i ? test_run("check", "r.json", "o.json")
           : test_run("arena", "--matches", "2", "--rounds", "1", "ai:o.json", "ai:hard");
    ck_assert_int_eq(process.status, 0);
    assert_contains(process.err, "no \"napalmm\"");
    test_process_free(&process);
}
END_TEST

static void add_entry(void *context, const struct ini_entry *entry)
{
    text_append(context, 128, "%d:%s=%s ", entry->line, entry->name, entry->value);
}

START_TEST(a_long_comment_costs_no_setting)
{
    char text[512], seen[128] = "";

    text_format(text, sizeof text, "name = Ana ; %0300d\nspeed = 2\nbell = no\n", 0);
    inifile_read(text, add_entry, seen);
    ck_assert_str_eq(seen, "1:name=Ana 2:speed=2 3:bell=no ");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_line_of_a_replay_that_has_no_effect_is_named, 0,
                        COUNT_OF(replays));
    tcase_add_loop_test(tests, a_date_may_have_a_zone_and_a_fraction, 0, 4);
    tcase_add_loop_test(tests, a_slip_in_a_mod_is_called_by_its_name, 0, COUNT_OF(mods));
    tcase_add_loop_test(tests, an_opponent_that_buys_what_the_rules_lack_gets_a_warning, 0, 2);
    tcase_add_test(tests, a_long_comment_costs_no_setting);
}
