#include "screens/workshop/map_editor_draw.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "view/player_style.h"
#include "view/scene/sky.h"

#include <string.h>

enum {
    MAX_MARKS = MOST_SPAWNS + MAX_MAP_OBJECTS + MAX_FLAGS + SIDES,
    LABEL_RISE = 4, /* the most rows by which a label stands above its mark */
    MAX_HINTS = 8,
};

/* The parts of the canvas that marks, their labels and the cursor have taken. */
struct crowd {
    int count;
    struct rect taken[2 * MAX_MARKS + 1];
};

/* Along one axis: moves the view only when the cursor comes near its edge. */
static double follow(double corner, double length, int cursor, int size)
{
    if (length >= size)
        return (size - length) / 2;
    if (cursor < corner + length / 12 || cursor > corner + length * 11 / 12)
        corner = cursor - length / 2;
    return fmax(0, fmin(corner, size - length));
}

static void aim_viewport(struct map_editor *self, struct canvas *canvas, struct rect rect)
{
    struct viewport *view = &self->viewport;
    double scale = viewport_whole_scale(rect) / (1 << self->zoom);
    struct place corner = view->corner;

    if (scale != view->scale)
        corner = (struct place){-2.0 * GRID_WIDTH, -2.0 * GRID_WIDTH};
    if (!self->dragging)
        corner = (struct place){
            follow(corner.x, rect.width * DOTS_ACROSS * scale, self->cursor.x, GRID_WIDTH),
            follow(corner.y, rect.height * DOTS_DOWN * scale, self->cursor.y, GRID_HEIGHT)};
    *view = (struct viewport){canvas, rect, corner, .scale = scale};
}

static struct dot dot_of(const struct viewport *view, struct spot spot)
{
    return viewport_dot(view, (struct place){spot.x + 0.5, spot.y + 0.5});
}

static void draw_ring(const struct viewport *view, struct spot middle, int radius, enum ink ink)
{
    for (int angle = 0; angle < 3600 && radius > 2 * view->scale; angle += 150)
        viewport_plot(view, dot_toward(dot_of(view, middle), angle, radius / view->scale), ink,
                      IN_FRONT);
}

static enum ink ink_of(struct map_mark mark)
{
    return mark.kind == MARK_SPAWN || mark.kind == MARK_BASE ? player_style_ink(mark.index)
                                                             : INK_ACCENT;
}

/* The cell of the canvas in which a mark stands. It is empty if the mark is out of view. */
static struct rect place_of_mark(const struct map_editor *self, struct map_mark mark)
{
    const struct viewport *view = &self->viewport;
    struct spot spot = map_draft_mark_spot(&self->map, mark);
    struct dot dot = dot_of(view, (struct spot){spot.x, min(spot.y, GRID_HEIGHT - 1)});

    dot.y -= DOTS_DOWN / 2;
    return (struct rect){viewport_column(view, dot), viewport_row(view, dot),
                         viewport_shows(view, dot), 1};
}

static void draw_mark(const struct map_editor *self, struct map_mark mark, struct crowd *crowd)
{
    const char *const signs[MARK_KINDS] = {
        mark.kind == MARK_SPAWN ? player_style_shape(mark.index) : "", "▮", "▶", "="};
    struct rect place = place_of_mark(self, mark);

    if (mark.kind == MARK_FLAG)
        draw_ring(&self->viewport, map_draft_mark_spot(&self->map, mark),
                  self->map.map.flags[mark.index].radius, INK_DIM);
    if (place.width == 0)
        return;
    viewport_label(&self->viewport, place.x, place.y, pen_bold(ink_of(mark)), signs[mark.kind]);
    crowd->taken[crowd->count++] = place;
}

static void write_label(char *text, size_t size, const struct map_draft *draft,
                        struct map_mark mark)
{
    const struct map *map = &draft->map;

