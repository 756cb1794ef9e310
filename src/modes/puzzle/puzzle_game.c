#include "modes/puzzle/puzzle_game.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "game/roster.h"
#include "sim/mode.h"

#include <stdlib.h>
#include <string.h>

/* The rules of a puzzle that names none. It would not be the same puzzle under a later edition. */
static const char first_rules[] = "frontier@1";

static json_t *puzzle_of(const struct header *header)
{
    return json_object_get(header->map_file, "puzzle");
}

static void fill_seat(struct header *header, const struct map *map, int slot, const char *player)
{
    const struct map_spawn *spawn = &map->spawns[slot];
    struct seat *seat = &header->seats[slot];

    seat->team = slot == 0 || spawn->ally ? 1 : 2;
    text_clean(seat->name, NAME_SIZE, slot == 0 ? player : spawn->ally ? "Friend" : "Target");
}

/*
 * Points an error at the map's file, since a path into the header means nothing to the map's maker.
 */
static void blame_the_file(struct error *error)
{
    static const char seat_path[] = "$.players[0].start";

    if (strncmp(error->text, seat_path, strlen(seat_path)) == 0)
        error_set(error, "$.puzzle%s", error->text + strlen(seat_path));
}

void puzzle_fill_starts(struct header *header)
{
    for (int slot = 0; slot < header->seat_count; slot++) {
        json_t *spawn = json_array_get(json_object_get(header->map_file, "spawns"), (size_t)slot);
        json_t *puzzle = slot == 0 ? json_object_get(header->map_file, "puzzle") : NULL;
        json_t *start =
            json_pack("{s:O*, s:O*, s:O*}", "hp", json_object_get(spawn, "hp"), "stock",
                      json_object_get(puzzle, "stock"), "class", json_object_get(puzzle, "class"));

        json_object_update(start, header->seats[slot].start);
        json_decref(header->seats[slot].start);
        header->seats[slot].start = start;
    }
}

/* Gives a header the rules that its puzzle names, or holds whole. */
static bool choose_rules(struct header *header, struct error *error)
{
    json_t *named = json_object_get(puzzle_of(header), "rules");
    const char *name = named ? json_string_value(named) : first_rules;
    const struct builtin *rules = name ? builtin_find("rules", name) : NULL;

    if (json_is_object(named)) {
        content_set_rules(header, named);
        return true;
    }
    if (!rules)
        return error_set(error, _("$.puzzle.rules: expected the name of a rule set, such as %s"),
                         builtin_find_typed("rules", CONTENT_USUAL_RULES)->id);
    content_builtin_rules(header, rules->id);
    return true;
}

struct game *puzzle_game(const struct header *header, const char *player, struct error *error)
{
    struct problems problems = {0};
    struct map *map = map_file_load(header->map_file, &problems);
    struct header made;

    if (!problems_finish(&problems, error))
        return NULL;
    header_init(&made);
    content_set_map(&made, header->map, json_incref(header->map_file));
    made.mode = mode_find("puzzle");
    made.rounds = 1;
    made.no_shop = true;
    for (; made.seat_count < map->spawn_count; made.seat_count++)
        fill_seat(&made, map, made.seat_count, player);
    roster_number_twins(&made);
    puzzle_fill_starts(&made);
    memcpy(made.map_warnings, header->map_warnings, sizeof made.map_warnings);
    made.map_warning_count = header->map_warning_count;
    struct game *game = choose_rules(&made, error) ? game_new(&made, error) : NULL;

    if (game)
        game_apply(game, &(struct record){.kind = &round_record}, error);
    else
        blame_the_file(error);
    header_free(&made);
    free(map);
    return game;
}

bool puzzle_is_solved(const struct game *game)
{
    return game->match.phase == PHASE_OVER && game->match.result.winner == 0;
}

/* Reads the turn `index` of the solution in a puzzle's file. One with no shot needs no aim. */
static bool read_turn(struct record *record, const struct game *game, const json_t *solution,
                      size_t index, struct error *error)
{
    json_t *shot = json_pack("{s:s}", "t", "shot");

    if (json_is_true(json_object_get(json_array_get(solution, index), "hold")))
        json_object_update_new(shot, json_pack("{s:i, s:i, s:s}", "angle", 0, "power", 0, "weapon",
                                               game->rules->weapons[0].shop_item.key));
    json_object_update(shot, json_array_get(solution, index));

    bool ok = record_from_json(record, shot, game->header.mode, game->rules, error);
    json_decref(shot);
    return ok;
}

bool puzzle_play_solution(struct game *game, struct error *error)
{
    const json_t *solution = json_object_get(puzzle_of(&game->header), "solution");
    struct record record;

    for (size_t i = 0; i < json_array_size(solution); i++)
        if (!read_turn(&record, game, solution, i, error) || !game_apply(game, &record, error))
            return error_prefix(error, "$.puzzle.solution[%zu]", i);
    return json_array_size(solution) == 0 || puzzle_is_solved(game) ||
           error_set(error, _("$.puzzle.solution: these shots do not solve it"));
}

json_t *puzzle_script_to_json(const struct script *script, const struct rules *rules)
{
    static const char *const aim_keys[] = {"angle", "power", "weapon"};
    json_t *solution = json_array();

    for (int i = 0; i < script->count; i++) {
        json_t *shot = record_to_json(
            &(struct record){.kind = &shot_record, .command = script->turns[i]}, rules);

        json_object_del(shot, "t");
        for (int key = 0; script->turns[i].hold && key < COUNT_OF(aim_keys); key++)
            json_object_del(shot, aim_keys[key]);
        json_array_append_new(solution, shot);
    }
    return solution;
}

json_t *puzzle_solution_of(const struct game *game)
{
    struct script script = {0};

    for (int turn = 1; turn <= min(game->match.turn, MAX_GOAL_SHOTS); turn++)
        script.turns[script.count++] = game->records[game_turn_record(game, turn)].command;
    return puzzle_script_to_json(&script, game->rules);
}

struct solver *puzzle_solver(const struct game *game, int effort)
{
    const json_t *solution = json_object_get(puzzle_of(&game->header), "solution");
    struct script recorded = {0};
    struct record record;
    struct error ignored; /* `check` reports it, and the solver does without the rest */

    for (size_t i = 0;
         i < json_array_size(solution) && read_turn(&record, game, solution, i, &ignored); i++)
        recorded.turns[recorded.count++] = record.command;
    return solver_begin(
        &(struct solver_brief){.match = &game->match, .recorded = &recorded, .effort = effort});
}
