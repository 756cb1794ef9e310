#include "room/challenges/agenda.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "host/identity/bans.h"
#include "host/results/deadlines.h"
#include "host/results/turns.h"
#include "host/rows.h"
#include "host/visitor.h"
#include "host/visitor_home.h"
#include "os/calendar.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OFFERS = 50 }; /* listed of the challenges to a visitor, and of the open ones */

static const struct {
    const char *key, *state;
    bool is_turn;
} kinds[AGENDA_KINDS] = {
    [AGENDA_LIVE] = {"live", N_("waits for both"), true},
    [AGENDA_OWN_TURN] = {"your-turn", N_("your turn"), true},
    [AGENDA_ROOM] = {"room", N_("your turn"), true},
    [AGENDA_ENDED] = {"ended", N_("has ended"), false},
    [AGENDA_CHALLENGED] = {"challenged", N_("challenges you"), false},
    [AGENDA_OPEN] = {"open", N_("plays anyone"), false},
    [AGENDA_THEIR_TURN] = {"their-turn", N_("their turn"), false},
    [AGENDA_SENT] = {"sent", N_("no answer yet"), false},
    [AGENDA_DECLINED] = {"declined", N_("has declined"), false},
};

static struct agenda_entry *add(struct agenda *agenda, enum agenda_kind kind)
{
    agenda->entries =
        xreserve(agenda->entries, &agenda->capacity, agenda->count + 1, sizeof *agenda->entries);
    agenda->entries[agenda->count] = (struct agenda_entry){.kind = kind};
    return &agenda->entries[agenda->count++];
}

static void add_pairing(struct agenda *agenda, const struct pairing *pairing, int slot)
{
    struct agenda_entry *entry = add(agenda, pairing->due == NOBODY ? AGENDA_ENDED
                                             : !pairing->terms.days ? AGENDA_LIVE
                                             : pairing->due == slot ? AGENDA_OWN_TURN
                                                                    : AGENDA_THEIR_TURN);

    memcpy(entry->code, pairing->code, sizeof entry->code);
    memcpy(entry->visitor, pairing->visitors[!slot], sizeof entry->visitor);
    entry->terms = pairing->terms;
    entry->turn = pairing->turn;
    entry->deadline = pairing->due == NOBODY ? 0 : pairing->deadline;
}

static void add_matches(struct agenda *agenda, const char *id)
{
    struct waiting_turn rooms[MAX_WAITING_TURNS];
    size_t count;
    struct pairing *pairings = pairing_list(id, &count);

    for (struct pairing *pairing = pairings; pairing < pairings + count; pairing++)
        if (deadlines_settle(pairing))
            add_pairing(agenda, pairing, pairing_slot_of(pairing, id));
    free(pairings);
    for (int i = turns_list(rooms); i-- > 0;) {
        struct agenda_entry *entry = add(agenda, AGENDA_ROOM);

        memcpy(entry->code, rooms[i].code, sizeof entry->code);
        memcpy(entry->name, rooms[i].players, sizeof entry->name);
    }
}

/* Adds an entry for each row of a query of CHALLENGES_BY(), and releases the rows. */
static void add_challenges(struct agenda *agenda, enum agenda_kind kind, json_t *rows)
{
    json_t *row;
    size_t i;

    json_array_foreach (rows, i, row) {
        bool declined = row_number(row, "declined");
        struct agenda_entry *entry = add(agenda, declined ? AGENDA_DECLINED : kind);

        text_format(entry->visitor, sizeof entry->visitor, "%s", row_text(row, "other"));
        entry->terms = (struct challenge_terms){row_number(row, "rated"), row_number(row, "days")};
        entry->deadline = declined ? 0 : (time_t)row_real(row, "expires");
    }
    json_decref(rows);
}

/* The challenges that stand at the time ?1, and whose column `other` is no banned visitor. */
#define CHALLENGES_BY(other)                                                                       \
    "SELECT " other " AS other, rated, days, declined, expires FROM challenges WHERE expires > "   \
    "?1 AND NOT " VISITOR_IS_BANNED(other) " AND "

static void add_all_challenges(struct agenda *agenda, struct database *database, const char *id)
{
    static const char offers[] = CHALLENGES_BY("challenger") "opponent = ? AND challenger != ? AND "
                                                             "NOT declined ORDER BY expires DESC "
                                                             "LIMIT ?";
    long long now = calendar_now();

    add_challenges(agenda, AGENDA_CHALLENGED,
                   database_rows(database, offers, "lssi", now, id, id, MOST_OFFERS));
    add_challenges(agenda, AGENDA_OPEN,
                   database_rows(database, offers, "lssi", now, "", id, MOST_OFFERS));
    add_challenges(
        agenda, AGENDA_SENT,
        database_rows(database, CHALLENGES_BY("opponent") "challenger = ?", "ls", now, id));
}

