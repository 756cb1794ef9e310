#include "modes/puzzle/puzzle.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/map_file.h"
#include "format/parse.h"
#include "game/roster.h"
#include "sim/mode.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The rules of a puzzle that names none. It would not be the same puzzle under a later edition. */
static const char first_rules[] = "frontier@1";

static json_t *puzzle_of(const struct header *header)
{
    return json_object_get(header->map_file, "puzzle");
}

void puzzle_list(struct name_list *list)
{
    struct name_list maps;

    own_files_list(list, "puzzles");
    list->count = list->builtin_count;
    own_files_list(&maps, "maps");
    for (int i = maps.builtin_count; i < maps.count && list->count < MAX_LISTED; i++) {
        char path[PATH_SIZE];
        struct error ignored;
        json_t *file = own_file_find_or_shared(path, "maps", maps.names[i])
                           ? parse_file(path, MAP_MAX_BYTES, &ignored)
                           : NULL;

        if (json_object_get(file, "puzzle") && name_list_find(list, maps.names[i]) < 0)
            text_format(list->names[list->count++], TITLE_SIZE, "%s", maps.names[i]);
        json_decref(file);
    }
}

enum lookup puzzle_find(struct header *header, const char *name, struct error *error)
{
    enum lookup lookup = content_map(header, name, error);

    if (lookup == LOOKUP_UNKNOWN)
        error_set(error, _("unknown puzzle '%s': neodeol puzzle --list names them"), name);
    if (lookup != LOOKUP_FOUND || puzzle_of(header))
        return lookup;
    error_set(error, _("%s: this map is no puzzle: it has no member \"puzzle\""), name);
    return LOOKUP_BROKEN;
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

/* Gives a header the rules that its puzzle names. */
static bool choose_rules(struct header *header, struct error *error)
{
    const json_t *named = json_object_get(puzzle_of(header), "rules");
    const char *name = named ? json_string_value(named) : first_rules;
    const struct builtin *rules = name ? builtin_find("rules", name) : NULL;

    if (!rules)
        return error_set(error, _("$.puzzle.rules: expected a built-in rule set, such as %s"),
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

bool puzzle_play_solution(struct game *game, struct error *error)
{
    const json_t *solution = json_object_get(puzzle_of(&game->header), "solution");

    for (size_t i = 0; i < json_array_size(solution); i++) {
        json_t *shot = json_pack("{s:s}", "t", "shot");
        struct record record;

        json_object_update(shot, json_array_get(solution, i));
        bool ok = record_from_json(&record, shot, game->header.mode, game->rules, error) &&
                  game_apply(game, &record, error);

        json_decref(shot);
        if (!ok)
            return error_prefix(error, "$.puzzle.solution[%zu]", i);
    }
    return json_array_size(solution) == 0 || puzzle_is_solved(game) ||
           error_set(error, _("$.puzzle.solution: these shots do not solve it"));
}

json_t *puzzle_solution_of(const struct game *game)
{
    static const char *const needless[] = {"t", "checksum", "state"};
    json_t *solution = json_array();

    for (int turn = 1; turn <= game->match.turn; turn++) {
        json_t *shot = record_to_json(&game->records[game_turn_record(game, turn)], game->rules);

        for (int i = 0; i < COUNT_OF(needless); i++)
            json_object_del(shot, needless[i]);
        json_array_append_new(solution, shot);
    }
    return solution;
}

/* A user's puzzle is known by its contents too, so that one that has been changed is unsolved. */
void puzzle_tally_key(char key[PUZZLE_KEY_SIZE], const struct header *header)
{
    json_t *builtin = builtin_parse(builtin_find("puzzles", header->map));

    text_format(key, PUZZLE_KEY_SIZE, "puzzle:%s", header->map);
    if (!json_equal(builtin, header->map_file)) {
        char *text = json_dumps(header->map_file, JSON_COMPACT | JSON_SORT_KEYS);
        uint32_t hash = FNV_OFFSET;

        for (const char *at = text; at && *at; at++)
            hash = fnv_byte(hash, (uint8_t)*at);
        text_append(key, PUZZLE_KEY_SIZE, ":%08" PRIX32, hash);
        free(text);
    }
    json_decref(builtin);
}

bool puzzle_tally(struct tally *tally, const struct header *header, struct error *error)
{
    char key[PUZZLE_KEY_SIZE];

    puzzle_tally_key(key, header);
    return tally_read(tally, key, error);
}
