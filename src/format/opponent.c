#include "format/opponent.h"

#include "ai/registry.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/members.h"
#include "format/mode_format.h"
#include "format/translations.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { OPPONENT_FORMAT = 4 };

struct loader {
    struct tree *tree;
    struct problems *problems;
    enum tree_kind kind;
    bool full; /* MAX_NODES has been reported */
};

static void read_node(struct loader *loader, const json_t *json, int depth, bool weighted);

static void read_args(struct problems *problems, const json_t *json, struct node *node)
{
    struct members object = members_of(problems, json);

    for (int i = 0; i < leaf_param_count(node->leaf); i++) {
        const struct param *param = &node->leaf->params[i];
        int *arg = &node->args[i];

        if (param->required)
            member_require(&object, param->name);
        if (param->type == PARAM_NUMBER)
            *arg = member_number(&object, param->name, param->min, param->max, param->otherwise);
        else if (param->type == PARAM_CHOICE)
            *arg = member_choice(&object, param->name, param->choices, param->otherwise);
        else if (member_text(&object, param->name, node->shop_item, sizeof node->shop_item))
            text_format(node->shop_item, sizeof node->shop_item, "%s",
                        text_fold(node->shop_item).text);
        if (strcmp(param->name, "at_most") == 0 && *arg < arg[-1])
            problems_add_at(problems, param->name, _("less than at_least, so this can never hold"));
    }
}

static const struct leaf *find_leaf(struct loader *loader, const json_t *json, enum node_kind kind)
{
    struct members object = members_of(loader->problems, json);
    const char *key = node_keys[kind], *what = kind == NODE_ACTION ? _("action") : _("condition");
    char name[TITLE_SIZE];

    if (!member_text(&object, key, name, sizeof name))
        return NULL;

    const struct leaf *leaf = registry_find(name);
    if (!leaf)
        problems_add_at(loader->problems, key,
                        _("no %1$s is called \"%2$s\"; neodeol-ai(5) lists them"), what, name);
    else if (leaf->kind != kind)
        problems_add_at(loader->problems, key, _("\"%1$s\" is no %2$s; write \"%3$s\" for it"),
                        name, what, node_keys[leaf->kind]);
    else if (!(leaf->trees & loader->kind))
        problems_add_at(loader->problems, key, _("\"%1$s\" belongs in the \"%2$s\" tree"), name,
                        leaf->trees == TREE_SHOP        ? "shop"
                        : leaf->trees == TREE_TURN      ? "turn"
                        : leaf->trees == TREE_COMMANDER ? "commander"
                                                        : "promotion");
    return leaf;
}

static void read_member(struct loader *loader, const json_t *json, const char *key, int depth)
{
    struct members object = members_of(loader->problems, json);

    if (!member_require(&object, key))
        return;

    size_t mark = problems_enter_key(loader->problems, key);
    read_node(loader, json_object_get(json, key), depth, false);
    problems_leave(loader->problems, mark);
}

/* Reads the children of a node that has a list of them. Returns how many the file lists. */
static int read_children(struct loader *loader, const json_t *json, enum node_kind kind, int depth)
{
    struct problems *problems = loader->problems;
    struct members object = members_of(problems, json);
    const json_t *children = member_array(&object, node_keys[kind], SIZE_MAX);
    size_t outer = problems_enter_key(problems, node_keys[kind]), index;
    json_t *child;

    if (children && json_array_size(children) == 0)
        problems_add(problems, _("expected at least one node"));
    json_array_foreach (children, index, child) {
        size_t mark = problems_enter_index(problems, index);

        read_node(loader, child, depth, kind == NODE_WEIGHTED);
        problems_leave(problems, mark);
    }
    problems_leave(problems, outer);
    return (int)json_array_size(children);
}

