#include "game/game.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/map_file.h"
#include "format/rules/carried.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "game/game_seats.h"
#include "game/mode_game.h"
#include "game/record_check.h"
#include "game/start_check.h"
#include "ground/checksum.h"
#include "history/history.h"
#include "history/rehearsal.h"
#include "history/shortcut_cache.h"
#include "sim/results/resignation.h"
#include "sim/tanks/promotion.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAP_SALT = 0x1A9D };

static bool set_up_seats(const struct header *header, struct setup *setup, struct error *error)
{
    bool opposed = false;

    header_teams(header, setup->teams);
    for (int slot = 0; slot < header->seat_count; slot++) {
        if (!header_start(header, slot, setup->rules, &setup->starts[slot], error))
            return false;
        opposed |= setup->teams[slot] != setup->teams[0];
        setup->computers |= (unsigned)(*header->seats[slot].ai != '\0') << slot;
    }
    if (!opposed && header->seat_count > 1)
        return error_set(error, _("a match needs at least two sides"));
    return !mode_game(header->mode)->check_setup || header->mode->game->check_setup(setup, error);
}

const char *game_map(const struct header *header, const struct rules *rules)
{
    uint32_t roll = chance(header->map_seed, 0, MAP_SALT, 0);

    if (*header->map)
        return header->map;
    if (rules->landscape_count == 0)
        return landscape_pick(header->map_seed)->id;
    return rules->landscapes[roll % (uint32_t)rules->landscape_count];
}

static void load_mode_maps(struct game *game, struct problems *problems)
{
    const struct mode_game *mode = mode_game(game->header.mode);

    while (mode->map_id && mode->map_id(game->rules, game->mode_map_count))
        game->mode_map_count++;
    game->mode_maps = xcalloc((size_t)game->mode_map_count, sizeof(struct map *));
    for (int i = 0; mode->map_id && i < game->mode_map_count; i++) {
        const char *id = mode->map_id(game->rules, i);
        json_t *file = carried_is_key(id) ? json_incref(carried_find(game->header.mod, id))
                                          : builtin_parse(builtin_find("maps", id));

        game->mode_maps[i] = file ? map_file_load(file, problems) : NULL;
        json_decref(file);
    }
}

static bool load_maps(struct game *game, struct error *error)
{
    struct problems problems = {0};

    if (game->header.map_file)
        game->map = map_file_load(game->header.map_file, &problems);
    load_mode_maps(game, &problems);
    return problems_finish(&problems, error) || error_prefix(error, _("in its map"));
}

static bool start_match(struct game *game, struct error *error)
{
    struct header *header = &game->header;
    const char *map = game_map(header, game->rules);

    if (mode_game(header->mode)->most_rounds)
        header->rounds = max(header->rounds, mode_game(header->mode)->most_rounds(game->rules));

    header->no_shop |= game->rules->shop.closed && header->mode->shop == SHOP_IF_WANTED;

    struct setup setup = {
        .mode = header->mode,
        .rules = game->rules,
        .landscape = game->map ? NULL : landscape_find(map, NAME_STORED),
        .map = game->map,
        .map_seed = header->map_seed,
        .tier = header->tier,
        .twist = header->twist,
        .mode_maps = game->mode_maps,
        .rounds = header->rounds,
        .no_shop = header->no_shop,
        .player_count = header->seat_count,
    };

    if (!setup.landscape && !setup.map)
        return error_set(error, _("unknown landscape \"%s\""), map);
    if (!set_up_seats(header, &setup, error))
        return false;
    if (setup.landscape)
        text_format(header->map, sizeof header->map, "%s", setup.landscape->id);
    match_init(&game->match, &setup);
    return start_check(&game->match, error) || error_prefix(error, _("the map %s"), header->map);
}

struct game *game_new(const struct header *header, struct error *error)
{
    struct game *game = xcalloc(1, sizeof *game);

