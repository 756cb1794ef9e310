#include "format/trace.h"
#include "base/translate.h"
#include "cli/replay_operand.h"
#include "library/reader.h"

#include <stdlib.h>

static json_t *line_for(const struct game *game, const struct record *record)
{
    if (!record)
        return trace_map(&game->match.setup);
    if (record->kind == &buy_record)
        return trace_buy(&game->match, record->slot, game->took_effect);
    if (record->kind == &round_record)
        return trace_round(&game->match);
    if (record->kind == &shot_record)
        return trace_shot(&game->match, game->turn, record->checksum);
    return record_to_json(record, game->rules);
}

static json_t *full_line_for(const struct game *game, const struct record *record)
{
    json_t *line = line_for(game, record);

    if (record && record->kind == &shot_record)
        trace_add_paths(line, &game->match, game->turn);
    if (record && record->kind->passes_turn)
        json_object_update_new(line, trace_field(&game->match, 1));
    return line;
}

static void print_line(void *full, const struct game *game, const struct record *record)
{
    json_t *line = (*(const bool *)full ? full_line_for : line_for)(game, record);
    char *text = json_dumps(line, JSON_COMPACT | JSON_ENSURE_ASCII); /* json_dumpf() is slower */

    if (text)
        fputs(text, stdout);
    fputc('\n', stdout);
    free(text);
    json_decref(line);
}

static int run(const struct args *args)
{
    bool full = args_value(args, "full");
    char path[PATH_SIZE];
    struct reader reader;
    struct error error;

    replay_operand_path(path, args->operands[0]);
    if (!reader_open(&reader, path, &error))
        return cli_fail(&error);

    struct game *game = reader_play_through(&reader, print_line, &full, &error);
    reader_close(&reader);
    fflush(stdout);
    if (!game)
        return cli_fail(&error);
    replay_operand_notice(&reader.notice);
    game_free(game);
    return EXIT_SUCCESS;
}

static const struct option_spec options[] = {
    {"full", NULL, N_("add every path, and the objects, mines and flags"), 0},
    {0},
};

const struct subcommand trace_subcommand = {
    .name = "trace",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("print what each line of a replay does, as JSON"),
    .options = options,
    .run = run,
};
