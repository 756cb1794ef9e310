#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/colour.h"
#include "cli/replay_operand.h"
#include "library/reader.h"
#include "os/output_file.h"
#include "screens/field/clip.h"
#include "screens/replay/asciicast.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MIN_COLUMNS = 10, MAX_COLUMNS = 1000, MIN_ROWS = 4, MAX_ROWS = 500, PAIR_SIZE = 64 };

/* Copies the text as far as a separator, and returns what follows that; NULL if there is none. */
static const char *split(char first[PAIR_SIZE], const char *text, const char *separators)
{
    size_t length = strcspn(text, separators);

    text_format(first, PAIR_SIZE, "%.*s", (int)length, text);
    return text[length] ? text + length + 1 : NULL;
}

static void read_turns(const struct args *args, struct asciicast_options *options)
{
    const char *text = args_value(args, "turns");
    long long first = 1, last = INT_MAX;
    char from[PAIR_SIZE];

    if (text) {
        const char *to = split(from, text, "-");

        to = to ? to : from;
        if ((!*from && !*to) || (*from && !text_to_number(from, 1, INT_MAX, &first)) ||
            (*to && !text_to_number(to, first, INT_MAX, &last)))
            cli_usage(args, _("--turns takes a range such as 3-10, counted from 1, not '%s'"),
                      text);
    }
    options->first = (int)first;
    options->last = (int)last;
}

static void read_size(const struct args *args, struct asciicast_options *options)
{
    const char *text = args_value(args, "size");
    long long width, height;
    char columns[PAIR_SIZE];

    if (!text)
        return;

    const char *rows = split(columns, text, "xX");
    if (!rows || !text_to_number(columns, MIN_COLUMNS, MAX_COLUMNS, &width) ||
        !text_to_number(rows, MIN_ROWS, MAX_ROWS, &height))
        cli_usage(args, _("--size takes COLSxROWS from %1$dx%2$d to %3$dx%4$d, not '%5$s'"),
                  MIN_COLUMNS, MIN_ROWS, MAX_COLUMNS, MAX_ROWS, text);
    options->width = (int)width;
    options->height = (int)height;
}

/* The width of the largest GIF that fits in --size. */
static int read_gif_width(const struct args *args)
{
    const char *text = args_value(args, "size");
    long long width = GRID_WIDTH, height = GRID_HEIGHT;
    char first[PAIR_SIZE];

    if (!text)
        return GRID_WIDTH;

    const char *second = split(first, text, "xX");
    if (!text_to_number(first, CLIP_LEAST_WIDTH, GRID_WIDTH, &width) ||
        (second && !text_to_number(second, CLIP_LEAST_HEIGHT, GRID_HEIGHT, &height)))
        cli_usage(args,
                  _("--size of a GIF takes WIDTH or WIDTHxHEIGHT in pixels, from %1$dx%2$d to "
                    "%3$dx%4$d, not '%5$s'"),
                  CLIP_LEAST_WIDTH, CLIP_LEAST_HEIGHT, GRID_WIDTH, GRID_HEIGHT, text);
    return min((int)width, (int)height * GRID_WIDTH / GRID_HEIGHT);
}

static bool is_replay(const char *path)
{
    struct reader reader;
    struct header header;
    struct error ignored;
    struct stat info;

    if (stat(path, &info) != 0 || !S_ISREG(info.st_mode) || !reader_open(&reader, path, &ignored))
        return false;

    bool is = reader_header(&reader, &header, NULL, &ignored);
    if (is)
        header_free(&header);
    reader_close(&reader);
    return is;
}

/* Simulates no further than the last turn that is wanted, and counts the turns after that one. */
static struct game *load(const char *path, struct asciicast_options *options, struct error *error)
{
    struct reader reader;

    if (!reader_open(&reader, path, error))
        return NULL;
    options->turns = reader_count_turns(&reader);

    struct game *game =
        reader_play_to(&reader, options->last < options->turns ? options->last : INT_MAX, error);
    reader_close(&reader);
    if (game)
        replay_operand_notice(&reader.notice);
    return game;
}