    header_copy(&game->header, header);
    header_name_everyone(&game->header);
    if (header->mode->rounds)
        game->header.rounds = header->mode->rounds;
    if (header->mode->shop != SHOP_IF_WANTED)
        game->header.no_shop = header->mode->shop == SHOP_NEVER;
    game->rules = content_borrow_rules(header, error);
    if (!game->rules || !load_maps(game, error) || !game_seats_load(game, error) ||
        !start_match(game, error)) {
        game_free(game);
        return NULL;
    }
    game->turn = xcalloc(1, sizeof *game->turn);
    game->checksum_memo = xcalloc(1, sizeof *game->checksum_memo);
    game->history = history_new(&game->match);
    game->shortcuts = shortcuts_new();
    return game;
}

bool game_awaits(const struct game *game, int slot)
{
    if (game->header.mode->awaits)
        return game->match.phase == PHASE_SHOP && game->header.mode->awaits(&game->match);
    return game->match.phase == PHASE_SHOP && !(game->match.left_shop >> slot & 1) &&
           (!game->header.no_shop || ((!game->trees[slot] || game->header.seats[slot].bot) &&
                                      class_may_choose(&game->match, slot)));
}

unsigned game_due_slots(const struct game *game)
{
    unsigned due = game->match.phase == PHASE_ROUND ? 1u << game->match.active : 0;

    for (int slot = 0; slot < game->header.seat_count; slot++)
        due |= (unsigned)game_awaits(game, slot) << slot;
    return due;
}

int game_lost_on_time(const struct game *game)
{
    const struct record *last = game->record_count ? &game->records[game->record_count - 1] : NULL;

    return last && last->kind == &resign_record && last->what == RESIGNED_ON_TIME ? last->slot
                                                                                  : NOBODY;
}

bool game_awaits_anyone(const struct game *game)
{
    for (int slot = 0; slot < game->header.seat_count; slot++)
        if (game_awaits(game, slot))
            return true;
    return false;
}

void game_set_recorder(struct game *game, struct recorder *recorder)
{
    if (game->recorder)
        game->recorder->close(game->recorder);
    game->recorder = recorder;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    game_seats_free(game);
    game_set_recorder(game, NULL);
    game_save_cache(game);
    shortcuts_free(game->shortcuts);
    free(game->rehearsal);
    history_free(game->history);
    header_free(&game->header);
    free(game->records);
    free(game->turn);
    free(game->checksum_memo);
    content_return_rules(game->rules);
    free(game->map);
    for (int i = 0; i < game->mode_map_count; i++)
        free(game->mode_maps[i]);
    free((void *)game->mode_maps);
    free(game);
}

static bool disagree(struct error *error, int turn, const char *what, uint32_t found,
                     uint32_t recorded)
{
    return error_set(error, _("turn %1$d disagrees: %2$s is %3$08lX, but %4$08lX is recorded"),
                     turn, what, (unsigned long)found, (unsigned long)recorded);
}

/* Compares the checks that a shot came with, and fills in both. */
static bool check_shot(struct record *shot, struct game *game, struct error *error)
{
    const struct match *match = &game->match;
    uint32_t checksum = checksum_update(game->checksum_memo, &match->ground);
    uint32_t state = match_state_hash(match);

    if (shot->has_checksum && shot->checksum != checksum)
        return disagree(error, match->turn, _("the ground's checksum"), checksum, shot->checksum);
    if (shot->has_state && shot->state != state)
        return disagree(error, match->turn, _("the players' state hash"), state, shot->state);
    shot->has_checksum = shot->has_state = true;
    shot->checksum = checksum;
    shot->state = state;
    return true;
}

/* Does as record_apply(), with the game's shortcuts. */
static bool play_record(struct game *game, struct match *match, struct turn *turn,
                        const struct record *record)
{
    if (game->shortcuts && record->kind == &shot_record)
        shortcuts_play(game->shortcuts, turn, match, &record->command);
    else if (game->shortcuts && record->kind == &round_record)
        shortcuts_begin_round(game->shortcuts, match);
    else
        return record_apply(match, turn, record);
    return true;
}

/*
 * Plays again a shot whose checks have failed, without the cache's shortcuts, so that one of those
 * never has the last word.
 */
static bool retry_shot(struct game *game, struct record *shot, struct error *error)
{
    if (!game->cached)
        return false;
    shortcuts_clear(game->shortcuts);
    /* A wrong patch may have left bytes that are no match at all. */
    memset(&game->match, 0, sizeof game->match);
    game_match_before(game, game->record_count, &game->match);
    play_record(game, &game->match, game->turn, shot);
    return check_shot(shot, game, error);
}

