#include "sim/supports/supports.h"

#include "base/arith.h"
#include "ground/planes.h"
#include "sim/supports/thin_places.h"
#include "sim/tanks/tank.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LEAST_LOAD = 500, /* cells */
    GROUND_REACH = THIN_PLACES_APART * 7 / 8,
    NEIGHBOURS = 3 * THIN_PLACES_APART, /* cells, across or down, between cuts of one support */
    ALIKE_PERCENT = 50,                 /* of the smaller of two collapses */
    WORK_SIEVING = 500,
};

/* What is brought down travels sideways far less than it falls, so only columns count. */
static int columns_to_a_player(const struct match *match, struct spot at)
{
    int least = GRID_WIDTH;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive)
            least = min(least, abs(match->tanks[slot].at.x / CELL_UNITS - at.x));
    return least;
}

/* Inserts a cut in order. A full list loses its last. */
static void add_cut(struct supports *supports, const struct match *match, struct spot at, int reach)
{
    int place = supports->cut_count, away = columns_to_a_player(match, at);

    for (; place > 0 && columns_to_a_player(match, supports->cuts[place - 1].at) > away; place--)
        if (place < MAX_CUTS)
            supports->cuts[place] = supports->cuts[place - 1];
    if (place < MAX_CUTS)
        supports->cuts[place] =
            (struct cut){.at = at, .radius = CUT_RADIUS, .reach = reach, .support = NO_SUPPORT};
    supports->cut_count = min(supports->cut_count + 1, MAX_CUTS);
}

void supports_begin(struct supports *supports, const struct match *match)
{
    struct spot places[MAX_THIN_PLACES];

    supports->count = supports->cut_count = supports->tried = 0;
    collapse_site_make(&supports->site, match);
    supports->site.miniature.work += WORK_SIEVING;

    int count = thin_places_find(&supports->site.miniature.before, places);
    for (int i = 0; i < count; i++)
        add_cut(supports, match, places[i], GROUND_REACH);
    for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++) {
        struct point at = tank_middle(match->tanks[tank].at);

        if (explosive_of(match, tank).radius > 0 || explosive_of(match, tank).damage > 0)
            add_cut(supports, match, (struct spot){at.x / CELL_UNITS, at.y / CELL_UNITS},
                    CUT_RADIUS);
    }
}

static bool mostly_overlap(const struct blocks *a, const struct blocks *b)
{
    return PERCENT * blocks_shared(a, b) >= ALIKE_PERCENT * min(blocks_count(a), blocks_count(b));
}

/* The support of a neighbouring cut that lets the same load go the same way, or NO_SUPPORT. */
static int find_alike(const struct supports *supports, const struct collapse *collapse)
{
    bool compared[MAX_SUPPORTS] = {0};

    for (const struct cut *cut = supports->cuts; cut < supports->cuts + supports->tried; cut++) {
        if (cut->support == NO_SUPPORT || compared[cut->support] ||
            max(abs(cut->at.x - collapse->at.x), abs(cut->at.y - collapse->at.y)) > NEIGHBOURS)
            continue;

        const struct shift *other = &supports->list[cut->support].shift;
        if (mostly_overlap(&other->left, &collapse->shift.left) &&
            mostly_overlap(&other->reached, &collapse->shift.reached))
            return cut->support;
        compared[cut->support] = true;
    }
    return NO_SUPPORT;
}

/* Whether a collapse stands for its support better than another: it is easier, or else greater. */
static bool is_better(const struct collapse *collapse, const struct collapse *other)
{
    return collapse->radius != other->radius ? collapse->radius < other->radius
                                             : collapse_cells(collapse) > collapse_cells(other);
}

