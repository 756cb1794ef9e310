/* The subcommand `puzzle`. */
#include "modes/puzzle/puzzle.h"

#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "cli/mode_command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/room_options.h"
#include "modes/puzzle/chapters.h"
#include "modes/puzzle/daily_cache.h"
#include "modes/puzzle/puzzles.h"
#include "modes/puzzle/tui.h"
#include "screens/menus/scorebook_notice.h"

#include <stdlib.h>

static const struct option_spec options[] = {
    {"daily", NULL, N_("today's puzzle, the same for everyone; the fewer tries the better"), 0},
    {"list", NULL, N_("list the puzzles, and which of them you have solved"), 0},
    {"json", NULL, N_("with --list, print JSON"), 0},
    {0},
};

/* The number, from 1, of the chapter that has a puzzle; or null. */
static json_t *chapter_number(const char *name)
{
    return chapter_of(name) ? json_integer(chapter_of(name) - chapter_at(0) + 1) : json_null();
}

static int list_puzzles(bool as_json)
{
    struct text_table table = {0};
    json_t *entries = json_array();
    struct name_list list;
    struct header header;
    struct error error;
    int status = EXIT_SUCCESS;

    puzzle_list(&list);
    header_init(&header);
    for (int i = 0; i < list.count; i++) {
        struct tally tally = {0};

        if (puzzle_find(&header, list.names[i], &error) != LOOKUP_FOUND) {
            status = cli_fail(&error);
            continue;
        }
        if (!puzzle_tally(&tally, &header, &error) && status == EXIT_SUCCESS)
            status = cli_fail(&error);
        const char *written = json_string_value(json_object_get(header.map_file, "title"));
        char title[TITLE_SIZE];

        text_clean(title, sizeof title, written ? written : "");
        json_array_append_new(
            entries,
            json_pack("{s:o, s:o, s:b, s:o, s:i, s:o}", "name", output_string(list.names[i]),
                      "title", output_optional(title), "solved", tally.won > 0, "bestShots",
                      tally.won ? json_integer(tally.best) : json_null(), "attempts", tally.played,
                      "chapter", chapter_number(list.names[i])));
        if (as_json)
            continue;
        text_table_add(&table, "%s\t%s\t%s", list.names[i], D_(title), puzzle_heading(&list, i));
        if (tally.won)
            text_table_add(&table, Q_("solved with %d shot", "solved with %d shots", tally.best),
                           tally.best);
        text_table_end_row(&table);
    }
    text_table_print(&table, stdout, 0, "llll");
    if (as_json)
        output_json(json_incref(entries));
    json_decref(entries);
    header_free(&header);
    return status;
}

static int run(const struct args *args)
{
    const char *name = args->operand_count ? args->operands[0] : NULL;
    char today[KEY_SIZE];
    struct header header;
    struct scorebook_news news = {0};
    struct error error;

    if (args_value(args, "daily") && (name || args_value(args, "list")))
        cli_usage(args, _("--daily goes with neither a NAME nor --list"));
    if (args_value(args, "list") ? name != NULL : args_value(args, "json") != NULL)
        cli_usage(args, name ? _("--list takes no NAME") : _("--json needs --list"));
    scorebook_catch_up(&news);
    if (args_value(args, "list"))
        return list_puzzles(args_value(args, "json"));
    puzzle_name_today(today);
    name = args_value(args, "daily") ? today : name;
    header_init(&header);

    bool slow = name && daily_cache_lacks(name);
    if (slow)
        progress_say(_("Making the daily puzzle…"));

    enum lookup lookup = name ? puzzle_find(&header, name, &error) : LOOKUP_FOUND;
    if (slow)
        progress_erase();
    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error.text);
    struct app *app = lookup == LOOKUP_FOUND ? room_options_app(args, &error) : NULL;

    if (app)
        scorebook_notice(app, &news);
    if (app && !name) {
        puzzles_open(app);
    } else if (app && !puzzles_play(app, &header, NULL, &error)) {
        error_prefix(&error, "%s", name);
        app_free(app);
        app = NULL;
    }
    header_free(&header);
    return app ? app_run(app) : cli_fail(&error);
}

static const struct subcommand subcommand = {
    .name = "puzzle",
    .operands = "[NAME|FILE]",
    .max_operands = 1,
    .summary = N_("solve a puzzle about the ground; they are the way to learn the game"),
    .options = options,
    .run = run,
};

const struct mode_command puzzle_command = {.subcommand = &subcommand,
                                            .listed_after = "play",
                                            .visitor_options = {"daily", "list", "json"},
                                            .next = &solve_command};
