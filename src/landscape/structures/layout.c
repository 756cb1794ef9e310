#include "landscape/structures/layout.h"

#include "base/arith.h"
#include "base/hash.h"
#include "landscape/structures/relief.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    LAYOUT_SALT = 0x51E5,
    INNER_YARD = 104, /* the least width of a yard between two knolls, in columns */
    OUTER_YARD = 84,  /* the least width of a yard at the edge of the map, in columns */
    MAX_SLACK_SHARE = 4,
    TUNNEL_SILL = 6,  /* rows by which a tunnel's floor is above the higher yard beside it */
    ROOMY_YARD = 150, /* the least width of a yard in which two tanks may start, in columns */
    MAX_STANDS = 2 * MAX_YARDS + MAX_KNOLLS * MAX_STRUCTURE_SPAWNS,
};

/* The structures of one berth in a shuffled order, each as many times as its weight. */
struct deck {
    int cards[MAX_STRUCTURES * MAX_STRUCTURE_WEIGHT];
    int count;
};

static void shuffle_deck(struct deck *deck, const struct landscape *landscape,
                         const struct structures *structures, enum berth berth, struct draws *draws)
{
    deck->count = 0;
    for (int i = 0; i < structures->count; i++) {
        const struct structure *structure = &structures->all[i];

        if (structure->berth == berth && structure_appears_on(structure, landscape))
            for (int copy = 0; copy < structure->weight; copy++)
                deck->cards[deck->count++] = i;
    }
    shuffle(deck->cards, deck->count, draw_seed(draws), 0, 0);
}

static bool is_built(const struct layout *layout, const struct structure *structure)
{
    for (int i = 0; i < layout->building_count; i++)
        if (layout->buildings[i].structure == structure)
            return true;
    return false;
}

/*
 * Deals structures for the knolls while they fit, and none twice before each has had its chance.
 * Returns how many columns are left over.
 */
static int deal_knolls(struct layout *layout, const struct structures *structures,
                       const struct deck *deck, struct draws *draws)
{
    int slack = GRID_WIDTH - 2 * OUTER_YARD + INNER_YARD;

    for (int i = 0; i < 2 * deck->count && layout->building_count < MAX_KNOLLS; i++) {
        const struct structure *structure = &structures->all[deck->cards[i % deck->count]];
        struct pose pose = structure_roll_pose(structure, draws);
        int width = structure_width(structure, &pose) + INNER_YARD;

        if (width <= slack && (i >= deck->count || !is_built(layout, structure))) {
            layout->buildings[layout->building_count++] = (struct building){structure, pose};
            slack -= width;
        }
    }
    layout->knoll_count = layout->building_count;
    return slack;
}

/* Sets the columns of the yards and the knolls. The yards divide `slack` columns among them. */
static void space_plots(struct layout *layout, int slack, struct draws *draws)
{
    int shares[MAX_YARDS], whole = 0, last = layout->knoll_count, x = 0;

    for (int i = 0; i <= last; i++)
        whole += shares[i] = draw_number(draws, 2, MAX_SLACK_SHARE);
    for (int i = 0; i < last; i++) {
        const struct building *building = &layout->buildings[i];

        layout->yards[i].left = x;
        x += (i ? INNER_YARD : OUTER_YARD) + slack * shares[i] / whole;
        layout->yards[i].right = layout->knolls[i].left = x;
        x += structure_width(building->structure, &building->pose);
        layout->knolls[i].right = x;
    }
    layout->yards[last] = (struct plot){x, GRID_WIDTH, 0};
}

/* Sets the rows of the yards and of the ceiling. */
static void level_yards(struct layout *layout, const struct relief *relief, struct draws *draws)
{
    int hollow = draw_number(draws, relief->hollow.least, relief->hollow.most);
    int tilt = draw_number(draws, -relief->tilt, relief->tilt), lowest = 0;

    for (int i = 0; i <= layout->knoll_count; i++) {
        int x = plot_middle(layout->yards[i]), jitter = draw_number(draws, 0, relief->jitter);

        layout->yards[i].row = terrain_ramp(-tilt, tilt, x, GRID_WIDTH) + jitter -
                               hollow * abs(2 * x - GRID_WIDTH) / GRID_WIDTH;
        lowest = i ? max(lowest, layout->yards[i].row) : layout->yards[i].row;
    }
    for (int i = 0; i <= layout->knoll_count; i++)
        layout->yards[i].row += relief->floor - lowest;
    layout->ceiling = relief->ceiling;
}

/*
 * Turns each knoll's structure to the middle of the map, so that what it holds out hangs behind a
 * tank and not in its line of fire.
 */
static void face_the_middle(struct layout *layout)
{
    for (int i = 0; i < layout->knoll_count; i++)
        if (2 * i + 1 != layout->knoll_count)
            layout->buildings[i].pose.flipped = 2 * i >= layout->knoll_count;
}

