/*
 * Which files a site has. Most of a large site is the pages of results and of players, so each of
 * those is read only if its stamp has changed. One query gives the stamps of all results, and a
 * page that lists results adds theirs to its own. Every other file is made anew, and is its own
 * stamp.
 */
#include "host/site/site.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "history/digest.h"
#include "host/pages/public_pages.h"
#include "host/results/listings.h"
#include "host/results/results.h"
#include "host/rows.h"
#include "host/site/feed.h"
#include "host/site/site_page.h"
#include "host/site/style.h"
#include "library/store.h"
#include "os/append_file.h"
#include "os/calendar.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BEST_SHOTS = 6, WEEK_DAYS = 7, FEED_ENTRIES = 50, RESULTS_A_PAGE = 100, LATEST_RESULTS = 8 };

struct site {
    const struct site_options *options;
    struct staging staging;
    struct database *database;
    uint64_t salt; /* the stamp of all that every page depends on */
    json_t *shots; /* those of listings_best_shots() that have a GIF, whose path is their "file" */
};

/* A file's text, while it is being made. */
struct draft {
    FILE *out;
    char *text;
    size_t size;
};

static uint64_t stamp_of(const char *text)
{
    return digest_bytes(0, text, strlen(text));
}

static uint64_t stamp_in(const json_t *row)
{
    return stamp_of(row_text(row, "stamp"));
}

static FILE *begin_draft(struct draft *draft)
{
    return draft->out = xopen_memstream(&draft->text, &draft->size);
}

/* With a `stamp` of 0 the text is its own stamp, and is written only if it has changed. */
static void end_draft(struct site *site, struct draft *draft, const char *name, uint64_t stamp)
{
    fclose(draft->out);
    if (stamp || !staging_keep(&site->staging, name, stamp_of(draft->text)))
        staging_write(&site->staging, name, stamp ? stamp : stamp_of(draft->text), draft->text);
    free(draft->text);
}

/* Writes a page and frees it. `stamp` is as for end_draft(). */
static void write_page(struct site *site, struct site_page *sheet, struct page *page,
                       uint64_t stamp)
{
    struct draft draft;

    sheet->options = site->options;
    site_page_print(begin_draft(&draft), sheet, page);
    end_draft(site, &draft, sheet->path, stamp);
    page_free(page);
}

/* Writes the page of a link, unless it is there with a `stamp` other than 0. */
static void offer_page(struct site *site, struct page_link link, const char *clip, uint64_t stamp)
{
    struct site_page sheet = {.clip = clip};
    struct page page;

    html_page_path(sheet.path, link);
    if (stamp && staging_keep(&site->staging, sheet.path, stamp))
        return;
    public_pages_read(&page, site->database, link);
    write_page(site, &sheet, &page, stamp);
}

/* Returns false if the shot's replay cannot be read, as when the archive has just dropped it. */
static bool offer_shot(struct site *site, json_t *shot, site_filmer *film)
{
    char name[HTML_PATH_SIZE], path[PATH_SIZE];
    uint64_t stamp = stamp_of(PACKAGE_VERSION);
    struct error error;

    html_path(name, "shots", row_text(shot, "id"), "gif");
    json_object_set_new(shot, "file", json_string(name));
    if (staging_keep(&site->staging, name, stamp))
        return true;

    struct game *game =
        results_archive_path(path, row_text(shot, "id")) ? store_load(path, &error, &error) : NULL;
    if (!game)
        return false;
    staging_add(&site->staging, path, name, stamp);
    if (!film(game, row_number(shot, "turn"), path, &error))
        staging_fail(&site->staging, &error);
    game_free(game);
    return true;
}

static void write_shots(struct site *site, site_filmer *film)
{
    time_t since = calendar_now() - (time_t)WEEK_DAYS * DAY_SECONDS;
    json_t *shots = listings_best_shots(site->database, since, BEST_SHOTS), *shot;
    size_t i;

    site->shots = json_array();
    json_array_foreach (shots, i, shot)
        if (offer_shot(site, shot, film))
            json_array_append(site->shots, shot);
    json_decref(shots);
}

static const char *clip_of(const struct site *site, const char *id)
{
    const json_t *shot;
    size_t i;

    json_array_foreach (site->shots, i, shot)
        if (strcmp(row_text(shot, "id"), id) == 0)
            return row_text(shot, "file");
    return NULL;
}

