#include "screens/workshop/map_forms.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "game/content.h"
#include "game/own_files.h"
#include "screens/workshop/form.h"
#include "screens/workshop/map_editor.h"
#include "sim/field/flag.h"

#include <string.h>

enum { TYPED_RULES = -1 };

static struct map_draft *map_of(struct editor *editor)
{
    return &((struct map_editor *)editor)->map;
}

static void list_properties(struct editor *editor, struct form *form)
{
    static const char *const skies[] = {N_("dusk"), N_("amber"), N_("rose"),  N_("dawn"),
                                        N_("rain"), N_("ember"), N_("night"), N_("chalk"),
                                        N_("mist"), N_("lamp"),  N_("smog")};
    int wind = map_of(editor)->rules->max_wind;
    bool has_goal = map_draft_has_goal(map_of(editor));
    struct form_row *row;

    _Static_assert(COUNT_OF(skies) == SKIES, "skies");
    form->title = _("Properties");
    form_add_text(form, "title", _("Title"));
    form_add_text(form, "author", _("Author"));
    form_add_text(form, "blurb", has_goal ? _("Hint") : _("Description"));
    form_add_choice(form, "sky", _("Sky"))->usual = _(skies[map_of(editor)->map.sky]);
    for (int i = 0; i < SKIES; i++)
        form_add_option(form, sky_names[i], _(skies[i]));
    row = form_add_number(form, "wind", _("Steady wind"), 0, -wind, wind);
    row->usual = _("none");
    row->note = _("It never changes. Above 0 it blows to the right.");
    row = form_add_choice(form, "ground.landscape", _("Landscape"));
    row->usual = _("none");
    row->note = _("Ground that the game makes. Choosing one wipes out what has been painted.");
    for (int i = 0; landscape_at(i); i++)
        form_add_option(form, landscape_at(i)->id, D_(landscape_at(i)->name));
    if (form_get_member(form_file(editor), "ground.landscape"))
        form_add_number(form, "ground.seed", _("Seed"), 0, 0, INT32_MAX)->note =
            _("Each seed gives the landscape another shape.");
}

/* A landscape takes the place of any other ground, and of the painting that would hide it. */
static void set_property(struct editor *editor, const char *path, json_t *value)
{
    json_t *file = json_copy(draft_json(&editor->draft));
    bool is_landscape = strcmp(path, "ground.landscape") == 0;

    if (is_landscape && value) {
        form_set_member(file, "ground.art", NULL);
        form_set_member(file, "ground.picture", NULL);
        form_set_member(file, "ground.reading", NULL);
        form_set_member(file, "painted", NULL);
    } else if (is_landscape) {
        form_set_member(file, "ground.seed", NULL);
    }
    form_set_member(file, path, value);
    editor_change(editor, file);
}

void map_forms_open_properties(struct editor *editor)
{
    static const struct form_ops ops = {list_properties, form_file, set_property};

    form_open(editor, &ops);
}

static void list_stock(const struct rules *rules, struct form *form)
{
    for (int i = 1; i < rules_shop_item_count(rules); i++) {
        const struct shop_item *item = rules_shop_item(rules, i);
        char path[sizeof form->rows->path];

        text_format(path, sizeof path, "puzzle.stock.%s", item->key);

        struct form_row *row = form_add_number(form, path, D_(item->title), 0, 0, MAX_GOAL_SHOTS);
        row->usual = item->start ? _("as the rules say") : _("none");
        row->note = D_(item->blurb);
    }
}

static void list_goal(struct editor *editor, struct form *form)
{
    const struct rules *rules = map_of(editor)->rules;
    bool has_goal = map_draft_has_goal(map_of(editor));
    struct form_row *row =
        form_add_number(form, "puzzle.shots", _("Shots"), has_goal, 1, MAX_GOAL_SHOTS);

    form->title = _("Puzzle");
    row->usual = has_goal ? "1" : _("not a puzzle");
    row->note = _("A map that has a number of shots is a puzzle.");
    if (!has_goal)
        return;
    form_add_choice(form, "puzzle.goal", _("Goal"))->usual = _("destroy every target");
    form_add_option(form, "destroy", _("destroy every target"));
    form_add_option(form, "reach", _("reach the first point"));
    form_add_choice(form, "puzzle.class", _("Class"))->usual = _("none");
    for (int i = 0; i < rules->class_count; i++)
        if (rules->classes[i].playable)
            form_add_option(form, rules->classes[i].kit.key, D_(rules->classes[i].kit.title));
    list_stock(rules, form);
}

/* A new puzzle names the rules that it was drawn under. Without its shots, a map is no puzzle. */
static void set_in_goal(struct editor *editor, const char *path, json_t *value)
{
    json_t *file = json_copy(draft_json(&editor->draft));

    if (!map_draft_has_goal(map_of(editor)))
        form_set_member(file, "puzzle.rules", json_incref(map_of(editor)->rules_name));
    form_set_member(file, !value && strcmp(path, "puzzle.shots") == 0 ? "puzzle" : path, value);
    editor_change(editor, file);
}

