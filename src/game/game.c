#include "game/game.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/map_file.h"
#include "format/opponent.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "game/history.h"
#include "sim/expedition/choices.h"
#include "sim/mode.h"
#include "sim/modes/deploy.h"
#include "sim/modes/front.h"
#include "sim/tanks/promotion.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAP_SALT = 0x1A9D };

/* Plays for an opponent that a replay names but does not carry, and that is not built in. */
static const char default_opponent[] = "normal";

struct loaded_tree {
    struct loaded_tree *next;
    const void *source; /* a seat's JSON, or a struct builtin */
    struct tree *tree;
};

static struct tree *tree_from(const struct game *game, const void *source)
{
    for (const struct loaded_tree *node = game->loaded; node; node = node->next)
        if (node->source == source)
            return node->tree;
    return NULL;
}

static struct tree *keep_tree(struct game *game, const void *source, struct tree *tree)
{
    struct loaded_tree *node = xcalloc(1, sizeof *node);

    *node = (struct loaded_tree){game->loaded, source, tree};
    game->loaded = node;
    return tree;
}

/* Looks in the slot's own seat first, since two files may have one name. */
static struct tree *find_tree(struct game *game, int slot, const char *name)
{
    for (int i = 0; i < game->header.seat_count; i++) {
        const struct seat *seat = &game->header.seats[(slot + i) % game->header.seat_count];

        if (strcmp(seat->ai, name) != 0)
            continue;
        if (seat->tree)
            return tree_from(game, seat->tree);
        break;
    }
    if (!builtin_find("ai", name))
        name = default_opponent;

    const struct builtin *file = builtin_find("ai", name);
    struct tree *tree = tree_from(game, file);
    return tree ? tree : keep_tree(game, file, opponent_builtin(name));
}

static void assign_seat(struct game *game, int slot, const char *ai)
{
    text_format(game->ai[slot], sizeof game->ai[slot], "%s", ai);
    game->trees[slot] = *ai ? find_tree(game, slot, ai) : NULL;
}

/* An expedition's battle brings its own tanks, which built-in opponents play. */
static void seat_enemies(struct game *game)
{
    const struct match *match = &game->match;

    if (!match->setup.mode->solo || match->phase != PHASE_ROUND)
        return;

    struct stop stop = stop_current(match);
    for (int slot = 1; slot < match->setup.player_count; slot++)
        assign_seat(game, slot, stop_enemy(game->rules, &stop, slot)->ai);
}

static void take_seats(struct game *game)
{
    game->left_shop = 0;
    for (int slot = 0; slot < game->header.seat_count; slot++)
        assign_seat(game, slot, game->header.seats[slot].ai);
}

static bool load_seats(struct game *game, struct error *error)
{
    for (int slot = 0; slot < game->header.seat_count; slot++) {
        const struct seat *seat = &game->header.seats[slot];
        struct problems problems = {0};

        if (seat->tree)
            keep_tree(game, seat->tree, opponent_load(seat->tree, &problems));
        if (!problems_finish(&problems, error))
            return error_prefix(error, _("in its opponent \"%s\""), seat->ai);
    }
    take_seats(game);
    for (int slot = 0; slot < game->header.seat_count; slot++) {
        const char *wanted = game->trees[slot] ? opponent_class(game->trees[slot]) : "";

        if (!seat_class(&game->header.seats[slot]) && !*game->header.date &&
            rules_find_class(game->rules, wanted) >= 0)
            seat_set_class(&game->header.seats[slot], wanted);
    }
    return true;
}

static bool check_front(const struct setup *setup, struct error *error)
{
    int sizes[MAX_PLAYERS] = {0}, teams = 0, largest = 0;

    for (int slot = 0; slot < setup->player_count; slot++) {
        teams += sizes[setup->teams[slot]]++ == 0;
        largest = max(largest, sizes[setup->teams[slot]]);
    }
    if (teams != SIDES || largest > MAX_SIDE_PLAYERS)
        return error_set(error, _("%1$s is for two teams of 1 to %2$d"), setup->mode->name,
                         MAX_SIDE_PLAYERS);
    return setup->rules->traits[TRAIT_DRIVE] > 0 ||
           error_set(error, _("%s needs rules in which tanks drive, such as frontier"),
                     setup->mode->name);
}

