/* A host's records through damage, forgetting, and a move to another account. It needs no sshd. */
#include "base/text.h"
#include "host/database.h"
#include "library/reader.h"
#include "os/child.h"
#include "os/file.h"
#include "os/folder.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CLUB "gate", "--content", "club", "--log", "gate.txt"
#define HOST "host --rules brief --seed 1 --rounds 1 --no-shop --aim-time 0 --stand-in never"

static char join[64], fingerprint[LABEL_SIZE];

static void prepare(void)
{
    struct error error;
    char line[256];

    ck_assert(file_make_parents("club/rules/x", &error) &&
              rename(BRIEF_RULES, "club/rules/brief.json") == 0);
    assert_run(gate_command("ana", "name Ana", CLUB), 0, "Ana");
    assert_run(gate_command("zed", "name Zebedee", CLUB), 0, "Zebedee");
    child_first_line(line, sizeof line,
                     (const char *const[]){"ssh-keygen", "-lf", "zed.pub", NULL});
    ck_assert_int_eq(sscanf(line, "%*d SHA256:%63s", fingerprint), 1);
}

/* Begins a match, in which Ana shoots first and misses. */
static void meet(struct pty **ana, struct pty **zed)
{
    *ana = gate_visit("ana", HOST, CLUB);
    pty_wait(*ana, "waiting for a friend");

    char *code = real_room_word_after(pty_text(*ana), "Room");
    text_format(join, sizeof join, "join %s", code);
    free(code);
    *zed = gate_visit("zed", join, CLUB);
    real_room_miss(*ana);
    pty_wait(*ana, "'s turn");
    pty_wait(*zed, "Space fire");
}

enum damage { GARBLED, CUT_SHORT, EMPTIED, MISSING, WITHOUT_LOG, LOCKED, DAMAGES };

/* Returns the connection that locks the database, or else NULL. */
static struct database *damage(enum damage how)
{
    struct database *lock = how == LOCKED ? database_open(0) : NULL;

    if (lock) {
        database_run(lock, "PRAGMA locking_mode = EXCLUSIVE", "");
        database_begin(lock);
        return lock;
    }
    if (how != EMPTIED && how != MISSING)
        ck_assert(unlink(GATE_DATABASE "-wal") + unlink(GATE_DATABASE "-shm") == 0);
    if (how == GARBLED)
        test_write(GATE_DATABASE, "This is no database, but it is long enough to be read as one.");
    if (how == CUT_SHORT || how == EMPTIED)
        ck_assert_int_eq(truncate(GATE_DATABASE, how == EMPTIED ? 0 : 200), 0);
    if (how == MISSING)
        ck_assert_int_eq(unlink(GATE_DATABASE), 0);
    return NULL;
}

START_TEST(no_damage_lifts_a_ban_or_frees_a_name)
{
    struct error error;

    assert_run(test_run("admin", "ban", "Zebedee"), 0, "");

    struct database *lock = damage((enum damage)_i);
    assert_run(gate_command("zed", "who", CLUB), 1, "banned");
    if (!lock)
        assert_run(gate_command("cy", "name Ana", CLUB), 1, "");

    struct pty *cy = gate_visit("cy", HOST " --name Ana", CLUB);
    pty_wait(cy, "waiting for a friend");
    ck_assert_msg(pty_shows(cy, "Guest") && !pty_shows(cy, "Ana"), "%s", pty_text(cy));

    struct pty *ana = gate_visit("ana", HOST, CLUB);
    pty_wait(ana, "waiting for a friend");
    ck_assert_msg(pty_shows(ana, "Ana"), "%s", pty_text(ana));
    pty_quit(ana);
    pty_quit(cy);
    if (lock)
        database_close(lock, &error);
}
END_TEST

START_TEST(a_host_that_cannot_tell_who_is_banned_admits_nobody)
{
    ck_assert_int_eq(unlink(".local/share/neodeol/host/bans"), 0);
    damage((enum damage)_i);
    assert_run(gate_command("ana", "who", CLUB), 1, "cannot be read");
}
END_TEST

START_TEST(a_lost_database_is_rebuilt_with_its_names_and_bans)
{
    assert_run(test_run("admin", "ban", "Zebedee"), 0, "");
    assert_run(test_run("admin", "rebuild"), 1, "will not be overwritten");
    damage(MISSING);
    assert_run(test_run("admin", "visitors"), 1, "missing or empty");
    assert_run(test_run("admin", "rebuild"), 0, "");
    assert_run(gate_command("cy", "name ana", CLUB), 1, "is taken");
    assert_run(gate_command("zed", "who", CLUB), 1, "banned");
    assert_run(test_run("admin", "unban", "Zebedee"), 0, "");
    assert_run(gate_command("zed", "name", CLUB), 0, "Zebedee");
}
END_TEST

