#include "modes/puzzle/solver/search.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/memory.h"
#include "modes/puzzle/solver/numbering.h"
#include "sim/tanks/tank.h"

#include <stdlib.h>

enum {
    MAX_NODES = 100000,
    STATION_GRAIN = 20 * CELL_UNITS, /* positions in which the player stands nearer are the same */
    NO_NODE = -1,
};

/* What puts a position off. The one with the lowest sum is surveyed next. */
enum {
    DELAY_LEAD = -1000,
    DELAY_MOVED = 1,      /* for each move that led to it */
    DELAY_TARGET = 3,     /* for each target that would live on */
    CELLS_PER_DELAY = 12, /* of the way that is left to a flag */
    DELAY_SAME_KIND = 1,  /* for each surveyed position of its depth and kind */
    DELAY_SAME_PLACE = 1, /* more, if the player stood in the same place there */
    DELAY_SAME_SITE = 2,  /* more, if its shots landed in the same parts of the map */
};

static const int delay_of_stir[] = {
    [STIR_NONE] = 1, [STIR_DENT] = 5, [STIR_CUT] = 1, [STIR_CHAIN] = 0, [STIR_REPEAT] = -4};

/* A position, which is kept only as the commands that lead to it. */
struct node {
    int parent; /* NO_NODE for the opening position */
    struct command command;
    int depth;                   /* in turns */
    uint32_t kind, site, effect; /* as in struct upshot, but of all the turns that led here */
    uint32_t place;              /* a hash of where the player stands */
    int way_delay;               /* for the commands that led here */
    int delay;                   /* `way_delay`, and all else that puts it off */
    int distance;                /* from the goal: the targets' HP, or the cells to the flag */
    bool leads;                  /* it lies on the brief's `lead` */
    bool surveyed;
};

/* Some of the shots of a surveyed position, and what they lead to. */
struct edge {
    int from;
    int to;       /* NO_NODE if they solve the puzzle */
    double part;  /* of all the shots of the survey */
    uint32_t key; /* of the chain of causes, if they solve the puzzle */
    struct command command;
};

struct search {
    struct search_brief brief;
    struct lab *lab;
    int64_t first_work; /* the lab's, as the search began */
    bool whole;

    struct numbering keys; /* numbers the nodes */
    struct node *nodes;
    struct edge *edges;
    int *surveyed; /* the nodes that have been, in order */
    size_t node_capacity, edge_capacity, surveyed_capacity;
    int edge_count, surveyed_count;

    int current;           /* the node that `survey` is of */
    struct survey *survey; /* NULL once the search is done */
    struct options options;
    struct position position;
};

static int64_t work_left(const struct search *search)
{
    return search->brief.budget - (search->lab->toil.work - search->first_work);
}

static void script_to(const struct search *search, int index, struct script *script)
{
    script->count = search->nodes[index].depth;
    for (; search->nodes[index].parent != NO_NODE; index = search->nodes[index].parent)
        script->turns[search->nodes[index].depth - 1] = search->nodes[index].command;
}

static bool moves(const struct command *command)
{
    return command->drive != 0 || command->jump_count > 0;
}

/* How much a position is put off by the survey of another. */
static int likeness(const struct node *node, const struct node *surveyed)
{
    if (node->depth != surveyed->depth || node->kind != surveyed->kind)
        return 0;
    return DELAY_SAME_KIND + (node->place == surveyed->place) * DELAY_SAME_PLACE +
           (node->site == surveyed->site) * DELAY_SAME_SITE;
}

/* The node that a command leads to from the current one, or NO_NODE if there is no more room. */
static int node_after(struct search *search, const struct command *command, struct point station,
                      const struct upshot *upshot)
{
    const struct match *match = &search->position.match;
    struct node node = search->nodes[search->current];
    int known = search->keys.count;

    node.parent = search->current;
    node.command = *command;
    node.depth++;
    node.leads = node.surveyed = false;
    node.place = chance(0, station.x / STATION_GRAIN, station.y / STATION_GRAIN, 0);
    if (upshot->stir != STIR_NONE) {
        node.kind = upshot->kind;
        node.site += upshot->site;
        node.effect = chance(node.effect, node.depth, (int)upshot->effect, 0);
    }
    if (known == MAX_NODES) {
        search->whole = false;
        return NO_NODE;
    }

    int index = numbering_of(&search->keys, chance(node.effect, node.depth, (int)node.place, 0));
    if (index < known)
        return index;
    node.way_delay += delay_of_stir[upshot->stir] + moves(command) * DELAY_MOVED;
    node.delay = node.way_delay + upshot->targets_left * DELAY_TARGET;
    node.distance = upshot->hp_left;
    if (match->flag_count > 0) {
        node.distance =
            upshot->cells_left + tank_distance(station, match->flags[0].at) / CELL_UNITS;
        node.delay = node.way_delay + node.distance / CELLS_PER_DELAY;
    }
    for (int i = 0; i < search->surveyed_count; i++)
        node.delay += likeness(&node, &search->nodes[search->surveyed[i]]);
    search->nodes = xreserve(search->nodes, &search->node_capacity, (size_t)known + 1, sizeof node);
    search->nodes[index] = node;
    return index;
}

