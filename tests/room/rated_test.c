/* A rated duel at its referee: absences, its map, and what is published. No sockets. */
#include "base/edition.h"
#include "base/text.h"
#include "game/content.h"
#include "modes/breakthrough/mode.h"
#include "modes/conquest/mode.h"
#include "sim/results/ranking.h"
#include "support/room/fake_room.h"
#include "support/test.h"

#include <string.h>

enum { SECOND = 1000, FORFEIT = FORFEIT_TIME * SECOND };

static struct room_state last_state;

static void note_state(void *context, const struct room_state *state, const struct game *game)
{
    (void)context, (void)game;
    last_state = *state;
}

/* As Play anyone opens it: the seed chooses the landscape. */
static struct fake_room *open_rated(uint32_t seed)
{
    struct header header = fake_room_header(2);

    content_builtin_rules(&header, "frontier");
    header.rounds = 3; /* so that the shots which the clock fires cannot end it */
    header.map_seed = seed;
    *header.map = '\0';

    struct referee_config config = fake_room_config(&header);
    config.state.rated = true;
    config.hooks.changed = note_state;
    return fake_room_open(&config);
}

START_TEST(nobody_wins_while_both_links_are_down)
{
    struct fake_room *fake = open_rated(1);
    struct fake_client *players[] = {fake_room_join(fake, .name = "Ana"),
                                     fake_room_join(fake, .name = "Bo")};
    int first_back = _i % 2;

    fake_room_join(fake, .watch = true);
    fake_room_drop(fake, players[0]);
    fake_room_pass(fake, _i / 2 * 15 * SECOND); /* sshd may notice one dead link before the other */
    fake_room_drop(fake, players[1]);

    size_t records = fake_room_game(fake)->record_count;
    fake_room_pass(fake, 30 * FORFEIT);
    ck_assert(!last_state.forfeited);
    ck_assert_uint_eq(fake_room_game(fake)->record_count, records);

    fake_room_return(fake, players[first_back]);
    fake_room_pass(fake, FORFEIT - 1);
    ck_assert(!last_state.forfeited);
    fake_room_pass(fake, 1);
    ck_assert(last_state.forfeited && last_state.loser == !first_back);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_duel_that_both_have_left_is_adjourned)
{
    struct fake_room *fake = open_rated(1);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");

    fake_room_drop(fake, ana);
    fake_room_drop(fake, bo);
    fake_room_pass(fake, ROOM_EMPTY_TIME);
    ck_assert(referee_finished(fake->referee) && !last_state.forfeited);
    ck_assert_int_ne(fake_room_game(fake)->match.phase, PHASE_OVER);
    fake_room_close(fake);
}
END_TEST

START_TEST(the_map_that_the_lobby_names_is_played_on_a_new_seed)
{
    struct fake_room *fake = open_rated((uint32_t)_i);
    struct room lobby = fake_room_join(fake, .name = "Ana")->client.room;

    ck_assert_int_eq(lobby.phase, ROOM_LOBBY);
    fake_room_join(fake, .name = "Bo");

    const struct header *played = &fake_room_game(fake)->header;
    struct edition_name map = edition_name(played->map);
    ck_assert_str_eq(map.text, lobby.map);
    ck_assert_uint_ne(played->map_seed, (uint32_t)_i);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_lobby_gives_the_rounds_and_the_shop_of_its_mode)
{
    struct header header = fake_room_header(2);

    content_builtin_rules(&header, "frontier");
    header.mode = _i ? &breakthrough_mode : &conquest_mode;
    header.rounds = 5;
    header.no_shop = false;

    struct referee_config config = fake_room_config(&header);
    struct fake_room *fake = fake_room_open(&config);
    struct room lobby = fake_room_join(fake, .name = "Ana")->client.room;

    fake_room_join(fake, .name = "Bo");
    ck_assert_int_eq(lobby.rounds, fake_room_game(fake)->header.rounds);
    ck_assert_int_eq(lobby.no_shop, fake_room_game(fake)->header.no_shop);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_lobby_knows_that_a_party_has_no_shop)
{
    struct header header = fake_room_header(2);

    content_builtin_rules(&header, "party");
    header.no_shop = false;

    struct referee_config config = fake_room_config(&header);
    struct fake_room *fake = fake_room_open(&config);

    ck_assert(fake_room_join(fake, .name = "Ana")->client.room.no_shop);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_duel_is_public_and_its_rematch_is_not)
{
    struct fake_room *fake = open_rated(1);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");

    ck_assert(room_state_is_public(&last_state) && ana->client.room.public);
    ck_assert_ptr_nonnull(strstr(fake_client_received(bo), "K7QM2 is public"));
    fake_room_drop(fake, bo);
    fake_room_pass(fake, FORFEIT);
    fake_room_return(fake, bo);
    fake_room_send(fake, bo, .kind = MESSAGE_REMATCH);
    fake_room_send(fake, ana, .kind = MESSAGE_REMATCH);
    ck_assert_int_eq(ana->client.room.phase, ROOM_PLAYING);
    ck_assert(!room_state_is_public(&last_state) && !ana->client.room.public);
    fake_room_close(fake);
}
END_TEST