    if (mark.kind == MARK_SPAWN && map->goal.shots > 0) {
        text_format(text, size, "%s",
                    mark.index == 0                ? _("player")
                    : map->spawns[mark.index].ally ? _("friend")
                                                   : _("target"));
    } else if (mark.kind == MARK_SPAWN) {
        text_format(text, size, _("spawn %d"), mark.index + 1);
    } else if (mark.kind == MARK_OBJECT) {
        const char *key = map->objects[mark.index].type;
        int type = rules_find_object(draft->rules, key);

        text_format(text, size, "%s", type < 0 ? key : D_(draft->rules->objects[type].kit.title));
    } else if (mark.kind == MARK_FLAG && *map->flags[mark.index].name) {
        text_format(text, size, "%s", D_(map->flags[mark.index].name));
    } else {
        text_format(text, size, mark.kind == MARK_FLAG ? _("point %d") : _("base %d"),
                    mark.index + 1);
    }
}

/* Whether a label at `place` would have a free column on each side. */
static bool has_room(const struct crowd *crowd, struct rect place)
{
    for (int i = 0; i < crowd->count; i++)
        if (crowd->taken[i].y == place.y && crowd->taken[i].x <= place.x + place.width &&
            place.x <= crowd->taken[i].x + crowd->taken[i].width)
            return false;
    return true;
}

/* A label takes the lowest free row above its mark, and is left out if there is none. */
static void draw_label(const struct map_editor *self, struct map_mark mark, struct crowd *crowd)
{
    struct rect field = self->viewport.rect, foot = place_of_mark(self, mark);
    char text[2 * MAP_WORD_SIZE];

    write_label(text, sizeof text, &self->map, mark);

    int width = min(text_width(text), field.width);
    struct rect place = {clamp(foot.x - width / 2, field.x, field.x + field.width - width),
                         foot.y - 1, width, 1};

    for (; foot.width > 0 && place.y >= max(foot.y - LABEL_RISE, field.y); place.y--) {
        if (has_room(crowd, place)) {
            canvas_fit(self->viewport.canvas, place.x, place.y, width, pen(ink_of(mark)), text);
            crowd->taken[crowd->count++] = place;
            return;
        }
    }
}

static void draw_each_mark(const struct map_editor *self, struct crowd *crowd,
                           void (*draw)(const struct map_editor *, struct map_mark, struct crowd *))
{
    for (enum mark_kind kind = MARK_SPAWN; kind < MARK_KINDS; kind++)
        for (int i = 0; i < map_draft_mark_count(&self->map, kind); i++)
            draw(self, (struct map_mark){kind, i}, crowd);
}

/* The map's ground, with the stroke that is under way or the stamp that is in hand. */
static const struct ground *shown_ground(struct map_editor *self)
{
    bool pending = self->anchored || self->toolbox.tool == TOOL_STAMP;
    struct map_stroke stroke = map_editor_stroke(self);

    if (!pending && !self->dragging)
        return &self->map.map.ground;
    if (!self->preview_is_fresh)
        map_draft_preview(&self->map, pending ? &stroke : NULL, &self->preview);
    self->preview_is_fresh = true;
    return &self->preview;
}

static void draw_column(const struct viewport *view, int x, enum ink ink)
{
    viewport_line(view, dot_of(view, (struct spot){x, 0}),
                  dot_of(view, (struct spot){x, GRID_HEIGHT - 1}), ink, BEHIND);
}

static void draw_cross(const struct viewport *view, struct spot spot, struct pen pen)
{
    struct dot dot = dot_of(view, spot);

    viewport_glyph(view, viewport_column(view, dot), viewport_row(view, dot), pen, '+');
}

/* Draws the mirror, the brush's outline and the anchor. */
static void draw_guides(const struct map_editor *self)
{
    const struct viewport *view = &self->viewport;
    enum tool tool = self->toolbox.tool;

    if (self->toolbox.mirrored) {
        draw_column(view, GRID_WIDTH / 2, INK_DIM);
        draw_cross(view, spot_mirrored(self->cursor), pen(INK_DIM));
    }
    if (tool == TOOL_BRUSH || tool == TOOL_LINE)
        draw_ring(view, self->cursor, self->toolbox.radii[tool], INK_STRONG);
    if (self->anchored)
        draw_cross(view, self->anchor, pen_bold(INK_ACCENT));
}