/* Files a collapse under its support, which may be a new one. Returns that, or NO_SUPPORT. */
static int file_collapse(struct supports *supports, const struct collapse *collapse)
{
    if (collapse_cells(collapse) < LEAST_LOAD)
        return NO_SUPPORT;

    int support = find_alike(supports, collapse);
    if (support == NO_SUPPORT && supports->count < MAX_SUPPORTS) {
        supports->list[supports->count] = *collapse;
        return supports->count++;
    }
    if (support != NO_SUPPORT && is_better(collapse, &supports->list[support]))
        supports->list[support] = *collapse;
    return support;
}

/* Makes a cut a heavy one, and replaces its collapse, if that would let a liquid out. */
static void try_heavy_cut(struct supports *supports, const struct match *match, struct cut *cut,
                          struct collapse *collapse)
{
    struct collapse heavy;

    if (!thin_place_is_a_dam(&supports->site.miniature.before, cut->at))
        return;
    collapse_foresee(&supports->site, match, cut->at, HEAVY_CUT_RADIUS, &heavy);
    if (heavy.liquid >= LEAST_LOAD) {
        cut->radius = HEAVY_CUT_RADIUS;
        *collapse = heavy;
    }
}

/* Whether any timber burns within `reach` cells of a place, across and down. */
static bool burns_near(const struct ground *ground, struct spot at, int reach)
{
    int left = max(at.x - reach, 0), right = min(at.x + reach, GRID_WIDTH - 1);

    for (int x = left - left % 64; ground->timber_may_burn && x <= right; x += 64)
        for (int y = max(at.y - reach, 0); y <= min(at.y + reach, GRID_HEIGHT - 1); y++)
            if (cells_of(ground, plane_word(x, y), BURNING_TIMBER) & span_cells(x, left, right))
                return true;
    return false;
}

bool supports_advance(struct supports *supports, const struct match *match)
{
    struct collapse collapse;

    if (supports->tried == supports->cut_count)
        return false;

    struct cut *cut = &supports->cuts[supports->tried];
    collapse_foresee(&supports->site, match, cut->at, cut->radius, &collapse);
    if (collapse_cells(&collapse) < LEAST_LOAD && !collapse.explosives)
        try_heavy_cut(supports, match, cut, &collapse);
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive)
            cut->perils[slot] =
                collapse_peril(&supports->site, match, &collapse, slot, match->tanks[slot].at);
    cut->alight = burns_near(&match->ground, cut->at, cut->reach + match->setup.rules->fire.creep);
    cut->support = file_collapse(supports, &collapse);
    supports->tried++;
    return true;
}

void supports_find(struct supports *supports, const struct match *match)
{
    supports_begin(supports, match);
    while (supports_advance(supports, match))
        continue;
}

bool supports_is_alight(const struct supports *supports, int support)
{
    for (int i = 0; i < supports->tried; i++)
        if (supports->cuts[i].support == support && supports->cuts[i].alight)
            return true;
    return false;
}

struct peril supports_peril(const struct supports *supports, const struct match *match, int support,
                            int tank, struct point at)
{
    return collapse_peril(&supports->site, match, &supports->list[support], tank, at);
}

int supports_worst(const struct supports *supports, const struct match *match, int tank,
                   struct point at)
{
    int worst = NO_SUPPORT, most = 0;

    for (int support = 0; support < supports->count; support++) {
        struct peril peril = supports_peril(supports, match, support, tank, at);

        if (peril_harm(&peril) > most) {
            most = peril_harm(&peril);
            worst = support;
        }
    }
    return worst;
}

const struct cut *supports_cut_at(const struct supports *supports, struct spot at, int radius)
{
    const struct cut *nearest = NULL;
    int least = INT_MAX;

    for (const struct cut *cut = supports->cuts; cut < supports->cuts + supports->tried; cut++) {
        int reach = cut->reach + radius - cut->radius, dx = cut->at.x - at.x, dy = cut->at.y - at.y;

        if (abs(dx) <= reach && abs(dy) <= reach && dx * dx + dy * dy < least) {
            least = dx * dx + dy * dy;
            nearest = cut;
        }
    }
    return nearest;
}
