#include "screens/workshop/toolbox.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "view/legend.h"

#include <string.h>

enum { LEAST_RADIUS = 2, MOST_RADIUS = 96, NUMBERED_ENTRIES = 9, LAND_KEY = '#' };

static const struct tool_info tools[TOOLS] = {
    [TOOL_BRUSH] = {N_("brush"), .shelf = SHELF_MATERIALS, .paints = true,
                    .stroke = MAP_STROKE_LINE, .sized = true},
    [TOOL_LINE] = {N_("line"), .shelf = SHELF_MATERIALS, .paints = true, .stroke = MAP_STROKE_LINE,
                   .spans = true, .sized = true},
    [TOOL_BOX] = {N_("box"), .shelf = SHELF_MATERIALS, .paints = true, .stroke = MAP_STROKE_BOX,
                  .spans = true},
    [TOOL_FILL] = {N_("fill"), .shelf = SHELF_MATERIALS, .paints = true, .stroke = MAP_STROKE_FILL},
    [TOOL_HILLS] = {N_("hills"),
                    .advice = N_("Mark the skyline, and natural land is laid under it."),
                    .paints = true, .stroke = MAP_STROKE_HILLS, .spans = true, .sized = true},
    [TOOL_STAMP] = {N_("stamp"), .shelf = SHELF_STRUCTURES, .paints = true,
                    .stroke = MAP_STROKE_STAMP, .sized = true},
    [TOOL_SPAWN] = {N_("spawn"),
                    .advice = N_("Tanks start at spawns. In a puzzle, the first is the player's."),
                    .mark = MARK_SPAWN},
    [TOOL_OBJECT] = {N_("object"), .shelf = SHELF_OBJECTS,
                     .advice = N_("These rules have no objects."), .mark = MARK_OBJECT},
    [TOOL_FLAG] = {N_("point"),
                   .advice =
                       N_("A point is a flag: to take in a conquest, or to reach in a puzzle."),
                   .mark = MARK_FLAG},
    [TOOL_BASE] = {N_("base"), .advice = N_("The two sides of a conquest start at the bases."),
                   .mark = MARK_BASE},
};

struct shelf_entry {
    char key; /* that chooses it, or 0 */
    char name[TITLE_SIZE];
};

/* The shelf of materials has each that is not alight, and then LAND. */
static int material_at(int index)
{
    for (int material = 0; material < MATERIALS; material++)
        if (!material_row((enum material)material)->alight && index-- == 0)
            return material;
    return LAND;
}

static enum material burns_as(int material)
{
    return material == LAND ? EMPTY : material_row((enum material)material)->burns_as;
}

static int laid_material(const struct toolbox *toolbox)
{
    int material = material_at(toolbox->chosen[SHELF_MATERIALS]);

    return toolbox->alight ? (int)burns_as(material) : material;
}

static int shelf_count(enum shelf shelf, const struct rules *rules)
{
    int materials = 1;

    while (material_at(materials - 1) != LAND)
        materials++;
    return (const int[SHELVES]){0, materials, rules->structures.count, rules->object_count}[shelf];
}

static struct shelf_entry entry_at(const struct toolbox *toolbox, const struct rules *rules,
                                   int index)
{
    enum shelf shelf = toolbox_tool(toolbox)->shelf;
    struct shelf_entry entry = {0};
    const char *name;

    if (shelf == SHELF_MATERIALS) {
        int material =
            index == toolbox->chosen[shelf] ? laid_material(toolbox) : material_at(index);

        entry.key = (char)(material == LAND ? LAND_KEY : '0' + index);
        name = material == LAND ? _("land") : legend_material_name((enum material)material);
    } else if (shelf == SHELF_OBJECTS) {
        entry.key = (char)(index < NUMBERED_ENTRIES ? '1' + index : 0);
        name = D_(rules->objects[index].kit.title);
    } else {
        name = D_(rules->structures.all[index].key);
    }
    text_format(entry.name, sizeof entry.name, "%s", name);
    for (char *joint = entry.name; (joint = strchr(joint, '_'));)
        *joint = ' ';
    return entry;
}

