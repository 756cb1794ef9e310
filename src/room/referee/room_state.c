#include "room/referee/room_state.h"

#include "base/hash.h"
#include "base/text.h"
#include "format/members.h"
#include "host/visitor.h"
#include "room/private_store.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Format 1 has no member "format", and is what releases up to 1.2 wrote. */
enum { STATE_FORMAT = 2 };

static const char folder[] = "charters";

/* A gate keeps a second copy for all its visitors. */
static const char *shared_folder(void)
{
    return visitor_current() ? visitor_current()->rooms_folder : NULL;
}

bool room_state_is_public(const struct room_state *state)
{
    return state->public || state->rated;
}

bool room_state_is_fixed(const struct room_state *state)
{
    return state->rated || state->paired;
}

const char *room_state_visitor(const struct room_state *state, int slot)
{
    const char *visitor = state->claims[slot].visitor;

    return strchr(visitor, '/') || visitor_id_is_guest(visitor) ? "" : visitor;
}

void room_state_set_clocks(struct room_state *state, const struct message *message)
{
    if (message->aim_time >= 0)
        state->aim_time = message->aim_time;
    if (message->shop_time >= 0)
        state->shop_time = message->shop_time;
    if (message->kind == MESSAGE_OPEN && message->stand_in != 0)
        state->stand_in = message->stand_in;
}

static void file_name(char name[PRIVATE_STORE_NAME_SIZE], const struct header *header)
{
    uint32_t hash = fnv_ended_text(FNV_OFFSET, header->date);

    for (int slot = 0; slot < header->seat_count; slot++)
        hash = fnv_ended_text(hash, header->seats[slot].name);
    text_format(name, PRIVATE_STORE_NAME_SIZE, "%08X%08X", header->map_seed, hash);
}

bool room_state_save(const struct room_state *state, const struct header *header,
                     const char *replay, struct error *error)
{
    char name[PRIVATE_STORE_NAME_SIZE];
    json_t *claims = json_array(), *barred = json_array();

    for (int slot = 0; slot < header->seat_count; slot++)
        json_array_append_new(claims, json_pack("{ss ss}", "token", state->claims[slot].token,
                                                "visitor", state->claims[slot].visitor));

    json_t *json =
        json_pack("{ss ss ss si si si so so*}", "code", state->code, "opener", state->opener,
                  "secret", state->secret, "aimTime", state->aim_time, "shopTime", state->shop_time,
                  "host", state->owner, "seats", claims, "replay", json_string(replay));
    for (int i = 0; i < MAX_BARRED && *state->barred[i]; i++)
        json_array_append_new(barred, json_string(state->barred[i]));
    json_object_update_new(json, json_pack("{si si sb sb sb so}", "format", STATE_FORMAT, "standIn",
                                           state->stand_in, "locked", state->locked, "public",
                                           state->public, "rated", state->rated, "barred", barred));
    json_object_set_new(json, "yetToFire", json_integer(state->yet_to_fire));
    file_name(name, header);

    bool shared =
        !shared_folder() || private_store_put(shared_folder(), name, json_incref(json), error);
    return private_store_put(folder, name, json, error) && shared;
}

/* The ID in "UID/ID" if its Unix user is `account`, or else NULL. */
static const char *id_under(const char *visitor, unsigned long account)
{
    char *slash;

    return strtoul(visitor, &slash, 10) == account && *slash == '/' ? slash + 1 : NULL;
}

/*
 * Format 1 names every visitor as UID/ID, and does not say which UID the room had, though its files
 * may have been restored under another. It is that of the opener's seat; or else this account's, if
 * a seat has that; or else the first seat's.
 */
static unsigned long former_account(const struct room_state *state)
{
    unsigned long account = geteuid();
    int best = 0;

    for (int slot = 0; visitor_current() && slot < MAX_SEATS; slot++) {
        unsigned long user = strtoul(state->claims[slot].visitor, NULL, 10);
        const char *id = id_under(state->claims[slot].visitor, user);
        int evidence = id ? 1 + (user == geteuid()) + 2 * (strcmp(id, state->opener) == 0) : 0;

        if (evidence > best) {
            best = evidence;
            account = user;
        }
    }
    return account;
}

static void drop_account(char visitor[LABEL_SIZE], unsigned long account)
{
    const char *id = id_under(visitor, account);

    if (id)
        memmove(visitor, id, strlen(id) + 1);
}

