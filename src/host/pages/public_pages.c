#include "host/pages/public_pages.h"

#include "base/edition.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/pending_result.h"
#include "host/results/dailies.h"
#include "host/results/listings.h"
#include "host/rows.h"

#include <limits.h>
#include <string.h>

static bool has(const json_t *row, const char *key)
{
    return json_object_get(row, key) && !json_is_null(json_object_get(row, key));
}

static bool is_run(const json_t *result)
{
    return row_number(result, "tier") > 0;
}

static bool is_rated(const json_t *result)
{
    return strcmp(row_text(result, "kind"), pending_kinds[PENDING_RATED]) == 0;
}

void public_pages_players(char text[PAGE_TEXT_SIZE], const json_t *result, bool with_changes)
{
    const json_t *seat;
    size_t i;

    *text = '\0';
    json_array_foreach (json_object_get(result, "players"), i, seat) {
        text_append(text, PAGE_TEXT_SIZE, "%s%s", i ? ", " : "", row_text(seat, "name"));
        if (with_changes && has(seat, "change"))
            text_append(text, PAGE_TEXT_SIZE, " (%+d)", row_number(seat, "change"));
    }
}

void public_pages_outcome(char text[PAGE_TEXT_SIZE], const json_t *result)
{
    const json_t *seats = json_object_get(result, "players"), *seat;
    char winners[PAGE_TEXT_SIZE] = "";
    size_t i;

    json_array_foreach (seats, i, seat)
        if (row_flag(seat, "won"))
            text_append(winners, sizeof winners, "%s%s", *winners ? ", " : "",
                        row_text(seat, "name"));
    if (row_flag(result, "void"))
        text_format(text, PAGE_TEXT_SIZE, "%s",
                    is_rated(result) ? _("a void duel") : _("a void result"));
    else if (is_run(result))
        text_format(text, PAGE_TEXT_SIZE,
                    *winners ? _("an expedition won, for %d") : _("an expedition lost, for %d"),
                    row_number(json_array_get(seats, 0), "score"));
    else
        text_format(text, PAGE_TEXT_SIZE,
                    !*winners                ? _("a draw")
                    : has(result, "forfeit") ? _("%s won by forfeit")
                    : is_rated(result)       ? _("%s won a rated duel")
                                             : _("%s won"),
                    winners);
}

/* Adds a cell with the "name" of a row, which leads to that player unless they are nobody known. */
static void add_name(struct page_table *table, const json_t *row)
{
    const char *name = row_text(row, "name");

    page_add_cells(table, "%s", name);
    if (strcmp(name, GUEST_NAME) != 0 && !json_is_false(json_object_get(row, "member")))
        page_link_cell(table, PAGE_PLAYER, name);
}

static struct page_table *add_ladder(struct page *page, const char *title, const json_t *rows)
{
    struct page_table *table = page_add_table(
        page, title, "rlrrrd", _("#\tplayer\trating\tduels\twins"), _("Nobody is here yet."));
    const json_t *row;
    size_t i;

    json_array_foreach (rows, i, row) {
        bool provisional = row_flag(row, "provisional");

        page_add_row(table);
        page_add_cells(table, provisional ? "-" : "%zu", i + 1);
        add_name(table, row);
        page_add_cells(table, "%d\t%d\t%d\t%s", row_number(row, "rating"), row_number(row, "duels"),
                       row_number(row, "wins"), provisional ? _("provisional") : "");
    }
    return table;
}

static void add_runs(struct page *page, const char *title, const json_t *rows)
{
    struct page_table *table = page_add_table(
        page, title, "rlrrrdi", _("#\tplayer\tscore\ttier\tbattles"), _("Nobody is here yet."));
    const json_t *row;
    size_t i;

    json_array_foreach (rows, i, row) {
        page_add_row(table);
        page_add_cells(table, "%zu", i + 1);
        add_name(table, row);
        page_add_cells(table, "%d", row_number(row, "score"));
        page_link_cell(table, PAGE_RESULT, row_text(row, "id"));
        page_add_cells(table, "%d\t%d\t%s\t%s", row_number(row, "tier"), row_number(row, "battles"),
                       row_flag(row, "won") ? _("won") : "", row_text(row, "id"));
    }
}

static struct page_table *add_solvers(struct page *page, const char *title, const json_t *rows)
{
    struct page_table *table = page_add_table(page, title, "rlrr", _("#\tplayer\ttries\tat (UTC)"),
                                              _("Nobody is here yet."));
    const json_t *row;
    size_t i;

    json_array_foreach (rows, i, row) {
        const char *time = strchr(row_text(row, "solved"), 'T');

        page_add_row(table);
        page_add_cells(table, "%zu", i + 1);
        add_name(table, row);
        page_add_cells(table, "%d\t%.5s", row_number(row, "tries"), time ? time + 1 : "");
    }
    return table;
}