static void read_branches(struct loader *loader, const json_t *json, struct node *node, int depth)
{
    struct members object = members_of(loader->problems, json);

    if (node->kind == NODE_NOT || node->kind == NODE_TRY || node->kind == NODE_IF) {
        read_member(loader, json, node_keys[node->kind], depth + 1);
        if (node->kind == NODE_IF)
            read_member(loader, json, "then", depth + 1);
        return;
    }

    int count = max(1, read_children(loader, json, node->kind, depth + 1));
    if (node->kind == NODE_PARALLEL)
        node->need = member_number(&object, "need", 1, count, count);
}

static void check_keys(struct problems *problems, const json_t *json, const struct node *node,
                       bool weighted)
{
    const char *known[MAX_PARAMS + 5] = {node_keys[node->kind]};
    int count = 1;

    for (int i = 0; node->leaf && i < leaf_param_count(node->leaf); i++)
        known[count++] = node->leaf->params[i].name;
    if (node->kind == NODE_IF)
        known[count++] = "then";
    if (node->kind == NODE_PARALLEL)
        known[count++] = "need";
    if (weighted)
        known[count++] = "weight";
    known[count] = "label";
    members_expect(problems, json, known);
}

/* Appends a node to the tree. Reports one that has no kind or is past a limit, and returns NULL. */
static struct node *add_node(struct loader *loader, const json_t *json, int depth)
{
    struct tree *tree = loader->tree;
    int kind = 0;

    while (kind < NODE_KINDS && !json_object_get(json, node_keys[kind]))
        kind++;
    if (kind == NODE_KINDS) {
        problems_add(loader->problems,
                     _("expected a node: an object with one of the keys sequence, "
                       "selector, weighted, parallel, not, try, if, is or do"));
    } else if (depth > MAX_NODE_DEPTH) {
        problems_add(loader->problems, _("nested deeper than the limit of %d"), MAX_NODE_DEPTH);
    } else if (tree->node_count < MAX_NODES) {
        tree->nodes[tree->node_count] = (struct node){.kind = (enum node_kind)kind};
        return &tree->nodes[tree->node_count++];
    } else if (!loader->full) {
        problems_add(loader->problems, _("more nodes than the limit of %d"), MAX_NODES);
        loader->full = true;
    }
    return NULL;
}

static void read_node(struct loader *loader, const json_t *json, int depth, bool weighted)
{
    struct problems *problems = loader->problems;
    struct members object = members_of(problems, json);
    struct node *node = add_node(loader, json, depth);

    if (!node)
        return;
    member_text(&object, "label", node->label, sizeof node->label);
    if (weighted)
        node->weight = member_number(&object, "weight", 1, MAX_WEIGHT, 1);
    if (node->kind != NODE_CONDITION && node->kind != NODE_ACTION) {
        check_keys(problems, json, node, weighted);
        read_branches(loader, json, node, depth);
    } else if ((node->leaf = find_leaf(loader, json, node->kind))) {
        check_keys(problems, json, node, weighted);
        read_args(problems, json, node);
    }
    node->end = loader->tree->node_count;
}

/* Reads the tree `key` of the file `json`, or else of `base`. Returns its root, or NO_NODE. */
static int read_tree(struct loader *loader, const json_t *json, const json_t *base, const char *key,
                     enum tree_kind kind)
{
    const json_t *source = json_object_get(json, key) ? json : base;
    int root = loader->tree->node_count;

    if (!json_object_get(source, key))
        return NO_NODE;
    loader->kind = kind;
    read_member(loader, source, key, 1);
    return root;
}

static void read_error(struct aim_error *error, struct members *file, const char *key)
{
    struct members object = members_open_member(file, key);

    error->angle = member_number(&object, "angle", 0, MAX_ANGLE_ERROR, error->angle);
    error->power = member_number(&object, "power", 0, MAX_POWER_ERROR, error->power);
    members_close(&object);
}