void toolbox_init(struct toolbox *toolbox)
{
    *toolbox = (struct toolbox){.chosen[SHELF_MATERIALS] = ROCK,
                                .radii = {[TOOL_BRUSH] = 16, [TOOL_LINE] = 6, [TOOL_HILLS] = 14},
                                .stamp_size = STAMP_SIZES / 2};
}

const struct tool_info *toolbox_tool(const struct toolbox *toolbox)
{
    return &tools[toolbox->tool];
}

void toolbox_fit(struct toolbox *toolbox, const struct rules *rules)
{
    for (enum shelf shelf = SHELF_NONE; shelf < SHELVES; shelf++)
        if (toolbox->chosen[shelf] >= shelf_count(shelf, rules))
            toolbox->chosen[shelf] = 0;
}

void toolbox_resize(struct toolbox *toolbox, int way)
{
    int *radius = &toolbox->radii[toolbox->tool];

    if (toolbox->tool == TOOL_STAMP)
        toolbox->stamp_size = clamp(toolbox->stamp_size + way, 0, STAMP_SIZES - 1);
    else
        *radius = clamp(way > 0 ? *radius * 3 / 2 : *radius * 2 / 3, LEAST_RADIUS, MOST_RADIUS);
}

void toolbox_step(struct toolbox *toolbox, const struct rules *rules, int way)
{
    enum shelf shelf = toolbox_tool(toolbox)->shelf;
    int count = max(shelf_count(shelf, rules), 1);

    toolbox->chosen[shelf] = (toolbox->chosen[shelf] + way + count) % count;
    toolbox->alight &= shelf != SHELF_MATERIALS;
}

static void choose_entry(struct toolbox *toolbox, struct app *app, int index)
{
    enum shelf shelf = toolbox_tool(toolbox)->shelf;

    if (shelf == SHELF_MATERIALS) {
        bool is_fuel = burns_as(material_at(index)) != EMPTY,
             again = index == toolbox->chosen[shelf];

        toolbox->alight = is_fuel && again && !toolbox->alight;
        if (is_fuel && !again)
            app_notify(app, _("Choose it again to set it alight."));
    }
    toolbox->chosen[shelf] = index;
}

void toolbox_choose(struct toolbox *toolbox, const struct rules *rules, struct app *app,
                    const struct key *key)
{
    bool clicked = key->code == K_MOUSE;

    for (int i = 0; i < shelf_count(toolbox_tool(toolbox)->shelf, rules); i++)
        if (clicked ? rect_has(toolbox->entry_places[i], key->x, key->y)
                    : (int)key->code == entry_at(toolbox, rules, i).key)
            choose_entry(toolbox, app, i);
    for (enum tool tool = 0; clicked && tool < TOOLS; tool++)
        if (rect_has(toolbox->tool_places[tool], key->x, key->y))
            toolbox->tool = tool;
    toolbox->mirrored ^= clicked && rect_has(toolbox->mirror_place, key->x, key->y);
}

struct map_stroke toolbox_stroke(const struct toolbox *toolbox, const struct rules *rules,
                                 struct spot from, struct spot to)
{
    return (struct map_stroke){.kind = toolbox_tool(toolbox)->stroke,
                               .from = from,
                               .to = to,
                               .material = laid_material(toolbox),
                               .radius = toolbox->radii[toolbox->tool],
                               .structure =
                                   &rules->structures.all[toolbox->chosen[SHELF_STRUCTURES]],
                               .size = toolbox->stamp_size,
                               .flipped = toolbox->flipped,
                               .mirrored = toolbox->mirrored};
}

const char *toolbox_object(const struct toolbox *toolbox, const struct rules *rules)
{
    return rules->object_count ? rules->objects[toolbox->chosen[SHELF_OBJECTS]].kit.key : NULL;
}

/* Draws the name of a tool or an entry, and returns the rectangle that it takes. */
static struct rect draw_name(struct canvas *canvas, int x, int y, const char *text, bool chosen)
{
    struct pen style = {chosen ? INK_STRONG : INK_TEXT, INK_BAR, chosen ? ATTR_REVERSE : 0};

