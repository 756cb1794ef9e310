#include "workshop/tree_outline.h"

#include "ai/registry.h"
#include "base/text.h"
#include "format/builtin.h"

#include <string.h>

static const char *const section_keys[SECTIONS] = {"turn", "shop", "promotion", "commander"};

enum node_kind tree_node_kind(const json_t *node)
{
    enum node_kind kind = NODE_SEQUENCE;

    while (kind < NODE_KINDS && !json_object_get(node, node_keys[kind]))
        kind++;
    return kind;
}

const struct leaf *tree_node_leaf(const json_t *node)
{
    enum node_kind kind = tree_node_kind(node);
    const char *name = kind == NODE_CONDITION || kind == NODE_ACTION
                           ? json_string_value(json_object_get(node, node_keys[kind]))
                           : NULL;

    return name ? registry_find(name) : NULL;
}

/* The array of a node that has a list of children, or NULL. */
static json_t *children_of(const json_t *node)
{
    enum node_kind kind = tree_node_kind(node);
    json_t *children = node_has_list(kind) ? json_object_get(node, node_keys[kind]) : NULL;

    return json_is_array(children) ? children : NULL;
}

static void list_place(struct tree_outline *outline, int parent, json_t *holder, const char *key,
                       size_t index, int *order)
{
    /* A tree that is far too large is cut short, but every section keeps its heading and root. */
    if (outline->rows[parent].depth > 0 && outline->count >= MAX_OUTLINE_ROWS - 2 * SECTIONS)
        return;
    int self = outline->count++;
    struct outline_row *row = &outline->rows[self];

    *row = outline->rows[parent];
    row->depth++;
    row->parent = parent;
    row->order = (*order)++;
    row->holder = holder;
    row->key = key;
    row->index = index;
    row->node = key ? json_object_get(holder, key) : json_array_get(holder, index);
    row->node = json_is_null(row->node) ? NULL : row->node;
    if (key)
        text_append(row->path, sizeof row->path, ".%s", key);
    else
        text_append(row->path, sizeof row->path, ".%s[%zu]",
                    node_keys[tree_node_kind(outline->rows[parent].node)], index);
    enum node_kind kind = tree_node_kind(row->node);

    for (size_t i = 0; i < json_array_size(children_of(row->node)); i++)
        list_place(outline, self, children_of(row->node), NULL, i, order);
    if (kind == NODE_NOT || kind == NODE_TRY || kind == NODE_IF)
        list_place(outline, self, row->node, node_keys[kind], 0, order);
    if (kind == NODE_IF)
        list_place(outline, self, row->node, "then", 0, order);
}

int tree_outline_find(struct tree_outline *outline, const json_t *node)
{
    outline->count = 0;
    for (enum section section = SECTION_TURN; section < SECTIONS; section++) {
        const char *key = section_keys[section];
        int heading = outline->count++, order = 0;

        outline->rows[heading] =
            (struct outline_row){.section = section,
                                 .parent = -1,
                                 .path = "$",
                                 .inherited = json_object_get(outline->file, key) &&
                                              !json_object_get(outline->original, key)};
        list_place(outline, heading, outline->file, key, 0, &order);
    }
    for (int row = 0; node && row < outline->count; row++)
        if (outline->rows[row].node == node)
            return row;
    return -1;
}

void tree_outline_read(struct tree_outline *outline, json_t *file, const json_t *whole)
{
    const char *name = json_string_value(json_object_get(whole, "extends"));
    json_t *base = builtin_parse(name ? builtin_find("ai", name) : NULL);

    json_incref(file);
    tree_outline_free(outline);
    outline->original = file;
    outline->file = json_deep_copy(file);
    for (int i = 0; i < SECTIONS; i++)
        if (!json_object_get(file, section_keys[i]))
            json_object_set_new(
                outline->file, section_keys[i],
                json_deep_copy(json_object_get(
                    json_object_get(whole, section_keys[i]) ? whole : base, section_keys[i])));
    json_decref(base);
    tree_outline_find(outline, NULL);
}

void tree_outline_free(struct tree_outline *outline)
{
    json_decref(outline->file);
    json_decref(outline->original);
}

json_t *tree_outline_file(const struct tree_outline *outline, enum section changed)
{
    json_t *file = json_copy(outline->original),
           *tree = json_object_get(outline->file, section_keys[changed]);

    if (tree)
        json_object_set_new(file, section_keys[changed], json_deep_copy(tree));
    else
        json_object_del(file, section_keys[changed]);
    return file;
}

