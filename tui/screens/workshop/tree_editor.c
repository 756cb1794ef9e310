#include "screens/workshop/tree_editor.h"

#include "ai/registry.h"
#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "format/opponent.h"
#include "game/content.h"
#include "screens/workshop/form.h"
#include "screens/workshop/sparring_screen.h"
#include "screens/workshop/tree_rows.h"
#include "screens/workshop/tree_stepper.h"

#include <string.h>

enum { MAX_OFFERED = 96, UNWRAP = NODE_KINDS };

static const struct outline_row *row_of(const struct tree_editor *self)
{
    return &self->outline.rows[self->menu.cursor];
}

static void refresh(struct editor *editor)
{
    struct tree_editor *self = (struct tree_editor *)editor;
    json_t *whole = json_deep_copy(draft_json(&editor->draft));

    problems_clear(&self->mistakes);
    if (content_take_in_base(whole, editor->draft.path, &self->mistakes))
        opponent_check(whole, &self->mistakes);
    tree_outline_read(&self->outline, draft_json(&editor->draft), whole);
    json_decref(whole);
    self->menu.count = self->outline.count;
    self->menu.cursor = min(self->menu.cursor, self->menu.count - 1);
}

/* Makes a version of what has been done to the outline, if it could be done. */
static void adopt(struct tree_editor *self, const json_t *followed)
{
    if (!followed) {
        app_notify(self->editor.screen.app, _("That cannot be done here."));
        return;
    }
    json_t *file = tree_outline_file(&self->outline, row_of(self)->section);
    int row = tree_outline_find(&self->outline, followed);

    self->menu.cursor = row >= 0 ? row : self->menu.cursor;
    editor_change(&self->editor, file);
}

/* A choice's value is a kind of node, or NODE_KINDS more than a leaf's place in the registry. */
static void node_chosen(void *context, int value)
{
    struct tree_editor *self = context;
    json_t *node = tree_node_new((enum node_kind)min(value, NODE_KINDS),
                                 value < NODE_KINDS ? NULL : registry_at(value - NODE_KINDS));

    adopt(self, tree_outline_add(&self->outline, self->menu.cursor, node));
}

static int list_branches(struct choice choices[])
{
    int count = 0;

    for (enum node_kind kind = 0; kind < NODE_KINDS; kind++)
        if (!node_is_leaf(kind))
            choices[count++] =
                (struct choice){node_keys[kind], tree_rows_help(kind, NULL), (int)kind, false};
    return count;
}

static void offer_nodes(struct tree_editor *self)
{
    static const enum tree_kind kinds[SECTIONS] = {TREE_TURN, TREE_SHOP, TREE_PROMOTION,
                                                   TREE_COMMANDER};
    static const enum node_kind leaves[] = {NODE_ACTION, NODE_CONDITION};
    struct choice choices[MAX_OFFERED];
    int count = list_branches(choices);

    for (int leaf = 0; leaf < COUNT_OF(leaves); leaf++)
        for (int i = 0; registry_at(i) && count < MAX_OFFERED; i++)
            if (registry_at(i)->kind == leaves[leaf] &&
                registry_at(i)->trees & kinds[row_of(self)->section])
                choices[count++] = (struct choice){registry_at(i)->name, _(registry_at(i)->help),
                                                   NODE_KINDS + i, false};
    dialog_choose(self->editor.screen.app, _("Add a node"), NULL, choices, count, 0, node_chosen,
                  self);
}

static void wrapper_chosen(void *context, int value)
{
    struct tree_editor *self = context;

    adopt(self, value == UNWRAP
                    ? tree_outline_unwrap(&self->outline, self->menu.cursor)
                    : tree_outline_wrap(&self->outline, self->menu.cursor, (enum node_kind)value));
}

static void offer_wrappers(struct tree_editor *self)
{
    struct choice choices[NODE_KINDS];
    int count = list_branches(choices);

    choices[count++] = (struct choice){_("unwrap"), _("Puts its children in its place."), UNWRAP,
                                       node_is_leaf(tree_node_kind(row_of(self)->node))};
    dialog_choose(self->editor.screen.app, _("Wrap it in"), NULL, choices, count, 0, wrapper_chosen,
                  self);
}

static const json_t *edited_node(struct editor *editor)
{
    return row_of((struct tree_editor *)editor)->node;
}

static void set_in_node(struct editor *editor, const char *name, json_t *value)
{
    struct tree_editor *self = (struct tree_editor *)editor;

    form_set_member(row_of(self)->node, name, value);
    adopt(self, row_of(self)->node);
}