/* Each public result, the oldest first: its "id", "visitors", and a "stamp" of what may change. */
static json_t *read_stamps(struct database *database)
{
    return database_rows(database,
                         "SELECT r.id, group_concat(p.visitor, ' ') AS visitors, "
                         "printf('%s %d %d %d %s', r.id, ended, void, bytes IS NULL, group_concat("
                         "printf('%s %d %d %f %f', " PLAYER_NAME
                         ", v.name IS NULL, won, p.rating, change))) "
                         "AS stamp FROM results r CROSS JOIN players p ON p.result = r.id "
                         "LEFT JOIN visitors v ON v.id = p.visitor "
                         "WHERE " IS_LISTED " GROUP BY ended, r.rowid ORDER BY ended, r.rowid",
                         "l", (long long)calendar_now());
}

static void write_results(struct site *site, const json_t *results)
{
    const json_t *result;
    size_t i;

    json_array_foreach (results, i, result) {
        const char *id = row_text(result, "id"), *clip = clip_of(site, id);

        offer_page(site, (struct page_link){PAGE_RESULT, id}, clip,
                   site->salt + stamp_in(result) + (clip ? stamp_of(clip) : 0));
    }
}

/* Lists are numbered from the oldest, so that only the last, which is number `count`, grows. */
static void list_path(char path[HTML_PATH_SIZE], int number, int count)
{
    *path = '\0';
    if (number == count)
        html_page_path(path, (struct page_link){PAGE_RECENT, ""});
    else if (number >= 1 && number < count)
        text_format(path, HTML_PATH_SIZE, "older/%d.html", number);
}

static void write_list(struct site *site, const json_t *results, int number, int count)
{
    size_t first = (size_t)(number - 1) * RESULTS_A_PAGE,
           end = number == count ? json_array_size(results) : first + RESULTS_A_PAGE;
    struct site_page sheet = {0};
    struct page page;

    list_path(sheet.path, number, count);
    list_path(sheet.older, number - 1, count);
    list_path(sheet.newer, number + 1, count);

    uint64_t stamp = site->salt + stamp_of(sheet.older) + stamp_of(sheet.newer);
    for (size_t i = first; i < end; i++)
        stamp += stamp_in(json_array_get(results, i));
    if (staging_keep(&site->staging, sheet.path, stamp))
        return;

    json_t *rows = json_array();
    while (end-- > first)
        json_array_append_new(
            rows, listings_result(site->database, row_text(json_array_get(results, end), "id")));
    public_pages_apply(&page, PAGE_RECENT, rows);
    write_page(site, &sheet, &page, stamp);
}

/* An object that has, for the ID of each visitor, the sum of the stamps of their results. */
static json_t *sum_by_visitor(const json_t *results)
{
    json_t *sums = json_object(), *result;
    size_t i;

    json_array_foreach (results, i, result) {
        char *visitors = xstrdup(row_text(result, "visitors")), *rest;

        for (char *id = strtok_r(visitors, " ", &rest); id; id = strtok_r(NULL, " ", &rest)) {
            uint64_t sum =
                (uint64_t)json_integer_value(json_object_get(sums, id)) + stamp_in(result);

            json_object_set_new(sums, id, json_integer((json_int_t)sum));
        }
        free(visitors);
    }
    return sums;
}

/* Whoever has only visited, or played in private, has no page. */
static void write_players(struct site *site, const json_t *results)
{
    json_t *sums = sum_by_visitor(results), *player;
    json_t *players = database_rows(
        site->database,
        "SELECT id, name, printf('%s %f %f %d %d %d %s %d', name, rating, deviation, opponents, "
        "duels, wins, best_score, (SELECT count(*) FROM solvers WHERE visitor = v.id)) AS stamp "
        "FROM visitors v WHERE name != '" GUEST_NAME "' AND " NOT_BANNED " AND (duels > 0 "
        "OR EXISTS (SELECT 1 FROM solvers WHERE visitor = v.id) "
        "OR EXISTS (SELECT 1 FROM players CROSS JOIN results r ON r.id = result "
        "WHERE visitor = v.id AND public_at IS NOT NULL))",
        "");
    size_t i;

    json_array_foreach (players, i, player) {
        const char *id = row_text(player, "id");
        uint64_t stamp =
            site->salt + stamp_in(player) + (uint64_t)json_integer_value(json_object_get(sums, id));
        struct site_page sheet = {0};
        struct page page;

        html_page_path(sheet.path, (struct page_link){PAGE_PLAYER, row_text(player, "name")});
        if (staging_keep(&site->staging, sheet.path, stamp))
            continue;
        public_pages_apply(&page, PAGE_PLAYER, profile_of(site->database, id));
        write_page(site, &sheet, &page, stamp);
    }
    json_decref(players);
    json_decref(sums);
}

static void write_days(struct site *site)
{
    struct site_page sheet = {0};
    struct page_link link = {PAGE_DAYS, ""};
    struct page page;
    const json_t *day;
    size_t i;

    public_pages_read(&page, site->database, link);
    json_array_foreach (page.data, i, day)
        offer_page(site, (struct page_link){PAGE_DAY, row_text(day, "day")}, NULL, 0);
    html_page_path(sheet.path, link);
    write_page(site, &sheet, &page, 0);
}