/* In format 1 every listed room is public, though nobody chose that. */
static void migrate_format_1(struct room_state *state)
{
    unsigned long account = former_account(state);

    for (int slot = 0; slot < MAX_SEATS; slot++)
        drop_account(state->claims[slot].visitor, account);
    for (int i = 0; i < MAX_BARRED; i++)
        drop_account(state->barred[i], account);
    state->public = false;
}

static bool read_room_state(struct room_state *state, const json_t *json, int seat_count)
{
    struct problems problems = {0};
    struct members object = members_of(&problems, json);
    struct error error;

    member_require(&object, "code");
    member_text(&object, "code", state->code, sizeof state->code);
    member_text(&object, "secret", state->secret, sizeof state->secret);
    member_text(&object, "opener", state->opener, sizeof state->opener);
    state->aim_time = member_number(&object, "aimTime", 0, MAX_CLOCK_TIME, 0);
    state->shop_time = member_number(&object, "shopTime", 0, MAX_CLOCK_TIME, 0);
    state->owner = member_number(&object, "host", NOBODY, seat_count - 1, NOBODY);
    state->stand_in = member_number(&object, "standIn", NO_STAND_IN, MAX_STAND_IN, 0);
    state->locked = member_flag(&object, "locked", false);
    state->public = member_flag(&object, "public", false);
    state->rated = member_flag(&object, "rated", false);
    state->yet_to_fire = (unsigned)member_number(&object, "yetToFire", 0, BOTH_DUELLISTS, 0);
    for (size_t i = 0; i < MAX_BARRED && json_array_get(json_object_get(json, "barred"), i); i++)
        element_text(&problems, json_array_get(json_object_get(json, "barred"), i),
                     state->barred[i], LABEL_SIZE);
    for (int slot = 0; slot < seat_count; slot++) {
        struct members seat =
            members_of(&problems, json_array_get(json_object_get(json, "seats"), (size_t)slot));
        struct claim *claim = &state->claims[slot];

        member_text(&seat, "token", claim->token, sizeof claim->token);
        member_text(&seat, "visitor", claim->visitor, sizeof claim->visitor);
    }
    if (member_number(&object, "format", 1, STATE_FORMAT, 1) == 1)
        migrate_format_1(state);
    return problems_finish(&problems, &error) && json;
}

/*
 * The newest of the copies that referees have left in their openers' homes, as a new reference, or
 * NULL. A host that was restored from its data directory alone has no other.
 */
static json_t *find_in_visitors_homes(const char *name)
{
    char path[PATH_SIZE], newest[PATH_SIZE] = "";
    struct error ignored;
    DIR *homes = visitor_host_path(path, &ignored, "visitors") ? opendir(path) : NULL;
    struct stat info;
    time_t changed = 0;

    if (!homes)
        return NULL;
    for (const struct dirent *home; (home = readdir(homes));) {
        if (*home->d_name != '.' &&
            visitor_host_path(path, &ignored, "visitors/%s/.local/state/" PACKAGE "/%s/%s",
                              home->d_name, folder, name) &&
            stat(path, &info) == 0 && info.st_mtime >= changed) {
            changed = info.st_mtime;
            memcpy(newest, path, sizeof newest);
        }
    }
    closedir(homes);
    return *newest ? json_load_file(newest, 0, NULL) : NULL;
}

bool room_state_load(struct room_state *state, const struct header *header, char replay[PATH_SIZE])
{
    char name[PRIVATE_STORE_NAME_SIZE];
    struct room_state found = {0};

    file_name(name, header);

    json_t *json = shared_folder() ? private_store_get(shared_folder(), name) : NULL;
    if (!json && visitor_is_hosted())
        json = find_in_visitors_homes(name);
    if (!json)
        json = private_store_get(folder, name);

    const char *recorded = json_string_value(json_object_get(json, "replay"));
    bool ok = read_room_state(&found, json, header->seat_count);

    if (ok)
        *state = found;
    text_format(replay, PATH_SIZE, "%s", ok && recorded ? recorded : "");
    if (visitor_is_hosted())
        visitor_rebase(replay);
    json_decref(json);
    return ok;
}

void room_state_remove(const struct header *header)
{
    char name[PRIVATE_STORE_NAME_SIZE];

    file_name(name, header);
    private_store_remove(folder, name);
    if (shared_folder())
        private_store_remove(shared_folder(), name);
}
