/* The names of a host's visitors: which are one, which are reserved, and those of older hosts. */
#include "base/arith.h"
#include "host/identity/members.h"
#include "host/identity/name.h"
#include "support/release.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/test.h"

#include <string.h>

static const char *const twins[][2] = {
    {"Ana", "\u0410na"},
    {"Ana", "ＡＮＡ"},
    {"Ana", "A\u200Dn\u00ADa\u3164"},
    {"Ana", "𝐀𝐧𝐚"},
    {"Coco", "\u0421\u043E\u0441\u043E"},
    {"Coco", "C0\u03F2\u03BF"},
    {"Bob", "\u0412\u043Eb"},
    {"Bill", "BiII"},
    {"Bill", "B1LL"},
    {"Tom", "Torn"},
    {"Tom", "ᴛᴏᴍ"},
    {"Will", "VVill"},
    {"Zoë", "Zo\u0451"},
    {"カナ", "力ナ"},
    {"Ana", "Ana\u2800"},
};

START_TEST(names_that_look_alike_are_one)
{
    ck_assert_str_eq(name_look(twins[_i][0]).text, name_look(twins[_i][1]).text);
}
END_TEST

START_TEST(names_that_can_be_told_apart_are_free)
{
    static const char *const names[] = {
        "Ana",  "Anna", "Aña",  "Ana 2", "Анна",  "Rene",   "René",      "Nina", "Vina", "민수",
        "민서", "미수", "かな", "がな",  "Pippa", "Rookie", "Badminton", "7",    "नमस्ते"};

    for (int i = 0; i < COUNT_OF(names); i++) {
        ck_assert_msg(!name_is_reserved(names[i]), "%s", names[i]);
        for (int other = 0; other < i; other++)
            ck_assert_str_ne(name_look(names[i]).text, name_look(names[other]).text);
    }
}
END_TEST

START_TEST(a_reserved_name_is_known_in_any_disguise)
{
    static const char *const names[] = {
        "admin", "ADMlN",   "adm1n",  "\u0430drnin", "ａｄｍｉｎ", "A d m i n.",
        "ádmin", "Admin_2", "관리자", "GUEST",       "Guest 2",    "손님",
        "R00k",  "Mar1",    "lsolde", "Easy",        "초보"};

    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_msg(name_is_reserved(names[i]), "%s", names[i]);
}
END_TEST

START_TEST(a_name_is_composed_and_has_only_what_can_be_seen)
{
    static const char *const bad[] = {"",       "\u00A0 ",  "ai:8",
                                      "-x",     "a\033[2J", "An\u200Ba",
                                      "\u3164", "A\uFFA0",  "seventeen letters"};
    char name[NAME_SIZE];
    struct error error;

    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!name_read(name, bad[i], &error), "%s", bad[i]);
    ck_assert(name_read(name, " \u1100\u1175\u11B7\u00A0 O'Ne\u0301il\u3000", &error));
    ck_assert_str_eq(name, "김 O'Néil");
}
END_TEST

START_TEST(no_newcomer_passes_for_a_visitor_of_release_1_2)
{
    char name[NAME_SIZE] = "\u0410na";

    release_install_host();
    assert_run(gate_command("cy", "name \u0410na", "gate"), 1, "is taken");
    assert_run(gate_command("cy", "name \u1107\u1169\u1105\u1161", "gate"), 1, "is taken");
    assert_run(gate_command("cy", "name adm1n", "gate"), 1, "is reserved");
    assert_run(gate_command("cy", "name Zoe\u0301", "gate"), 0, "Zoé");
    assert_run(gate_command("ana", "name ANA", "gate"), 0, "ANA");
    members_vet_name("nameless", name);
    ck_assert_str_eq(name, "Guest");
    strcpy(name, "Admin");
    members_vet_name("nameless", name);
    ck_assert_str_eq(name, "Guest");
    strcpy(name, "Dee");
    members_vet_name("nameless", name);
    ck_assert_str_eq(name, "Dee");
}
END_TEST

static void assert_named(const char *name, const char *expected)
{
    struct database *database = database_open(0);
    struct error error;
    char id[LABEL_SIZE];

    members_find(database, id, name);
    ck_assert_msg(database_close(database, &error), "%s", error.text);
    ck_assert_str_eq(id, expected);
}

START_TEST(those_who_held_such_names_keep_them)
{
    struct error error;

    release_install_host();

    struct database *old =
        database_open_at(GATE_DATABASE, (const char *const[]){database_steps[0], NULL}, 0);
    database_run(old,
                 "INSERT INTO visitors (id, name, folded) VALUES ('a', '\u0410na', '\u0430na'), "
                 "('b', 'admin', 'admin'), ('c', 'Straße', 'straße'), ('d', 'Strasse', 'strasse')",
                 "");
    ck_assert_msg(database_close(old, &error), "%s", error.text);
    assert_named("\u0430NA", "a");
    assert_named("Admin", "b");
    assert_named("Straße", "c");
    assert_named("Strasse", "d");
    assert_named("STRASSE", ""); /* which could be either */
    ck_assert(members_name("a", "\u0410na", &error) && members_name("b", "admin", &error));
    ck_assert(!members_name("c", "Strasse", &error) && !members_name("d", "Straße", &error));
    assert_run(test_run("admin", "rename", "Ana", "Anna"), 0, "");
    assert_named("\u0410na", "a");
    assert_run(gate_command("cy", "name Ana", "gate"), 1, "is taken");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, names_that_look_alike_are_one, 0, COUNT_OF(twins));
    tcase_add_test(tests, names_that_can_be_told_apart_are_free);
    tcase_add_test(tests, a_reserved_name_is_known_in_any_disguise);
    tcase_add_test(tests, a_name_is_composed_and_has_only_what_can_be_seen);
    tcase_add_test(tests, no_newcomer_passes_for_a_visitor_of_release_1_2);
    tcase_add_test(tests, those_who_held_such_names_keep_them);
}