static bool check_expedition(const struct setup *setup, struct error *error)
{
    const struct expedition_rules *content = &setup->rules->expedition;

    if (content->region_count == 0)
        return error_set(
            error,
            _("these rules have no regions: a mod for the expedition must extend \"expedition\""));
    return (setup->tier >= 1 && setup->tier <= content->tier_count + 1) ||
           error_set(error, _("these rules have tiers 1 to %d"), content->tier_count + 1);
}

static bool set_up_seats(const struct header *header, struct setup *setup, struct error *error)
{
    bool opposed = false;

    header_teams(header, setup->teams);
    for (int slot = 0; slot < header->seat_count; slot++) {
        if (!header_start(header, slot, setup->rules, &setup->starts[slot], error))
            return false;
        opposed |= setup->teams[slot] != setup->teams[0];
    }
    if (header->mode->solo)
        return check_expedition(setup, error);
    if (!opposed)
        return error_set(error, _("a match needs at least two sides"));
    return !header->mode->has_front || check_front(setup, error);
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

static bool load_map(struct game *game, struct error *error)
{
    struct problems problems = {0};

    if (game->header.map_file)
        game->map = map_file_load(game->header.map_file, &problems);
    for (int i = 0; game->header.mode->solo && i < game->rules->expedition.region_count; i++) {
        json_t *file =
            builtin_parse(builtin_find("maps", game->rules->expedition.regions[i].boss_map));

        game->boss_maps[i] = file ? map_file_load(file, &problems) : NULL;
        json_decref(file);
    }
    return problems_finish(&problems, error) || error_prefix(error, _("in its map"));
}

static bool start_match(struct game *game, struct error *error)
{
    struct header *header = &game->header;
    const char *map = game_map(header, game->rules);
    struct setup setup = {
        .mode = header->mode,
        .rules = game->rules,
        .landscape = game->map ? NULL : landscape_find(map, NAME_STORED),
        .map = game->map,
        .map_seed = header->map_seed,
        .tier = header->tier,
        .rounds = header->rounds,
        .player_count = header->seat_count,
    };

    memcpy(setup.boss_maps, game->boss_maps, sizeof setup.boss_maps);
    if (!setup.landscape && !setup.map)
        return error_set(error, _("unknown landscape \"%s\""), map);
    if (!set_up_seats(header, &setup, error))
        return false;
    if (setup.landscape)
        text_format(header->map, sizeof header->map, "%s", setup.landscape->id);
    match_init(&game->match, &setup);
    return true;
}

struct game *game_new(const struct header *header, struct error *error)
{
    struct game *game = xcalloc(1, sizeof *game);

    header_copy(&game->header, header);
    header_name_everyone(&game->header);
    if (header->mode->rounds) {
        game->header.rounds = header->mode->rounds;
        game->header.no_shop = true;
    }
    if (header->mode->solo) {
        game->header.rounds = MAX_STOPS;
        game->header.no_shop = false;
    }
    game->rules = content_rules_of(header, error);
    if (!game->rules || !load_map(game, error) || !load_seats(game, error) ||
        !start_match(game, error)) {
        game_free(game);
        return NULL;
    }
    game->turn = xcalloc(1, sizeof *game->turn);
    game->history = history_new(&game->match);
    return game;
}

bool game_awaits(const struct game *game, int slot)
{
    if (game->header.mode->solo)
        return game->match.phase == PHASE_SHOP && game->match.expedition.stage != STAGE_BATTLE;
    return game->match.phase == PHASE_SHOP && !(game->left_shop >> slot & 1) &&
           (!game->header.no_shop || (!game->trees[slot] && class_may_choose(&game->match, slot)));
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
    while (game->loaded) {
        struct loaded_tree *node = game->loaded;

        game->loaded = node->next;
        if (node->tree)
            opponent_free(node->tree);
        free(node);
    }
    game_set_recorder(game, NULL);
    history_free(game->history);
    header_free(&game->header);
    free(game->records);
    free(game->turn);
    free(game->rules);
    free(game->map);
    for (int i = 0; i < MAX_REGIONS; i++)
        free(game->boss_maps[i]);
    free(game);
}

static bool check_choice(const struct match *match, const struct record *record,
                         struct error *error)
{
    if (record->kind == RECORD_CLASS)
        return class_is_offered(match, record->slot, record->choice) ||
               error_set(error, _("a class that this player cannot choose now"));
    if (record->kind == RECORD_CHOOSE)
        return choice_is_offered(match, record->choice) ||
               error_set(error, _("a choice that is not on offer now"));
    if (record->kind == RECORD_DEPLOY)
        return (record->slot == match->active && deploy_site_is_offered(match, record->site) &&
                deploy_class_is_offered(match, record->choice)) ||
               error_set(error, _("a deployment that this player is not offered now"));
    if (record->kind == RECORD_ORDER)
        return (record->slot == match->active && order_is_allowed(match, record->order)) ||
               error_set(error, _("an order that this player cannot give now"));
    return (match->phase == PHASE_ROUND && record->slot == match->active &&
            promotion_is_offered(match, record->slot, record->choice)) ||
           error_set(error, _("a promotion that this player is not offered now"));
}

static bool check_record(const struct game *game, const struct record *record, struct error *error)
{
    static const char *const called[] = {
        [RECORD_BUY] = N_("a purchase"),        [RECORD_LEAVE] = N_("leaving the shop"),
        [RECORD_ROUND] = N_("a new round"),     [RECORD_SHOT] = N_("a shot"),
        [RECORD_SEAT] = N_("a change of seat"), [RECORD_CLASS] = N_("a choice of class"),
        [RECORD_PROMOTE] = N_("a promotion"),   [RECORD_DEPLOY] = N_("a deployment"),
        [RECORD_ORDER] = N_("an order"),        [RECORD_CHOOSE] = N_("a choice"),
    };
    enum record_kind kind = record->kind;
    enum phase phase = game->match.phase;

    if (game->record_count == MAX_RECORDS)
        return error_set(error, _("more than the limit of %d commands"), MAX_RECORDS);
    if (phase == PHASE_OVER)
        return error_set(error, _("%s after the end of the match"), called[kind]);
    if (kind == RECORD_SHOT)
        return phase == PHASE_ROUND || error_set(error, _("a shot outside a round"));
    if (kind != RECORD_SEAT && !record_precedes_shot(record) && phase != PHASE_SHOP)
        return error_set(error, _("%s during a round"), called[kind]);
    if (kind != RECORD_ROUND &&
        (record->slot < 0 ||
         record->slot >=
             (kind == RECORD_PROMOTE ? game->match.setup.player_count : game->header.seat_count)))
        return error_set(error, _("no player has slot %d"), record->slot);
    if (kind == RECORD_CLASS || kind == RECORD_CHOOSE || record_precedes_shot(record))
        return check_choice(&game->match, record, error);
    if (game->header.mode->solo && kind != RECORD_SEAT)
        return game->match.expedition.stage == (kind == RECORD_ROUND ? STAGE_BATTLE : STAGE_SHOP) ||
               error_set(error, _("%s, which the expedition is not ready for"), called[kind]);
    if (kind == RECORD_BUY && game->header.no_shop)
        return error_set(error, _("a purchase in a match with no shop"));
    if (kind == RECORD_BUY && game->left_shop >> record->slot & 1)
        return error_set(error, _("a purchase after leaving the shop"));
    return true;
}

bool game_simulate(struct match *match, struct turn *turn, const struct record *record)
{
    if (record->kind == RECORD_BUY)
        return record->shop_item >= 0 &&
               record->shop_item < rules_shop_item_count(match->setup.rules) &&
               match_buy(match, record->slot, record->shop_item);
    if (record->kind == RECORD_CLASS)
        class_choose(match, record->slot, record->choice);
    if (record->kind == RECORD_PROMOTE)
        promotion_choose(match, record->slot, record->choice);
    if (record->kind == RECORD_DEPLOY)
        deploy_choose(match, record->site, record->choice);
    if (record->kind == RECORD_ORDER)
        match->front.orders[match_side(match, record->slot)] = record->order;
    if (record->kind == RECORD_CHOOSE)
        choice_make(match, record->choice);
    if (record->kind == RECORD_LEAVE && match->setup.mode->solo)
        choice_go_on(match, FAMILY_NONE);
    if (record->kind == RECORD_ROUND)
        match_begin_round(match);
    if (record->kind == RECORD_SHOT)
        turn_play(turn, match, &record->command);
    return true;
}

/* What it does to the people round the match. */
static void update_seats(struct game *game, const struct record *record)
{
    if (record->kind == RECORD_LEAVE)
        game->left_shop |= 1u << record->slot;
    if (record->kind == RECORD_ROUND)
        game->left_shop = 0;
    if (record->kind == RECORD_SEAT)
        assign_seat(game, record->slot, record->ai);
}

static bool disagree(struct error *error, int turn, const char *what, uint32_t found,
                     uint32_t recorded)
{
    return error_set(error, _("turn %1$d disagrees: %2$s is %3$08lX, but %4$08lX is recorded"),
                     turn, what, (unsigned long)found, (unsigned long)recorded);
}

/* Compares the checks that a shot came with, and fills in both. */
static bool check_shot(struct record *shot, const struct match *match, struct error *error)
{
    uint32_t checksum = ground_checksum(&match->ground), state = match_state_hash(match);

    if (shot->has_checksum && shot->checksum != checksum)
        return disagree(error, match->turn, _("the ground's checksum"), checksum, shot->checksum);
    if (shot->has_state && shot->state != state)
        return disagree(error, match->turn, _("the players' state hash"), state, shot->state);
    shot->has_checksum = shot->has_state = true;
    shot->checksum = checksum;
    shot->state = state;
    return true;
}

bool game_apply(struct game *game, const struct record *record, struct error *error)
{
    struct record kept = *record;

    if (!check_record(game, &kept, error))
        return false;

    bool allowed = game_simulate(&game->match, game->turn, &kept);
    if (kept.kind == RECORD_SHOT) /* only a mode that heeds it has it written */
        kept.command.hold = game->turn->command.hold;
    if (kept.kind == RECORD_BUY)
        game->bought = allowed;
    if (kept.kind == RECORD_SHOT) {
        if (!check_shot(&kept, &game->match, error))
            return false;
        history_add(game->history, game->record_count, game->turn, &game->match,
                    game->turn->slot < game->header.seat_count && *game->ai[game->turn->slot] &&
                        !*game->header.seats[game->turn->slot].ai);
    }
    update_seats(game, &kept);
    if (kept.kind == RECORD_ROUND)
        seat_enemies(game);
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
        if (!turn && game->records[i].kind == RECORD_SHOT)
            turn = xcalloc(1, sizeof *turn);
        game_simulate(match, turn, &game->records[i]);
    }
    free(turn);
}