static bool assert_lacks(void *secret, const char *path, struct error *error)
{
    struct reader reader = {0};
    size_t size, length = strlen(secret);
    char *bytes = test_read(path, &size);
    const char *text = bytes;

    if (strstr(path, ".ndr")) {
        ck_assert(reader_open(&reader, path, error));
        text = reader.text;
        size = reader.size;
    }
    for (size_t at = 0; at + length <= size; at++)
        if (memcmp(text + at, secret, length) == 0)
            ck_abort_msg("%s is still in %s", (const char *)secret, path);
    reader_close(&reader);
    free(bytes);
    return true;
}

static void assert_forgotten(void)
{
    char secrets[][LABEL_SIZE] = {"Zebedee", "zebedee", "Zachary", "zachary", ""};
    struct error error;

    memcpy(secrets[4], fingerprint, sizeof fingerprint);
    for (int i = 0; i < 5; i++)
        ck_assert(folder_walk(".local", assert_lacks, secrets[i], &error) &&
                  assert_lacks(secrets[i], "gate.txt", &error));
}

START_TEST(a_forgotten_visitor_is_in_no_file_and_stays_banned)
{
    struct pty *ana, *zed;
    char typed[2 * LABEL_SIZE];

    meet(&ana, &zed);
    real_room_resign(zed);
    pty_wait(ana, "rematch");
    pty_quit(ana);
    pty_quit(zed);

    struct room room = real_room_find();
    real_room_stop(&room, SIGTERM);
    assert_run(gate_command("ana", "name zebedee", CLUB), 1, "is taken");
    assert_run(gate_command("zed", "name Zachary", CLUB), 0, "Zachary");
    meet(&ana, &zed);
    real_room_miss(zed);
    pty_wait(ana, "Space fire");
    if (_i) {
        room = real_room_find();
        real_room_stop(&room, SIGTERM);
    }
    assert_run(test_run("admin", "ban", "Zachary"), 0, "");
    assert_run(test_run("admin", "forget", "Zachary"), 0, "");
    assert_forgotten();
    pty_wait_exit(ana);
    pty_free(ana);
    pty_wait_exit(zed);
    pty_free(zed);

    assert_run(gate_command("zed", "who", CLUB), 1, "banned");
    assert_run(gate_command("ana", "replays", CLUB), 0, "Guest");
    assert_forgotten();

    char *log = test_read("gate.txt", NULL);
    assert_contains(log, "\"command\":\"name Ana\"");
    free(log);
    text_format(typed, sizeof typed, "SHA256:%s", fingerprint);
    assert_run(test_run("admin", "unban", typed), 0, "");
    assert_run(gate_command("zed", "name", CLUB), 0, "no name");
}
END_TEST

static const char *const *new_accounts_words;

/* Only root can be another account. Anyone else's new host differs by its path alone. */
static int become_the_new_account(void)
{
    const struct passwd *nobody = getpwnam("nobody");

    if (geteuid() != 0 || !nobody || (setgid(nobody->pw_gid) == 0 && setuid(nobody->pw_uid) == 0))
        execv("./neodeol", (char *const *)new_accounts_words);
    return EXIT_FAILURE;
}

static struct pty *start_as_new_account(const char *const words[])
{
    new_accounts_words = words;
    return pty_start(&(struct pty_options){.program = become_the_new_account}, NULL);
}
#define as_new_account(...)                                                                        \
    start_as_new_account((const char *const[]){"./neodeol", __VA_ARGS__, NULL})

static void assert_exit(struct pty *pty, int status, const char *text)
{
    ck_assert_msg(pty_wait_exit(pty) == status, "%s", pty_text(pty));
    assert_contains(pty_text(pty), text);
    pty_free(pty);
}

/* The build may be where the new account cannot go, so it gets a copy of the program. */
static void hand_over_to_new_account(void)
{
    struct error error;
    const char *rooms = getenv("NEODEOL_ROOMS");
    char ignored[8];

    ck_assert(folder_remove(".local", &error) &&
              folder_copy_file(test_binary(), "neodeol", &error));
    child_first_line(ignored, sizeof ignored,
                     (const char *const[]){"chmod", "-R", "a+rX", ".", NULL});
    ck_assert(rooms && chmod("neodeol", 0755) == 0 && mkdir("new", 0) == 0 &&
              chmod("new", 0777) == 0 && chmod(rooms, 01777) == 0);
    real_room_use_home("new");
}

static bool is_in_wal_mode(const char *path)
{
    enum { WRITE_VERSION = 18, WAL = 2 }; /* an offset in SQLite's header, and its value */
    char *bytes = test_read(path, NULL);
    bool wal = bytes[WRITE_VERSION] == WAL;

    free(bytes);
    return wal;
}

