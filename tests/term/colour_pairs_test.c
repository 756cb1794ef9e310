/* Curses numbers each pair of colours, and 24-bit colour uses more pairs than a short can count. */
#include "base/text.h"
#include "canvas/colour.h"
#include "support/term/pty.h"
#include "support/test.h"
#include "term/output.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 80,
    HEIGHT = 24,
    FRAMES = 2 * INT16_MAX / (WIDTH * HEIGHT) + 2,
    FIRST_COLOUR = 0x010000
};

/* Gives every cell of every frame a new background. */
static int paint_many_pairs(void)
{
    struct output_kind kind = {0};
    struct canvas canvas = {0};
    struct error error;
    int colour = FIRST_COLOUR;
    bool whole;

    if (!output_identify(&kind, getenv("TERM"), &error) || !output_open(&kind))
        return EXIT_FAILURE;
    output_clear(WIDTH, HEIGHT);
    for (int frame = 0; frame < FRAMES; frame++) {
        canvas_reset(&canvas, WIDTH, HEIGHT, &(struct style){.colours = TRUE_COLOURS});
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            canvas.cells[i].bg_colour = colour++;
        output_prepare(&canvas, SIZE_MAX, &whole);
        output_flush();
    }
    output_suspend();
    return EXIT_SUCCESS;
}

START_TEST(every_colour_is_sent_after_the_pairs_have_run_out)
{
    struct pty *pty = pty_run_with(&(struct pty_options){.program = paint_many_pairs}, NULL);

    ck_assert_int_eq(pty_wait_exit(pty), 0);

    const char *rest = pty_output(pty);
    for (int colour = FIRST_COLOUR; colour < FIRST_COLOUR + FRAMES * WIDTH * HEIGHT; colour++) {
        char setter[32];

        text_format(setter, sizeof setter, "\033[48;2;%d;%d;%dm", colour >> 16, colour >> 8 & 0xFF,
                    colour & 0xFF);
        while (*rest && strncmp(rest, setter, strlen(setter)) != 0)
            rest++;
        if (!*rest)
            ck_abort_msg("colour %d was never sent", colour - FIRST_COLOUR);
    }
    pty_free(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_colour_is_sent_after_the_pairs_have_run_out);
}
