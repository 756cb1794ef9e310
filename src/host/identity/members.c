#include "host/identity/members.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/identity/guests.h"
#include "host/identity/name.h"
#include "host/pairing.h"
#include "host/rows.h"
#include "host/visitor.h"
#include "host/visitor_home.h"
#include "os/calendar.h"

#include <ctype.h>
#include <string.h>

/* A home has a copy of its visitor's name, for when the database cannot be read. */
static void read_name(struct database *database, const char *id, char name[NAME_SIZE])
{
    database_text(database, name, NAME_SIZE, "SELECT name FROM visitors WHERE id = ?", "s", id);
    if (visitor_id_is_guest(id))
        text_format(name, NAME_SIZE, "%s", GUEST_NAME);
    else if (database_failed(database))
        visitor_home_name(name, id);
}

struct member members_look_up(void)
{
    const struct visitor *visitor = visitor_current();
    struct database *database = database_open(DATABASE_BRIEFLY);
    struct member member;
    struct error ignored;

    read_name(database, visitor->id, member.name);
    member.watchable = !database_number(database, "SELECT NOT watchable FROM visitors WHERE id = ?",
                                        "s", visitor->id);
    member.known = database_close(database, &ignored);
    return member;
}

void members_enter(struct database *database, const char *id, const char *key_id,
                   const char *fingerprint)
{
    database_run(database, "INSERT OR IGNORE INTO visitors (id) VALUES (?)", "s", id);
    /* A key with no fingerprint can still be banned, by its folder's name. */
    database_run(database, "INSERT OR REPLACE INTO keys VALUES (?, ?, ?)", "sss", key_id,
                 *fingerprint ? fingerprint : key_id, id);
}

/* Opens the database for writing, with this visitor in it. For a guest it fails. */
static struct database *open_as_visitor(int patience)
{
    const struct visitor *visitor = visitor_current();
    struct database *database = database_open(patience);
    struct error refusal;

    if (!guests_keep_out(&refusal))
        database_refuse(database, "%s", refusal.text);
    database_begin(database);
    if (visitor)
        members_enter(database, visitor->id, visitor->key_id, visitor->fingerprint);
    return database;
}

void members_note_visit(void)
{
    struct database *database = open_as_visitor(DATABASE_BRIEFLY);
    char name[NAME_SIZE];
    struct error ignored;

    read_name(database, visitor_current()->id, name);
    if (*name)
        visitor_home_keep_name(visitor_current()->id, name);
    database_run(database, "INSERT OR IGNORE INTO logs SELECT ?1 WHERE ?1 != ''", "s",
                 visitor_current()->log);
    database_run(database,
                 "UPDATE visitors SET visits = visits + 1, last_seen = ?1, first_seen = "
                 "ifnull(first_seen, ?1) WHERE id = ?2",
                 "ls", (long long)calendar_now(), visitor_current()->id);
    database_count(database, "visits", 1);
    database_close(database, &ignored);
}

void members_find(struct database *database, char id[LABEL_SIZE], const char *name)
{
    /* Beside max(), SQLite takes `id` from the row that has the maximum. */
    database_text(database, id, LABEL_SIZE,
                  "SELECT CASE WHEN max(name = ?1) OR count(*) = 1 THEN id END FROM visitors "
                  "WHERE (folded = fold(?1) OR look = look(?1)) AND fold(name) = fold(?1)",
                  "s", name);
}

void members_public_name(struct database *database, char name[NAME_SIZE], const char *id)
{
    database_text(database, name, NAME_SIZE,
                  "SELECT name FROM visitors v WHERE id = ? AND " NOT_BANNED, "s", id);
}

void members_store_name(struct database *database, const char *id, const char *name)
{
    database_run(database,
                 "UPDATE visitors SET name = ?1, look = look(?1), folded = NULL WHERE id = ?2",
                 "ss", name, id);
    database_run(database, "UPDATE OR IGNORE visitors SET folded = fold(name) WHERE id = ?", "s",
                 id);
}

static bool is_like_anothers(struct database *database, const char *id, const char *name)
{
    return database_number(
               database,
               "SELECT count(*) FROM visitors WHERE (folded = fold(?1) OR look = look(?1)) "
               "AND id != ?2",
               "ss", name, id) > 0;
}

/* Fails the database unless a visitor may take a name that is new to them. */
static void require_free(struct database *database, const char *id, const char *name)
{
    if (name_is_reserved(name))
        database_refuse(database, _("the name %s is reserved"), name);
    if (is_like_anothers(database, id, name))
        database_refuse(database, _("the name %s is taken, or looks like one that is"), name);
}