/* Follows a command from the current node. Returns the node that it leads to, or NO_NODE. */
static int add_edge(struct search *search, const struct command *command, struct point station,
                    const struct upshot *upshot, double part)
{
    struct edge edge = {search->current, NO_NODE, part, chain_key(&upshot->chain), *command};

    if (!upshot->solved) {
        edge.to = upshot->open ? node_after(search, command, station, upshot) : NO_NODE;
        if (edge.to == NO_NODE)
            return NO_NODE;
    }
    search->edges = xreserve(search->edges, &search->edge_capacity, (size_t)search->edge_count + 1,
                             sizeof edge);
    search->edges[search->edge_count++] = edge;
    return edge.to;
}

/* Adds the next position of the lead before any that is like it, so that the lead stays exact. */
static void follow_lead(struct search *search)
{
    const struct node *node = &search->nodes[search->current];
    const struct script *lead = search->brief.lead;
    struct upshot upshot;
    struct options only;

    if (!node->leads || node->depth >= lead->count)
        return;

    const struct command *command = &lead->turns[node->depth];
    options_of_command(&only, &search->position.match, command);
    upshot_of(&upshot, search->lab, &search->position, command, NULL, NULL);

    int next = add_edge(search, command, only.stations[0].at, &upshot, 0);
    if (next != NO_NODE) {
        search->nodes[next].leads = true;
        search->nodes[next].delay = DELAY_LEAD;
    }
}

static void take_survey(struct search *search)
{
    int count, aims = 0;
    const struct finding *findings = survey_findings(search->survey, &count);

    search->whole &= survey_is_whole(search->survey);
    follow_lead(search);
    for (int i = 0; i < count; i++)
        aims += findings[i].aims;
    /* Of positions that are alike, the first stands for all, so staying put goes first. */
    for (int station = 0; station < search->options.station_count; station++)
        for (int i = 0; i < count; i++)
            if (findings[i].station == station)
                add_edge(search, &findings[i].command, search->options.stations[station].at,
                         &findings[i].upshot, (double)findings[i].aims / max(aims, 1));
    survey_free(search->survey);
    search->survey = NULL;
}

static int choose_node(const struct search *search)
{
    const struct node *best = NULL;

    for (const struct node *node = search->nodes; node < search->nodes + search->keys.count; node++)
        if (!node->surveyed && (!best || node->delay < best->delay ||
                                (node->delay == best->delay && node->distance < best->distance)))
            best = node;
    return best ? (int)(best - search->nodes) : NO_NODE;
}

static void mark_surveyed(struct search *search, int index)
{
    search->nodes[index].surveyed = true;
    search->surveyed = xreserve(search->surveyed, &search->surveyed_capacity,
                                (size_t)search->surveyed_count + 1, sizeof *search->surveyed);
    search->surveyed[search->surveyed_count++] = index;
    for (int i = 0; i < search->keys.count; i++)
        search->nodes[i].delay += likeness(&search->nodes[i], &search->nodes[index]);
}

/* Begins the survey of the next position, if there is one and any budget for it. */
static void survey_next(struct search *search)
{
    struct lab *lab = search->lab;
    struct script script;

    while (!search->survey && (search->current = choose_node(search)) != NO_NODE) {
        if (search->surveyed_count > 0 && work_left(search) <= 0) {
            search->whole = false;
            return;
        }
        mark_surveyed(search, search->current);
        script_to(search, search->current, &script);
        lab_copy(lab, &lab->now, search->brief.start);
        lab_play_script(lab, &script, 0);
        if (!position_is_open(&lab->now))
            continue; /* the station did matter to the upshot that it was given */
        lab_copy(lab, &search->position, &lab->now);
        options_list(&search->options, &search->position.match, !search->brief.hits_only);

        bool is_last = script.count + 1 == lab->now.match.setup.map->goal.shots;
        search->survey = survey_begin(
            &(struct survey_brief){.from = &search->position,
                                   .options = &search->options,
                                   .grain = search->brief.grain,
                                   .hits_only = search->brief.hits_only,
                                   .budget = is_last ? work_left(search) : work_left(search) / 3},
            lab);
    }
}

