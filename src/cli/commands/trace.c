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

static void print_line(void *stream, const struct game *game, const struct record *record)
{
    json_t *line = line_for(game, record);
    char *text = json_dumps(line, JSON_COMPACT | JSON_ENSURE_ASCII); /* json_dumpf() is slower */

    if (text)
        fputs(text, stream);
    fputc('\n', stream);
    free(text);
    json_decref(line);
}

static int run(const struct args *args)
{
    char path[PATH_SIZE];
    struct reader reader;
    struct error error;

    replay_operand_path(path, args->operands[0]);
    if (!reader_open(&reader, path, &error))
        return cli_fail(&error);

    struct game *game = reader_play_through(&reader, print_line, stdout, &error);
    reader_close(&reader);
    fflush(stdout);
    if (!game)
        return cli_fail(&error);
    replay_operand_notice(&reader.notice);
    game_free(game);
    return EXIT_SUCCESS;
}

const struct subcommand trace_subcommand = {
    .name = "trace",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("print what each line of a replay does, as JSON"),
    .run = run,
};