static void name_opponent(struct agenda_entry *entry, struct database *database)
{
    json_t *rows = database_rows(database,
                                 "SELECT name, CAST(round(rating) AS INTEGER) AS rating FROM "
                                 "visitors v WHERE id = ? AND " NOT_BANNED,
                                 "s", entry->visitor);
    const char *name = GUEST_NAME;

    json_unpack(rows, "[{ss si}]", "name", &name, "rating", &entry->rating);
    text_format(entry->name, sizeof entry->name, "%s", name);
    if (database_failed(database))
        visitor_home_name(entry->name, entry->visitor);
    json_decref(rows);
}

static int by_urgency(const void *first, const void *second)
{
    const struct agenda_entry *a = first, *b = second;

    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->deadline != b->deadline)
        return a->deadline < b->deadline ? -1 : 1;
    return strcmp(a->name, b->name) ? strcmp(a->name, b->name) : strcmp(a->code, b->code);
}

void agenda_read(struct agenda *agenda)
{
    char id[LABEL_SIZE];
    struct error ignored;

    memcpy(id, visitor_current()->id, sizeof id);
    agenda->count = 0;
    add_matches(agenda, id);

    struct database *database = database_open(DATABASE_BRIEFLY);
    add_all_challenges(agenda, database, id);
    for (size_t i = 0; i < agenda->count; i++)
        if (*agenda->entries[i].visitor)
            name_opponent(&agenda->entries[i], database);
    database_close(database, &ignored);
    if (agenda->count > 0)
        qsort(agenda->entries, agenda->count, sizeof *agenda->entries, by_urgency);
}

void agenda_free(struct agenda *agenda)
{
    free(agenda->entries);
    *agenda = (struct agenda){0};
}

bool agenda_is_waiting(const struct agenda_entry *entry)
{
    return kinds[entry->kind].is_turn || entry->kind == AGENDA_ENDED;
}

int agenda_count(const struct agenda *agenda, enum agenda_kind kind)
{
    int count = 0;

    for (size_t i = 0; i < agenda->count; i++)
        count += agenda->entries[i].kind == kind;
    return count;
}

void agenda_describe_terms(char text[TITLE_SIZE], struct challenge_terms terms)
{
    if (!terms.days)
        text_format(text, TITLE_SIZE, "%s", terms.rated ? _("rated, live") : _("unrated, live"));
    else
        text_format(text, TITLE_SIZE,
                    terms.rated
                        ? Q_("rated, %d day a turn", "rated, %d days a turn", terms.days)
                        : Q_("unrated, %d day a turn", "unrated, %d days a turn", terms.days),
                    terms.days);
}

struct agenda_words agenda_describe(const struct agenda_entry *entry)
{
    struct agenda_words words = {0};

    text_format(words.name, sizeof words.name, "%s", *entry->name ? entry->name : _("Anyone"));
    text_format(words.state, sizeof words.state, "%s", _(kinds[entry->kind].state));
    if (entry->kind != AGENDA_ROOM)
        agenda_describe_terms(words.terms, entry->terms);
    if (entry->deadline)
        calendar_format_span(words.left, entry->deadline - calendar_now());
    return words;
}

static json_t *text_or_null(const char *text)
{
    return *text ? json_string(text) : json_null();
}

static json_t *number_or_null(int number)
{
    return number ? json_integer(number) : json_null();
}

json_t *agenda_to_json(const struct agenda *agenda, bool turns_only)
{
    json_t *list = json_array();

    for (size_t i = 0; i < agenda->count; i++) {
        const struct agenda_entry *entry = &agenda->entries[i];
        char deadline[CALENDAR_SIZE] = "";

        if (turns_only && !kinds[entry->kind].is_turn)
            continue;
        if (entry->deadline)
            calendar_format_utc(deadline, entry->deadline);
        json_array_append_new(
            list, json_pack("{ss so so so sb so si so}", "state", kinds[entry->kind].key, "code",
                            text_or_null(entry->code), "opponent", text_or_null(entry->name),
                            "rating", number_or_null(entry->rating), "rated", entry->terms.rated,
                            "days", number_or_null(entry->terms.days), "turns", entry->turn,
                            "deadline", text_or_null(deadline)));
    }
    return list;
}

int agenda_print(FILE *out, const struct agenda *agenda, bool turns_only)
{
    struct text_table table = {0};
    int count = 0;

    for (size_t i = 0; i < agenda->count; i++) {
        const struct agenda_entry *entry = &agenda->entries[i];
        struct agenda_words words = agenda_describe(entry);

        if (turns_only && !kinds[entry->kind].is_turn)
            continue;
        if (count++ == 0) {
            text_table_add(&table, _("ROOM\tOPPONENT\tSTATE\tTERMS\tTIME LEFT"));
            text_table_end_row(&table);
        }
        text_table_add(&table, "%s\t%s\t%s\t%s\t%s", *entry->code ? entry->code : "-", words.name,
                       words.state, words.terms, words.left);
        text_table_end_row(&table);
    }
    text_table_print(&table, out, 0, "lllll");
    return count;
}
