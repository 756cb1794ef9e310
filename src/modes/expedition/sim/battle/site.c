#include "modes/expedition/sim/battle/site.h"

#include "base/arith.h"
#include "base/hash.h"
#include "modes/expedition/sim/stops.h"

#include <string.h>

enum { SITE_SALT = 0xE640 };

/* In columns. */
enum {
    FLANK = 20, /* at each side of a yard, where nothing stands */
    WALL = 12,  /* more, at the edge of the map */
    JITTER = 8,
};

/* A site while its structures are chosen. */
struct builder {
    const struct rules *rules;
    const struct theatre *theatre;
    const struct site *site;
    uint32_t seed;
    struct draws draws;
    bool mirrored; /* its first plot is at the right */
};

int site_structures(const struct rules *rules, const struct theatre *theatre, const char *word,
                    int structures[MAX_POOL_SIZE])
{
    int pool = theatre ? pools_find(&theatre->works, word) : -1;

    if (pool >= 0) {
        memcpy(structures, theatre->works.all[pool].members, MAX_POOL_SIZE * sizeof *structures);
        return theatre->works.all[pool].count;
    }
    structures[0] = structures_find(&rules->structures, word);
    return structures[0] >= 0;
}

/* Deals a structure for a word of a plot, so that plots with one word get different structures. */
static const struct structure *deal_structure(const struct builder *builder, int plot,
                                              const char *word)
{
    int structures[MAX_POOL_SIZE], earlier = 0;
    int count = site_structures(builder->rules, builder->theatre, word, structures);

    if (count == 0)
        return NULL;
    for (int i = 0; i < plot; i++)
        earlier += strcmp(builder->site->plots[i].structure, word) == 0 ||
                   strcmp(builder->site->plots[i].hung, word) == 0;
    return &builder->rules->structures
                .all[structures[stops_deal(builder->seed, SITE_SALT, *word, count, earlier)]];
}

/* The index among the layout's yards, or among its knolls, of a site's plot. */
static int index_of(const struct builder *builder, int plot)
{
    return (builder->mirrored ? builder->site->plot_count - 1 - plot : plot) / 2;
}

static void order_plot(struct builder *builder, int index, struct layout_order *order)
{
    const struct site_plot *plot = &builder->site->plots[index];
    const struct structure *structure = deal_structure(builder, index, plot->structure);

    if (index % 2) {
        order->knolls[index_of(builder, index)] =
            (struct knoll_order){structure, plot->turned != builder->mirrored};
        return;
    }

    struct yard_order *yard = &order->yards[index_of(builder, index)];
    yard->share = draw_number(&builder->draws, plot->share * 85, plot->share * 115);
    yard->lift = draw_number(&builder->draws, plot->lift.least, plot->lift.most);
    yard->buried = structure;
    yard->hung =
        builder->theatre->relief.ceiling ? deal_structure(builder, index, plot->hung) : NULL;
}

/* What a yard holds is spread evenly over its floor. */
static struct spot spot_in_yard(struct builder *builder, const struct layout *layout, int index,
                                int holding)
{
    struct plot yard = layout->yards[index_of(builder, index)];
    int count = builder->site->plots[index].role_count;
    int left = yard.left + FLANK + (yard.left == 0 ? WALL : 0);
    int right = yard.right - FLANK - (yard.right == GRID_WIDTH ? WALL : 0);
    int part = builder->mirrored ? count - 1 - holding : holding;
    int jitter = draw_number(&builder->draws, -JITTER, JITTER);

    return (struct spot){left + (right - left) * (2 * part + 1) / (2 * count) + jitter,
                         plot_spot(yard).y};
}

/* What a knoll holds stands where its structure offers, or else on the top of the structure. */
static struct spot spot_on_knoll(const struct builder *builder, const struct layout *layout,
                                 int index, int holding)
{
    const struct building *building = &layout->buildings[index_of(builder, index)];
    const struct structure *structure = building->structure;
    struct spot at = {building->pose.origin.x, layout->ceiling ? building->pose.origin.y - 1 : 0};

    if (structure->spawn_count > 0)
        at = pose_cell(&building->pose, structure->spawns[holding % structure->spawn_count]);
    return (struct spot){clamp(at.x, 0, GRID_WIDTH - 1), clamp(at.y, 0, GRID_HEIGHT - 1)};
}

void site_lay_out(struct built_site *built, const struct rules *rules,
                  const struct theatre *theatre, const struct site *site, uint32_t seed)
{
    struct builder builder = {rules, theatre, site, seed, {chance(seed, 0, SITE_SALT, 0), 0},
                              false};
    struct layout_order order = {.knoll_count = site->plot_count / 2};

    builder.mirrored = draw_number(&builder.draws, 0, 1);
    for (int i = 0; i < site->plot_count; i++)
        order_plot(&builder, i, &order);
    layout_arrange(&built->layout, &theatre->relief, &order, seed);
    memset(built->posts, 0, sizeof built->posts);
    for (int i = 0; i < site->plot_count; i++) {
        for (int j = 0; j < site->plots[i].role_count; j++) {
            struct posts *posts = &built->posts[site->plots[i].roles[j]];

            posts->at[posts->count++] = i % 2 ? spot_on_knoll(&builder, &built->layout, i, j)
                                              : spot_in_yard(&builder, &built->layout, i, j);
        }
    }
}

void site_make_ground(const struct built_site *built, const struct rules *rules,
                      const struct theatre *theatre, struct ground *ground)
{
    landscape_build_layout(&theatre->relief, &built->layout, ground, rules->ground.neck);
    rules_govern_ground(rules, ground);
}
