#include "format/map/map_ground.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/translate.h"
#include "format/map/art.h"
#include "format/members.h"
#include "landscape/strata.h"

#include <stdlib.h>
#include <string.h>

/*
 * So that no map keeps a room waiting, its shapes may cover the grid MAX_COVERINGS times at most.
 */
enum { MAX_COVERINGS = 100, FARTHEST = 2 * GRID_WIDTH };

static void draw_landscape(struct drawing *drawing, struct members *object)
{
    char name[MAP_WORD_SIZE] = "";
    bool named = member_text(object, "landscape", name, sizeof name);
    const struct landscape *landscape = landscape_find(name, NAME_STORED);

    uint32_t seed = member_uint32(object, "seed");

    if (!landscape) {
        if (named)
            problems_add_at(object->problems, "landscape",
                            _("no landscape is called \"%s\"; neodeol show lists them"), name);
        return;
    }
    struct ground *ground = xcalloc(1, sizeof *ground);

    landscape_make(landscape, ground, seed, 0);
    drawing_from_ground(drawing, ground);
    free(ground);
}

static int read_art(struct drawing *drawing, struct members *object, int top)
{
    const json_t *lines = member_array(object, "art", GRID_HEIGHT);
    size_t mark = problems_enter_key(object->problems, "art");
    int width = art_read(drawing, lines, top, object->problems);

    problems_leave(object->problems, mark);
    return width;
}

static void draw_art(struct drawing *drawing, struct members *object)
{
    struct drawing *art = xcalloc(1, sizeof *art);
    int width = read_art(art, object, 0);

    if (width > 0)
        drawing_stretch(drawing, art, width, (int)json_array_size(member_get(object, "art")));
    free(art);
}

static void draw_base(struct drawing *drawing, struct members *file)
{
    struct members object = members_open_member(file, "ground");
    bool landscape = member_get(&object, "landscape"), art = member_get(&object, "art");

    if (landscape + art + (member_get(&object, "picture") != NULL) > 1) {
        problems_add(file->problems, _("expected only one of landscape, picture and art"));
        object.vague = true;
    } else if (landscape) {
        draw_landscape(drawing, &object);
    } else if (art) {
        draw_art(drawing, &object);
    } else if (member_get(&object, "picture")) {
        problems_add_at(file->problems, "picture",
                        _("expected the path of a PNG, in a map that is a file of its own"));
    }
    members_close(&object);
}

static bool read_numbers(struct problems *problems, const json_t *array, int numbers[], int count,
                         const char *form)
{
    bool ok = json_array_size(array) == (size_t)count;

    for (int i = 0; ok && i < count; i++) {
        const json_t *number = json_array_get(array, (size_t)i);

        ok = json_is_integer(number) && json_integer_value(number) >= (i < 2 ? -GRID_WIDTH : 0) &&
             json_integer_value(number) <= FARTHEST;
        numbers[i] = (int)json_integer_value(number);
    }
    if (!ok)
        problems_add(problems,
                     _("expected %1$s in whole cells, from %2$d to %3$d and no size below 0"), form,
                     -GRID_WIDTH, FARTHEST);
    return ok;
}

/* Reads an array of [x, y] places. Returns how many there are, or 0 after a mistake. */
static int read_corners(struct problems *problems, const json_t *array, int least,
                        struct spot corners[MAX_CORNERS])
{
    size_t count = json_array_size(array), before = problems->count;

    if (count < (size_t)least || count > MAX_CORNERS) {
        problems_add(problems, _("expected a list of %1$d to %2$d places, each [x, y]"), least,
                     MAX_CORNERS);
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        size_t mark = problems_enter_index(problems, i);
        int numbers[2] = {0};

        read_numbers(problems, json_array_get(array, i), numbers, 2, "[x, y]");
        corners[i] = (struct spot){numbers[0], numbers[1]};
        problems_leave(problems, mark);
    }
    return problems->count == before ? (int)count : 0;
}

static bool is_overdrawn(const struct drawing *drawing)
{
    return drawing->work > (int64_t)MAX_COVERINGS * GRID_WIDTH * GRID_HEIGHT;
}

