#include "format/replay/warnings.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "os/calendar.h"

#include <string.h>

/* A key, folded and without any gaps in it. */
static struct folded bare_key(const char *key)
{
    struct folded folded = text_fold(key);
    char *end = folded.text;

    for (const char *at = folded.text; *at; at++)
        if (!strchr(" _-", *at))
            *end++ = *at;
    *end = '\0';
    return folded;
}

/*
 * Returns true, with a warning, if `object` has a key that is a misspelling of one in `known`.
 * Other unknown keys pass in silence, so that later releases can add members.
 */
static bool misspelt(const json_t *object, const char *const known[], struct error *warning)
{
    const char *key;
    const json_t *value;

    json_object_foreach ((json_t *)object, key, value) {
        struct folded bare = bare_key(key);

        for (const char *const *name = known; *name; name++)
            if (strcmp(key, *name) != 0 && text_same(bare.text, *name))
                return !error_set(warning, _("\"%1$.40s\" is ignored; write \"%2$s\""), key, *name);
    }
    return false;
}

bool header_warning(const json_t *line, struct error *warning)
{
    static const char *const members[] = {
        "rules", "mod",       "map",   "mapSeed", "rounds", "noShop",      "chargeOnly", "aimTime",
        "date",  "operation", "title", "players", "mode",   "fingerprint", "mapFile",    NULL};
    static const char *const seat_members[] = {"name", "ai", "bot", "brain", "team", "start", NULL};
    const char *date = json_string_value(json_object_get(line, "date"));
    const json_t *seat;
    size_t slot;
    time_t when;

    if (misspelt(line, members, warning))
        return true;
    json_array_foreach (json_object_get(line, "players"), slot, seat)
        if (misspelt(seat, seat_members, warning))
            return true;
    return date && *date && !calendar_parse(date, &when) &&
           !error_set(warning, _("the date \"%.40s\" is ignored; write it as 2026-12-25T17:40:21Z"),
                      date);
}

static bool unknown(const json_t *value, int (*find)(const struct rules *rules, const char *key),
                    const struct rules *rules, const char *effect, struct error *warning)
{
    const char *key = json_string_value(value);

    if (!key || !*key || find(rules, key) >= 0)
        return false;

    const char *end = key + strlen(key);
    bool spaced = text_trimmed_start(key, end) > key || text_trimmed_end(key, end) < end;

    return !error_set(warning,
                      spaced ? _("\"%1$.40s\" has a stray space, so %2$s")
                             : _("\"%1$.40s\" is not in these rules, so %2$s"),
                      key, effect);
}

bool record_warning(const json_t *line, const struct rules *rules, struct error *warning)
{
    static const char *const members[] = {"slot",   "what",     "ai",     "angle", "power",
                                          "weapon", "drive",    "shield", "use",   "jumps",
                                          "skill",  "checksum", "state",  NULL};
    const char *kind = json_string_value(json_object_get(line, "t"));
    const json_t *item;
    size_t i;

    json_array_foreach (json_object_get(line, "use"), i, item)
        if (unknown(item, rules_find_item, rules, _("it is not used"), warning))
            return true;
    return misspelt(line, members, warning) ||
           unknown(json_object_get(line, "weapon"), rules_find_weapon, rules,
                   _("the last weapon is fired again"), warning) ||
           (kind && text_same(bare_key(kind).text, "buy") &&
            unknown(json_object_get(line, "what"), rules_find_shop_item, rules,
                    _("nothing is bought"), warning));
}