struct search *search_begin(const struct search_brief *brief, struct lab *lab)
{
    struct search *search = xcalloc(1, sizeof *search);

    search->brief = *brief;
    search->lab = lab;
    search->first_work = lab->toil.work;
    search->whole = true;
    numbering_of(&search->keys, 0);
    search->nodes = xreserve(NULL, &search->node_capacity, 1, sizeof *search->nodes);
    search->nodes[0] = (struct node){.parent = NO_NODE, .leads = brief->lead != NULL};
    survey_next(search);
    return search;
}

void search_free(struct search *search)
{
    if (!search)
        return;
    survey_free(search->survey);
    numbering_free(&search->keys);
    free(search->nodes);
    free(search->edges);
    free(search->surveyed);
    free(search);
}

bool search_advance(struct search *search, struct crew crew, struct error *error)
{
    if (!search->survey)
        return true;
    if (!survey_advance(search->survey, crew, error))
        return false;
    if (survey_is_done(search->survey)) {
        take_survey(search);
        survey_next(search);
    }
    return true;
}

bool search_is_done(const struct search *search)
{
    return !search->survey;
}

double search_progress(const struct search *search)
{
    if (!search->survey || work_left(search) <= 0)
        return 1;

    double spent = 1 - (double)work_left(search) / (double)search->brief.budget;
    bool is_only = search->position.match.setup.map->goal.shots == 1;
    return is_only && survey_progress(search->survey) > spent ? survey_progress(search->survey)
                                                              : spent;
}

struct coverage search_coverage(const struct search *search)
{
    return (struct coverage){search->surveyed_count, search->keys.count, search->whole};
}

/* The share of all blind tries that pass through each node. The caller frees it. */
static double *weigh_nodes(const struct search *search)
{
    double *weights = xcalloc((size_t)search->keys.count, sizeof *weights);

    weights[0] = 1;
    for (int depth = 0; depth < MAX_GOAL_SHOTS; depth++) {
        for (int i = 0; i < search->edge_count; i++) {
            const struct edge *edge = &search->edges[i];

            if (edge->to != NO_NODE && search->nodes[edge->from].depth == depth)
                weights[edge->to] += weights[edge->from] * edge->part;
        }
    }
    return weights;
}

/* What makes a script a worse example of its way: each shot, and less so each move. */
static int length_of(const struct script *script)
{
    int length = 0;

    for (int i = 0; i < script->count; i++)
        length += (script->turns[i].hold ? 1 : 4) + 2 * moves(&script->turns[i]);
    return length;
}

static int compare_ways(const void *a, const void *b)
{
    const struct way *first = a, *second = b;

    if (first->share != second->share)
        return first->share < second->share ? 1 : -1;
    return (first->key > second->key) - (first->key < second->key);
}

struct way *search_ways(const struct search *search, int *count)
{
    double *weights = weigh_nodes(search), *likeliest = NULL;
    struct numbering keys = {0};
    struct way *ways = NULL;
    size_t capacity = 0, likeliest_capacity = 0;

    for (int i = 0; i < search->edge_count; i++) {
        const struct edge *edge = &search->edges[i];

        if (edge->to != NO_NODE)
            continue;

        int known = keys.count, index = numbering_of(&keys, edge->key);
        double share = weights[edge->from] * edge->part;
        struct script script;

        script_to(search, edge->from, &script);
        script.turns[script.count++] = edge->command;
        ways = xreserve(ways, &capacity, (size_t)keys.count, sizeof *ways);
        likeliest = xreserve(likeliest, &likeliest_capacity, (size_t)keys.count, sizeof *likeliest);
        if (index == known)
            ways[index] = (struct way){edge->key, 0, script};

        int longer = length_of(&script) - length_of(&ways[index].script);
        if (index == known || longer < 0 || (longer == 0 && share > likeliest[index])) {
            ways[index].script = script;
            likeliest[index] = share;
        }
        ways[index].share += share;
    }
    *count = keys.count;
    if (ways)
        qsort(ways, (size_t)*count, sizeof *ways, compare_ways);
    numbering_free(&keys);
    free(likeliest);
    free(weights);
    return ways;
}