enum shape { SHAPE_BOX, SHAPE_DISC, SHAPE_LINE, SHAPE_POLYGON, SHAPE_FILL, SHAPES };

static void draw_figure(struct drawing *drawing, enum shape shape, const json_t *value, int radius,
                        struct pigment pigment, struct problems *problems)
{
    struct spot corners[MAX_CORNERS];
    int n[4];

    if (shape == SHAPE_BOX && read_numbers(problems, value, n, 4, "[x, y, width, height]")) {
        drawing_box(drawing, (struct spot){n[0], n[1]}, n[2], n[3], pigment);
    } else if (shape == SHAPE_DISC && read_numbers(problems, value, n, 3, "[x, y, radius]")) {
        drawing_line(drawing, (struct spot){n[0], n[1]}, (struct spot){n[0], n[1]}, n[2], pigment);
    } else if (shape == SHAPE_LINE) {
        for (int i = 1, count = read_corners(problems, value, 2, corners);
             i < count && !is_overdrawn(drawing); i++)
            drawing_line(drawing, corners[i - 1], corners[i], radius, pigment);
    } else if (shape == SHAPE_POLYGON) {
        drawing_polygon(drawing, corners, read_corners(problems, value, 3, corners), pigment);
    } else if (shape == SHAPE_FILL && read_numbers(problems, value, n, 2, "[x, y]")) {
        if (ground_contains(n[0], n[1]))
            drawing_fill(drawing, (struct spot){n[0], n[1]}, pigment.material);
        else
            problems_add(problems, _("outside the map, which is %1$d by %2$d"), GRID_WIDTH,
                         GRID_HEIGHT);
    }
}

static void draw_shape(struct drawing *drawing, struct members *object)
{
    static const char *const keys[SHAPES] = {"box", "disc", "line", "polygon", "fill"};
    const char *names[LAND + 2];

    art_list_names(names);

    struct pigment pigment = {max(member_needed_choice(object, "material", names), 0),
                              ANY_MATERIAL};
    enum shape shape = SHAPE_BOX;
    char label[MAP_TEXT_SIZE];

    member_text(object, "label", label, sizeof label);
    while (shape < SHAPES && !json_object_get(object->json, keys[shape]))
        shape++;
    if (shape == SHAPES) {
        if (object->json)
            problems_add(object->problems, _("expected a shape: box, disc, line, polygon or fill"));
        object->vague = true;
        return;
    }
    int radius = shape == SHAPE_LINE ? member_number(object, "width", 1, GRID_HEIGHT, 12) / 2 : 0;

    if (shape != SHAPE_FILL)
        pigment.over = member_choice(object, "over", names, ANY_MATERIAL);
    size_t mark = problems_enter_key(object->problems, keys[shape]);

    draw_figure(drawing, shape, member_get(object, keys[shape]), radius, pigment, object->problems);
    problems_leave(object->problems, mark);
}

void map_ground_draw(struct drawing *drawing, struct members *file)
{
    memset(drawing->cells, EMPTY, sizeof drawing->cells);
    drawing->work = 0;
    draw_base(drawing, file);
    const json_t *shapes = member_array(file, "shapes", MAX_SHAPES);
    size_t mark = problems_enter_key(file->problems, "shapes");

    for (size_t i = 0; i < json_array_size(shapes) && !is_overdrawn(drawing); i++) {
        struct members shape = members_open_element(file->problems, shapes, i);

        draw_shape(drawing, &shape);
        members_close(&shape);
    }
    if (is_overdrawn(drawing))
        problems_add(file->problems,
                     _("together they cover more than the limit of %d times the map"),
                     MAX_COVERINGS);
    problems_leave(file->problems, mark);
    strata_lay(drawing);
}

void map_ground_paint(struct drawing *drawing, struct members *file)
{
    struct members object = members_open_member(file, "painted");

    read_art(drawing, &object, member_number(&object, "top", 0, GRID_HEIGHT - 1, 0));
    if (memchr(drawing->cells, LAND, sizeof drawing->cells))
        strata_lay(drawing);
    members_close(&object);
}
