/* Maps on which tanks could not start safely are refused, under rules that ask for safe starts. */
#include "base/arith.h"
#include "base/text.h"
#include "support/room/real_room.h"
#include "support/test.h"

#define FLOOR "{\"box\": [0, 500, 960, 40], \"material\": \"bedrock\"}"
#define BOX(place, material) ", {\"box\": [" place "], \"material\": \"" material "\"}"
#define SPAWNS ", \"spawns\": [{\"x\": 200, \"y\": 490}, {\"x\": 700, \"y\": 490}]"

static const struct {
    const char *shapes, *more, *reason;
} unsafe[] = {
    {"{\"box\": [0, 500, 400, 40], \"material\": \"bedrock\"}", SPAWNS,
     "player 2 would start over nothing"},
    {FLOOR BOX("600, 400, 10, 100", "bedrock") BOX("800, 400, 10, 100", "bedrock")
         BOX("610, 440, 190, 60", "lava"),
     SPAWNS, "player 2 would start in a liquid"},
    {FLOOR BOX("600, 400, 10, 100", "bedrock") BOX("800, 400, 10, 100", "bedrock")
         BOX("600, 390, 210, 10", "bedrock"),
     SPAWNS, "player 2 would start walled off"},
    {"{\"box\": [0, 0, 960, 540], \"material\": \"bedrock\"}", "", "on the roof of the map"},
};

static void write_map(const char *shapes, const char *more)
{
    char text[1024];

    text_format(text, sizeof text, "{\"ground\": {\"art\": [\" \"]}, \"shapes\": [%s]%s}", shapes,
                more);
    test_write("m.json", text);
}

static struct process play_under(const char *rules)
{
    return test_run("arena", "--rules", rules, "--map", "m.json", "--matches", "1", "--rounds", "1",
                    "ai:idle", "ai:idle");
}

START_TEST(an_unsafe_start_is_refused_with_its_reason)
{
    write_map(unsafe[_i].shapes, unsafe[_i].more);
    assert_run(play_under("frontier@2"), 1, unsafe[_i].reason);
    assert_run(play_under("frontier@1"), 0, "1 match");
}

START_TEST(a_cell_that_can_be_dug_into_is_a_safe_start)
{
    write_map(FLOOR BOX("600, 400, 20, 100", "rock") BOX("800, 400, 20, 100", "rock")
                  BOX("600, 380, 220, 20", "rock"),
              SPAWNS);
    assert_run(play_under("frontier@2"), 0, "1 match");
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_unsafe_start_is_refused_with_its_reason, 0, COUNT_OF(unsafe));
    tcase_add_test(tests, a_cell_that_can_be_dug_into_is_a_safe_start);
}
