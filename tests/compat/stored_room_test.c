/* A room's match that release 1.2 adjourned, against today's binary. */
#include "room/transport/directory.h"
#include "support/release.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <string.h>
#include <unistd.h>

#define CODE "GM93C"
#define ID "20270102-083322-" CODE
#define STATE "/.local/state/neodeol/"

/* Unpacks the two homes as if this account had played the match in them. */
static void install_homes(void)
{
    char account[LABEL_SIZE];

    directory_user_name(account, getuid());
    release_unpack("room.tar.gz");
    file_swap("player" STATE "charters/00000001D6081DEA", "/tmp/player", real_room_path("player"));
    file_swap("player" STATE "tickets/" CODE "-C209D04C", "nobody", account);
    file_swap("friend" STATE "tickets/" CODE "-C75B808F", "nobody", account);
}

/* Neither player gives the name of their seat, or the room's secret: only their tokens let them in.
 */
START_TEST(it_reopens_with_its_code_its_secret_and_its_seats)
{
    install_homes();
    real_room_use_home("player");

    struct pty *ana = pty_run("host", "--resume", ID);
    pty_wait(ana, "Bo");

    real_room_use_home("stranger");

    struct pty *stranger = pty_run("watch", CODE);
    pty_wait(stranger, "Its secret");
    pty_type(stranger, "SGXP-37VW-4BKK\r");
    pty_wait(stranger, "Bo's turn");
    pty_quit(stranger);

    real_room_use_home("friend");

    struct pty *bo = pty_run("join", CODE);
    real_room_miss(bo);
    real_room_miss(ana);
    pty_wait(bo, "Space fire");
    pty_quit(bo);
    pty_press(ana, "Esc");
    pty_click_on(ana, "Adjourn");
    pty_wait(ana, "Adjourn?");
    pty_press(ana, "y");
    pty_wait_gone(ana, "Adjourn?");
    pty_free(ana);
    assert_run(test_run("verify", ID), 0, "ok, 5 turns");
    real_room_use_home("player");
    assert_run(test_run("verify", ID), 0, "ok, 5 turns");
}
END_TEST

void add_tests(TCase *tests)
{
    real_room_prepare(tests);
    tcase_add_test(tests, it_reopens_with_its_code_its_secret_and_its_seats);
}