static void write_front(struct site *site)
{
    struct site_page sheet = {.options = site->options};
    struct page_link link = {PAGE_SCORES, ""};
    struct page scores, latest;
    struct draft draft;

    html_page_path(sheet.path, link);
    public_pages_read(&scores, site->database, link);
    public_pages_apply(&latest, PAGE_RECENT, listings_recent(site->database, LATEST_RESULTS));
    site_page_print_front(begin_draft(&draft), &sheet, &scores, &latest, site->shots);
    end_draft(site, &draft, sheet.path, 0);
    page_free(&scores);
    page_free(&latest);
}

static void write_files(struct site *site, site_filmer *film)
{
    json_t *results = read_stamps(site->database),
           *latest = listings_recent(site->database, FEED_ENTRIES);
    int lists = max((int)json_array_size(results) / RESULTS_A_PAGE, 1);
    struct draft draft;

    write_shots(site, film);
    write_results(site, results);
    for (int number = 1; number <= lists; number++)
        write_list(site, results, number, lists);
    write_players(site, results);
    write_days(site);
    offer_page(site, (struct page_link){PAGE_LADDER, ""}, NULL, 0);
    write_front(site);
    feed_print(begin_draft(&draft), site->options, latest);
    end_draft(site, &draft, FEED_FILE, 0);
    style_print(begin_draft(&draft));
    end_draft(site, &draft, STYLE_FILE, 0);
    json_decref(results);
    json_decref(latest);
    json_decref(site->shots);
}

static bool write_site(struct site *site, const char *folder, site_filmer *film,
                       struct error *error)
{
    char salt[PATH_SIZE];

    if (!staging_begin(&site->staging, folder, error))
        return false;
    text_format(salt, sizeof salt, "%s\n%s\n%s\n%s", PACKAGE_VERSION, translate_language(),
                site->options->title, site->options->address);
    site->salt = stamp_of(salt);
    site->database = database_open(DATABASE_PATIENTLY);
    database_run(site->database, "PRAGMA cache_size = -65536", ""); /* KiB: it reads all, often */
    /* A transaction that only reads sees one moment's records, and locks nobody out. */
    database_run(site->database, "BEGIN", "");
    write_files(site, film);
    if (!database_close(site->database, error))
        staging_fail(&site->staging, error);
    return staging_end(&site->staging, error);
}

/*
 * The account's list of its sites: for each folder, an array of its title, its address and its
 * language. Whoever holds the list is the only one to write a site.
 */
struct site_list {
    char path[PATH_SIZE];
    json_t *sites;
    int lock;
};

static bool take_list(struct site_list *list, struct error *error)
{
    char lock[PATH_SIZE];

    if (!dirs_path(list->path, DIR_STATE, "sites.json", error) ||
        !dirs_path(lock, DIR_STATE, "sites.lock", error) || !file_make_parents(lock, error))
        return false;
    list->lock = append_file_await(lock);
    if (list->lock < 0)
        return file_error(error, lock);
    list->sites = json_load_file(list->path, 0, NULL);
    list->sites = list->sites ? list->sites : json_object();
    return true;
}

static void release_list(struct site_list *list)
{
    json_decref(list->sites);
    close(list->lock);
}

bool site_write(const char *folder, const struct site_options *options, site_filmer *film,
                struct staging_counts *counts, struct error *error)
{
    struct site site = {.options = options};
    struct site_list list;

    if (!take_list(&list, error))
        return false;

    bool ok = write_site(&site, folder, film, error);
    if (ok) {
        json_object_set_new(
            list.sites, site.staging.folder,
            json_pack("[sss]", options->title, options->address, translate_language()));

        char *text = json_dumps(list.sites, JSON_COMPACT);
        ok = file_replace(list.path, text, strlen(text), error);
        free(text);
    }
    *counts = site.staging.counts;
    release_list(&list);
    return ok;
}

bool site_renew_all(site_filmer *film, struct error *error)
{
    char own_language[LABEL_SIZE];
    const char *folder, *language;
    struct site_options options;
    struct site_list list;
    struct error trouble;
    json_t *noted;
    bool ok = true;

    if (!take_list(&list, error))
        return false;
    text_format(own_language, sizeof own_language, "%s", translate_language());
    json_object_foreach (list.sites, folder, noted) {
        if (!staging_is_generated(folder) ||
            json_unpack(noted, "[sss]", &options.title, &options.address, &language) != 0)
            continue;
        translate_choose(language);
        if (!write_site(&(struct site){.options = &options}, folder, film, &trouble))
            ok = error_set(error, "%s", trouble.text);
    }
    translate_choose(own_language);
    release_list(&list);
    return ok;
}
