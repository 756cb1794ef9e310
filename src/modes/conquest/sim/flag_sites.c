#include "modes/conquest/sim/flag_sites.h"

#include "base/arith.h"
#include "base/hash.h"

#include <limits.h>
#include <stdlib.h>

enum { SITE_SALT = 0xF207, MIDDLE = GRID_WIDTH / 2 };

static int roughness(const int tops[GRID_WIDTH], int x)
{
    enum { REACH = 12 };

    return abs(tops[x - REACH] - tops[x]) + abs(tops[x + REACH] - tops[x]);
}

/* The distance from the middle, near the one wished for, at which both sides are level and alike.
 */
static int choose_offset(const int tops[GRID_WIDTH], int wish, int slack)
{
    int best = wish, least = INT_MAX;

    for (int offset = wish - slack; offset <= wish + slack; offset++) {
        int left = MIDDLE - offset, right = MIDDLE + offset;
        int cost = 4 * (roughness(tops, left) + roughness(tops, right)) +
                   abs(tops[left] - tops[right]) + abs(offset - wish) / 2;

        if (cost < least) {
            least = cost;
            best = offset;
        }
    }
    return best;
}

/* What the flags give that are `pair` places from the middle one. */
static enum asset asset_of_pair(int pair, uint32_t roll)
{
    return pair == 0 ? ASSET_SUPPLIES : (pair + bits(roll, 16, 1)) % 2 ? ASSET_GUN : ASSET_FORECAST;
}

int flag_sites_choose(const struct ground *ground, uint32_t seed, int count, int radius,
                      struct flag_site flags[MAX_FLAGS], struct spot bases[SIDES])
{
    enum { BASE_OFFSET = 385, BASE_SLACK = 35, FLAG_SLACK = 18, SPREAD = 30 };
    uint32_t roll = chance(seed, 0, SITE_SALT, 0);
    int tops[GRID_WIDTH], pairs = count ? count / 2 : 1 + (roll % 3 != 0);

    ground_tops(ground, tops);
    int base = choose_offset(tops, BASE_OFFSET, BASE_SLACK);

    bases[0] = (struct spot){MIDDLE - base, ON_TOP};
    bases[1] = (struct spot){MIDDLE + base, ON_TOP};
    flags[pairs] = (struct flag_site){{MIDDLE, ON_TOP}, "", radius, 1, ASSET_SUPPLIES};
    for (int pair = 1; pair <= pairs; pair++) {
        int offset = choose_offset(tops, pairs == 1 ? 160 + bits(roll, 8, 8) % SPREAD : 135 * pair,
                                   FLAG_SLACK);
        enum asset asset = asset_of_pair(pair, roll);

        flags[pairs - pair] = (struct flag_site){{MIDDLE - offset, ON_TOP}, "", radius, 1, asset};
        flags[pairs + pair] = (struct flag_site){{MIDDLE + offset, ON_TOP}, "", radius, 1, asset};
    }
    return 2 * pairs + 1;
}

int flag_sites_along(const struct layout *layout, int count, int radius,
                     struct flag_site flags[MAX_FLAGS], struct spot bases[SIDES])
{
    int middle = layout->knoll_count; /* the stop that is halfway along the road */
    int pairs = min(count ? count / 2 : 1, middle - 1), step = 2 * pairs < middle - 1 ? 2 : 1;

    bases[0] = layout_road_stop(layout, 0);
    bases[1] = layout_road_stop(layout, 2 * middle);
    for (int pair = -pairs; pair <= pairs; pair++)
        flags[pairs + pair] = (struct flag_site){layout_road_stop(layout, middle + pair * step), "",
                                                 radius, 1, asset_of_pair(abs(pair), layout->seed)};
    return 2 * pairs + 1;
}