    return (struct rect){x, y, canvas_text(canvas, x, y, style, text) - x, 1};
}

static void draw_tools(struct toolbox *toolbox, const struct app *app, struct canvas *canvas, int y)
{
    const char *mirror = _("mirror");
    int right = canvas->width - 1 - text_width(mirror);

    toolbox->mirror_place = draw_name(canvas, right, y, mirror, toolbox->mirrored);
    canvas_right(canvas, right - 1, y, pen(INK_ACCENT), app_key_name(app, ACTION_SYMMETRY));
    right -= text_width(app_key_name(app, ACTION_SYMMETRY)) + 2;

    int x = canvas_text(canvas, 1, y, pen(INK_ACCENT), app_key_name(app, ACTION_NEXT_TOOL)) + 1;
    int spare = right - x;

    for (enum tool tool = 0; tool < TOOLS; tool++)
        spare -= text_width(_(tools[tool].name));
    for (enum tool tool = 0; tool < TOOLS; tool++) {
        toolbox->tool_places[tool] =
            draw_name(canvas, x, y, _(tools[tool].name), tool == toolbox->tool);
        x += toolbox->tool_places[tool].width + clamp(spare / TOOLS, 1, 2);
    }
}

/* The columns that an entry takes, with its key and the space after it. */
static int entry_width(struct shelf_entry entry, bool roomy)
{
    return text_width(entry.name) + (entry.key ? 2 + 2 * roomy : 2);
}

/* Entries that do not fit in a row are shown a page at a time, between the keys that step. */
static void draw_shelf(struct toolbox *toolbox, const struct rules *rules, const struct app *app,
                       struct canvas *canvas, int y)
{
    enum shelf shelf = toolbox_tool(toolbox)->shelf;
    int count = shelf_count(shelf, rules), x = 1, right = canvas->width, first = 0;
    int roomy_width = 0, tight_width = 0;

    for (int i = 0; i < count; i++) {
        roomy_width += entry_width(entry_at(toolbox, rules, i), true);
        tight_width += entry_width(entry_at(toolbox, rules, i), false);
    }

    bool roomy = x + roomy_width <= right;
    if (x + tight_width > right + 1) {
        const char *next = app_key_name(app, ACTION_NEXT_CHOICE);

        x = canvas_text(canvas, x, y, pen(INK_ACCENT), app_key_name(app, ACTION_PREVIOUS_CHOICE)) +
            1;
        canvas_right(canvas, right - 1, y, pen(INK_ACCENT), next);
        right -= text_width(next) + 2;
    }
    for (int i = 0, end = x; i <= toolbox->chosen[shelf]; i++) {
        int width = entry_width(entry_at(toolbox, rules, i), roomy);

        if ((end += width) > right + 1) {
            first = i;
            end = x + width;
        }
    }
    for (int i = first; i < count; i++) {
        struct shelf_entry entry = entry_at(toolbox, rules, i);

        if (x + entry_width(entry, roomy) > right + 1)
            break;
        if (entry.key)
            canvas_put(canvas, x, y, pen(INK_ACCENT), (wchar_t)entry.key);
        toolbox->entry_places[i] = draw_name(canvas, x + (entry.key ? 1 + roomy : 0), y, entry.name,
                                             i == toolbox->chosen[shelf]);
        x += entry_width(entry, roomy);
    }
}

void toolbox_draw(struct toolbox *toolbox, const struct rules *rules, const struct app *app,
                  struct canvas *canvas, int y)
{
    const struct tool_info *tool = toolbox_tool(toolbox);

    canvas_fill(canvas, (struct rect){0, y, canvas->width, TOOLBOX_ROWS}, pen_on(INK_TEXT, INK_BAR),
                ' ');
    memset(toolbox->entry_places, 0, sizeof toolbox->entry_places);
    draw_tools(toolbox, app, canvas, y);
    if (shelf_count(tool->shelf, rules) > 0)
        draw_shelf(toolbox, rules, app, canvas, y + 1);
    else
        canvas_fit(canvas, 1, y + 1, canvas->width - 2, pen(INK_DIM), _(tool->advice));
}