static bool film(const char *path, enum if_exists if_exists, struct game *game,
                 const struct asciicast_options *options, struct error *error)
{
    struct output_file file;

    if (!output_file_open(&file, path, ".cast", if_exists, error))
        return false;
    struct asciicast *asciicast = asciicast_begin(file.stream, game, options);

    while (!ferror(file.stream) && asciicast_frame(asciicast))
        continue;
    asciicast_free(asciicast);
    return output_file_commit(&file, error);
}

/* Writes the turns of `options` or, without --turns, the match's best shot. */
static bool animate(const struct args *args, const char *path, enum if_exists if_exists,
                    struct game *game, const struct asciicast_options *options, struct error *error)
{
    struct clip_options clip = {options->first, options->last, options->width, options->speed};

    if (!args_value(args, "turns"))
        clip.first = clip.last = clip_best_turn(game, 1, game->match.turn);
    return clip_write(game, clip, path, if_exists, error);
}

static int run(const struct args *args)
{
    const char *output = args_value(args, "output"), *source = args->operands[0];
    bool gif = args_value(args, "gif") ||
               (output && output_file_has_ending(output, ".gif") && !args_value(args, "png"));
    bool png =
        args_value(args, "png") || (output && output_file_has_ending(output, ".png") && !gif);
    enum if_exists if_exists =
        args_value(args, "force") ? IF_EXISTS_REPLACE : IF_EXISTS_SUGGEST_FORCE;
    struct asciicast_options options = asciicast_defaults;
    int speed = replay_operand_speed(args);
    char path[PATH_SIZE];
    struct error error;

    if (png && gif)
        cli_usage(args, _("--png and --gif cannot be used together"));
    if (png && !output && args->operand_count == 2) { /* as map takes it, before FILE or after */
        bool first = output_file_has_ending(source, ".png") ||
                     (!output_file_has_ending(args->operands[1], ".png") && !is_replay(source) &&
                      is_replay(args->operands[1]));

        output = args->operands[!first];
        source = args->operands[first];
    } else if (args->operand_count == 2) {
        cli_usage(args, _("it takes one FILE"));
    }
    if ((png || gif) && output && strcmp(output, "-") == 0 && isatty(STDOUT_FILENO))
        cli_usage(args, "%s",
                  png ? _("a PNG is not written to a terminal")
                      : _("a GIF is not written to a terminal"));
    if (!output)
        cli_usage(args, _("expected -o OUT.cast, -o OUT.gif, or -o - for standard output"));
    options.speed = speed ? speed : options.speed;
    options.colours = args_value(args, "true-colour") ? TRUE_COLOURS : options.colours;
    read_turns(args, &options);
    if (gif)
        options.width = read_gif_width(args);
    else
        read_size(args, &options);

    replay_operand_path(path, source);
    struct game *game = load(path, &options, &error);
    bool ok = game && replay_operand_has_turn(path, game, options.first, &error) &&
              (png   ? clip_write_still(game, options.last, output, if_exists, &error)
               : gif ? animate(args, output, if_exists, game, &options, &error)
                     : film(output, if_exists, game, &options, &error));
    game_free(game);
    return ok ? EXIT_SUCCESS : cli_fail(&error);
}

const struct subcommand export_subcommand = {
    .name = "export",
    .operands = "FILE -o OUT",
    .min_operands = 1,
    .max_operands = 2,
    .summary = N_("write a match as an asciicast, or a shot as a GIF or a PNG"),
    .options =
        (const struct option_spec[]){
            {"output", "FILE", N_("a .cast, .gif or .png to write; - is standard output"), 'o'},
            {"turns", "A-B", N_("only these turns (default: all; a GIF has the best shot)"), 0},
            {"gif", NULL, N_("write an animated GIF instead"), 0},
            {"png", NULL, N_("write a picture of the last turn instead"), 0},
            {"size", "WxH", N_("in characters (default: 80x24), or a GIF's in pixels"), 0},
            {"speed", "X", N_("film at this speed, 0.1 to 64 (default: 1)"), 0},
            {"true-colour", NULL, N_("give an asciicast 24-bit colour, in place of 256"), 0},
            {"force", NULL, N_("replace the file to be written, if there is one"), 0},
            {0},
        },
    .run = run,
};