json_t *tree_node_new(enum node_kind kind, const struct leaf *leaf)
{
    if (leaf)
        return json_pack("{s:s}", node_keys[leaf->kind], leaf->name);
    return json_pack("{s:o}", node_keys[kind], node_has_list(kind) ? json_array() : json_null());
}

/*
 * Puts `node`, which it takes, in a row's place. The node inherits the weight that the place had.
 */
static json_t *put(const struct outline_row *row, json_t *node)
{
    json_object_del(node, "weight");
    json_object_set(node, "weight", json_object_get(row->node, "weight"));
    json_object_del(row->node, "weight");
    if (row->key)
        json_object_set_new(row->holder, row->key, node);
    else
        json_array_set_new(row->holder, row->index, node);
    return node;
}

json_t *tree_outline_add(struct tree_outline *outline, int row, json_t *node)
{
    const struct outline_row *at = &outline->rows[row + (outline->rows[row].depth == 0)];

    if (!at->node)
        return put(at, node);
    if (children_of(at->node)) {
        json_array_insert_new(children_of(at->node), 0, node);
        return node;
    }
    while (at->key && at->depth > 1)
        at = &outline->rows[at->parent];
    if (at->key)
        put(at, json_pack("{s:[O, o]}", node_keys[NODE_SEQUENCE], at->node, node));
    else
        json_array_insert_new(at->holder, at->index + 1, node);
    return node;
}

json_t *tree_outline_wrap(struct tree_outline *outline, int row, enum node_kind kind)
{
    const struct outline_row *at = &outline->rows[row];

    if (!at->node)
        return NULL;
    json_t *wrapper = tree_node_new(kind, NULL);

    if (node_has_list(kind))
        json_array_append(children_of(wrapper), at->node);
    else
        json_object_set(wrapper, kind == NODE_IF ? "then" : node_keys[kind], at->node);
    return put(at, wrapper);
}

json_t *tree_outline_unwrap(struct tree_outline *outline, int row)
{
    const struct outline_row *at = &outline->rows[row];
    enum node_kind kind = tree_node_kind(at->node);
    json_t *children = children_of(at->node), *child = json_array_get(children, 0);

    if (kind == NODE_NOT || kind == NODE_TRY || kind == NODE_IF)
        child = json_object_get(at->node, kind == NODE_IF ? "then" : node_keys[kind]);
    if (!json_is_object(child) || (at->key && json_array_size(children) > 1))
        return NULL;
    for (size_t i = 1; i < json_array_size(children); i++) {
        json_object_del(json_array_get(children, i), "weight");
        json_array_insert(at->holder, at->index + i, json_array_get(children, i));
    }
    return put(at, json_incref(child));
}

json_t *tree_outline_delete(struct tree_outline *outline, int row)
{
    const struct outline_row *at = &outline->rows[row];

    if (at->depth == 0 || (!at->node && at->key))
        return NULL;
    if (!at->key)
        json_array_remove(at->holder, at->index);
    else if (at->depth == 1)
        json_object_del(at->holder, at->key);
    else
        json_object_set_new(at->holder, at->key, json_null());
    return outline->file; /* no row has this node, so the cursor stays */
}

static json_t *transfer(const struct outline_row *from, json_t *list, size_t index)
{
    json_incref(from->node);
    json_array_remove(from->holder, from->index);
    if (list != from->holder)
        json_object_del(from->node, "weight");
    json_array_insert_new(list, index, from->node);
    return from->node;
}

static bool is_in_list(const struct outline_row *row)
{
    return row->node && !row->key;
}

json_t *tree_outline_move(struct tree_outline *outline, int row, int step)
{
    const struct outline_row *at = &outline->rows[row];

    if (!is_in_list(at) ||
        (step < 0 ? at->index == 0 : at->index + 1 == json_array_size(at->holder)))
        return NULL;
    return transfer(at, at->holder, step < 0 ? at->index - 1 : at->index + 1);
}

json_t *tree_outline_move_out(struct tree_outline *outline, int row)
{
    const struct outline_row *at = &outline->rows[row], *above = at;

    if (!is_in_list(at))
        return NULL;
    do
        above = &outline->rows[above->parent];
    while (above->depth > 0 && !is_in_list(above));
    return above->depth > 0 ? transfer(at, above->holder, above->index + 1) : NULL;
}

json_t *tree_outline_move_in(struct tree_outline *outline, int row)
{
    const struct outline_row *at = &outline->rows[row];
    json_t *list = is_in_list(at) && at->index > 0
                       ? children_of(json_array_get(at->holder, at->index - 1))
                       : NULL;

    return list ? transfer(at, list, json_array_size(list)) : NULL;
}
