#include "cli/expedition_options.h"

#include "game/content.h"
#include "game/roster.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/state.h"

#include <stdlib.h>

bool expedition_options_read(const struct args *args, const char *tank_class, struct header *header,
                             struct error *error)
{
    const char *name = args_value(args, "rules");

    expedition_header(header, "");
    header->map_seed = (uint32_t)args_number(args, "seed", 0, UINT32_MAX, header->map_seed);

    enum lookup lookup = name ? content_rules(header, name, error) : LOOKUP_FOUND;
    if (lookup == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error->text);

    struct rules *rules = lookup == LOOKUP_FOUND ? content_rules_of(header, error) : NULL;
    if (!rules)
        return false;

    int tiers = expedition_rules(rules)->tier_count + 1;
    free(rules);
    header->tier = (int)args_number(args, "tier", 1, tiers, 1);
    if (tank_class && !roster_classes(header, tank_class, error))
        cli_usage(args, "%s", error->text);
    if (header->mod || args_value(args, "seed"))
        *header->operation = '\0';
    return true;
}