bool game_prepare(struct game *game, const struct record *record)
{
    if (record->kind != &shot_record || game->match.phase != PHASE_ROUND || !game->shortcuts)
        return true;
    if (!game->rehearsal)
        game->rehearsal = rehearsal_new(game->turn);
    rehearsal_begin(game->rehearsal, &game->match, &record->command);
    return rehearsal_work(game->rehearsal, game->shortcuts);
}

bool game_apply(struct game *game, const struct record *record, struct error *error)
{
    struct record kept = *record;
    bool in_round = game->match.phase == PHASE_ROUND;

    if (!record_check(game, &kept, error))
        return false;

    rehearsal_end(game->rehearsal);
    game->took_effect = play_record(game, &game->match, game->turn, &kept);
    if (kept.kind == &shot_record) {
        if (!check_shot(&kept, game, error) && !retry_shot(game, &kept, error))
            return false;
        kept.command.hold = game->turn->command.hold; /* it is written only where it is heeded */
        history_add(game->history, game->record_count, game->turn, &game->match,
                    game->turn->slot < game->header.seat_count && *game->ai[game->turn->slot] &&
                        !*game->header.seats[game->turn->slot].ai);
    }
    if (in_round && game->match.phase != PHASE_ROUND)
        history_end_round(game->history, &game->match);
    game_seats_update(game, &kept);
    game_seats_fill_vacant(game);
    game->records = xreserve(game->records, &game->record_capacity, game->record_count + 1,
                             sizeof *game->records);
    game->records[game->record_count++] = kept;
    if (game->recorder)
        game->recorder->catch_up(game->recorder, game);
    return true;
}

void game_match_before(struct game *game, size_t index, struct match *match)
{
    struct turn *turn = NULL;

    for (size_t i = history_restore(game->history, index, match); i < index; i++) {
        if (!turn && game->records[i].kind == &shot_record)
            turn = xcalloc(1, sizeof *turn);
        play_record(game, match, turn, &game->records[i]);
    }
    free(turn);
}

void game_skip_settling(struct game *game, struct turn *turn, struct match *match)
{
    int aftermaths = turn->aftermaths;

    if (!game->shortcuts)
        return;
    /* A shortcut starts where a settling does, so one that is under way is begun again. */
    if (turn->settling.steps > 0) {
        size_t index = game_turn_record(game, match->turn);

        game_match_before(game, index, match);
        turn_begin(turn, match, &game->records[index].command);
        while (turn->stage != TURN_SETTLING || turn->aftermaths < aftermaths) {
            shortcuts_settle(game->shortcuts, turn, match);
            turn_advance(turn, match);
        }
    }
    shortcuts_settle(game->shortcuts, turn, match);
}

void game_cut(struct game *game, size_t index)
{
    game_set_recorder(game, NULL);
    game_save_cache(game);
    game->cached = false;
    rehearsal_end(game->rehearsal);
    game->header.date[0] = game->header.operation[0] = game->header.title[0] = '\0';

    game_match_before(game, index, &game->match);
    history_cut(game->history, index);
    game->record_count = index;
    game_seats_reset(game);
    for (size_t i = 0; i < index; i++)
        game_seats_update(game, &game->records[i]);
    game_seats_fill_vacant(game);
}

void game_spare_memory(struct game *game)
{
    history_set_budget(game->history, 0);
    if (!game->cached) {
        shortcuts_free(game->shortcuts);
        game->shortcuts = NULL;
    }
}

void game_use_cache(struct game *game)
{
    if (game->cached)
        return;
    if (!game->shortcuts)
        game->shortcuts = shortcuts_new();
    if (game->match.turn == 0)
        shortcut_cache_load(game->shortcuts, &game->header);
    game->cached = true;
}

void game_save_cache(struct game *game)
{
    if (game->cached)
        shortcut_cache_save(game->shortcuts, &game->header);
}

const struct recap *game_recap(const struct game *game, int turn)
{
    return history_recap(game->history, turn);
}

size_t game_turn_record(const struct game *game, int turn)
{
    return history_turn_record(game->history, turn);
}

const struct round_result *game_round_result(const struct game *game, int round)
{
    return history_round_result(game->history, round);
}
