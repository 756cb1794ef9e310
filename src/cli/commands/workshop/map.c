#include "cli/match_options.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/print.h"
#include "format/map/map_file.h"
#include "format/map/picture.h"
#include "format/map/structure_file.h"
#include "game/content.h"
#include "os/entropy.h"
#include "os/output_file.h"
#include "view/scene/land.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LEAST_WIDTH = 20, DEFAULT_WIDTH = 80, MOST_WIDTH = GRID_WIDTH / DOTS_ACROSS };

static const struct option_spec options[] = {
    {"map", "NAME",
     N_("a landscape, a map or a picture (default: the seed picks dunes, canyon@1 or isles)"), 0},
    {"seed", "N", N_("the map's seed, 0 to 4294967295 (default: a new one)"), 0},
    {"width", "N", N_("the preview's width in columns, 20 to 480 (default: 80)"), 0},
    {"grid", NULL, N_("write the 518,400 material ids instead, a byte each"), 0},
    {"png", "OUT", N_("write a picture instead, which is itself a map"), 0},
    {"force", NULL, N_("replace the file to be written, if there is one"), 0},
    {0},
};

/* As bytes the ids are control characters, so a terminal gets them as lines of hex digits. */
static void print_grid(const struct ground *ground, bool terminal)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t ids[GRID_WIDTH];

        ground_read_row(ground, y, ids);
        for (int x = 0; x < GRID_WIDTH; x++)
            putchar(terminal ? "0123456789abcdef"[ids[x]] : ids[x]);
        if (terminal)
            putchar('\n');
    }
}

static void print_preview(const struct ground *ground, enum sky sky, int width,
                          const struct style *style)
{
    int dots_down = ground->height * width * DOTS_ACROSS / GRID_WIDTH;
    struct canvas canvas = {0};

    canvas_reset(&canvas, width, dots_down / DOTS_DOWN + 2, style);
    land_preview(&canvas, canvas_rect(&canvas), ground, sky);
    print_canvas(stdout, &canvas);
    canvas_free(&canvas);
}

static int terminal_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");

    return no_colour && *no_colour ? 0 : 256;
}

static enum sky make_ground(const struct header *header, struct ground *ground)
{
    struct problems none = {0}; /* the map has been loaded once already */
    struct map *map = header->map_file ? map_file_load(header->map_file, &none) : NULL;
    const struct landscape *landscape = landscape_find(header->map, NAME_STORED);
    enum sky sky = map ? map->sky : landscape->sky;

    if (map)
        map_make(map, ground, 0);
    else
        landscape_make_plain(landscape, ground, header->map_seed);
    free(map);
    return sky;
}

/* Names the map. A landscape that has a newer edition gets the NAME@N by which --map finds it. */
static void print_caption(const struct header *header)
{
    const struct landscape *landscape = landscape_find(header->map, NAME_STORED);
    char name[sizeof header->map];

    if (header->map_file) {
        text_print(stdout, "%s\n", D_(edition_name(header->map).text));
        return;
    }
    if (landscape == landscape_find(landscape->name, NAME_TYPED))
        text_format(name, sizeof name, "%s", D_(landscape->name));
    else
        text_format(name, sizeof name, "%s@%d", landscape->name,
                    edition_match(landscape->id, header->map, NAME_STORED));
    text_print(stdout, _("%1$s, seed %2$lu\n"), name, (unsigned long)header->map_seed);
}

static int run(const struct args *args)
{
    const char *png = args_value(args, "png");
    int width = (int)args_number(args, "width", LEAST_WIDTH, MOST_WIDTH, DEFAULT_WIDTH);
    bool terminal = isatty(STDOUT_FILENO), ok = true;
    enum if_exists if_exists =
        args_value(args, "force") ? IF_EXISTS_REPLACE : IF_EXISTS_SUGGEST_FORCE;
    struct header header;
    struct error error;

    header_init(&header);
    header.map_seed = (uint32_t)args_number(args, "seed", 0, UINT32_MAX, entropy_seed());
    content_set_map(&header, landscape_pick(header.map_seed)->id, NULL);
    if (png && args_value(args, "grid"))
        cli_usage(args, _("give --png or --grid, not both"));
    if (png && terminal && strcmp(png, "-") == 0)
        cli_usage(args, _("a PNG is not written to a terminal"));
    if (!match_options_map(args, &header, &error))
        return cli_fail(&error);
    struct ground *ground = xcalloc(1, sizeof *ground);

    enum sky sky = make_ground(&header, ground);

    if (png) {
        ok = picture_write(ground, png, if_exists, &error);
    } else if (args_value(args, "grid")) {
        print_grid(ground, terminal);
    } else {
        struct style style = {.colours = terminal ? terminal_colours() : 0, .utf8 = args->utf8};

        print_preview(ground, sky, width, &style);
        print_caption(&header);
    }
    free(ground);
    header_free(&header);
    return ok ? EXIT_SUCCESS : cli_fail(&error);
}

const struct subcommand map_subcommand = {
    .name = "map",
    .operands = "",
    .summary = N_("print a preview of a map, its grid or its picture"),
    .options = options,
    .run = run,
};