/* Adds a row for each parameter of the node at the cursor. */
static void list_params(const struct tree_editor *self, struct form *form)
{
    const struct outline_row *row = row_of(self);
    const struct leaf *leaf = tree_node_leaf(row->node);

    form->title = leaf ? leaf->name : _("Properties");
    for (int i = 0; leaf && i < leaf_param_count(leaf); i++)
        form_add_param(form, &leaf->params[i]);
    if (tree_node_kind(row->node) == NODE_PARALLEL)
        form_add_number(form, "need", _("Children to succeed"), 1, 1, MAX_NODES);
    if (row->depth > 0 && tree_node_kind(self->outline.rows[row->parent].node) == NODE_WEIGHTED)
        form_add_number(form, "weight", _("Lots in the draw"), 1, 1, MAX_WEIGHT);
}

static void list_node(struct editor *editor, struct form *form)
{
    list_params((struct tree_editor *)editor, form);
    form_add_text(form, "label", _("Label"));
}

static const struct form_ops node_form = {list_node, edited_node, set_in_node};

static void list_properties(struct editor *editor, struct form *form)
{
    const char *angle = _("The most by which the angle strays, in tenths of a degree.");
    const char *power = _("The most by which the power strays.");

    (void)editor;
    form->title = _("Properties");
    form_add_text(form, "title", _("Title"));
    form_add_text(form, "blurb", _("Description"));
    form_add_text(form, "class", _("Class"));
    form_add_number(form, "error.angle", _("Error in angle"), 0, 0, MAX_ANGLE_ERROR)->note = angle;
    form_add_number(form, "error.power", _("Error in power"), 0, 0, MAX_POWER_ERROR)->note = power;
    form_add_number(form, "first_error.angle", _("First shot, in angle"), 0, 0, MAX_ANGLE_ERROR)
        ->note = angle;
    form_add_number(form, "first_error.power", _("First shot, in power"), 0, 0, MAX_POWER_ERROR)
        ->note = power;
}

static void open_properties(struct editor *editor)
{
    static const struct form_ops ops = {list_properties, form_file, form_set_in_file};

    form_open(editor, &ops);
}

static void review(struct editor *editor)
{
    editor_show_problems(editor, &((struct tree_editor *)editor)->mistakes, &(struct problems){0});
}

static void try_out(struct tree_editor *self, enum action action)
{
    struct app *app = self->editor.screen.app;
    struct seat seat = {0};
    struct error error;

    if (self->mistakes.count > 0 || !content_seat_opponent(&seat, draft_json(&self->editor.draft),
                                                           self->editor.draft.path, &error))
        review(&self->editor);
    else if (action == ACTION_TEST)
        sparring_screen_open(app, &seat);
    else
        tree_stepper_open(app, &seat, &self->outline, row_of(self)->section == SECTION_SHOP,
                          (uint32_t)++self->steps);
    seat_free(&seat);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct tree_editor *self = (struct tree_editor *)screen;
    struct tree_outline *outline = &self->outline;
    enum menu_result result = menu_key(&self->menu, key, action);
    int row = self->menu.cursor;

    if (editor_key(&self->editor, result == MENU_BACK ? ACTION_BACK : action))
        return;
    if (result == MENU_CHOSEN && json_is_object(row_of(self)->node)) {
        form_open(&self->editor, &node_form);
    } else if (result == MENU_CHOSEN || action == ACTION_ADD_NODE) {
        offer_nodes(self);
    } else if (action == ACTION_WRAP) {
        offer_wrappers(self);
    } else if (action == ACTION_REMOVE) {
        adopt(self, tree_outline_delete(outline, row));
    } else if (action == ACTION_RAISE || action == ACTION_LOWER) {
        adopt(self, tree_outline_move(outline, row, action == ACTION_RAISE ? -1 : 1));
    } else if (action == ACTION_OUTDENT || action == ACTION_INDENT) {
        adopt(self, (action == ACTION_OUTDENT ? tree_outline_move_out
                                              : tree_outline_move_in)(outline, row));
    } else if (action == ACTION_TEST || action == ACTION_STEP_TREE) {
        try_out(self, action);
    }
}

/* A mistake belongs to the deepest row whose path begins its own. Returns -1 if none does. */
static int row_at_fault(const struct tree_editor *self, const char *mistake)
{
    int found = -1;

    for (int row = 0; row < self->outline.count; row++) {
        const char *path = self->outline.rows[row].path;

        if (self->outline.rows[row].depth > 0 && strncmp(mistake, path, strlen(path)) == 0 &&
            strchr(".[:", mistake[strlen(path)]))
            found = row;
    }
    return found;
}

