#include "room/referee/room_state.h"

#include "base/hash.h"
#include "base/text.h"
#include "format/fields.h"
#include "host/visitor.h"
#include "room/private_store.h"

static const char folder[] = "charters";

/* A gate keeps a second copy for all its visitors. */
static const char *shared_folder(void)
{
    return visitor_current() ? visitor_current()->rooms_folder : NULL;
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

static uint32_t hash_text(uint32_t hash, const char *text)
{
    do
        hash = fnv_byte(hash, (uint8_t)*text);
    while (*text++);
    return hash;
}

static void file_name(char name[PRIVATE_STORE_NAME_SIZE], const struct header *header)
{
    uint32_t hash = hash_text(FNV_OFFSET, header->date);

    for (int slot = 0; slot < header->seat_count; slot++)
        hash = hash_text(hash, header->seats[slot].name);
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
                  "host", state->host, "seats", claims, "replay", json_string(replay));
    for (int i = 0; i < MAX_BARRED && *state->barred[i]; i++)
        json_array_append_new(barred, json_string(state->barred[i]));
    json_object_update_new(json, json_pack("{si sb sb sb so}", "standIn", state->stand_in, "locked",
                                           state->locked, "public", state->public, "rated",
                                           state->rated, "barred", barred));
    file_name(name, header);

    bool shared =
        !shared_folder() || private_store_put(shared_folder(), name, json_incref(json), error);
    return private_store_put(folder, name, json, error) && shared;
}

static bool read_room_state(struct room_state *state, const json_t *json, int seat_count)
{
    struct problems problems = {0};
    struct error error;

    field_required(&problems, json, "code");
    field_text(&problems, json, "code", state->code, sizeof state->code);
    field_text(&problems, json, "secret", state->secret, sizeof state->secret);
    field_text(&problems, json, "opener", state->opener, sizeof state->opener);
    state->aim_time = (int)field_number(&problems, json, "aimTime", 0, MAX_CLOCK_TIME, 0);
    state->shop_time = (int)field_number(&problems, json, "shopTime", 0, MAX_CLOCK_TIME, 0);
    state->host = (int)field_number(&problems, json, "host", NOBODY, seat_count - 1, NOBODY);
    state->stand_in = (int)field_number(&problems, json, "standIn", NO_STAND_IN, MAX_STAND_IN, 0);
    state->locked = field_flag(&problems, json, "locked", false);
    state->public = field_flag(&problems, json, "public", false);
    state->rated = field_flag(&problems, json, "rated", false);
    for (size_t i = 0; i < MAX_BARRED && json_array_get(json_object_get(json, "barred"), i); i++)
        element_text(&problems, json_array_get(json_object_get(json, "barred"), i),
                     state->barred[i], LABEL_SIZE);
    for (int slot = 0; slot < seat_count; slot++) {
        const json_t *seat = json_array_get(json_object_get(json, "seats"), (size_t)slot);
        struct claim *claim = &state->claims[slot];

        field_text(&problems, seat, "token", claim->token, sizeof claim->token);
        field_text(&problems, seat, "visitor", claim->visitor, sizeof claim->visitor);
    }
    return problems_finish(&problems, &error);
}

bool room_state_load(struct room_state *state, const struct header *header, char replay[PATH_SIZE])
{
    char name[PRIVATE_STORE_NAME_SIZE];
    struct room_state found = {0};

    file_name(name, header);

    json_t *json = shared_folder() ? private_store_get(shared_folder(), name) : NULL;
    if (!json)
        json = private_store_get(folder, name);

    const char *recorded = json_string_value(json_object_get(json, "replay"));
    bool ok = read_room_state(&found, json, header->seat_count);

    if (ok)
        *state = found;
    text_format(replay, PATH_SIZE, "%s", ok && recorded ? recorded : "");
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
