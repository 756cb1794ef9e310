/* Which language is spoken, to whom, and in what. */
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/rules/rule_file.h"
#include "support/room/gate.h"
#include "support/room/real_room.h"
#include "support/sample.h"
#include "support/sim/flat_match.h"
#include "support/term/duel.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void use_locale(const char *lang)
{
    unsetenv("LC_ALL");
    setenv("LANG", lang, 1);
}

START_TEST(a_particle_agrees_with_the_name_before_it)
{
    static const char *const cases[][2] = {
        {"민수", "민수가 민수를 민수는 민수와 민수로"},
        {"지민", "지민이 지민을 지민은 지민과 지민으로"},
        {"하늘", "하늘이 하늘을 하늘은 하늘과 하늘로"},
        {"Ana", "Ana가 Ana를 Ana는 Ana와 Ana로"},
        {"'Tom'", "'Tom'이 'Tom'을 'Tom'은 'Tom'과 'Tom'으로"},
        {"7", "7이 7을 7은 7과 7로"},
        {"\u1106\u1175\u11AB", "\u1106\u1175\u11AB이 \u1106\u1175\u11AB을 \u1106\u1175\u11AB은 "
                               "\u1106\u1175\u11AB과 \u1106\u1175\u11AB으로"},
        {"Ｔｏｍ", "Ｔｏｍ이 Ｔｏｍ을 Ｔｏｍ은 Ｔｏｍ과 Ｔｏｍ으로"},
        {"“ㄹ”", "“ㄹ”이 “ㄹ”을 “ㄹ”은 “ㄹ”과 “ㄹ”로"},
        {"", "가 를 는 와 로"},
    };
    char text[256];

    text_format(text, sizeof text, "%1$s이(가) %1$s을(를) %1$s은(는) %1$s과(와) %1$s(으)로",
                cases[_i][0]);
    ck_assert_str_eq(text, cases[_i][1]);
    text_format(text, sizeof text, "%s", "내이(가)");
    ck_assert_str_eq(text, "내이(가)");
}
END_TEST

START_TEST(the_environment_chooses_in_the_usual_order)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const char *const cases[][5] = {
        {"", "", "", "ko_KR.UTF-8", "뒤로"}, {"", "", "en_GB", "ko_KR.UTF-8", "back"},
        {"", "C", "ko", "ko", "back"},       {"fr:ko:en", "C.UTF-8", "", "", "뒤로"},
        {"en:ko", "ko", "", "", "back"},     {"fr", "", "", "kok_IN", "back"},
    };

    for (int i = 0; i < COUNT_OF(variables); i++)
        setenv(variables[i], cases[_i][i], 1);
    translate_choose("");
    ck_assert_str_eq(_("back"), cases[_i][4]);
    translate_choose("en");
    ck_assert_str_eq(Q_("%d round", "%d rounds", 2), "%d rounds");
    ck_assert_str_eq(_(NC_("shop", "open")), "open");
}
END_TEST

START_TEST(only_people_at_a_terminal_with_utf8_get_korean)
{
    use_locale("ko_KR.UTF-8");
    assert_run(test_run("--help"), 0, "usage: ");

    struct pty *pty = pty_run("play", "--help");
    pty_wait(pty, "상점 없이");
    pty_free(pty);
    pty = pty_run("puzzle", "--list", "--json");
    pty_wait(pty, "Clockwork");
    pty_free(pty);
    use_locale("ko_KR.EUC-KR");
    pty = pty_run(NULL);
    pty_wait(pty, "Quick match");
    pty_quit(pty);
}
END_TEST

START_TEST(the_settings_change_it_at_once_and_a_name_is_typed_in_hangul)
{
    struct pty *pty = pty_run(NULL);

    pty_click_on(pty, "Settings");
    pty_wait(pty, "Language");
    pty_press(pty, "Down Left");
    pty_wait(pty, "한국어");
    pty_wait(pty, "알림음");
    pty_press(pty, "Up Enter Ctrl-U");
    pty_type(pty, "지민수");
    pty_press(pty, "Backspace Enter");
    pty_sync(pty);
    pty_quit(pty);

    char *text = test_read(SETTINGS_FILE, NULL);
    assert_contains(text, "language = ko\n");
    assert_contains(text, "name = 지민\n");
    free(text);
    pty = pty_run("rooms");
    pty_wait(pty, "열린 방이 없습니다");
    pty_free(pty);
}
END_TEST

START_TEST(a_match_in_korean_is_stored_in_english)
{
    use_locale("ko_KR.UTF-8");

    struct pty *pty = pty_run(DUEL, "지민", "ai:easy");
    pty_wait(pty, "초보");
    pty_wait(pty, "Space 발사");
    pty_press(pty, "Enter");
    pty_wait(pty, "지민이 포탄을 쐈습니다");
    pty_quit(pty);

    char *text = test_read(DUEL_FILE, NULL);
    assert_contains(text, "\"name\":\"Easy\"");
    free(text);
}
END_TEST

