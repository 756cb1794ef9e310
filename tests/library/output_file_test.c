/* No file that the user names is overwritten, mislabelled or left in part by a slip. */
#include "base/arith.h"
#include "os/output_file.h"
#include "os/png_file.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/test.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_holds(const char *path, const char *text)
{
    char *found = test_read(path, NULL);

    ck_assert_str_eq(found, text);
    free(found);
}

static void assert_no_temporary(void)
{
    glob_t found;

    ck_assert_int_eq(glob(".neodeol-*", 0, NULL, &found), GLOB_NOMATCH);
    globfree(&found);
}

static const struct {
    const char *argv[9], *kept, *cause;
} slips[] = {
    {{"map", "--png", "hill.png"}, "hill.png", "add --force"},
    {{"map", "--map", "a.json", "--png", "a.json", "--force"}, "a.json", "is an input"},
    {{"map", "--map", "a.json", "--png", "./hill.png", "--force"}, "hill.png", "is an input"},
    {{"map", "--map", "hill.png", "--png", "soft.png", "--force"}, "hill.png", "is an input"},
    {{"map", "--map", "soft.png", "--png", "hard.png"}, "hard.png", "is an input"},
    {{"map", "--png", "a.json", "--force"}, "a.json", "means another format"},
    {{"export", "a.ndr", "-o", "hill.png"}, "hill.png", "add --force"},
    {{"export", "a.ndr", "-o", "replay.cast", "--force"}, "a.ndr", "is an input"},
    {{"export", "-", "-o", "replay.cast", "--force"}, "a.ndr", "is an input"},
    {{"export", "a.ndr", "-o", "a.json", "--force"}, "a.json", "use .cast"},
    {{"export", "a.ndr", "--png", "a.json", "--force"}, "a.json", "use .png"},
    {{"edit", "--new", "map", "a.json"}, "a.json", "exists already"},
};

START_TEST(a_slip_leaves_the_file_as_it_was)
{
    size_t size, size_after;

    sample_write("a.ndr", SAMPLE_LINES);
    test_write("a.json", "{\"ground\": {\"picture\": \"hill.png\"}}");
    assert_run(test_run("map", "--map", "dunes", "--seed", "1", "--png", "hill.png"), 0, "");
    ck_assert(!symlink("hill.png", "soft.png") && !link("hill.png", "hard.png") &&
              !symlink("a.ndr", "replay.cast"));
    char *before = test_read(slips[_i].kept, &size);

    assert_run(test_run_with("a.ndr", slips[_i].argv), 1, slips[_i].cause);
    char *after = test_read(slips[_i].kept, &size_after);

    ck_assert(size == size_after && memcmp(before, after, size) == 0);
    free(before);
    free(after);
}
END_TEST

START_TEST(the_ending_chooses_the_format)
{
    sample_write("a.ndr", SAMPLE_LINES);
    assert_run(test_run("export", "a.ndr", "-o", "shot.PNG"), 0, "");
    ck_assert(png_file_detect("shot.PNG"));
    assert_run(test_run("export", "a.ndr", "-o", "shot.mp4"), 1, "means another format");
    assert_run(test_run("export", "a.ndr", "--png", "-o", "shot.cast"), 1, "use .png");
    assert_run(test_run("map", "--png", "shot.jpg"), 1, "use .png");
    assert_run(test_run("edit", "--new", "map", "shot.png"), 1, "use .json");
    assert_run(test_run("export", "a.ndr", "--turns=1", "-o", "/dev/null"), 0, "");
    ck_assert(access("shot.mp4", F_OK) && access("shot.cast", F_OK) && access("shot.jpg", F_OK));
}
END_TEST

START_TEST(force_replaces_the_far_end_of_a_link_and_keeps_its_permissions)
{
    struct stat info;

    test_write("old.png", "old");
    ck_assert(!chmod("old.png", 0640) && !symlink("old.png", "link.png"));
    assert_run(test_run("map", "--png", "link.png", "--force"), 0, "");
    ck_assert(png_file_detect("old.png"));
    ck_assert(!stat("old.png", &info) && (info.st_mode & 0777) == 0640);
}
END_TEST

START_TEST(a_full_disk_leaves_the_old_file)
{
    struct rlimit usual;

    sample_write("a.ndr", SAMPLE_LINES);
    test_write("a.cast", "old");
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max});
    struct process process = test_run("export", "a.ndr", "-o", "a.cast", "--force");

    setrlimit(RLIMIT_FSIZE, &usual);
    assert_run(process, 1, "a.cast: File too large");
    assert_holds("a.cast", "old");
    assert_no_temporary();
}
END_TEST

START_TEST(a_file_that_appears_meanwhile_is_kept)
{
    struct output_file file;
    struct error error;

    ck_assert(output_file_open(&file, "a.cast", ".cast", IF_EXISTS_REFUSE, &error));
    fputs("ours", file.stream);
    test_write("a.cast", "theirs");
    ck_assert(!output_file_commit(&file, &error));
    assert_contains(error.text, "a.cast: it exists already");
    assert_holds("a.cast", "theirs");
    assert_no_temporary();
}
END_TEST

START_TEST(an_interrupted_write_leaves_nothing)
{
    struct output_file file;
    struct error error;
    int status;

    if (fork() == 0) {
        signal(SIGTERM, SIG_DFL);
        if (output_file_open(&file, "a.cast", ".cast", IF_EXISTS_REFUSE, &error))
            raise(SIGTERM);
        _exit(EXIT_FAILURE);
    }
    ck_assert(wait(&status) > 0 && WIFSIGNALED(status) && access("a.cast", F_OK) != 0);
    assert_no_temporary();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_slip_leaves_the_file_as_it_was, 0, COUNT_OF(slips));
    tcase_add_test(tests, the_ending_chooses_the_format);
    tcase_add_test(tests, force_replaces_the_far_end_of_a_link_and_keeps_its_permissions);
    tcase_add_test(tests, a_full_disk_leaves_the_old_file);
    tcase_add_test(tests, a_file_that_appears_meanwhile_is_kept);
    tcase_add_test(tests, an_interrupted_write_leaves_nothing);
}
