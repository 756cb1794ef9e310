#include "cli/match_options.h"

#include "base/memory.h"
#include "canvas/print.h"
#include "os/entropy.h"
#include "view/land.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { LEAST_WIDTH = 20, DEFAULT_WIDTH = 80, MOST_WIDTH = GRID_WIDTH / DOTS_ACROSS };

static const struct option_spec options[] = {
    {"map", "NAME", "peaks, dunes, canyon, isles, lakes or caldera", 0},
    {"seed", "N", "the map's seed, 0 to 4294967295 (default: a new one)", 0},
    {"width", "N", "the preview's width in columns, 20 to 480 (default: 80)", 0},
    {"grid", NULL, "write the 518,400 material ids instead, a byte each", 0},
    {0},
};

/* As bytes the ids are control characters, so a terminal gets them as lines of digits. */
static void print_grid(const struct ground *ground, bool terminal)
{
    for (int y = 0; y < GRID_HEIGHT; y++) {
        uint8_t ids[GRID_WIDTH];

        ground_read_row(ground, y, ids);
        for (int x = 0; x < GRID_WIDTH; x++)
            putchar(terminal ? '0' + ids[x] : ids[x]);
        if (terminal)
            putchar('\n');
    }
}

static void print_preview(const struct ground *ground, int width, const struct style *style)
{
    int dots_down = ground->height * width * DOTS_ACROSS / GRID_WIDTH;
    struct canvas canvas = {0};

    canvas_reset(&canvas, width, dots_down / DOTS_DOWN + 2, style);
    land_preview(&canvas, canvas_rect(&canvas), ground);
    print_canvas(stdout, &canvas);
    canvas_free(&canvas);
}

static int terminal_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");

    return no_colour && *no_colour ? 0 : 256;
}

static int run(const struct args *args)
{
    const char *name = args_value(args, "map");
    uint32_t seed = (uint32_t)args_number(args, "seed", 0, UINT32_MAX, entropy_seed());
    int width = (int)args_number(args, "width", LEAST_WIDTH, MOST_WIDTH, DEFAULT_WIDTH);
    const struct landscape *landscape =
        name ? match_options_landscape(args, name) : landscape_pick(seed);
    struct ground *ground = xcalloc(1, sizeof *ground);
    bool terminal = isatty(STDOUT_FILENO);

    landscape_make(landscape, ground, seed, 0);
    if (args_value(args, "grid")) {
        print_grid(ground, terminal);
    } else {
        struct style style = {.colours = terminal ? terminal_colours() : 0, .utf8 = args->utf8};

        print_preview(ground, width, &style);
        printf("%s, seed %" PRIu32 "\n", landscape->name, seed);
    }
    free(ground);
    return EXIT_SUCCESS;
}

const struct subcommand map_subcommand = {
    .name = "map",
    .operands = "",
    .summary = "print a preview of a map, or its grid",
    .options = options,
    .run = run,
};