static void add_results(struct page *page, const char *title, const json_t *rows)
{
    struct page_table *table = page_add_table(page, title, "illdi", _("ID\tplayers\tresult\tdate"),
                                              _("Nothing has been played here yet."));
    char players[PAGE_TEXT_SIZE], outcome[PAGE_TEXT_SIZE];
    const json_t *row;
    size_t i;

    json_array_foreach (rows, i, row) {
        public_pages_players(players, row, true);
        public_pages_outcome(outcome, row);
        page_add_row(table);
        page_add_cells(table, "%s\t%s", row_text(row, "id"), players);
        page_link_cell(table, PAGE_RESULT, row_text(row, "id"));
        page_add_cells(table, "%s\t%.10s\t%s", outcome, row_text(row, "ended"),
                       row_flag(row, "archived") ? "" : _("no replay is kept"));
    }
}

static void offer_more(struct page_table *table, enum page_kind kind, const char *label)
{
    table->more = (struct page_link){kind, ""};
    table->more_label = label;
}

static void lay_out_scores(struct page *page, const json_t *scores)
{
    const json_t *ladder = json_object_get(scores, "ladder");
    struct page_table *table = add_ladder(page, _("The ladder"), ladder);

    if (json_array_size(ladder) == LISTED_ROWS)
        offer_more(table, PAGE_LADDER, _("More of the ladder"));
    add_runs(page, _("The best expeditions"), json_object_get(scores, "expeditions"));
    add_runs(page, _("Today's daily run"), json_object_get(scores, "daily"));
    offer_more(add_solvers(page, _("Today's puzzle"), json_object_get(scores, "puzzle")), PAGE_DAYS,
               _("Past dailies"));
}

static void lay_out_ladder(struct page *page, const json_t *ladder)
{
    add_ladder(page, NULL, ladder);
}

static void lay_out_recent(struct page *page, const json_t *results)
{
    add_results(page, NULL, results);
}

static void lay_out_days(struct page *page, const json_t *days)
{
    struct page_table *table =
        page_add_table(page, NULL, "lll", _("day\tthe best run\tthe puzzle's best"),
                       _("Nothing has been played here yet."));
    const json_t *row;
    size_t i;

    json_array_foreach (days, i, row) {
        const json_t *run = json_object_get(row, "daily"), *solver = json_object_get(row, "puzzle");
        int tries = row_number(solver, "tries");

        page_add_row(table);
        page_add_cells(table, "%s", row_text(row, "day"));
        page_link_cell(table, PAGE_DAY, row_text(row, "day"));
        page_add_cells(table, has(row, "daily") ? "%s, %d" : "-", row_text(run, "name"),
                       row_number(run, "score"));
        page_add_cells(table, tries ? Q_("%1$s, in %2$d try", "%1$s, in %2$d tries", tries) : "-",
                       row_text(solver, "name"), tries);
    }
}

static void lay_out_day(struct page *page, const json_t *day)
{
    text_format(page->title, sizeof page->title, _("The dailies of %s"), row_text(day, "day"));
    add_runs(page, _("The daily run"), json_object_get(day, "daily"));
    add_solvers(page, _("The daily puzzle"), json_object_get(day, "puzzle"));
}

static void add_score_against(struct page *page, const json_t *score)
{
    int wins = row_number(score, "wins"), losses = row_number(score, "losses"),
        draws = row_number(score, "draws");

    page_add_fact(page, _("You against them"),
                  wins + losses + draws > 0 ? _("%1$d won, %2$d lost, %3$d drawn")
                                            : _("no public match yet"),
                  wins, losses, draws);
}

static void lay_out_player(struct page *page, const json_t *player)
{
    const json_t *rating;
    size_t i;

    text_format(page->title, sizeof page->title, "%s", row_text(player, "name"));
    if (row_number(player, "duels") > 0) {
        page_add_fact(page, row_flag(player, "provisional") ? _("Provisional rating") : _("Rating"),
                      "%d ± %d", row_number(player, "rating"), row_number(player, "deviation"));
        page_add_fact(page, _("Rated duels won"), _("%1$d of %2$d"), row_number(player, "wins"),
                      row_number(player, "duels"));
    } else {
        page_add_fact(page, _("Rating"), "%s", _("none yet"));
    }
    if (row_number(player, "matches") > row_number(player, "duels"))
        page_add_fact(page, _("Public matches won"), _("%1$d of %2$d"),
                      row_number(player, "matchesWon"), row_number(player, "matches"));
    if (has(player, "bestScore"))
        page_add_fact(page, _("Best expedition"), "%d", row_number(player, "bestScore"));
    if (row_number(player, "puzzles") > 0)
        page_add_fact(page, _("Daily puzzles solved"), "%d", row_number(player, "puzzles"));
    if (has(player, "against"))
        add_score_against(page, json_object_get(player, "against"));
    json_array_foreach (json_object_get(player, "ratings"), i, rating)
        page->ratings[page->rating_count++] = (int)json_integer_value(rating);
    add_results(page, _("Recent matches"), json_object_get(player, "recent"));
}