static const char *mistake_at(const struct tree_editor *self, int row)
{
    for (size_t i = 0; i < self->mistakes.count; i++)
        if (row_at_fault(self, self->mistakes.list[i].text) == row)
            return self->mistakes.list[i].text;
    return NULL;
}

static void draw_entry(void *context, struct canvas *canvas, struct rect place, int index)
{
    const struct tree_editor *self = context;
    bool wrong = mistake_at(self, index);

    tree_rows_draw(canvas, place, &self->outline.rows[index], wrong ? INK_BAD : INK_TEXT);
    if (wrong)
        canvas_put(canvas, place.x + place.width - 1, place.y, pen_bold(INK_BAD), '!');
}

static void draw_paragraph(struct canvas *canvas, struct rect *area, enum ink ink, const char *text,
                           int gap)
{
    int rows = prose_draw(canvas, *area, pen(ink), text, 0) + gap;

    area->y += rows;
    area->height -= rows;
}

static void draw_details(const struct tree_editor *self, struct canvas *canvas, struct rect area)
{
    const struct outline_row *row = row_of(self);
    const char *mistake = mistake_at(self, self->menu.cursor);
    struct form form = {0};

    list_params(self, &form);
    draw_paragraph(canvas, &area, INK_STRONG,
                   tree_rows_help(tree_node_kind(row->node), tree_node_leaf(row->node)), 1);
    if (mistake)
        draw_paragraph(canvas, &area, INK_BAD,
                       mistake + strlen(row->path) + strspn(mistake + strlen(row->path), ".: "), 1);
    else if (mistake_at(self, -1))
        draw_paragraph(canvas, &area, INK_BAD, mistake_at(self, -1), 1);
    for (int i = 0; i < form.count; i++) {
        char range[256], text[320];

        form_describe_range(range, sizeof range, &form, i);
        text_format(text, sizeof text, "%s: %s", form.rows[i].label, range);
        draw_paragraph(canvas, &area, INK_DIM, text, 0);
    }
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct tree_editor *self = (struct tree_editor *)screen;
    const struct hint hints[] = {
        {ACTION_ADD_NODE, ACTION_NONE, N_("add")},   {ACTION_CHOOSE, ACTION_NONE, N_("change")},
        {ACTION_WRAP, ACTION_NONE, N_("wrap")},      {ACTION_REMOVE, ACTION_NONE, N_("remove")},
        {ACTION_STEP_TREE, ACTION_NONE, N_("step")}, {ACTION_TEST, ACTION_NONE, N_("test")},
        {ACTION_RAISE, ACTION_LOWER, N_("move")},    {ACTION_UNDO, ACTION_NONE, N_("undo")},
    };
    int mistakes = (int)self->mistakes.count;
    char state[TITLE_SIZE] = "";

    (void)now;
    if (mistakes > 0)
        text_format(state, sizeof state, Q_("%d mistake", "%d mistakes", mistakes), mistakes);
    struct rect room = editor_draw(&self->editor, canvas, state, hints, COUNT_OF(hints));
    int split = room.width * 3 / 5;

    canvas_fill(canvas, room, pen_on(INK_TEXT, INK_PANEL), ' ');
    canvas_fill(canvas, (struct rect){split + 1, room.y, 1, room.height}, pen(INK_FAINT), L'│');
    menu_draw(&self->menu, canvas, (struct rect){0, room.y, split, room.height}, draw_entry, self);
    draw_details(self, canvas,
                 (struct rect){split + 3, room.y, room.width - split - 4, room.height});
}

static void close_editor(struct screen *screen)
{
    struct tree_editor *self = (struct tree_editor *)screen;

    editor_close(screen);
    tree_outline_free(&self->outline);
    problems_clear(&self->mistakes);
}

void tree_editor_open(struct app *app, const char *path, json_t *json)
{
    static const struct editor_ops ops = {{key, editor_tick, draw, close_editor},
                                          FILE_OPPONENT,
                                          refresh,
                                          review,
                                          {{N_("Properties"), open_properties}}};
    struct tree_editor *self = editor_open(app, &ops, sizeof *self, path, json);

    self->editor.screen.keymaps |= KEYMAP_TREE_EDITOR;
    self->editor.screen.help =
        N_("An opponent runs a tree of nodes for each turn, purchase and promotion. A turn usually "
           "chooses a target, arms, aims and fires. A new node goes after the cursor's, or into it "
           "if that has a list of children. The menu has the title and the aiming errors.");
    self->menu.cursor = 1;
    editor_start(&self->editor);
}
