#include "room/charter.h"

#include "base/text.h"
#include "format/fields.h"
#include "room/drawer.h"
#include "sim/arith.h"

static const char drawer[] = "charters";

void charter_set_clocks(struct charter *charter, const struct message *message)
{
    if (message->aim_time >= 0)
        charter->aim_time = message->aim_time;
    if (message->shop_time >= 0)
        charter->shop_time = message->shop_time;
}

static uint32_t hash_text(uint32_t hash, const char *text)
{
    do
        hash = fnv_byte(hash, (uint8_t)*text);
    while (*text++);
    return hash;
}

static void file_name(char name[DRAWER_NAME_SIZE], const struct header *header)
{
    uint32_t hash = hash_text(FNV_OFFSET, header->date);

    for (int slot = 0; slot < header->seat_count; slot++)
        hash = hash_text(hash, header->seats[slot].name);
    text_format(name, DRAWER_NAME_SIZE, "%08X%08X", header->map_seed, hash);
}

bool charter_save(const struct charter *charter, const struct header *header, const char *replay,
                  struct error *error)
{
    char name[DRAWER_NAME_SIZE];
    json_t *claims = json_array();

    for (int slot = 0; slot < header->seat_count; slot++)
        json_array_append_new(claims, json_pack("{ss ss}", "token", charter->claims[slot].token,
                                                "visitor", charter->claims[slot].visitor));

    json_t *json =
        json_pack("{ss ss si si si so so*}", "code", charter->code, "secret", charter->secret,
                  "aimTime", charter->aim_time, "shopTime", charter->shop_time, "host",
                  charter->host, "seats", claims, "replay", json_string(replay));
    file_name(name, header);
    return drawer_put(drawer, name, json, error);
}

static bool read_charter(struct charter *charter, const json_t *json, int seat_count)
{
    struct problems problems = {0};
    struct error error;

    field_required(&problems, json, "code");
    field_text(&problems, json, "code", charter->code, sizeof charter->code);
    field_text(&problems, json, "secret", charter->secret, sizeof charter->secret);
    charter->aim_time = (int)field_number(&problems, json, "aimTime", 0, MAX_CLOCK_TIME, 0);
    charter->shop_time = (int)field_number(&problems, json, "shopTime", 0, MAX_CLOCK_TIME, 0);
    charter->host = (int)field_number(&problems, json, "host", NOBODY, seat_count - 1, NOBODY);
    for (int slot = 0; slot < seat_count; slot++) {
        const json_t *seat = json_array_get(json_object_get(json, "seats"), (size_t)slot);
        struct claim *claim = &charter->claims[slot];

        field_text(&problems, seat, "token", claim->token, sizeof claim->token);
        field_text(&problems, seat, "visitor", claim->visitor, sizeof claim->visitor);
    }
    return problems_finish(&problems, &error);
}

bool charter_load(struct charter *charter, const struct header *header, char replay[PATH_SIZE])
{
    char name[DRAWER_NAME_SIZE];
    struct charter found = {0};

    file_name(name, header);

    json_t *json = drawer_get(drawer, name);
    const char *recorded = json_string_value(json_object_get(json, "replay"));
    bool ok = read_charter(&found, json, header->seat_count);

    if (ok)
        *charter = found;
    text_format(replay, PATH_SIZE, "%s", ok && recorded ? recorded : "");
    json_decref(json);
    return ok;
}

void charter_remove(const struct header *header)
{
    char name[DRAWER_NAME_SIZE];

    file_name(name, header);
    drawer_remove(drawer, name);
}