START_TEST(a_rated_duel_has_no_owner_and_is_lost_by_two_minutes_away)
{
    struct header header = fake_room_header(2);

    content_builtin_rules(&header, "frontier");

    struct referee_config config = fake_room_config(&header);

    config.state.rated = true;
    config.state.aim_time = 0;
    config.state.shop_time = _i; /* so that it is lost in the shop, and in a round */
    config.hooks.changed = note_state;

    struct fake_room *fake = fake_room_open(&config);
    struct fake_client *ana = fake_room_join(fake, .name = "Ana"),
                       *bo = fake_room_join(fake, .name = "Bo");

    fake_room_send(fake, ana, .kind = MESSAGE_PAUSE, .paused = true);
    assert_told(ana, FAULT_NOT_OWNER);
    fake_room_send(fake, ana, .kind = MESSAGE_REMOVE, .name = "Bo");
    assert_told(ana, FAULT_NOT_OWNER);
    fake_room_send(fake, ana, .kind = MESSAGE_ADJOURN);
    assert_told(ana, FAULT_REFUSED);

    json_t *claim = json_pack("{s:s, s:s, s:i, s:i, s:i}", "t", "shot", "weapon", "shell", "angle",
                              0, "power", 0, "forfeit", 1);
    fake_room_send(fake, ana, .kind = MESSAGE_DO, .record = claim);
    assert_told(ana, FAULT_REFUSED);
    json_decref(claim);

    fake_room_drop(fake, bo);
    fake_room_pass(fake, FORFEIT_TIME * 1000 - 1);
    fake_room_return(fake, bo);
    fake_room_drop(fake, bo);
    fake_room_pass(fake, FORFEIT_TIME * 1000 - 1);
    ck_assert(!last_state.forfeited && !*fake_room_game(fake)->ai[1]);
    fake_room_pass(fake, 1);
    ck_assert_msg(!ana->client.source.ended, "%s", ana->client.source.error.text);
    ck_assert(last_state.forfeited && last_state.loser == 1);
    ck_assert_int_eq(ana->client.source.game->match.phase, PHASE_OVER);
    ck_assert(ranking_won(&ana->client.source.game->match, 0));
    fake_room_close(fake);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_rated_duel_has_no_owner_and_is_lost_by_two_minutes_away, 0, 2);
    tcase_add_loop_test(tests, nobody_wins_while_both_links_are_down, 0, 4);
    tcase_add_test(tests, a_duel_that_both_have_left_is_adjourned);
    tcase_add_loop_test(tests, the_map_that_the_lobby_names_is_played_on_a_new_seed, 1, 7);
    tcase_add_loop_test(tests, a_lobby_gives_the_rounds_and_the_shop_of_its_mode, 0, 2);
    tcase_add_test(tests, a_lobby_knows_that_a_party_has_no_shop);
    tcase_add_test(tests, a_duel_is_public_and_its_rematch_is_not);
}
