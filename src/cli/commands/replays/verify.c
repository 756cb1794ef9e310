#include "base/text.h"
#include "base/translate.h"
#include "cli/output.h"
#include "cli/replay_operand.h"
#include "library/reader.h"

#include <limits.h>
#include <stdlib.h>

static void print_pass(const struct reader *reader, const struct game *game)
{
    int turns = game->match.turn, unchecked = turns - reader->checked_turns;
    char name[PATH_SIZE];

    text_clean(name, sizeof name, reader->name);
    text_print(
        stdout,
        game->match.phase == PHASE_OVER
            ? Q_("%1$s: ok, %2$d turn, finished", "%1$s: ok, %2$d turns, finished", turns)
            : Q_("%1$s: ok, %2$d turn, unfinished", "%1$s: ok, %2$d turns, unfinished", turns),
        name, turns);
    if (unchecked > 0)
        text_print(stdout, _(" (%d with no checksum to compare)"), unchecked);
    putchar('\n');
}

static json_t *number_or_null(int number)
{
    return number ? json_integer(number) : json_null();
}

static json_t *describe(const char *path, const struct reader *reader, const struct game *game,
                        const struct error *error)
{
    if (!game)
        return json_pack("{s:o, s:b, s:s, s:o, s:o}", "path", output_string(path), "ok", false,
                         "error", error->text, "line", number_or_null(reader->line), "turn",
                         number_or_null(reader->wrong_turn));
    return json_pack("{s:o, s:b, s:i, s:i, s:b, s:b}", "path", output_string(path), "ok", true,
                     "turns", game->match.turn, "checked", reader->checked_turns, "finished",
                     game->match.phase == PHASE_OVER, "torn", reader->torn);
}

/* `results` is NULL unless they are wanted as JSON. */
static bool verify_file(const char *word, json_t *results)
{
    char path[PATH_SIZE];
    struct reader reader;
    struct error error;

    replay_operand_path(path, word);
    struct game *game = reader_open(&reader, path, &error)
                            ? reader_play_through(&reader, NULL, NULL, &error)
                            : NULL;
    bool ok = game != NULL;

    if (ok)
        replay_operand_notice(&reader.notice);
    else
        cli_fail(&error);
    if (results)
        json_array_append_new(results, describe(path, &reader, game, &error));
    else if (ok)
        print_pass(&reader, game);
    game_free(game);
    reader_close(&reader);
    return ok;
}

static int run(const struct args *args)
{
    json_t *results = args_value(args, "json") ? json_array() : NULL;
    bool ok = true;

    for (int i = 0; i < args->operand_count; i++)
        ok &= verify_file(args->operands[i], results);
    if (results)
        output_json(results);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct subcommand verify_subcommand = {
    .name = "verify",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = N_("simulate replays again, and name the first turn that disagrees"),
    .options =
        (const struct option_spec[]){{"json", NULL, N_("print the results as JSON"), 0}, {0}},
    .run = run,
};
