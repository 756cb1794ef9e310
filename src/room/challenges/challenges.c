#include "room/challenges/challenges.h"

#include "base/text.h"
#include "base/translate.h"
#include "game/content.h"
#include "host/identity/members.h"
#include "host/results/deadlines.h"
#include "host/rows.h"
#include "library/store.h"
#include "os/calendar.h"
#include "os/entropy.h"
#include "os/file.h"
#include "room/replay_id.h"
#include "room/secret.h"
#include "room/transport/directory.h"

#include <string.h>
#include <unistd.h>

/* How long a challenge stands, and how long one that was declined keeps another from being made. */
enum { LIVE_SECONDS = 3600, BY_DAYS_SECONDS = 7 * DAY_SECONDS, DECLINED_SECONDS = DAY_SECONDS };

bool challenges_find_visitor(char id[LABEL_SIZE], char name[NAME_SIZE], const char *typed,
                             struct error *error)
{
    struct database *database = database_open(DATABASE_PATIENTLY);
    char trimmed[NAME_SIZE];

    text_trim(trimmed, sizeof trimmed, typed);
    members_find(database, id, trimmed);
    members_public_name(database, name, id);
    if (!*name)
        database_refuse(database, _("nobody here has the name '%.60s'"), trimmed);
    return database_close(database, error);
}

json_t *challenges_suggest(const char *id, int limit)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    struct error ignored;
    json_t *rows = database_rows(
        database,
        "SELECT name, CAST(round(rating) AS INTEGER) AS rating FROM visitors v WHERE duels > 0 AND "
        "name NOT NULL AND id != ? AND " NOT_BANNED " ORDER BY last_seen DESC LIMIT ?",
        "si", id, limit);

    return database_close_with(database, rows, &ignored);
}

/* Opens the database for writing, with no challenge in it that has lapsed. */
static struct database *open_challenges(void)
{
    struct database *database = database_open(DATABASE_PATIENTLY);

    database_begin(database);
    database_run(database, "DELETE FROM challenges WHERE expires <= ?", "l",
                 (long long)calendar_now());
    return database;
}

/* Fails the database unless the visitor `own` can take on another duel, with `other` or with "". */
static void require_able(struct database *database, const char *own, const char *other)
{
    char name[NAME_SIZE];

    members_public_name(database, name, own);
    if (!*name)
        database_refuse(database, _("a challenge needs a name: choose one first"));
    if (strcmp(own, other) == 0)
        database_refuse(database, _("a duel takes two, and that is you"));
    if (pairing_count_unfinished(own) >= MAX_PAIRINGS)
        database_refuse(database, _("you have as many matches going on as this host allows (%d)"),
                        MAX_PAIRINGS);
    members_public_name(database, name, other);
    if (*other && !*name)
        database_refuse(database, _("that player is no longer here"));
}

/*
 * A duel by days has one round. Between two rounds both players shop, and whoever did so last
 * might then have to wait a day for the other to open the next.
 */
static struct game *new_game(struct database *database, const struct pairing *pairing,
                             struct error *error)
{
    struct header header;

    header_init(&header);
    header.seat_count = PAIRED_SLOTS;
    header.map_seed = entropy_seed();
    header_set_date(&header, calendar_now());
    content_builtin_rules(&header, CONTENT_USUAL_RULES);
    content_usual_rounds(&header);
    if (pairing->terms.days)
        header.rounds = 1;
    for (int slot = 0; slot < PAIRED_SLOTS; slot++)
        members_public_name(database, header.seats[slot].name, pairing->visitors[slot]);

    struct game *game = game_new(&header, error);
    header_free(&header);
    return game;
}

/* Makes the files of a pairing whose visitors and terms are set. The caller may alone write. */
static void pair(struct database *database, struct pairing *pairing)
{
    char path[PATH_SIZE];
    struct error error;
    struct game *game = new_game(database, pairing, &error);

    do
        secret_new_code(pairing->code);
    while (pairing_journal_path(path, pairing->code) &&
           (access(path, F_OK) == 0 || directory_is_open(pairing->code)));
    if (game)
        room_replay_id(pairing->id, pairing->code, &game->header);
    if (!database_failed(database) &&
        !(game && file_make_parents(path, &error) && store_record(game, path, &error) &&
          deadlines_begin(pairing, game, &error))) {
        pairing_remove(pairing);
        database_refuse(database, _("this host cannot keep another match just now"));
    }
    game_free(game);
}