static void read_lines(struct tree *tree, const json_t *lines, struct problems *problems)
{
    struct members object = members_of(problems, lines);

    static const char *const occasions[] = {"hit", "miss", "fall", "death", NULL};
    size_t outer = problems_enter_key(problems, "lines");

    members_expect(problems, lines, occasions);
    for (int i = 0; i < OCCASIONS; i++) {
        const json_t *list = member_array(&object, occasions[i], SIZE_MAX);
        size_t middle = problems_enter_key(problems, occasions[i]);

        if (json_array_size(list) > MAX_LINES)
            problems_add(problems, _("more than the limit of %d"), MAX_LINES);
        tree->line_counts[i] = 0;
        for (size_t j = 0; j < json_array_size(list) && j < MAX_LINES; j++) {
            size_t inner = problems_enter_index(problems, j);

            element_text(problems, json_array_get(list, j), tree->lines[i][tree->line_counts[i]++],
                         LINE_SIZE);
            problems_leave(problems, inner);
        }
        problems_leave(problems, middle);
    }
    problems_leave(problems, outer);
}

/* Reads the aiming errors, class and lines of one file over those that `tree` already has. */
static void read_manner(struct tree *tree, const json_t *json, struct problems *problems)
{
    struct members file = members_of(problems, json);
    const json_t *lines = member_object(&file, "lines");

    read_error(&tree->error, &file, "error");
    read_error(&tree->first_error, &file, "first_error");
    member_text(&file, "class", tree->tank_class, sizeof tree->tank_class);
    if (lines)
        read_lines(tree, lines, problems);
}

/*
 * The built-in file that `json` extends, as a new reference, or NULL. No built-in extends another.
 */
static json_t *read_base(const json_t *json, struct problems *problems)
{
    struct members file = members_of(problems, json);
    char name[TITLE_SIZE];
    json_t *base = NULL;

    if (member_text(&file, "extends", name, sizeof name) &&
        !(base = builtin_parse(builtin_find("ai", name))))
        problems_add_at(problems, "extends", _("no built-in opponent is called \"%s\""), name);
    return base;
}

static void read_tastes(struct tree *tree, const json_t *json, struct problems *problems)
{
    for (int i = 0; mode_table[i]; i++) {
        const char *name = mode_table[i]->name;

        if (!mode_format(mode_table[i])->read_tastes)
            continue;

        struct members member =
            members_open(problems, json_object_get(json, name), problems_enter_key(problems, name));
        mode_table[i]->format->read_tastes(&member, tree->tastes[i]);
        members_close(&member);
    }
}

/* Reports a file that is no object, and each member that neither every opponent nor a mode has. */
static bool expect_members(const json_t *json, struct problems *problems)
{
    static const char *const shared[] = {
        "format", "extends",     "title", "blurb",     "error",     "shop",        "turn",
        "class",  "first_error", "lines", "promotion", "commander", "translations"};
    const char *known[COUNT_OF(shared) + MAX_MODES + 1] = {0};
    int count = COUNT_OF(shared);

    memcpy(known, shared, sizeof shared);
    for (int i = 0; mode_table[i]; i++)
        if (mode_format(mode_table[i])->read_tastes)
            known[count++] = mode_table[i]->name;
    return members_expect(problems, json, known);
}

/* Reads the file's commander, or else its base's, or else that of rival 4. Null means none. */
static void read_commander(struct tree *tree, const json_t *json, const json_t *base,
                           struct problems *problems)
{
    static const char key[] = "commander";
    json_t *usual = builtin_parse(builtin_find("ai", "4"));
    const json_t *source = json_object_get(json, key)   ? json
                           : json_object_get(base, key) ? base
                                                        : usual;

    if (!json_is_null(json_object_get(source, key))) {
        struct loader loader = {xcalloc(1, sizeof *tree), problems, TREE_COMMANDER, false};

        tree->commander = loader.tree;
        read_member(&loader, source, key, 1);
    }
    json_decref(usual);
}

struct tree *opponent_load(const json_t *json, struct problems *problems)
{
    size_t before = problems->count;

