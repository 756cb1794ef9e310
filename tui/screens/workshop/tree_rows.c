#include "screens/workshop/tree_rows.h"

#include "ai/leaf.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"

#include <stdlib.h>
#include <string.h>

const char *tree_rows_help(enum node_kind kind, const struct leaf *leaf)
{
    static const char *const helps[NODE_KINDS + 1] = {
        [NODE_SEQUENCE] = N_("Runs its children in order until one fails."),
        [NODE_SELECTOR] = N_("Runs its children in order until one succeeds."),
        [NODE_WEIGHTED] = N_("A selector that draws its order by the children's weights."),
        [NODE_PARALLEL] = N_("Runs its children side by side until enough succeed."),
        [NODE_NOT] = N_("Swaps its child's success and failure."),
        [NODE_TRY] = N_("Succeeds even if its child fails."),
        [NODE_IF] = N_("Runs its second child if its first succeeds."),
        [NODE_CONDITION] = N_("There is no such condition."),
        [NODE_ACTION] = N_("There is no such action."),
        [NODE_KINDS] = N_("A node can be added here."),
    };

    return _(leaf ? leaf->help : helps[kind]);
}

static void describe_arguments(char *text, size_t size, json_t *node, enum node_kind kind)
{
    const char *key;
    json_t *value;

    json_object_foreach (node, key, value) {
        if (json_is_integer(value))
            text_append(text, size, " %s=%" JSON_INTEGER_FORMAT, key, json_integer_value(value));
        else if (json_is_string(value) && strcmp(key, "label") == 0)
            text_append(text, size, " \"%s\"", json_string_value(value));
        else if (json_is_string(value) && (kind == NODE_KINDS || strcmp(key, node_keys[kind]) != 0))
            text_append(text, size, " %s=%s", key, json_string_value(value));
    }
}

void tree_rows_draw(struct canvas *canvas, struct rect place, const struct outline_row *row,
                    enum ink ink)
{
    const char *const headings[SECTIONS] = {_("Each turn"), _("In the shop"), _("At a promotion"),
                                            _("As a commander")};
    enum node_kind kind = tree_node_kind(row->node);
    int x = place.x + min(2 * row->depth - 1, place.width / 2), end = place.x + place.width;
    char text[256] = "";

    if (row->depth == 0) {
        x = canvas_fit(canvas, place.x, place.y, place.width, pen_bold(INK_ACCENT),
                       headings[row->section]);
        canvas_fit(canvas, x + 1, place.y, end - x - 1, pen(INK_DIM),
                   row->inherited ? _("(inherited)") : "");
        return;
    }
    if (row->key && strcmp(row->key, "then") == 0)
        x = canvas_fit(canvas, x, place.y, end - x, pen(INK_DIM), _("then "));
    if (!row->node) {
        canvas_fit(canvas, x, place.y, end - x, pen(ink == INK_BAD ? ink : INK_FAINT),
                   _("(empty)"));
        return;
    }
    const char *name =
        kind < NODE_KINDS ? json_string_value(json_object_get(row->node, node_keys[kind])) : "?";

    text_format(text, sizeof text, "%s%s", name ? name : node_keys[kind],
                kind == NODE_CONDITION ? "?" : "");
    x = canvas_fit(canvas, x, place.y, end - x, name ? pen_bold(ink) : pen(ink), text);
    *text = '\0';
    describe_arguments(text, sizeof text, row->node, kind);
    canvas_fit(canvas, x, place.y, end - x, pen(INK_DIM), text);
}
