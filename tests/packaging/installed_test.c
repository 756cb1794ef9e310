/* A whole match, far from the source tree. `make installcheck` runs this on the installed program.
 */
#include "support/room/real_room.h"

START_TEST(a_match_is_played_to_its_end_and_its_replay_verifies)
{
    struct pty *pty = pty_run("play", "--rules", BRIEF_RULES, "--seed", "1", "--rounds", "1",
                              "--no-shop", "--record", "match.ndr", "Ana", "ai:idle");

    real_room_resign(pty);
    pty_wait(pty, "Idle wins");
    pty_quit(pty);
    assert_run(test_run("verify", "match.ndr"), 0, ", finished");
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, a_match_is_played_to_its_end_and_its_replay_verifies);
}