/* Sets the row of each knoll, at least `least_rise` rows up, and stands its structure on it. */
static void raise_knolls(struct layout *layout, int least_rise)
{
    for (int i = 0; i < layout->knoll_count; i++) {
        const struct structure *structure = layout->buildings[i].structure;
        struct pose *pose = &layout->buildings[i].pose;
        struct plot *knoll = &layout->knolls[i];
        int first = formula_value(structure->left, pose->sizes);

        knoll->row = min(layout->yards[i].row, layout->yards[i + 1].row) -
                     max(formula_value(structure->rise, pose->sizes), least_rise);
        pose->origin =
            (struct spot){pose->flipped ? knoll->right + first : knoll->left - first, knoll->row};
    }
}

/* A structure that is buried under a yard or hangs over it, at sizes drawn by chance. */
static struct building build_in_yard(const struct layout *layout, int yard,
                                     const struct structure *structure, struct draws *draws)
{
    struct building building = {structure, structure_roll_pose(structure, draws)};

    building.pose.origin =
        (struct spot){plot_middle(layout->yards[yard]),
                      structure->berth == BERTH_ROOF ? layout->ceiling : layout->yards[yard].row};
    return building;
}

/* Deals a structure from the deck of a berth to each inner yard, with a chance of `percent`. */
static void deal_yards(struct layout *layout, const struct structures *structures,
                       const struct deck *deck, int percent, struct draws *draws)
{
    for (int i = 1; i < layout->knoll_count && deck->count > 0; i++) {
        const struct structure *structure = &structures->all[deck->cards[i % deck->count]];
        struct building building = build_in_yard(layout, i, structure, draws);
        struct plot yard = layout->yards[i];

        if (draw_number(draws, 1, 100) <= percent &&
            structure_width(structure, &building.pose) <= yard.right - yard.left)
            layout->buildings[layout->building_count++] = building;
    }
}

void layout_plan(struct layout *layout, const struct landscape *landscape,
                 const struct structures *structures, uint32_t seed)
{
    const struct relief *relief = landscape->relief;
    struct draws draws = {chance(seed, (int)relief->salt, LAYOUT_SALT, 0), 0};
    struct deck deck;

    *layout = (struct layout){.seed = draw_seed(&draws)};
    shuffle_deck(&deck, landscape, structures, BERTH_KNOLL, &draws);
    space_plots(layout, deal_knolls(layout, structures, &deck, &draws), &draws);
    level_yards(layout, relief, &draws);
    face_the_middle(layout);
    raise_knolls(layout, 0);
    shuffle_deck(&deck, landscape, structures, BERTH_BURIED, &draws);
    deal_yards(layout, structures, &deck, relief->buried_percent, &draws);
    shuffle_deck(&deck, landscape, structures, BERTH_ROOF, &draws);
    deal_yards(layout, structures, &deck, layout->ceiling ? 100 : 0, &draws);
}

/* Sets the columns of the plots of an order. A structure that is too wide overhangs its knoll. */
static void space_ordered_plots(struct layout *layout, const struct layout_order *order)
{
    enum { LEAST_YARD = 64 };
    int last = layout->knoll_count, slack = GRID_WIDTH - (last + 1) * LEAST_YARD;
    int widths[MAX_KNOLLS], widest = slack / max(last, 1), whole = 0, x = 0;

    for (int i = 0; i < last; i++) {
        widths[i] = min(structure_width(layout->buildings[i].structure, &layout->buildings[i].pose),
                        widest);
        slack -= widths[i];
    }
    for (int i = 0; i <= last; i++)
        whole += order->yards[i].share;
    for (int i = 0; i < last; i++) {
        layout->yards[i].left = x;
        x += LEAST_YARD + slack * order->yards[i].share / max(whole, 1);
        layout->yards[i].right = layout->knolls[i].left = x;
        layout->knolls[i].right = x += widths[i];
    }
    layout->yards[last] = (struct plot){x, GRID_WIDTH, 0};
}

void layout_arrange(struct layout *layout, const struct relief *relief,
                    const struct layout_order *order, uint32_t seed)
{
    struct draws draws = {chance(seed, (int)relief->salt, LAYOUT_SALT, 0), 0};

    *layout = (struct layout){.seed = draw_seed(&draws), .knoll_count = order->knoll_count};
    for (int i = 0; i < order->knoll_count; i++) {
        struct building *building = &layout->buildings[layout->building_count++];

        building->structure = order->knolls[i].structure;
        building->pose = structure_roll_pose(building->structure, &draws);
        building->pose.flipped = order->knolls[i].flipped;
    }
    space_ordered_plots(layout, order);
    level_yards(layout, relief, &draws);
    for (int i = 0; i <= order->knoll_count; i++) {
        const struct yard_order *yard = &order->yards[i];

        layout->yards[i].row -= yard->lift;
        if (yard->buried)
            layout->buildings[layout->building_count++] =
                build_in_yard(layout, i, yard->buried, &draws);
        if (yard->hung)
            layout->buildings[layout->building_count++] =
                build_in_yard(layout, i, yard->hung, &draws);
    }
    raise_knolls(layout, 0);
}

