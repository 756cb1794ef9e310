/* The games that release 1.2 stored at home, against today's binary. */
#include "base/arith.h"
#include "support/json_compare.h"
#include "support/release.h"
#include "support/room/real_room.h"

#include <stdlib.h>
#include <string.h>

#define SAVE "save.ndr"

static const struct {
    const char *name, *verdict;
} replays[] = {
    {"conquest.ndr", "ok, 15 turns, unfinished"}, {"expedition.ndr", "ok, 9 turns, unfinished"},
    {"moor.ndr", "ok, 1 turn, unfinished"},       {"pond.ndr", "ok, 16 turns, finished"},
    {"silhouette.ndr", "ok, 21 turns, finished"},
};

/* No mod or map is installed: the replays carry them. */
START_TEST(every_replay_verifies)
{
    assert_run(test_run("verify", release_path(replays[_i].name)), 0, replays[_i].verdict);
}
END_TEST

/* `next` is the record that release 1.2 writes after `keys`. */
static const struct {
    const char *name, *shown[3], *keys, *next;
} saves[] = {
    {"conquest.ndr",
     {"Cycle 5/30", "West weir", "Space fire"},
     ":60 700\r",
     "{\"t\":\"shot\",\"checksum\":\"763D9914\",\"state\":\"F98EE0AF\"}"},
    {"expedition.ndr",
     {"Battle 2", "Dunlo", "Space fire"},
     ":120 700\r",
     "{\"t\":\"shot\",\"checksum\":\"66E6C6A0\",\"state\":\"356A430F\"}"},
    {"moor.ndr",
     {"The Moor", "508 gold", "The red spring"},
     "\r",
     "{\"t\":\"choose\",\"slot\":0,\"option\":2}"},
};

static bool has_line(struct pty *pty, const void *index)
{
    json_t *lines = read_json_lines(SAVE);
    bool has = json_array_size(lines) > *(const size_t *)index;

    (void)pty;
    json_decref(lines);
    return has;
}

START_TEST(a_save_goes_on_as_it_would_have)
{
    json_t *stored = read_json_lines(release_path(saves[_i].name));
    size_t next = json_array_size(stored);

    release_copy(saves[_i].name, SAVE);

    struct pty *pty = pty_run("resume", SAVE);
    for (int i = 0; i < COUNT_OF(saves[_i].shown); i++)
        pty_wait(pty, saves[_i].shown[i]);
    pty_type(pty, saves[_i].keys);
    pty_wait_until(pty, has_line, &next, "the next record");
    pty_quit(pty);

    json_t *now = read_json_lines(SAVE);
    json_array_append_new(stored, parse_json(saves[_i].next, strlen(saves[_i].next)));
    for (size_t line = 0; line <= next; line++)
        assert_json_includes(json_array_get(now, line), json_array_get(stored, line), SAVE);
    assert_run(test_run("verify", SAVE), 0, "ok");
    json_decref(now);
    json_decref(stored);
}
END_TEST

START_TEST(a_mod_with_a_region_starts_a_new_run)
{
    release_copy("moor.json", ".local/share/neodeol/rules/moor.json");
    assert_run(test_run("check", release_path("moor.json")), 0, "fingerprint E3FC2C48");

    struct pty *pty =
        pty_run("expedition", "--rules", "moor", "--seed", "1", "--class", "howitzer");
    pty_wait(pty, "A short way over wet hills.");
    pty_quit(pty);
}
END_TEST

START_TEST(the_best_runs_and_the_open_tier_are_kept)
{
    release_copy("expeditions.json", ".local/share/neodeol/expeditions.json");
    assert_run(test_run("expedition", "--tier", "3"), 2, "not open yet");

    struct pty *pty = pty_run("expedition", "--tier", "2", "--class", "scout");
    pty_wait(pty, "Tier 2");
    pty_quit(pty);

    pty = pty_run(NULL);
    pty_click_on(pty, "Expedition");
    pty_click_on(pty, "Your best runs");
    pty_wait(pty, "Isolde");
    pty_wait(pty, "11890");
    pty_wait(pty, "Zoë");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_replay_verifies, 0, COUNT_OF(replays));
    tcase_add_loop_test(tests, a_save_goes_on_as_it_would_have, 0, COUNT_OF(saves));
    tcase_add_test(tests, a_mod_with_a_region_starts_a_new_run);
    tcase_add_test(tests, the_best_runs_and_the_open_tier_are_kept);
}