START_TEST(a_whole_backup_goes_on_under_another_account_and_path)
{
    struct pty *ana, *zed;

    assert_run(gate_command("cy", "name Cy", CLUB), 0, "Cy");
    assert_run(test_run("admin", "ban", "Cy"), 0, "");
    meet(&ana, &zed);
    assert_run(test_run("admin", "backup", "--whole", "kept"), 0, "");
    assert_run(test_run("admin", "backup", "--whole", "kept"), 1, "will not be overwritten");
    assert_run(test_run("admin", "restore", "kept"), 1, "is there already");
    assert_run(test_run("admin", "restore", "club"), 1, "not a folder that backup --whole");
    pty_quit(ana);
    pty_quit(zed);

    struct room room = real_room_find();
    real_room_stop(&room, SIGKILL);
    hand_over_to_new_account();
    assert_exit(as_new_account("admin", "restore", "kept"), 0, "");
    ck_assert(is_in_wal_mode("new/" GATE_DATABASE));
    gate_ask("cy", "who");
    assert_exit(as_new_account("gate"), 1, "banned");

    gate_ask("zed", join);
    zed = as_new_account("gate");
    pty_wait(zed, "Space fire");
    gate_ask("ana", join);
    ana = as_new_account("gate");
    pty_wait(ana, "Zebedee's turn");
    real_room_resign(zed);
    pty_wait(ana, "rematch");
    assert_exit(as_new_account("admin", "close", join + strlen("join ")), 0, "");
    pty_free(ana);
    pty_free(zed);
    assert_exit(as_new_account("admin", "stats"), 0, "matches       1");
}
END_TEST

START_TEST(a_copy_of_the_database_is_put_back_in_wal_mode)
{
    assert_run(test_run("admin", "backup", "copy.db"), 0, "");
    assert_run(test_run("admin", "backup", "copy.db"), 1, "will not be overwritten");
    assert_run(test_run("admin", "ban", "Zebedee"), 0, "");
    damage(GARBLED);
    ck_assert_int_eq(rename("copy.db", GATE_DATABASE), 0);
    assert_run(gate_command("ana", "name", CLUB), 0, "Ana");
    ck_assert(is_in_wal_mode(GATE_DATABASE));
    assert_run(test_run("admin", "visitors"), 0, "banned");
}
END_TEST

START_TEST(a_log_is_never_added_to_another_file)
{
    test_write("news.txt", "Welcome!\n");
    test_write("motd.txt", "");
    assert_run(gate_command("ana", "name", "gate", "--log", "news.txt"), 0, "Ana");
    assert_run(gate_command("ana", "name", "gate", "--log", "motd.txt", "--motd", "motd.txt"), 0,
               "Ana");

    struct process process = gate_command("ana", "name", "gate", "--log", "club/rules/brief.json");
    assert_contains(process.err, "names a file that holds no log");
    test_process_free(&process);
    assert_run(test_run("check", "club/rules/brief.json"), 0, "ok");
    assert_file_holds("news.txt", "Welcome!\n");
    assert_file_holds("motd.txt", "");
}
END_TEST

START_TEST(forgetting_keeps_what_others_wrote_in_the_log)
{
    file_append("gate.txt", "The disk was changed today.\n");
    assert_run(test_run("admin", "forget", "Zebedee"), 0, "");

    char *log = test_read("gate.txt", NULL);
    assert_contains(log, "\nThe disk was changed today.\n");
    ck_assert(!strstr(log, "Zebedee"));
    free(log);
}
END_TEST

START_TEST(a_backup_is_not_mislabelled_and_restoring_replaces_no_seats)
{
    static const char seats[] = ".local/state/neodeol/visitors-rooms/match";
    struct error error;

    assert_run(test_run("admin", "backup", "host.zip"), 1, "means another format; use .db");
    assert_run(test_run("admin", "backup", "--whole", "host.tar.gz"), 1, "is a folder");
    assert_run(test_run("admin", "backup", "--whole", ".local/share/neodeol/visitors/kept"), 1,
               "cannot be inside");
    assert_run(test_run("admin", "backup", "--whole", "kept"), 0, "");
    ck_assert(folder_remove(".local/share/neodeol", &error) &&
              file_replace(seats, "{}", 2, &error));
    assert_run(test_run("admin", "restore", "kept"), 1, "visitors-rooms is there already");
}
END_TEST

void add_tests(TCase *tests)
{
    gate_require();
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_loop_test(tests, no_damage_lifts_a_ban_or_frees_a_name, 0, DAMAGES);
    tcase_add_loop_test(tests, a_host_that_cannot_tell_who_is_banned_admits_nobody, 0, WITHOUT_LOG);
    tcase_add_test(tests, a_lost_database_is_rebuilt_with_its_names_and_bans);
    tcase_add_loop_test(tests, a_forgotten_visitor_is_in_no_file_and_stays_banned, 0, 2);
    tcase_add_test(tests, a_whole_backup_goes_on_under_another_account_and_path);
    tcase_add_test(tests, a_copy_of_the_database_is_put_back_in_wal_mode);
    tcase_add_test(tests, a_log_is_never_added_to_another_file);
    tcase_add_test(tests, forgetting_keeps_what_others_wrote_in_the_log);
    tcase_add_test(tests, a_backup_is_not_mislabelled_and_restoring_replaces_no_seats);
}
