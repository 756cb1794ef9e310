/* The static site that `admin site` writes. */
#include "base/text.h"
#include "host/identity/members.h"
#include "os/file.h"
#include "os/folder.h"
#include "support/room/club.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/sample.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define GATE "gate", "--address", "play@example.org:2222"

static void prepare(void)
{
    assert_run(gate_command("ana", "name Ana", GATE), 0, "Ana");
    assert_run(gate_command("bo", "name Bo", GATE), 0, "Bo");
    assert_run(gate_command("cy", "name Cy", GATE), 0, "Cy");
}

/* Writes the site, and returns how many files that wrote. */
static int publish(void)
{
    json_t *counts =
        gate_json(test_run("admin", "site", "www", "--json", "--title", "<Sand> & Co"));
    int written = (int)json_integer_value(json_object_get(counts, "written"));

    json_decref(counts);
    return written;
}

static bool lacks_text(void *text, const char *path, struct error *error)
{
    char *bytes = test_read(path, NULL);
    bool lacks = !strstr(bytes, text) && !strstr(path, text);

    free(bytes);
    return lacks || error_set(error, "%s", path);
}

/* Whether any file of the site has a text, in itself or in its name. */
static bool site_has(const char *text)
{
    struct error error;

    return !folder_walk("www", lacks_text, (void *)text, &error);
}

static void assert_page_has(const char *path, const char *part)
{
    char *text = test_read(path, NULL);

    assert_contains(text, part);
    free(text);
}

static bool check_links(void *context, const char *path, struct error *error)
{
    static const char *const attributes[] = {" href=\"", " src=\""};
    char *text = test_read(path, NULL), target[PATH_SIZE];

    (void)error;
    for (int i = 0; i < 2; i++) {
        for (const char *at = text; (at = strstr(at, attributes[i])); ++*(int *)context) {
            at += strlen(attributes[i]);
            text_format(target, sizeof target, "%.*s%.*s", (int)(file_base_name(path) - path), path,
                        (int)strcspn(at, "\""), at);
            ck_assert_msg(access(target, R_OK) == 0, "%s leads to %s", path, target);
        }
    }
    free(text);
    return true;
}

static void assert_self_contained(void)
{
    struct error error;
    int links = 0;

    ck_assert(folder_walk("www", check_links, &links, &error) && links > 0);
    ck_assert(!site_has("<script") && !site_has("url(") && !site_has("@import"));
}

START_TEST(a_site_has_the_ladder_dailies_players_matches_shots_and_a_feed)
{
    ck_assert_int_gt(publish(), 0);
    assert_self_contained();
    club_store_duel("duel-1", "Ana", "Bo");
    club_store_duel("duel-2", "Ana", "Cy");
    club_store_sample("three", PENDING_MATCH);
    club_store_run("daily-1", PENDING_DAILY, "Cy", 777);
    publish();
    assert_self_contained();
    assert_page_has("www/ladder.html", "<a href=\"players/Ana.html\">Ana</a>");
    assert_page_has("www/index.html", "ssh -p 2222 play@example.org");
    assert_page_has("www/dailies.html", "Cy, 777");
    assert_page_has("www/players/Ana.html", "<polyline");
    assert_page_has("www/matches/duel-1.html", "+162");
    assert_page_has("www/matches/three.html", "by Cy, with");
    assert_page_has("www/matches/three.html", "../shots/three.gif");
    assert_page_has("www/shots/three.gif", "GIF89a");
    assert_page_has("www/feed.atom", "<title>Ana, Bo: Ana won a rated duel</title>");
    ck_assert(!site_has("daily-1"));

    club_set_days(8);
    publish();
    assert_self_contained();
    assert_page_has("www/matches/daily-1.html", "777");
    ck_assert(!site_has("three.gif"));
}
END_TEST

START_TEST(a_second_run_writes_only_what_changed_and_ends_as_a_first_would)
{
    char id[16];
    struct stat before, after;

    for (int i = 0; i < 205; i++) {
        text_format(id, sizeof id, "run-%d", i);
        club_store_run(id, PENDING_RUN, "Cy", i);
    }
    club_store_duel("duel-1", "Ana", "Bo");
    ck_assert_int_gt(publish(), 206);
    ck_assert_int_eq(publish(), 0);
    ck_assert(stat("www/players/Cy.html", &before) == 0 && mkdir("www/mine", 0777) == 0);
    test_write("www/mine/CNAME", "club.example.org");

    club_store_duel("duel-2", "Bo", "Ana");
    ck_assert_int_eq(publish(), 7); /* its page, two players, and the four that list it */
    ck_assert(stat("www/players/Cy.html", &after) == 0 && after.st_ino == before.st_ino);
    assert_file_holds("www/mine/CNAME", "club.example.org");
    assert_page_has("www/matches.html", "older/1.html");
    ck_assert(unlink("www/matches/run-3.html") == 0 && publish() == 1);

    assert_run(test_run("admin", "void", "duel-1"), 0, "");
    assert_run(test_run("admin", "rename", "Cy", "Cyrus"), 0, "");
    publish();
    assert_self_contained();

    char *manifest = test_read("www/.neodeol-site", NULL),
         *bo = test_read("www/players/Bo.html", NULL),
         *duel = test_read("www/matches/duel-2.html", NULL);
    ck_assert(!site_has("Cy<") && rename("www", "old") == 0);
    publish();
    assert_file_holds("www/.neodeol-site", manifest);
    assert_file_holds("www/players/Bo.html", bo);
    assert_file_holds("www/matches/duel-2.html", duel);
    free(manifest);
    free(bo);
    free(duel);
}
END_TEST