START_TEST(no_piece_of_a_message_stays_english)
{
    static const char *const files[][3] = {
        {"verify",
         "{\"neodeol\":1,\"rules\":\"standard\",\"mapSeed\":1,\"players\":[{},{}]}\n{\"t\":"
         "\"round\"}\n{\"t\":\"round\"}"
         "\n",
         "라운드 도중에 새 라운드가 있습니다"},
        {"check", "{\"weapons\": {\"x\": {\"projectile\": \"y\"}}}", "발사체 \"y\"가 없습니다"},
        {"check", "{\"turn\": {\"do\": \"fire\"} \"x\"}", "근처: '}' 기호가 있어야 합니다"},
        {"check", "{\"statuses\": {\"x\": {}}}", "effect: 빠져 있습니다"},
    };

    use_locale("ko_KR.UTF-8");
    test_write("f", files[_i][1]);

    struct pty *pty = pty_run(files[_i][0], "f");
    pty_wait(pty, files[_i][2]);
    pty_free(pty);
}
END_TEST

START_TEST(each_visitor_has_their_own_language_under_the_old_recipe)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("LANG", "en_GB.UTF-8", 1);
    assert_run(gate_command("ana", "name Ana", "gate"), 0, "Ana");

    assert_run(gate_command("ana", "host --seats 3 --detach", "gate"), 0, "is open");

    json_t *rooms = gate_json(gate_command("ana", "rooms --json", "gate"));
    char words[64];
    text_format(words, sizeof words, "join %s",
                json_string_value(json_object_get(json_array_get(rooms, 0), "code")));
    json_decref(rooms);

    struct pty *ana = gate_visit("ana", words, "gate");
    pty_wait(ana, "Invite a friend");
    setenv("LANG", "ko_KR.UTF-8", 1);
    assert_run(gate_command("min", "name 지민", "gate"), 0, "Your name");

    struct pty *min = gate_visit("min", words, "gate");
    pty_wait(min, "친구 초대");
    pty_wait(ana, "지민 takes a seat");
    pty_quit(ana);
    pty_wait(min, "Ana가 나갔습니다");
    pty_quit(min);
}
END_TEST

START_TEST(a_refusal_from_another_process_is_in_the_visitors_language)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("LANG", "ko_KR.UTF-8", 1);
    assert_run(gate_command("min", "name Min", "gate"), 0, "Your name");
    assert_run(gate_command("min", "host --detach", "gate", "--rooms", "0"), 1, "as many rooms");

    struct pty *min = gate_visit("min", "host", "gate", "--rooms", "0");
    pty_wait(min, "이 서버가 허용하는 수(0)만큼");
    pty_free(min);
}
END_TEST

START_TEST(a_mod_carries_translations_outside_its_fingerprint)
{
    static const char *const mods[] = {
        "{'weapons': {'shell': {'title': 'Pebble'}}}",
        ("{'weapons': {'shell': {'title': 'Pebble'}}, 'translations': {'tlh': {}, 'ko': {'Pebble': "
         "'조약돌 %n', 'back': 'x'}}}"),
        "{'translations': {'ko': {'Pebble': 3}}}"};
    struct rules *rules[3];
    struct problems problems = {0};
    struct error error;

    for (int i = 0; i < COUNT_OF(mods); i++) {
        json_t *mod = flat_match_json(mods[i]);

        rules[i] = rule_file_load(mod, &problems);
        json_decref(mod);
    }
    ck_assert(!problems_finish(&problems, &error) && !rules[2]);
    assert_contains(error.text, "$.translations.ko.Pebble: expected a string");
    ck_assert_uint_eq(rules[0]->fingerprint, rules[1]->fingerprint);
    ck_assert_str_eq(D_("Pebble"), "Pebble");
    translate_choose("ko");
    ck_assert_str_eq(D_("Pebble"), "조약돌 %n");
    ck_assert_str_eq(D_("back"), "뒤로");
    ck_assert_str_eq(translate("Pebble"), "Pebble");
    free(rules[0]);
    free(rules[1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_piece_of_a_message_stays_english, 0, 4);
    real_room_prepare(tests);
    tcase_add_loop_test(tests, a_particle_agrees_with_the_name_before_it, 0, 10);
    tcase_add_loop_test(tests, the_environment_chooses_in_the_usual_order, 0, 6);
    tcase_add_test(tests, only_people_at_a_terminal_with_utf8_get_korean);
    tcase_add_test(tests, the_settings_change_it_at_once_and_a_name_is_typed_in_hangul);
    tcase_add_test(tests, a_match_in_korean_is_stored_in_english);
    tcase_add_test(tests, each_visitor_has_their_own_language_under_the_old_recipe);
    tcase_add_test(tests, a_refusal_from_another_process_is_in_the_visitors_language);
    tcase_add_test(tests, a_mod_carries_translations_outside_its_fingerprint);
}
