#include "format/map/map_ground.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/translate.h"
#include "format/map/art.h"
#include "format/map/shapes.h"
#include "format/map/structure_file.h"
#include "format/members.h"
#include "landscape/strata.h"

#include <stdlib.h>
#include <string.h>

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

    landscape_make_plain(landscape, ground, seed);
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

void map_ground_draw(struct drawing *drawing, struct members *file)
{
    memset(drawing->cells, EMPTY, sizeof drawing->cells);
    drawing->work = 0;
    draw_base(drawing, file);
    const json_t *shapes = member_array(file, "shapes", MAX_SHAPES);
    size_t mark = problems_enter_key(file->problems, "shapes");

    for (size_t i = 0; i < json_array_size(shapes) && !shapes_are_too_many(drawing); i++) {
        struct members object = members_open_element(file->problems, shapes, i);
        struct formula numbers[MAX_SHAPE_NUMBERS];
        struct shape shape;

        if (shape_read(&object, NULL, &shape, numbers))
            shape_draw(drawing, &shape, numbers, &(struct pose){0});
        members_close(&object);
    }
    if (shapes_are_too_many(drawing))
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