void layout_add_road(struct layout *layout)
{
    layout->has_road = true;
    raise_knolls(layout, TUNNEL_SILL + TUNNEL_HEIGHT + TUNNEL_ROOF);
}

int layout_tunnel_row(const struct layout *layout, int index)
{
    return min(layout->yards[index].row, layout->yards[index + 1].row) - TUNNEL_SILL;
}

struct spot layout_road_stop(const struct layout *layout, int index)
{
    struct plot plot = index % 2 ? layout->knolls[index / 2] : layout->yards[index / 2];

    if (index % 2)
        plot.row = layout_tunnel_row(layout, index / 2);
    return plot_spot(plot);
}

/* A place where a tank may start, and what choosing it costs. */
struct stand {
    struct spot at;
    int cost;
};

static int compare_stands(const void *a, const void *b)
{
    const struct spot *first = &((const struct stand *)a)->at;
    const struct spot *second = &((const struct stand *)b)->at;

    return first->x != second->x ? first->x - second->x : first->y - second->y;
}

/* Lists the stands from left to right, and returns how many there are. */
static int list_stands(const struct layout *layout, struct stand stands[MAX_STANDS])
{
    enum {
        OUTER_COST = 60,
        STRUCTURE_COST = 400,
        BACK_OFF = 12, /* columns away from the middle of the map, for a clearer line of fire */
    };
    int count = 0;

    for (int i = 0; i <= layout->knoll_count; i++) {
        struct plot yard = layout->yards[i];
        struct spot at = plot_spot(yard);
        int cost = i == 0 || i == layout->knoll_count ? OUTER_COST : 0;

        if (yard.right - yard.left >= ROOMY_YARD) {
            int aside = (yard.right - yard.left) / 4;

            stands[count++] = (struct stand){{at.x - aside, at.y}, cost};
            at.x += aside;
        } else if (cost == 0) {
            at.x += BACK_OFF * sign(2 * i - layout->knoll_count);
        }
        stands[count++] = (struct stand){at, cost};
    }
    for (int i = 0; i < layout->knoll_count; i++) {
        const struct building *building = &layout->buildings[i];

        for (int j = 0; j < building->structure->spawn_count; j++) {
            struct spot at = pose_cell(&building->pose, building->structure->spawns[j]);

            if (ground_contains(at.x, at.y))
                stands[count++] = (struct stand){at, STRUCTURE_COST};
        }
    }
    qsort(stands, (size_t)count, sizeof *stands, compare_stands);
    return count;
}

/*
 * What it costs to start on the stands that have a bit in `chosen`, which are copied to `starts`.
 * A set costs more as its tanks are crowded or far apart, and as it lies to one side of the map.
 */
static int cost_of_set(const struct stand stands[], unsigned chosen, int count,
                       struct spot starts[])
{
    enum { FARTHEST = 600 }; /* columns between neighbours, beyond which few shots hit */
    int cost = 0, apart = GRID_WIDTH * 3 / 4 / count;

    for (int i = 0, taken = 0; taken < count; i++) {
        if (!(chosen >> i & 1))
            continue;
        starts[taken] = stands[i].at;
        cost += stands[i].cost;
        if (taken > 0) {
            int gap = starts[taken].x - starts[taken - 1].x;

            cost += 6 * (max(apart - gap, 0) + max(gap - FARTHEST, 0));
        }
        taken++;
    }
    return cost + abs(starts[0].x + starts[count - 1].x - GRID_WIDTH);
}

bool layout_starts(const struct layout *layout, int count, struct spot starts[])
{
    struct stand stands[MAX_STANDS];
    int stand_count = list_stands(layout, stands), least = INT_MAX;

    for (unsigned chosen = 0; chosen < 1u << stand_count; chosen++) {
        struct spot tried[MAX_STANDS] = {0};

        if (__builtin_popcount(chosen) != count)
            continue;
        int cost = cost_of_set(stands, chosen, count, tried);

        if (cost < least) {
            least = cost;
            memcpy(starts, tried, (size_t)count * sizeof *starts);
        }
    }
    return least < INT_MAX;
}

int layout_objects(const struct layout *layout, struct map_object objects[MAX_LAYOUT_OBJECTS])
{
    int count = 0;

    for (int i = 0; i < layout->building_count; i++) {
        const struct building *building = &layout->buildings[i];

        for (int j = 0; j < building->structure->object_count && count < MAX_LAYOUT_OBJECTS; j++) {
            const struct structure_object *object = &building->structure->objects[j];

            objects[count].at = pose_cell(&building->pose, object->at);
            memcpy(objects[count].type, object->type, sizeof object->type);
            count += ground_contains(objects[count].at.x, objects[count].at.y);
        }
    }
    return count;
}