    if (!expect_members(json, problems))
        return NULL;

    struct tree *tree = xcalloc(1, sizeof *tree);
    struct loader loader = {.tree = tree, .problems = problems};
    struct members file = members_of(problems, json);
    json_t *base = read_base(json, problems);

    if (member_number(&file, "format", 1, INT32_MAX, 1) > OPPONENT_FORMAT)
        problems_add_at(problems, "format", _("this file needs a newer version of Neodeol"));
    member_text(&file, "title", tree->title, sizeof tree->title);
    member_text(&file, "blurb", tree->blurb, sizeof tree->blurb);
    translations_read(problems, json_object_get(json, "translations"));
    read_manner(tree, base, problems);
    read_manner(tree, json, problems);
    if (!json_object_get(base, "first_error") && !json_object_get(json, "first_error"))
        tree->first_error = tree->error;
    tree->shop_root = read_tree(&loader, json, base, "shop", TREE_SHOP);
    tree->turn_root = read_tree(&loader, json, base, "turn", TREE_TURN);
    tree->promotion_root = read_tree(&loader, json, base, "promotion", TREE_PROMOTION);
    read_commander(tree, json, base, problems);
    read_tastes(tree, json, problems);
    if (!json_object_get(json, "extends"))
        member_require(&file, "turn");
    json_decref(base);

    if (problems->count == before && before < MAX_PROBLEMS)
        return tree;
    opponent_free(tree);
    return NULL;
}

void opponent_check(const json_t *json, struct problems *problems)
{
    opponent_free(opponent_load(json, problems));
}

struct tree *opponent_builtin(const char *name)
{
    json_t *json = builtin_parse(builtin_find("ai", name));
    struct problems problems = {0};
    struct error error;
    struct tree *tree = json ? opponent_load(json, &problems) : NULL;

    problems_finish(&problems, &error);
    json_decref(json);
    return tree;
}

void opponent_free(struct tree *tree)
{
    if (tree)
        free(tree->commander);
    free(tree);
}

/* The length of the longest beginning that `name` shares with a built-in of the folder `kind`. */
static size_t likeness(const char *kind, const char *name)
{
    size_t most = 0;

    for (int i = 0; builtin_at(kind, i); i++)
        while (name[most] && strncasecmp(name, builtin_at(kind, i)->name, most + 1) == 0)
            most++;
    return most;
}

bool opponent_recognise(const json_t *json)
{
    static const char *const own_members[] = {"turn",      "title", "error",    "first_error",
                                              "promotion", "lines", "commander"};
    const char *base = json_string_value(json_object_get(json, "extends"));

    if (base && builtin_find("rules", base))
        return false;
    const json_t *shop = json_object_get(json, "shop"); /* a rule set has a "shop" too */
    for (int kind = 0; kind < NODE_KINDS; kind++)
        if (json_object_get(shop, node_keys[kind]))
            return true;
    for (int i = 0; i < COUNT_OF(own_members); i++)
        if (json_object_get(json, own_members[i]))
            return true;
    if (!base)
        return false;
    return builtin_find("ai", base) ||
           (!json_object_get(json, "weapons") && likeness("ai", base) > likeness("rules", base));
}

const char *opponent_title(const struct tree *tree)
{
    return tree->title;
}

const char *opponent_blurb(const struct tree *tree)
{
    return tree->blurb;
}

const char *opponent_class(const struct tree *tree)
{
    return tree->tank_class;
}

bool opponent_warning(const struct tree *tree, const struct rules *rules, struct error *warning)
{
    for (const struct node *node = tree->nodes; node < tree->nodes + tree->node_count; node++)
        if (*node->shop_item && rules_find_shop_item(rules, node->shop_item) < 0)
            return !error_set(
                warning,
                _("the rules \"%1$s\" have no \"%2$s\", so the node that names it always fails"),
                rules->name, node->shop_item);
    return false;
}