START_TEST(users_text_stays_text_in_pages_the_feed_and_file_names)
{
    static const char *const names[][2] = {{"<i>&\"x", "&#60;i&#62;&#38;&#34;x"},
                                           {"../../x", "../../x"},
                                           {"%s%n", "%s%n"},
                                           {"너덜", "너덜"}};
    struct database *database = database_open(DATABASE_PATIENTLY);
    char id[LABEL_SIZE];
    struct error error;

    members_find(database, id, "Ana");
    members_store_name(database, id,
                       names[_i][0]); /* the site must not rely on the rules for names */
    ck_assert(database_close(database, &error));
    club_store_duel("duel-1", names[_i][0], "Bo");
    publish();
    assert_self_contained();
    assert_page_has("www/ladder.html", names[_i][1]);
    assert_page_has("www/feed.atom", names[_i][1]);
    assert_page_has("www/feed.atom", "<title>&#60;Sand&#62; &#38; Co</title>");
    ck_assert(!site_has("<i>") && !site_has("<Sand>") && access("x.html", F_OK) != 0);
}
END_TEST

START_TEST(nothing_private_and_nobody_banned_or_forgotten_is_in_a_site)
{
    assert_run(gate_command("di", "name Shy", GATE), 0, "Shy");
    club_store_sample("secret", PENDING_PRIVATE);
    club_store_duel("duel-1", "Ana", "Bo");
    club_store_run("run-1", PENDING_RUN, "Ana", 5);
    publish();
    ck_assert(site_has("Ana") && !site_has("secret") && !site_has("Cy") && !site_has("Shy"));
    club_store_sample("three", PENDING_MATCH);
    publish();
    ck_assert(site_has("three.gif") && !site_has("SHA256"));

    assert_run(test_run("admin", "ban", "Cy"), 0, "");
    publish();
    ck_assert(!site_has("Cy.html") && !site_has("Cy<") && !site_has("Cy,") &&
              !site_has("three.gif"));
    assert_run(test_run("admin", "forget", "Ana"), 0, "");
    ck_assert(!site_has("Ana") && !site_has("run-1") && access(".www.next", F_OK) != 0);
    assert_page_has("www/matches/duel-1.html", "Guest, Bo");
    assert_self_contained();
}
END_TEST

START_TEST(a_site_is_replaced_whole_or_not_at_all_and_never_replaces_other_files)
{
    struct rlimit usual;

    ck_assert(mkdir("papers", 0777) == 0);
    test_write("papers/index.html", "mine");
    assert_run(test_run("admin", "site", "papers"), 1, "has other files");
    assert_file_holds("papers/index.html", "mine");

    publish();
    club_store_duel("duel-1", "Ana", "Bo");
    club_store_sample("three", PENDING_MATCH);
    signal(SIGXFSZ, _i ? SIG_IGN : SIG_DFL); /* the GIF is too large, and so fails or kills it */
    ck_assert(getrlimit(RLIMIT_FSIZE, &usual) == 0 &&
              setrlimit(RLIMIT_FSIZE, &(struct rlimit){40000, usual.rlim_max}) == 0);

    struct process failed = test_run("admin", "site", "www");
    ck_assert(setrlimit(RLIMIT_FSIZE, &usual) == 0 && failed.status != 0 && !site_has("Ana"));
    test_process_free(&failed);
    assert_self_contained();
    publish();
    ck_assert(site_has("duel-1") && access(".www.next", F_OK) != 0);
}
END_TEST

void add_tests(TCase *tests)
{
    gate_require();
    real_room_prepare(tests);
    tcase_add_checked_fixture(tests, prepare, NULL);
    tcase_add_test(tests, a_site_has_the_ladder_dailies_players_matches_shots_and_a_feed);
    tcase_add_test(tests, a_second_run_writes_only_what_changed_and_ends_as_a_first_would);
    tcase_add_loop_test(tests, users_text_stays_text_in_pages_the_feed_and_file_names, 0, 4);
    tcase_add_test(tests, nothing_private_and_nobody_banned_or_forgotten_is_in_a_site);
    tcase_add_loop_test(
        tests, a_site_is_replaced_whole_or_not_at_all_and_never_replaces_other_files, 0, 2);
}