/* Accepts a challenge that was made to `opponent`. Returns false if there is none. */
static bool take_up(struct database *database, const char *challenger, const char *opponent,
                    const char *accepter, char code[CODE_SIZE])
{
    json_t *rows = database_rows(database,
                                 "SELECT rated, days FROM challenges WHERE challenger = ? AND "
                                 "opponent = ? AND NOT declined",
                                 "ss", challenger, opponent);
    struct pairing pairing = {0};
    int rated;
    bool found = json_unpack(rows, "[{si si}]", "rated", &rated, "days", &pairing.terms.days) == 0;

    json_decref(rows);
    if (!found)
        return false;
    pairing.terms.rated = rated;
    text_format(pairing.visitors[CHALLENGER], LABEL_SIZE, "%s", challenger);
    text_format(pairing.visitors[ACCEPTER], LABEL_SIZE, "%s", accepter);
    if (pairing_count_unfinished(challenger) >= MAX_PAIRINGS)
        database_refuse(database, _("that player has as many matches as this host allows (%d)"),
                        MAX_PAIRINGS);
    database_run(database, "DELETE FROM challenges WHERE challenger = ? AND opponent = ?", "ss",
                 challenger, opponent);
    if (!database_failed(database))
        pair(database, &pairing);
    memcpy(code, pairing.code, CODE_SIZE);
    return true;
}

static void store_offer(struct database *database, const char *challenger, const char *opponent,
                        struct challenge_terms terms)
{
    if (database_number(database,
                        "SELECT declined FROM challenges WHERE challenger = ? AND opponent = ?",
                        "ss", challenger, opponent))
        database_refuse(database, _("that player has declined: you can ask again after a day"));
    if (database_number(database,
                        "SELECT count(*) FROM challenges WHERE challenger = ? AND opponent != ? "
                        "AND NOT declined",
                        "ss", challenger, opponent) >= MAX_CHALLENGES)
        database_refuse(database, _("you have as many challenges out as this host allows (%d)"),
                        MAX_CHALLENGES);
    database_run(database, "INSERT OR REPLACE INTO challenges VALUES (?, ?, ?, ?, ?, 0)", "ssiil",
                 challenger, opponent, terms.rated, terms.days,
                 (long long)calendar_now() + (terms.days ? BY_DAYS_SECONDS : LIVE_SECONDS));
}

bool challenges_offer(const char *challenger, const char *opponent, struct challenge_terms terms,
                      char code[CODE_SIZE], struct error *error)
{
    struct database *database = open_challenges();
    bool is_mutual = database_number(database,
                                     "SELECT count(*) FROM challenges WHERE challenger = ? AND "
                                     "opponent = ? AND rated = ? AND days = ?",
                                     "ssii", opponent, challenger, terms.rated, terms.days);

    *code = '\0';
    require_able(database, challenger, opponent);
    if (!is_mutual || !take_up(database, opponent, challenger, challenger, code))
        store_offer(database, challenger, opponent, terms);
    return database_close(database, error);
}

bool challenges_accept(const char *challenger, const char *accepter, char code[CODE_SIZE],
                       struct error *error)
{
    struct database *database = open_challenges();

    require_able(database, accepter, challenger);
    if (!take_up(database, challenger, accepter, accepter, code) &&
        !take_up(database, challenger, "", accepter, code))
        database_refuse(database, _("that player has no challenge for you"));
    return database_close(database, error);
}

bool challenges_decline(const char *challenger, const char *opponent, struct error *error)
{
    struct database *database = open_challenges();

    if (!database_run(database,
                      "UPDATE challenges SET declined = 1, expires = ? WHERE challenger = ? AND "
                      "opponent = ? AND NOT declined",
                      "lss", (long long)calendar_now() + DECLINED_SECONDS, challenger, opponent))
        database_refuse(database, _("that player has no challenge for you"));
    return database_close(database, error);
}

bool challenges_withdraw(const char *challenger, const char *opponent, struct error *error)
{
    struct database *database = open_challenges();

    if (!database_run(
            database,
            "DELETE FROM challenges WHERE challenger = ? AND opponent = ? AND NOT declined", "ss",
            challenger, opponent))
        database_refuse(database, _("you have no such challenge"));
    return database_close(database, error);
}
