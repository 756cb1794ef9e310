#include "host/identity/keys.h"

#include "base/translate.h"
#include "host/database.h"
#include "host/quota.h"
#include "host/rows.h"
#include "host/visitor.h"
#include "host/visitor_home.h"

#include <string.h>

json_t *keys_list(struct error *error)
{
    const struct visitor *visitor = visitor_current();
    struct database *database = database_open(DATABASE_BRIEFLY);
    json_t *keys = database_rows(database,
                                 "SELECT fingerprint, max(id = ?) AS inUse FROM keys WHERE visitor "
                                 "= ? GROUP BY fingerprint ORDER BY inUse DESC, fingerprint",
                                 "ss", visitor->key_id, visitor->id);

    return database_close_with(database, rows_with_flag(keys, "inUse"), error);
}

/* Fails the database unless `typed` picks one of the visitor's keys, other than the one in use. */
static void find(struct database *database, char fingerprint[LABEL_SIZE], const char *typed)
{
    const struct visitor *visitor = visitor_current();

    database_text(database, fingerprint, LABEL_SIZE,
                  "SELECT min(fingerprint) FROM keys WHERE visitor = ?1 AND ?2 != '' AND 1 IN "
                  "(instr(fingerprint, ?2), instr(fingerprint, 'SHA256:' || ?2)) GROUP BY visitor "
                  "HAVING count(DISTINCT fingerprint) = 1",
                  "ss", visitor->id, typed);
    if (!*fingerprint)
        database_refuse(database,
                        _("'%.60s' is not the fingerprint of one of your keys (try: keys)"), typed);
    if (database_number(database, "SELECT fingerprint = ? FROM keys WHERE id = ?", "ss",
                        fingerprint, visitor->key_id))
        database_refuse(database, _("you are using that key: unlink it from another"));
}

bool keys_unlink(const char *typed, struct error *error)
{
    struct database *database = database_open(DATABASE_PATIENTLY);
    char id[LABEL_SIZE], fingerprint[LABEL_SIZE];
    struct error cause;
    const json_t *row;
    size_t i;

    memcpy(id, visitor_current()->id, sizeof id);
    database_begin(database);
    find(database, fingerprint, typed);

    /* A key and a certificate for it may have a folder each. */
    json_t *folders =
        database_rows(database, "SELECT id FROM keys WHERE visitor = ? AND fingerprint = ?", "ss",
                      id, fingerprint);
    database_run(database, "DELETE FROM keys WHERE visitor = ? AND fingerprint = ?", "ss", id,
                 fingerprint);
    database_run(database, "DELETE FROM links WHERE visitor = ?", "s", id);
    json_array_foreach (folders, i, row)
        if (!database_failed(database) && !visitor_home_unlink(row_text(row, "id"), &cause))
            database_refuse(database, _("the key could not be unlinked"));
    json_decref(folders);
    if (!database_close(database, error))
        return false;
    quota_hang_up(id);
    return true;
}
