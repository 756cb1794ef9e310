#include "screens/workshop/map_editor_draw.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "view/legend.h"
#include "view/player_style.h"
#include "view/scene/sky.h"

const struct tool_info map_tools[TOOLS] = {
    [TOOL_BRUSH] = {N_("brush"), .paints = true},
    [TOOL_FILL] = {N_("fill"), .paints = true},
    [TOOL_SPAWN] = {N_("spawn"), .mark = MARK_SPAWN},
    [TOOL_OBJECT] = {N_("object"), .mark = MARK_OBJECT},
    [TOOL_FLAG] = {N_("point"), .mark = MARK_FLAG},
    [TOOL_BASE] = {N_("base"), .mark = MARK_BASE},
};

const char *const map_editor_objects[OBJECT_CHOICES] = {N_("barrel"), N_("crate"), N_("turret")};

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
    if (!self->painting)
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

static void draw_mark(const struct map_editor *self, struct map_mark mark)
{
    const struct map *map = &self->map.map;
    const struct viewport *view = &self->viewport;
    struct spot spot = map_draft_mark_spot(&self->map, mark);
    struct dot dot = dot_of(view, (struct spot){spot.x, min(spot.y, GRID_HEIGHT - 1)});
    enum ink ink = mark.kind == MARK_SPAWN || mark.kind == MARK_BASE ? player_style_ink(mark.index)
                                                                     : INK_ACCENT;
    char label[2 * MAP_WORD_SIZE];

    if (mark.kind == MARK_SPAWN)
        text_format(label, sizeof label, "%s%d", player_style_shape(mark.index), mark.index + 1);
    else if (mark.kind == MARK_OBJECT)
        text_format(label, sizeof label, "%s", D_(map->objects[mark.index].type));
    else if (mark.kind == MARK_FLAG)
        text_format(label, sizeof label, "%d▶", mark.index + 1);
    else
        text_format(label, sizeof label, _("base %d"), mark.index + 1);
    if (mark.kind == MARK_FLAG)
        draw_ring(view, spot, map->flags[mark.index].radius, INK_DIM);
    dot.y -= DOTS_DOWN / 2;
    if (viewport_shows(view, dot))
        viewport_label(view, viewport_column(view, dot), viewport_row(view, dot), pen_bold(ink),
                       label);
}

static void draw_field(struct map_editor *self, struct canvas *canvas, struct rect rect)
{
    const struct viewport *view = &self->viewport;

    aim_viewport(self, canvas, rect);
    struct dot cursor = dot_of(view, self->cursor);

    sky_paint_plain(view, self->map.map.sky);
    land_draw(&self->land, view, &self->map.map.ground, NULL);
    for (int side = -1; side <= GRID_WIDTH; side += GRID_WIDTH + 1)
        viewport_line(view, dot_of(view, (struct spot){side, 0}),
                      dot_of(view, (struct spot){side, GRID_HEIGHT - 1}), INK_FAINT, BEHIND);
    if (self->tool == TOOL_BRUSH)
        draw_ring(view, self->cursor, self->radius, INK_STRONG);
    for (enum mark_kind kind = MARK_SPAWN; kind < MARK_KINDS; kind++)
        for (int i = 0; i < map_draft_mark_count(&self->map, kind); i++)
            draw_mark(self, (struct map_mark){kind, i});
    viewport_glyph(view, viewport_column(view, cursor), viewport_row(view, cursor),
                   (struct pen){INK_STRONG, PEN_KEEP, self->pen_down ? ATTR_REVERSE : ATTR_BOLD},
                   '+');
    viewport_convert_glyphs(view);
    canvas->caret =
        (struct caret){true, false, viewport_column(view, cursor), viewport_row(view, cursor)};
}

/* Draws one tool or choice, and returns the rectangle that it takes. */
static struct rect draw_option(struct canvas *canvas, int x, int y, const char *text, enum ink ink,
                               bool chosen)
{
    struct pen style = {(uint8_t)(chosen ? INK_STRONG : ink), INK_BAR, chosen ? ATTR_REVERSE : 0};

    return (struct rect){x, y, canvas_text(canvas, x, y, style, text) - x, 1};
}

