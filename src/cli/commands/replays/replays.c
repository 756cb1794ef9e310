#include "base/edition.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "cli/cli.h"
#include "cli/output.h"
#include "format/translations.h"
#include "game/invocation.h"
#include "host/secrets.h"
#include "host/visitor.h"
#include "library/listing.h"
#include "os/calendar.h"
#include "sim/mode.h"

#include <limits.h>
#include <stdlib.h>

enum { DEFAULT_BEST = 20 };

static void add_source(json_t *json, const struct library_entry *entry)
{
    json_object_set_new(json, "id", output_string(entry->id));
    if (!visitor_current())
        json_object_set_new(json, "path", output_string(entry->path));
    if (secrets_hide_seed(entry))
        json_object_set_new(json, "mapSeed", json_null());
    json_object_set_new(json, "date", json_string(entry->header.date));
}

static json_t *match_to_json(const struct library_entry *entry)
{
    json_t *json = output_match(&entry->header, entry->turns, entry->finished);
    json_t *players = json_array();
    unsigned winners = entry->finished ? listing_ranking(entry).leaders : 0;
    char result[LISTING_SIZE];

    for (int slot = 0; slot < entry->header.seat_count; slot++)
        json_array_append_new(
            players, output_player(&entry->header, slot, entry->scores[slot], winners >> slot & 1));
    listing_result(result, entry);
    add_source(json, entry);
    json_object_set_new(json, "result", json_string(result));
    json_object_set_new(json, "players", players);
    return json;
}

static void add_match_row(struct text_table *table, const struct library_entry *entry)
{
    char date[CALENDAR_SIZE], players[LISTING_SIZE], result[LISTING_SIZE], id[ID_SIZE];

    if (table->count == 0) {
        text_table_add(table, _("DATE\tPLAYERS\tMAP\tRESULT\tID\tNAME"));
        text_table_end_row(table);
    }
    calendar_format(date, entry->began);
    listing_players(players, &entry->header);
    listing_result(result, entry);
    text_clean(id, sizeof id, entry->id);
    text_table_add(table, "%s\t%s\t%s\t%s\t%s\t%s", date, players,
                   D_(edition_name(entry->header.map).text), result, id, entry->header.title);
    text_table_end_row(table);
}

/* What names a replay in a command. A visitor is not to see the host's paths. */
static const char *operand_of(const struct library_entry *entry)
{
    return visitor_current() ? entry->id : entry->path;
}

static json_t *shot_to_json(const struct listed *shot)
{
    json_t *json = output_shot(&shot->entry->header, shot->note, operand_of(shot->entry));

    add_source(json, shot->entry);
    return json;
}

static void add_shot_row(struct text_table *table, const struct listed *shot)
{
    const struct note *note = shot->note;
    char date[CALENDAR_SIZE], command[COMMAND_SIZE];

    if (table->count == 0) {
        text_table_add(table, _("DAMAGE\tCOLLAPSE\tKILLS\tPLAYER\tWEAPON\tDATE\tTO WATCH"));
        text_table_end_row(table);
    }
    calendar_format(date, shot->entry->began);
    invocation_replay(command, operand_of(shot->entry), note->turn);
    text_table_add(table, "%d\t%d\t%d\t%s\t%s\t%.10s\t%s", note->damage, note->collapse,
                   note->kills, translations_seat(&shot->entry->header.seats[note->slot]).text,
                   D_(note->weapon), date, command);
    text_table_end_row(table);
}

static void print_json(const struct listed *rows, size_t count)
{
    json_t *json = json_array();

    for (const struct listed *row = rows; row < rows + count; row++)
        json_array_append_new(json, row->note ? shot_to_json(row) : match_to_json(row->entry));
    output_json(json);
}

static void print_table(const struct listed *rows, size_t count)
{
    struct text_table table = {0};

    for (const struct listed *row = rows; row < rows + count; row++) {
        if (row->note)
            add_shot_row(&table, row);
        else
            add_match_row(&table, row->entry);
    }
    text_table_print(&table, stdout, 0, rows->note ? "rrrllll" : "llllll");
}

/* One bad file does not hide the rest. */
static void warn_of_problems(const struct library *library)
{
    for (size_t i = 0; i < library->count; i++) {
        struct error warning;

        if (library->entries[i].problem) {
            error_set(&warning, _("left out %s"), library->entries[i].problem);
            cli_fail(&warning);
        }
    }
}

static int run(const struct args *args)
{
    const char *since = args_value(args, "since");
    bool best = args_value(args, "best");
    size_t limit = (size_t)args_number(args, "limit", 1, INT_MAX, best ? DEFAULT_BEST : INT_MAX);
    struct filter filter = {.player = args_value(args, "player"), .dated = since};
    struct library library = {0};
    struct error error;
    size_t count;

    if (since && !calendar_parse(since, &filter.since))
        cli_usage(args, _("--since takes a date as YYYY-MM-DD, today or yesterday, not '%s'"),
                  since);
    if (!library_list(&library, &error))
        return cli_fail(&error);

    struct listed *rows = (best ? listing_best : listing_matches)(&library, &filter, &count);
    count = count < limit ? count : limit;
    if (args_value(args, "json"))
        print_json(rows, count);
    else if (count > 0)
        print_table(rows, count);
    else
        puts(since || filter.player ? (best ? _("No hits found.") : _("No matches found."))
                                    : (best ? _("No hits yet.") : _("No matches yet.")));
    free(rows);
    warn_of_problems(&library);
    library_free(&library);
    return EXIT_SUCCESS;
}

const struct subcommand replays_subcommand = {
    .name = "replays",
    .operands = "",
    .summary = N_("list your matches, or the best shots in them"),
    .options =
        (const struct option_spec[]){
            {"since", "DATE", N_("only from YYYY-MM-DD, today or yesterday on"), 0},
            {"player", "NAME", N_("only this player's, or ai:LEVEL's"), 0},
            {"best", NULL, N_("rank shots by their damage to opponents"), 0},
            {"limit", "N", N_("list at most N (default: all matches, or 20 shots)"), 0},
            {"json", NULL, N_("print the list as JSON"), 0},
            {0},
        },
    .run = run,
};