bool members_name(const char *id, const char *typed, struct error *error)
{
    char name[NAME_SIZE], own[NAME_SIZE];

    if (!name_read(name, typed, error))
        return false;

    struct database *database = open_as_visitor(DATABASE_PATIENTLY);
    read_name(database, id, own);
    if (strcmp(own, name) != 0)
        require_free(database, id, name);
    database_run(database,
                 "INSERT OR IGNORE INTO former_names SELECT id, name FROM visitors WHERE id = ? "
                 "AND name != ?",
                 "ss", id, name);
    members_store_name(database, id, name);
    if (!database_close(database, error))
        return false;
    visitor_home_keep_name(id, name);

    /* A name that is only in the write-ahead log would be free again if that file were lost. */
    struct error ignored;
    database = database_open(DATABASE_BRIEFLY);
    database_checkpoint(database);
    database_close(database, &ignored);
    return true;
}

void members_vet_name(const char *id, char name[NAME_SIZE])
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    char own[NAME_SIZE];
    struct error ignored;

    read_name(database, id, own);
    if (!*own)
        require_free(database, id, name);
    if (*own || database_failed(database))
        text_format(name, NAME_SIZE, "%s", *own ? own : GUEST_NAME);
    database_close(database, &ignored);
}

bool members_is_anothers_name(const char *id, const char *name)
{
    struct database *database = database_open(DATABASE_BRIEFLY);
    char own[NAME_SIZE];
    struct error ignored;

    read_name(database, id, own);

    bool anothers = strcmp(own, name) != 0 && is_like_anothers(database, id, name);
    database_close(database, &ignored);
    return anothers;
}

bool members_set_watchable(bool watchable, struct error *error)
{
    struct database *database = open_as_visitor(DATABASE_PATIENTLY);

    database_run(database, "UPDATE visitors SET watchable = ? WHERE id = ?", "is", watchable,
                 visitor_current()->id);
    return database_close(database, error);
}

static void plain_code(char code[SECRET_SIZE], const char *typed)
{
    *code = '\0';
    for (; *typed; typed++)
        if (isalnum((unsigned char)*typed))
            text_append(code, SECRET_SIZE, "%c", toupper((unsigned char)*typed));
}

bool members_offer_link(const char *code, struct error *error)
{
    struct database *database = open_as_visitor(DATABASE_PATIENTLY);
    char plain[SECRET_SIZE];

    plain_code(plain, code);
    database_run(database, "INSERT OR REPLACE INTO links VALUES (?, ?, ?)", "ssl",
                 visitor_current()->id, plain, (long long)calendar_now() + LINK_MINUTES * 60LL);
    return database_close(database, error);
}

bool members_redeem_link(const char *typed, struct error *error)
{
    const struct visitor *visitor = visitor_current();
    struct database *database = open_as_visitor(DATABASE_PATIENTLY);
    char code[SECRET_SIZE], id[LABEL_SIZE];
    struct error cause;

    plain_code(code, typed);
    database_text(database, id, sizeof id,
                  "SELECT visitor FROM links WHERE code = ? AND expires > ?", "sl", code,
                  (long long)calendar_now());
    if (!*id)
        database_refuse(database, _("that code is wrong, used or out of date"));
    if (strcmp(id, visitor->id) == 0)
        database_refuse(database, _("give that code from your other key"));
    if (database_number(database,
                        "SELECT count(*) + (SELECT count(*) FROM solvers WHERE visitor = ?1) FROM "
                        "players WHERE visitor = ?1",
                        "s", visitor->id) > 0 ||
        database_number(database, "SELECT count(*) FROM keys WHERE visitor = ?", "s", visitor->id) >
            1)
        database_refuse(
            database, _("this key has results or other keys of its own, which linking would lose"));
    if (pairing_count_unfinished(visitor->id) > 0)
        database_refuse(database, _("this key has matches going on, which linking would lose"));
    database_run(database, "DELETE FROM links WHERE visitor IN (?, ?)", "ss", id, visitor->id);
    database_run(database,
                 "INSERT OR IGNORE INTO former_names SELECT ?1, name FROM former_names WHERE "
                 "visitor = ?2 UNION SELECT ?1, name FROM visitors WHERE id = ?2 AND name NOT NULL",
                 "ss", id, visitor->id);
    database_run(database, "DELETE FROM former_names WHERE visitor = ?", "s", visitor->id);
    database_run(database, "DELETE FROM visitors WHERE id = ?", "s", visitor->id);
    members_enter(database, id, visitor->key_id, visitor->fingerprint);
    if (!database_failed(database) && !visitor_home_link(visitor->key_id, id, &cause))
        database_refuse(database, _("the key could not be linked"));
    return database_close(database, error);
}