static void add_seats(struct page *page, const json_t *result)
{
    bool rated = is_rated(result) && !row_flag(result, "void");
    struct page_table *table = page_add_table(
        page, NULL, "lrrl", rated ? _("player\tscore\trating") : _("player\tscore"), "");
    const json_t *seat;
    size_t i;

    json_array_foreach (json_object_get(result, "players"), i, seat) {
        page_add_row(table);
        add_name(table, seat);
        page_add_cells(table, "%d", row_number(seat, "score"));
        if (has(seat, "change"))
            page_add_cells(table, "%+d", row_number(seat, "change"));
        else
            page_add_cells(table, "%s", "");
        page_add_cells(table, "%s", row_flag(seat, "won") ? _("won") : "");
    }
}

static void lay_out_result(struct page *page, const json_t *result)
{
    const json_t *shooter =
        json_array_get(json_object_get(result, "players"), (size_t)row_number(result, "shotSlot"));

    public_pages_players(page->title, result, false);
    public_pages_outcome(page->subtitle, result);
    page_add_fact(page, _("Ended"), "%.10s", row_text(result, "ended"));
    if (has(result, "rules"))
        page_add_fact(page, _("Rules"), "%s", D_(edition_name(row_text(result, "rules")).text));
    if (has(result, "map"))
        page_add_fact(page, _("Map"), "%s", D_(edition_name(row_text(result, "map")).text));
    if (is_run(result))
        page_add_fact(page, _("Tier"), "%d", row_number(result, "tier"));
    page_add_fact(page, is_run(result) ? _("Battles") : _("Rounds"), "%d",
                  row_number(result, "rounds"));
    page_add_fact(page, _("Turns"), "%d", row_number(result, "turns"));
    if (has(result, "shotTurn"))
        page_add_fact(page, _("Best shot"), _("%1$d HP by %2$s, with %3$s in turn %4$d"),
                      row_number(result, "shotDamage"), row_text(shooter, "name"),
                      D_(row_text(result, "shotWeapon")), row_number(result, "shotTurn"));
    add_seats(page, result);
}

static int limit_in(const char *key, int usual)
{
    long long limit;

    return text_to_number(key, 1, INT_MAX, &limit) ? (int)limit : usual;
}

static json_t *read_scores(struct database *database, const char *key)
{
    (void)key;
    return listings_scores(database);
}

static json_t *read_ladder(struct database *database, const char *key)
{
    return listings_ladder(database, limit_in(key, MOST_LISTED_ROWS));
}

static json_t *read_recent(struct database *database, const char *key)
{
    return listings_recent(database, limit_in(key, LISTED_ROWS));
}

static json_t *read_days(struct database *database, const char *key)
{
    return dailies_days(database, limit_in(key, INT_MAX));
}

static const struct {
    const char *title; /* NULL if the layout gives one */
    json_t *(*read)(struct database *database, const char *key);
    void (*lay_out)(struct page *page, const json_t *data);
} kinds[PAGE_KINDS] = {
    [PAGE_SCORES] = {N_("Scores"), read_scores, lay_out_scores},
    [PAGE_LADDER] = {N_("The ladder"), read_ladder, lay_out_ladder},
    [PAGE_RECENT] = {N_("Recent matches and runs"), read_recent, lay_out_recent},
    [PAGE_DAYS] = {N_("Past dailies"), read_days, lay_out_days},
    [PAGE_DAY] = {NULL, dailies_day, lay_out_day},
    [PAGE_PLAYER] = {NULL, profile_read, lay_out_player},
    [PAGE_RESULT] = {NULL, listings_result, lay_out_result},
};

void public_pages_apply(struct page *page, enum page_kind kind, json_t *data)
{
    *page = (struct page){.data = data};
    if (kinds[kind].title)
        text_format(page->title, sizeof page->title, "%s", _(kinds[kind].title));
    kinds[kind].lay_out(page, data);
}

void public_pages_read(struct page *page, struct database *database, struct page_link link)
{
    public_pages_apply(page, link.kind, kinds[link.kind].read(database, link.key));
}

bool public_pages_load(struct page *page, struct page_link link, struct error *error)
{
    struct database *database = database_open(DATABASE_BRIEFLY);

    public_pages_read(page, database, link);
    if (database_close(database, error))
        return true;
    page_free(page);
    return false;
}