static void draw_field(struct map_editor *self, struct canvas *canvas, struct rect rect)
{
    const struct viewport *view = &self->viewport;

    aim_viewport(self, canvas, rect);

    struct dot dot = dot_of(view, self->cursor);
    struct rect cursor = {viewport_column(view, dot), viewport_row(view, dot), 1, 1};
    struct crowd crowd = {1, {cursor}};

    sky_paint_plain(view, self->map.map.sky);
    land_draw(&self->land, view, shown_ground(self), NULL);
    draw_column(view, -1, INK_FAINT);
    draw_column(view, GRID_WIDTH, INK_FAINT);
    draw_guides(self);
    draw_each_mark(self, &crowd, draw_mark);
    draw_each_mark(self, &crowd, draw_label);
    draw_cross(view, self->cursor,
               (struct pen){INK_STRONG, PEN_KEEP, self->pen_down ? ATTR_REVERSE : ATTR_BOLD});
    viewport_convert_glyphs(view);
    canvas->caret = (struct caret){true, false, cursor.x, cursor.y};
}

/* Lists the hints, with those of the tool in hand first. Returns how many there are. */
static int list_hints(const struct map_editor *self, struct hint hints[MAX_HINTS])
{
    const struct tool_info *tool = toolbox_tool(&self->toolbox);
    int count = 0;

    hints[count++] = (struct hint){ACTION_CHOOSE, ACTION_NONE,
                                   self->anchored ? N_("to here")
                                   : tool->spans  ? N_("from here")
                                   : tool->paints ? N_("paint")
                                                  : N_("place or change")};
    if (self->anchored)
        hints[count++] = (struct hint){ACTION_BACK, ACTION_NONE, N_("cancel")};
    else if (self->toolbox.tool == TOOL_BRUSH)
        hints[count++] = (struct hint){ACTION_PEN, ACTION_NONE, N_("draw")};
    else if (self->toolbox.tool == TOOL_STAMP)
        hints[count++] = (struct hint){ACTION_FLIP, ACTION_NONE, N_("turn round")};
    else if (!tool->paints)
        hints[count++] = (struct hint){ACTION_REMOVE, ACTION_NONE, N_("remove")};
    if (tool->sized)
        hints[count++] =
            (struct hint){ACTION_SMALLER, ACTION_LARGER,
                          tool->stroke == MAP_STROKE_HILLS ? N_("roughness") : N_("size")};
    hints[count++] = (struct hint){ACTION_UNDO, ACTION_NONE, N_("undo")};
    hints[count++] = (struct hint){ACTION_TEST, ACTION_NONE, N_("test")};
    if (self->map.map.goal.shots > 0)
        hints[count++] = (struct hint){ACTION_SOLVE, ACTION_NONE, N_("solve")};
    hints[count++] = (struct hint){ACTION_MAGNIFY, ACTION_NONE, N_("zoom")};
    hints[count++] = (struct hint){ACTION_SETTLE, ACTION_NONE, N_("settle")};
    return count;
}

/* Says what is wrong first, and then dimly where in the file, for whoever also edits that. */
static void draw_mistake(struct canvas *canvas, int y, const char *mistake)
{
    const char *colon = *mistake == '$' ? strstr(mistake, ": ") : NULL;
    int x = canvas_fit(canvas, 1, y, canvas->width - 2, pen_on(INK_BAD, INK_PANEL),
                       colon ? colon + 2 : mistake);

    if (colon)
        canvas_printf(canvas, x, y, pen_on(INK_FAINT, INK_PANEL), "  %.*s", (int)(colon - mistake),
                      mistake);
}

void map_editor_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct map_editor *self = (struct map_editor *)screen;
    struct hint hints[MAX_HINTS];
    char state[TITLE_SIZE];

    (void)now;
    text_format(state, sizeof state, "x %d  y %d  ×%d", self->cursor.x, self->cursor.y,
                1 << self->zoom);
    struct rect room = editor_draw(&self->editor, canvas, state, hints, list_hints(self, hints));

    room.height -= TOOLBOX_ROWS;
    draw_field(self, canvas, room);
    toolbox_draw(&self->toolbox, self->map.rules, screen->app, canvas, room.y + room.height);
    if (self->map.mistakes.count > 0)
        draw_mistake(canvas, room.y, self->map.mistakes.list[0].text);
}