void game_cut(struct game *game, size_t index)
{
    game_set_recorder(game, NULL);
    game->header.date[0] = game->header.operation[0] = game->header.title[0] = '\0';

    game_match_before(game, index, &game->match);
    history_cut(game->history, index);
    game->record_count = index;
    take_seats(game);
    for (size_t i = 0; i < index; i++)
        update_seats(game, &game->records[i]);
    seat_enemies(game);
}

void game_spare_memory(struct game *game)
{
    history_set_budget(game->history, 0);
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

struct record game_record_of(const struct decision *decision, int slot)
{
    switch (decision->kind) {
    case DECISION_SHOOT:
        return (struct record){.kind = RECORD_SHOT, .slot = slot, .command = decision->command};
    case DECISION_BUY:
        return (struct record){.kind = RECORD_BUY, .slot = slot, .shop_item = decision->shop_item};
    case DECISION_DEPLOY:
        return (struct record){.kind = RECORD_DEPLOY,
                               .slot = slot,
                               .choice = decision->tank_class,
                               .site = decision->site};
    case DECISION_CHOOSE:
        return (struct record){.kind = RECORD_CHOOSE, .slot = slot, .choice = decision->choice};
    case DECISION_PROMOTE:
        return (struct record){.kind = RECORD_PROMOTE, .slot = slot, .choice = decision->upgrade};
    default:
        return (struct record){.kind = RECORD_LEAVE, .slot = slot};
    }
}
