#include "room/client/seat_token.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "os/entropy.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char folder[] = "tickets";

/* A token's file, as read. */
struct token_file {
    char name[PRIVATE_STORE_NAME_SIZE], token[TOKEN_SIZE];
    bool same_name;
};

static bool read_file(const struct seat_token *seat_token, const char *file_name,
                      struct token_file *file)
{
    json_t *json = private_store_get(folder, file_name);
    const char *machine, *account, *name, *token;
    bool ours = json_unpack(json, "{ss ss ss ss}", "machine", &machine, "owner", &account, "name",
                            &name, "token", &token) == 0 &&
                strcasecmp(machine, ssh_target_machine(seat_token->target)) == 0 &&
                strcmp(account, seat_token->account) == 0;

    if (ours) {
        text_format(file->name, sizeof file->name, "%s", file_name);
        text_format(file->token, sizeof file->token, "%s", token);
        file->same_name = text_same(name, seat_token->name);
    }
    json_decref(json);
    return ours;
}

/* Lists the token files of rooms with this code, the newest first. */
static struct private_file *list_files(const char *code, size_t *count)
{
    char prefix[PRIVATE_STORE_NAME_SIZE];

    text_format(prefix, sizeof prefix, "%s-", code);
    return private_store_list(folder, prefix, count);
}

static int read_files(const struct seat_token *seat_token, struct token_file files[MAX_SEATS])
{
    size_t count;
    int found = 0;
    struct private_file *listed = list_files(seat_token->code, &count);

    for (size_t i = 0; i < count && found < MAX_SEATS; i++)
        found += read_file(seat_token, listed[i].name, &files[found]);
    free(listed);
    return found;
}

static bool lock_file(struct append_file *lock, const char *file, struct error *error)
{
    char path[PATH_SIZE];

    return private_store_path(path, folder, file, error) && append_file_open(lock, path, error);
}

static bool in_use(const char *file)
{
    struct append_file lock;
    struct error ignored;

    if (!lock_file(&lock, file, &ignored))
        return true;
    append_file_close(&lock);
    return false;
}

void seat_token_find(const struct seat_token *seat_token, bool named, char token[TOKEN_SIZE],
                     char spare[TOKEN_SIZE])
{
    struct token_file files[MAX_SEATS];
    int count = read_files(seat_token, files), best = 0;

    *token = *spare = '\0';
    for (int i = 0; i < count; i++) {
        const struct token_file *file = &files[i];
        bool idle = !in_use(file->name);
        int claim = file->same_name ? named + 2 * idle : !named && idle;

        if (claim > best) {
            best = claim;
            memcpy(token, file->token, TOKEN_SIZE);
        }
        if (!named && !*spare && (file->same_name || count == 1))
            memcpy(spare, file->token, TOKEN_SIZE);
    }
}

bool seat_token_recall(const char *code, struct ssh_target *target)
{
    size_t count;
    struct private_file *listed = list_files(code, &count);
    struct error ignored;
    bool found = false;

    for (size_t i = 0; i < count && !found; i++) {
        json_t *json = private_store_get(folder, listed[i].name);
        const char *machine, *host = NULL, *program = ""; /* release 1.0 wrote only `machine` */

        found = json_unpack(json, "{ss s?s s?s}", "machine", &machine, "host", &host, "program",
                            &program) == 0 &&
                !json_object_get(json, "closed") && !in_use(listed[i].name) &&
                ssh_target_read_host(target, host ? host : machine, &ignored);
        text_format(target->program, sizeof target->program, "%s", program);
        json_decref(json);
    }
    free(listed);
    return found;
}

void seat_token_note_closed(const char *code)
{
    size_t count;
    struct private_file *listed = list_files(code, &count);
    struct error ignored;

    for (size_t i = 0; i < count; i++) {
        json_t *json = private_store_get(folder, listed[i].name);

        if (json_object_set_new(json, "closed", json_true()) == 0)
            private_store_put(folder, listed[i].name, json_incref(json), &ignored);
        json_decref(json);
    }
    free(listed);
}

bool seat_token_keep(struct seat_token *seat_token, const char *token, struct error *error)
{
    struct token_file files[MAX_SEATS];
    char file[PRIVATE_STORE_NAME_SIZE];

    seat_token_release(seat_token, false);
    text_format(file, sizeof file, "%s-%08X", seat_token->code, entropy_seed());
    for (int i = read_files(seat_token, files) - 1; i >= 0; i--)
        if (strcmp(files[i].token, token) == 0)
            memcpy(file, files[i].name, sizeof file);

    /* Written anew, so that the lock is ours though an old client still holds its own. */
    json_t *json =
        json_pack("{ss ss ss ss ss ss}", "machine", ssh_target_machine(seat_token->target), "host",
                  seat_token->target->host, "program", seat_token->target->program, "owner",
                  seat_token->account, "name", seat_token->name, "token", token);
    if (!private_store_put(folder, file, json, error) || !lock_file(&seat_token->lock, file, error))
        return false;
    memcpy(seat_token->file, file, sizeof file);
    return true;
}

void seat_token_release(struct seat_token *seat_token, bool forget)
{
    if (!*seat_token->file)
        return;
    if (forget)
        private_store_remove(folder, seat_token->file);
    append_file_close(&seat_token->lock);
    *seat_token->file = '\0';
}
