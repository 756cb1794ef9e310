#include "room/negotiation.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/content.h"

#include <stdlib.h>
#include <string.h>

struct message negotiation_offer(enum message_kind kind)
{
    struct message offer = {
        .kind = kind,
        .protocol = PROTOCOL_NEWEST,
        .oldest = PROTOCOL_OLDEST,
        .version = PACKAGE_VERSION,
    };

    if (strcmp(translate_language(), "en") != 0)
        text_format(offer.language, sizeof offer.language, "%s", translate_language());
    return offer;
}

void negotiation_speak(const char *language)
{
    translate_choose(*language ? language : "en");
}

int negotiation_protocol(const struct message *offer, struct error *error)
{
    int protocol = min(offer->protocol, PROTOCOL_NEWEST);

    if (protocol >= max(offer->oldest, PROTOCOL_OLDEST))
        return protocol;
    error_set(
        error,
        _("the room speaks protocol %1$d (neodeol %2$s) and you speak %3$d (%4$s): upgrade %5$s"),
        PROTOCOL_NEWEST, PACKAGE_VERSION, offer->protocol, offer->version,
        offer->protocol < PROTOCOL_OLDEST ? _("your neodeol") : _("the host's neodeol"));
    return 0;
}

const struct rules *negotiation_rules(const struct header *header, struct error *error)
{
    struct problems problems = {0};

    if (*header->map && !header->map_file && !landscape_find(header->map, NAME_STORED)) {
        error_set(error, _("the landscape \"%s\" is unknown"), header->map);
        return NULL;
    }

    const struct rules *rules =
        header->mod ? rule_file_load(header->mod, &problems) : content_builtin_set(header->rules);
    if (problems_finish(&problems, error) && !rules)
        error_set(error, _("the rule set \"%s\" is unknown"), header->rules);
    return rules;
}

bool negotiation_fingerprint(const struct rules *rules, uint32_t theirs, struct error *error)
{
    return theirs == rules->fingerprint ||
           error_set(error, _("the rules \"%1$s\" are %2$08X in the room and %3$08X for you"),
                     rules->name, rules->fingerprint, theirs);
}

/* Compares dotted numbers, such as 1.10.0 with 1.9.2. */
static int compare_versions(const char *a, const char *b)
{
    for (;;) {
        char *after_a, *after_b;
        long from_a = strtol(a, &after_a, 10), from_b = strtol(b, &after_b, 10);

        if (from_a != from_b)
            return from_a < from_b ? -1 : 1;
        if (*after_a != '.' || *after_b != '.')
            return 0;
        a = after_a + 1;
        b = after_b + 1;
    }
}

bool negotiation_advise(struct error *error, const char *room_version, const char *player_version)
{
    int order = compare_versions(room_version, player_version);
    const char *advice = order > 0   ? _("your neodeol")
                         : order < 0 ? _("the host's neodeol")
                                     : _("both to the same release");

    return error_set(error,
                     _("%1$.300s; the room runs neodeol %2$s and you run %3$s: upgrade %4$s"),
                     error->text, room_version, player_version, advice);
}
