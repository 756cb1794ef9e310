/* More players than a header has seats: battles of many enemies, and tanks that arrive. */
#include "base/memory.h"
#include "base/text.h"
#include "game/computers.h"
#include "game/mode_game.h"
#include "library/journal.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/choices.h"
#include "sim/field/arrival.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"
#include "support/sample.h"
#include "support/sim/flat_match.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { ENEMIES = 8, INTRUDERS = 2, ARRIVING_HP = 77 };

static const struct record hold = {.kind = &shot_record, .command.hold = true};

static void apply(struct game *game, struct record record)
{
    struct error error;

    ck_assert_msg(game_apply(game, &record, &error), "%s", error.text);
}

static struct game *begin(struct header *header)
{
    struct error error;
    struct game *game = game_new(header, &error);

    ck_assert_msg(game, "%s", error.text);
    header_free(header);
    return game;
}

static struct game *crowded_battle(const char *aim, int enemies)
{
    char list[256] = "'gunner'", mod[1024];
    struct header header;

    for (int i = 1; i < enemies; i++)
        text_append(list, sizeof list, ", 'gunner'");
    text_format(mod, sizeof mod,
                "{'extends': 'expedition@1', 'enemies': {'gunner': {'class': 'crawler', 'ai': "
                "'1'}}, 'regions': {'barrens': {'route': [['battle'], ['boss']], 'battles': "
                "[{'aim': '%s', 'enemies': [%s]}]}}}",
                aim, list);
    expedition_header(&header, "Ana");
    header.map_seed = 1;
    header.tier = 1;
    header.mod = flat_match_json(mod);
    header.seats[0].start = flat_match_json("{'class': 'salvager', 'hp': 999}");

    struct game *game = begin(&header);
    apply(game, (struct record){.kind = &choose_record});
    apply(game, (struct record){.kind = &round_record});
    return game;
}

START_TEST(a_full_field_begins_with_every_tank_alive_and_apart)
{
    static const char *const aims[] = {"destroy", "escort", "topple", "boss"};
    struct game *game = crowded_battle(aims[_i], MAX_FOES);
    const struct match *match = &game->match;

    ck_assert_int_gt(match->setup.player_count, MAX_FOES);
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        ck_assert(match->tanks[slot].alive && !tank_out_of_map(match->tanks[slot].at));
        for (int other = 0; other < slot; other++)
            ck_assert_int_gt(tank_distance(match->tanks[slot].at, match->tanks[other].at),
                             TANK_HALF_WIDTH);
    }
    game_free(game);
}
END_TEST

START_TEST(eight_enemies_are_played_saved_traced_and_shown)
{
    struct game *game = crowded_battle("destroy", ENEMIES);
    struct journal *journal = journal_plan("crowd.ndr");
    struct computers *computers = computers_new();
    struct record record;
    struct error error;

    do {
        if (game->match.active == 0)
            apply(game, hold);
        else if (computers_tick(computers, game, &record))
            apply(game, record);
        ck_assert_int_eq(game->match.phase, PHASE_ROUND);
    } while (game->turn->slot != ENEMIES);
    computers_free(computers);
    ck_assert_msg(journal_create(journal, game, &error), "%s", error.text);
    journal->recorder.close(&journal->recorder);

    struct game *loaded = must_load("crowd.ndr");
    ck_assert_uint_eq(match_state_hash(&loaded->match), match_state_hash(&game->match));
    game_free(loaded);
    game_free(game);

    struct process trace = test_run("trace", "crowd.ndr");
    ck_assert_int_eq(trace.status, 0);
    assert_contains(trace.out, "\"slot\":8");
    test_process_free(&trace);

    struct pty *pty = pty_run("resume", "crowd.ndr");
    int first_x, first_y, last_x, last_y;
    pty_wait(pty, "Ana's turn");
    pty_sync(pty);
    ck_assert(pty_find(pty, "■", &first_x, &first_y) && pty_find(pty, "◇", &last_x, &last_y));
    ck_assert_int_eq(first_y + 1, last_y); /* the players have two rows */
    ck_assert_int_eq(pty_cell(pty, first_x, first_y).fg, pty_cell(pty, last_x, last_y).fg);
    pty_quit(pty);
}
END_TEST

/* In every turn an intruder arrives. If the field is full, the one in slot 5 is destroyed. */
static void invade(struct turn *turn, struct match *match)
{
    struct arrival intruder = {{.hp = ARRIVING_HP}, INTRUDERS, {GRID_WIDTH / 2, ON_TOP}};

    if (match->setup.player_count == MAX_PLAYERS && match->tanks[5].alive) {
        harm_deal(turn, match, 5, NO_BLAME,
                  (struct event){.kind = EVENT_DAMAGE, .amount = ARRIVING_HP});
        harm_check_death(turn, match, 5);
    }
    arrival_bring(turn, match, &intruder);
}

static const char *intruders_opponent(const struct match *match, int slot)
{
    return match->setup.teams[slot] == INTRUDERS ? "easy" : "";
}

static int newest_player(struct match *match)
{
    return match->setup.player_count - 1;
}

START_TEST(tanks_arrive_in_new_slots_and_then_in_a_wrecks)
{
    static const struct mode_game seating = {.opponent = intruders_opponent};
    struct mode invasion = *mode_usual();
    struct match *earlier = xcalloc(1, sizeof *earlier);
    struct header header;

    invasion.may_hold_fire = true;
    invasion.end_turn = invade;
    invasion.next_player = newest_player;
    invasion.game = &seating;
    header_init(&header);
    header.mode = &invasion;
    header.seat_count = 2;
    text_format(header.rules, sizeof header.rules, "classic");

    struct game *game = begin(&header);
    const struct match *match = &game->match;
    apply(game, (struct record){.kind = &round_record});
    for (int slot = 2; slot < MAX_PLAYERS; slot++) {
        apply(game, hold);
        ck_assert(recap_has_event(game_recap(game, match->turn), EVENT_ARRIVED, slot));
        ck_assert_int_eq(match->tanks[slot].hp, ARRIVING_HP);
        ck_assert_int_eq(match->active, slot);
        ck_assert_str_eq(game->ai[slot], "easy");
        ck_assert(computers_due(game));
    }

    /* A wreck keeps its slot through the turn of its death. */
    apply(game, hold);
    ck_assert(!match->tanks[5].alive);
    ck_assert(!recap_has_event(game_recap(game, match->turn), EVENT_ARRIVED, ANY_SLOT));
    uint32_t with_wreck = match_state_hash(match);
    apply(game, hold);
    ck_assert(recap_has_event(game_recap(game, match->turn), EVENT_ARRIVED, 5));
    ck_assert(match->tanks[5].alive);

    game_match_before(game, game->record_count - 1, earlier);
    ck_assert_uint_eq(match_state_hash(earlier), with_wreck);
    match_begin_round(earlier);
    ck_assert_int_eq(earlier->setup.player_count, 2);
    free(earlier);
    game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_full_field_begins_with_every_tank_alive_and_apart, 0, 4);
    tcase_add_test(tests, eight_enemies_are_played_saved_traced_and_shown);
    tcase_add_test(tests, tanks_arrive_in_new_slots_and_then_in_a_wrecks);
}