void map_forms_open_goal(struct editor *editor)
{
    static const struct form_ops ops = {list_goal, form_file, set_in_goal};

    form_open(editor, &ops);
}

static struct map_mark edited(struct editor *editor)
{
    return ((struct map_editor *)editor)->edited;
}

static void list_spawn(const struct map_draft *map, int index, struct form *form)
{
    form->title = _("Spawn");
    if (!map_draft_has_goal(map))
        return;
    form_add_number(form, "hp", _("HP"), 100, 1, MAX_SPAWN_HP)->usual = _("as the rules say");
    if (index == 0)
        return;
    form_add_choice(form, "ally", _("Role"))->usual = _("a target");
    form_add_option(form, "true", _("a friend, who must survive"));
}

static void list_object(const struct rules *rules, struct form *form)
{
    form->title = _("Object");
    form_add_choice(form, "type", _("Kind"));
    for (int i = 0; i < rules->object_count; i++)
        form_add_option(form, rules->objects[i].kit.key, D_(rules->objects[i].kit.title));
}

static void list_flag(struct form *form)
{
    const char *const assets[ASSETS] = {[ASSET_NONE] = _("nothing"),
                                        [ASSET_SUPPLIES] = _("supplies"),
                                        [ASSET_FORECAST] = _("a forecast of the wind"),
                                        [ASSET_GUN] = _("a gun")};

    form->title = _("Point");
    form_add_text(form, "name", _("Name"));
    form_add_number(form, "radius", _("Radius in cells"), USUAL_FLAG_RADIUS, LEAST_FLAG_RADIUS,
                    MOST_FLAG_RADIUS)
        ->usual = "48";
    form_add_number(form, "value", _("Worth"), 1, 1, MAX_FLAG_VALUE)->usual = "1";
    form_add_choice(form, "asset", _("Also gives"))->usual = assets[ASSET_NONE];
    for (enum asset asset = ASSET_SUPPLIES; asset < ASSETS; asset++)
        form_add_option(form, asset_names[asset], assets[asset]);
}

static void list_mark(struct editor *editor, struct form *form)
{
    struct map_mark mark = edited(editor);

    if (mark.kind == MARK_SPAWN)
        list_spawn(map_of(editor), mark.index, form);
    else if (mark.kind == MARK_OBJECT)
        list_object(map_of(editor)->rules, form);
    else if (mark.kind == MARK_FLAG)
        list_flag(form);
    else
        form->title = _("Base");
    form_add_number(form, "x", _("Cells from the left"), 0, 0, GRID_WIDTH - 1);

    struct form_row *row =
        form_add_number(form, "y", _("Cells from the top"), 0, 0, GRID_HEIGHT - 1);
    row->usual = _("above all ground");
    row->note = _("It stands on the first ground below here.");
}

static const json_t *edited_json(struct editor *editor)
{
    return map_draft_mark_json(draft_json(&editor->draft), edited(editor));
}

static void set_in_mark(struct editor *editor, const char *path, json_t *value)
{
    json_t *file = json_deep_copy(draft_json(&editor->draft));

    form_set_member(map_draft_mark_json(file, edited(editor)), path, value);
    editor_change(editor, file);
}

void map_forms_open_mark(struct editor *editor)
{
    static const struct form_ops ops = {list_mark, edited_json, set_in_mark};

    form_open(editor, &ops);
}

static bool rules_named(void *context, const char *name, struct error *error)
{
    struct editor *editor = context;
    const struct builtin *builtin = builtin_find_typed("rules", name);
    const char *stored = builtin ? builtin->id : name;

    if (!map_draft_use_rules(map_of(editor), stored, error))
        return false;
    if (map_draft_has_goal(map_of(editor)))
        form_set_in_file(editor, "puzzle.rules", json_string(stored));
    else
        editor_change(editor, json_incref(draft_json(&editor->draft)));
    return true;
}

static void rules_chosen(void *context, int index)
{
    struct editor *editor = context;
    struct name_list list;
    struct error error;

    own_files_list(&list, "rules");
    if (index == TYPED_RULES || index >= list.count)
        dialog_prompt(editor->screen.app, &(struct prompt){.label = _("A rule set's name or path"),
                                                           .entered = rules_named,
                                                           .context = editor});
    else if (!rules_named(editor, list.names[index], &error))
        app_notify(editor->screen.app, "%s", error.text);
}

void map_forms_open_rules(struct editor *editor)
{
    struct choice choices[MAX_LISTED + 1];
    struct name_list list;

    own_files_list(&list, "rules");

    int used = name_list_find(&list, content_rules_name(map_of(editor)->rules_file));
    for (int i = 0; i < list.count; i++)
        choices[i] = (struct choice){.label = list.names[i], .value = i};
    choices[list.count] = (struct choice){.label = _("Another…"), .value = TYPED_RULES};
    dialog_choose(editor->screen.app, _("Rules"),
                  _("Stamps, objects and tests come from these. A puzzle keeps them."), choices,
                  list.count + 1, used < 0 ? list.count : used, rules_chosen, editor);
}
