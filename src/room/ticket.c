#include "room/ticket.h"

#include "base/text.h"
#include "os/entropy.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char drawer[] = "tickets";

/* A ticket's file, as read. */
struct stub {
    char file[DRAWER_NAME_SIZE], token[TOKEN_SIZE];
    bool same_name;
};

static bool read_stub(const struct ticket *ticket, const char *file, struct stub *stub)
{
    json_t *json = drawer_get(drawer, file);
    const char *machine, *owner, *name, *token;
    bool ours = json_unpack(json, "{ss ss ss ss}", "machine", &machine, "owner", &owner, "name",
                            &name, "token", &token) == 0 &&
                strcasecmp(machine, route_machine(ticket->route)) == 0 &&
                strcmp(owner, ticket->owner) == 0;

    if (ours) {
        text_format(stub->file, sizeof stub->file, "%s", file);
        text_format(stub->token, sizeof stub->token, "%s", token);
        stub->same_name = strcasecmp(name, ticket->name) == 0;
    }
    json_decref(json);
    return ours;
}

/* The newest first. */
static int read_stubs(const struct ticket *ticket, struct stub stubs[MAX_PLAYERS])
{
    char prefix[DRAWER_NAME_SIZE];
    size_t count;
    int found = 0;

    text_format(prefix, sizeof prefix, "%s-", ticket->code);

    struct paper *papers = drawer_list(drawer, prefix, &count);
    for (size_t i = 0; i < count && found < MAX_PLAYERS; i++)
        found += read_stub(ticket, papers[i].name, &stubs[found]);
    free(papers);
    return found;
}

static bool lock_file(struct ledger *lock, const char *file, struct error *error)
{
    char path[PATH_SIZE];

    return drawer_path(path, drawer, file, error) && ledger_open(lock, path, error);
}

static bool in_use(const struct stub *stub)
{
    struct ledger lock;
    struct error ignored;

    if (!lock_file(&lock, stub->file, &ignored))
        return true;
    ledger_close(&lock);
    return false;
}

void ticket_find(const struct ticket *ticket, bool named, char token[TOKEN_SIZE],
                 char spare[TOKEN_SIZE])
{
    struct stub stubs[MAX_PLAYERS];
    int count = read_stubs(ticket, stubs), best = 0;

    *token = *spare = '\0';
    for (int i = 0; i < count; i++) {
        const struct stub *stub = &stubs[i];
        bool idle = !in_use(stub);
        int claim = stub->same_name ? named + 2 * idle : !named && idle;

        if (claim > best) {
            best = claim;
            memcpy(token, stub->token, TOKEN_SIZE);
        }
        if (!named && !*spare && (stub->same_name || count == 1))
            memcpy(spare, stub->token, TOKEN_SIZE);
    }
}

bool ticket_keep(struct ticket *ticket, const char *token, struct error *error)
{
    struct stub stubs[MAX_PLAYERS];
    char file[DRAWER_NAME_SIZE];

    ticket_release(ticket, false);
    text_format(file, sizeof file, "%s-%08X", ticket->code, entropy_seed());
    for (int i = read_stubs(ticket, stubs) - 1; i >= 0; i--)
        if (strcmp(stubs[i].token, token) == 0)
            memcpy(file, stubs[i].file, sizeof file);

    /* Written anew, so that the lock is ours though an old client still hangs on to its own. */
    json_t *json = json_pack("{ss ss ss ss}", "machine", route_machine(ticket->route), "owner",
                             ticket->owner, "name", ticket->name, "token", token);
    if (!drawer_put(drawer, file, json, error) || !lock_file(&ticket->lock, file, error))
        return false;
    memcpy(ticket->file, file, sizeof file);
    return true;
}

void ticket_release(struct ticket *ticket, bool forget)
{
    if (!*ticket->file)
        return;
    if (forget)
        drawer_remove(drawer, ticket->file);
    ledger_close(&ticket->lock);
    *ticket->file = '\0';
}
