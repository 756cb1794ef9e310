#include "cli/output.h"

#include "base/memory.h"
#include "base/text.h"
#include "sim/arith.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COLUMNS = 16, GUTTER = 2 };

static void add_cell(struct sheet *sheet, char *cell)
{
    sheet->cells = xreserve(sheet->cells, &sheet->capacity, sheet->count + 1, sizeof(char *));
    sheet->cells[sheet->count++] = cell;
}

void sheet_add(struct sheet *sheet, const char *format, ...)
{
    char text[COMMAND_SIZE], clean[COMMAND_SIZE];
    va_list args;

    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    for (char *cell = text, *tab; cell; cell = tab ? tab + 1 : NULL) {
        tab = strchr(cell, '\t');
        if (tab)
            *tab = '\0';
        text_clean(clean, sizeof clean, cell);
        add_cell(sheet, xstrdup(clean));
    }
}

void sheet_end_row(struct sheet *sheet)
{
    add_cell(sheet, NULL);
}

void sheet_print(struct sheet *sheet, int indent, const char *aligns)
{
    int widths[MAX_COLUMNS] = {0}, column = 0, owed = indent;

    for (size_t i = 0; i < sheet->count; column = sheet->cells[i++] ? column + 1 : 0)
        if (sheet->cells[i])
            widths[column] = max(widths[column], text_width(sheet->cells[i]));

    /* Spaces are owed until something follows them, so that no line ends in any. */
    for (size_t i = 0; i < sheet->count; i++) {
        char *cell = sheet->cells[i];

        if (!cell) {
            putchar('\n');
            column = 0;
            owed = indent;
            continue;
        }

        int slack = widths[column] - text_width(cell);
        int before = aligns[column++] == 'r' ? slack : 0;
        if (*cell)
            printf("%*s%s", owed + before, "", cell);
        owed = (*cell ? slack - before : owed + slack) + GUTTER;
        free(cell);
    }
    free(sheet->cells);
    *sheet = (struct sheet){0};
}

static bool is_plain(const char *word)
{
    for (const char *at = word; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("+,-./:@_", *at))
            return false;
    return *word;
}

void output_word(char *command, size_t size, const char *word)
{
    char clean[COMMAND_SIZE];
    const char *rest = clean;

    if (is_plain(word)) {
        text_append(command, size, " %s", word);
        return;
    }
    text_clean(clean, sizeof clean, word);
    text_append(command, size, " '");
    for (const char *quote; (quote = strchr(rest, '\'')); rest = quote + 1)
        text_append(command, size, "%.*s'\\''", (int)(quote - rest), rest);
    text_append(command, size, "%s'", rest);
}

void output_replay_command(char command[COMMAND_SIZE], const char *path, int turn)
{
    bool dashed = path[0] == '-' && path[1];

    text_format(command, COMMAND_SIZE, "neodeol replay --turn %d%s", turn, dashed ? " --" : "");
    output_word(command, COMMAND_SIZE, path);
}

void output_json(json_t *json)
{
    json_dumpf(json, stdout, JSON_INDENT(2));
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

    return json_pack("{s:i, s:s, s:o, s:o, s:i, s:b}", "slot", slot, "name", seat->name, "ai",
                     output_optional(seat->ai), "team",
                     seat->team ? json_integer(seat->team) : json_null(), "score", score, "won",
                     won);
}

json_t *output_shot(const struct header *header, const struct note *note, const char *path)
{
    char command[COMMAND_SIZE];

    output_replay_command(command, path, note->turn);
    return json_pack("{s:i, s:i, s:i, s:s, s:i, s:s, s:i, s:s}", "damage", note->damage, "collapse",
                     note->collapse, "kills", note->kills, "player", header->seats[note->slot].name,
                     "slot", note->slot, "weapon", note->weapon, "turn", note->turn, "command",
                     command);
}
