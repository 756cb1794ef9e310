#include "game/invocation.h"

#include "base/text.h"
#include "format/builtin.h"
#include "game/content.h"
#include "game/mode_game.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static bool is_plain(const char *word)
{
    for (const char *at = word; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("+,-./:@_", *at))
            return false;
    return *word;
}

void invocation_add_word(char command[COMMAND_SIZE], const char *word)
{
    char clean[COMMAND_SIZE];
    const char *rest = clean;

    if (is_plain(word)) {
        text_append(command, COMMAND_SIZE, " %s", word);
        return;
    }
    text_clean(clean, sizeof clean, word);
    text_append(command, COMMAND_SIZE, " '");
    for (const char *quote; (quote = strchr(rest, '\'')); rest = quote + 1)
        text_append(command, COMMAND_SIZE, "%.*s'\\''", (int)(quote - rest), rest);
    text_append(command, COMMAND_SIZE, "%s'", rest);
}

static void add_rule_set(char command[COMMAND_SIZE], const char *name)
{
    text_append(command, COMMAND_SIZE, " --rules");
    invocation_add_word(command, name);
}

void invocation_add_rules(char command[COMMAND_SIZE], const struct header *header)
{
    const json_t *combined = content_combined_rules(header);

    if (!combined)
        add_rule_set(command, header->rules);
    for (size_t i = 0; i < json_array_size(combined); i++)
        add_rule_set(command, content_rules_name(json_array_get(combined, i)));
}

void invocation_replay(char command[COMMAND_SIZE], const char *path, int turn)
{
    bool dashed = path[0] == '-' && path[1];

    text_format(command, COMMAND_SIZE, "neodeol replay --turn %d%s", turn, dashed ? " --" : "");
    invocation_add_word(command, path);
}

static void add_player_word(char command[COMMAND_SIZE], const struct seat *seat)
{
    char word[NAME_SIZE];

    if (*seat->ai)
        text_format(word, sizeof word, "ai:%s",
                    seat->tree || builtin_find("ai", seat->ai) ? seat->ai : "normal");
    invocation_add_word(command, *seat->ai ? word : seat->name);
}

static void add_classes(char command[COMMAND_SIZE], const struct match *match)
{
    const struct rules *rules = match->setup.rules;
    char list[MAX_SEATS * KEY_SIZE] = "";

    if (rules->class_count == 0 || rules->deal.classes || match->setup.mode->bare)
        return;
    for (int slot = 0; slot < match->setup.player_count; slot++)
        text_append(list, sizeof list, "%s%s", slot ? "," : "",
                    rules->classes[match->players[slot].tank_class].kit.key);
    text_append(command, COMMAND_SIZE, " --classes");
    invocation_add_word(command, list);
}

void invocation_play(char command[COMMAND_SIZE], const struct game *game)
{
    const struct header *header = &game->header;
    bool dashed = false;

    if (mode_game(header->mode)->invocation) {
        text_format(command, COMMAND_SIZE, "neodeol");
        header->mode->game->invocation(command, header);
        return;
    }
    text_format(command, COMMAND_SIZE, "neodeol play --seed %" PRIu32 " --map", header->map_seed);
    invocation_add_word(command, header->map);
    if (game->match.setup.landscape &&
        game->match.setup.landscape != landscape_find(header->map, NAME_TYPED))
        text_append(command, COMMAND_SIZE, "@1"); /* typed bare, it would be a newer edition */
    invocation_add_rules(command, header);
    if (header->mode->competitive && header->mode != mode_usual())
        text_append(command, COMMAND_SIZE, " --mode %s", header->mode->name);
    if (!header->mode->rounds)
        text_append(command, COMMAND_SIZE, " --rounds %d", header->rounds);
    if (header->aim_time)
        text_append(command, COMMAND_SIZE, " --aim-time %d", header->aim_time);
    if (header->no_shop && header->mode->shop == SHOP_IF_WANTED && !game->rules->shop.closed)
        text_append(command, COMMAND_SIZE, " --no-shop");
    text_append(command, COMMAND_SIZE, "%s", header->charge_only ? " --charge-only" : "");
    for (int slot = 0; slot < header->seat_count; slot++) {
        if (match_has_teams(&game->match))
            text_append(command, COMMAND_SIZE, "%s%d", slot ? "," : " --teams ",
                        game->match.setup.teams[slot] + 1);
        dashed |= header->seats[slot].name[0] == '-';
    }
    add_classes(command, &game->match);
    text_append(command, COMMAND_SIZE, "%s", dashed ? " --" : "");
    for (int slot = 0; slot < header->seat_count; slot++)
        add_player_word(command, &header->seats[slot]);
}
