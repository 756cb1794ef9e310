#include "cli/output.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/invocation.h"

#include <stdio.h>

const struct option_spec output_list_options[] = {
    {"json", NULL, N_("print the list as JSON"), 0},
    {0},
};

void output_json(json_t *json)
{
    enum { DIGITS = 6 };

    json_dumpf(json, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(DIGITS));
    putchar('\n');
    json_decref(json);
}

json_t *output_string(const char *text)
{
    char clean[COMMAND_SIZE];

    text_clean(clean, sizeof clean, text);
    return json_string(clean);
}

json_t *output_optional(const char *text)
{
    return *text ? output_string(text) : json_null();
}

json_t *output_match(const struct header *header, int turns, bool finished)
{
    return json_pack("{s:o, s:o, s:s, s:s, s:I, s:i, s:i, s:b}", "title",
                     output_optional(header->title), "date", output_optional(header->date), "rules",
                     header->rules, "map", header->map, "mapSeed", (json_int_t)header->map_seed,
                     "rounds", header->rounds, "turns", turns, "finished", finished);
}

json_t *output_player(const struct header *header, int slot, int score, bool won)
{
    const struct seat *seat = &header->seats[slot];

    return json_pack("{s:i, s:s, s:o, s:o*, s:o, s:i, s:b}", "slot", slot, "name", seat->name, "ai",
                     output_optional(seat->ai), "bot", seat->bot ? json_true() : NULL, "team",
                     seat->team ? json_integer(seat->team) : json_null(), "score", score, "won",
                     won);
}

json_t *output_shot(const struct header *header, const struct note *note, const char *path)
{
    char command[COMMAND_SIZE];

    invocation_replay(command, path, note->turn);
    return json_pack("{s:i, s:i, s:i, s:s, s:i, s:s, s:i, s:s}", "damage", note->damage, "collapse",
                     note->collapse, "kills", note->kills, "player", header->seats[note->slot].name,
                     "slot", note->slot, "weapon", note->weapon, "turn", note->turn, "command",
                     command);
}