static void draw_tools(struct map_editor *self, struct canvas *canvas, int y)
{
    int x = canvas_text(canvas, 1, y, pen(INK_ACCENT),
                        app_key_name(self->editor.screen.app, ACTION_NEXT_TOOL));

    for (enum tool tool = 0; tool < TOOLS; tool++) {
        self->tool_places[tool] =
            draw_option(canvas, x + 1, y, _(map_tools[tool].name), INK_TEXT, tool == self->tool);
        x += self->tool_places[tool].width + 2;
    }
}

static void draw_choices(struct map_editor *self, struct canvas *canvas, int y)
{
    bool objects = self->tool == TOOL_OBJECT;
    int count = map_tools[self->tool].paints ? MATERIALS : objects ? OBJECT_CHOICES : 0, x = 1;

    int needed = 0;

    for (int i = 0; i < MATERIALS; i++) {
        self->choice_places[i] = (struct rect){0};
        if (!material_row((enum material)i)->alight)
            needed += text_width(legend_material_name((enum material)i)) + 4;
    }
    for (int i = 0; i < count; i++) {
        const struct material_row *row = material_row(objects ? EMPTY : (enum material)i);
        bool lit = row->burns_as != EMPTY && row->burns_as == self->material;
        char text[TITLE_SIZE];

        if (row->alight) /* it is chosen through its fuel */
            continue;
        canvas_printf(canvas, x, y, pen(INK_ACCENT), "%d", i + objects);
        text_format(text, sizeof text, "%s",
                    objects ? _(map_editor_objects[i]) : legend_material_name((enum material)i));
        if (lit)
            canvas_put(canvas, x + 1, y, pen_bold(INK_FIRE), L'▲');
        self->choice_places[i] =
            draw_option(canvas, x + 2, y, text, INK_TEXT,
                        lit || i == (objects ? self->object : (int)self->material));
        x += self->choice_places[i].width + (needed > canvas->width ? 3 : 4);
    }
    if (count == 0)
        canvas_fit(canvas, x, y, canvas->width - 2, pen(INK_DIM),
                   _("Place one, or choose one that is there to change it."));
}

void map_editor_draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct map_editor *self = (struct map_editor *)screen;
    bool marking = !map_tools[self->tool].paints;
    const struct hint hints[] = {
        {ACTION_CHOOSE, ACTION_NONE, marking ? N_("place") : N_("paint")},
        marking ? (struct hint){ACTION_REMOVE, ACTION_NONE, N_("remove")}
                : (struct hint){ACTION_PEN, ACTION_NONE, N_("draw")},
        {ACTION_UNDO, ACTION_NONE, N_("undo")},
        {ACTION_MAGNIFY, ACTION_NONE, N_("zoom")},
        self->map.map.goal.shots > 0 ? (struct hint){ACTION_SOLVE, ACTION_NONE, N_("solve")}
                                     : (struct hint){ACTION_SETTLE, ACTION_NONE, N_("settle")},
        {ACTION_TEST, ACTION_NONE, N_("test")},
        {ACTION_SMALLER, ACTION_LARGER, N_("size")},
    };
    char state[TITLE_SIZE];

    (void)now;
    text_format(state, sizeof state, "x %d  y %d  ×%d", self->cursor.x, self->cursor.y,
                1 << self->zoom);
    struct rect room = editor_draw(&self->editor, canvas, state, hints, COUNT_OF(hints) - marking);

    room.height -= 2;
    draw_field(self, canvas, room);
    canvas_fill(canvas, (struct rect){0, room.y + room.height, room.width, 2},
                pen_on(INK_TEXT, INK_BAR), ' ');
    draw_tools(self, canvas, room.y + room.height);
    draw_choices(self, canvas, room.y + room.height + 1);
    if (self->map.mistakes.count > 0)
        canvas_fit(canvas, 1, room.y, room.width - 2, pen_on(INK_BAD, INK_PANEL),
                   self->map.mistakes.list[0].text);
}
