#include "room/challenges/notes.h"

#include "base/text_table.h"
#include "base/translate.h"
#include "host/rows.h"
#include "os/calendar.h"

bool notes_add(const struct pairing *pairing, int slot, int turn, const char *text,
               struct error *error)
{
    struct database *database = database_open(DATABASE_BRIEFLY);

    if (database_number(database, "SELECT count(*) FROM notes WHERE result = ? AND author = ?",
                        "ss", pairing->id, pairing->visitors[slot]) >= MAX_NOTES)
        database_refuse(database, _("a player can leave %d notes in a match"), MAX_NOTES);
    database_run(database, "INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?)", "sssils", pairing->id,
                 pairing->visitors[slot], pairing->visitors[!slot], turn, (long long)calendar_now(),
                 text);
    return database_close(database, error);
}

json_t *notes_list(const char *match, const char *id, struct error *error)
{
    static const char sql[] =
        "SELECT name, author = ?2 AS own, turn, utc(written) AS written, text "
        "FROM notes JOIN visitors v ON id = author "
        "WHERE result = ?1 AND ?2 IN (author, reader) AND " NOT_BANNED " ORDER BY notes.rowid";
    struct database *database = database_open(DATABASE_BRIEFLY);
    json_t *notes = database_rows(database, sql, "ss", match, id);

    return database_close_with(database, rows_with_flag(notes, "own"), error);
}

void notes_print(FILE *out, const json_t *notes)
{
    struct text_table table = {0};
    json_t *note;
    size_t i;

    if (json_array_size(notes) == 0)
        text_table_add(&table, "%s", _("You have no notes from that match."));
    else
        text_table_add(&table, _("TURN\tFROM\tNOTE"));
    text_table_end_row(&table);
    json_array_foreach (notes, i, note) {
        text_table_add(&table, "%d\t%s\t%s", row_number(note, "turn"), row_text(note, "name"),
                       row_text(note, "text"));
        text_table_end_row(&table);
    }
    text_table_print(&table, out, 0, "rll");
}
