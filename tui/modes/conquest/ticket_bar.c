#include "modes/conquest/ticket_bar.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/conquest/sim/contest.h"
#include "sim/field/flag.h"
#include "view/scene/flags.h"

#include <stdlib.h>

enum { SIDE_COLUMNS = 10, NAMED_COLUMNS = 14, STATE_SIZE = 32 };

static void describe_side(char text[STATE_SIZE], const struct match *match, int side)
{
    text_format(text, STATE_SIZE, "%c ", flags_letter(match, side));
    if (conquest_of(match)->attacker == !side) {
        text_append(text, STATE_SIZE, "%s", _("defends"));
        return;
    }
    text_append(text, STATE_SIZE, "%d", conquest_of(match)->tickets[side]);
    if (conquest_drain(match, side) > 0)
        text_append(text, STATE_SIZE, " -%d", conquest_drain(match, side));
}

/*
 * Writes a flag's owner, and then x if it is blocked, = if it is contested, or else how far it has
 * been taken and by whom.
 */
static void describe_flag(char text[STATE_SIZE], const struct match *match, const struct flag *flag)
{
    int here = flag_tanks(match, flag, 0), there = flag_tanks(match, flag, 1),
        percent = abs(flag->capture) * PERCENT / FLAG_TAKEN;

    text_format(text, STATE_SIZE, "%c", flags_letter(match, flag->owner));
    if (flag->blocked)
        text_append(text, STATE_SIZE, " x");
    else if (here > 0 && here == there)
        text_append(text, STATE_SIZE, " =");
    else if (flag->owner == NOBODY && percent > 0)
        text_format(text, STATE_SIZE, "→%c %d%%", flags_letter(match, flag->capture < 0), percent);
    else if (flag->owner != NOBODY && percent < PERCENT)
        text_append(text, STATE_SIZE, " %d%%", percent);
}

void ticket_bar_draw(struct canvas *canvas, struct rect row, const struct match *match)
{
    int width = (row.width - 2 * SIDE_COLUMNS - 3) / max(match->flag_count, 1),
        left = conquest_of(match)->bases[0].x > conquest_of(match)->bases[1].x;
    char text[STATE_SIZE];

    describe_side(text, match, left);
    canvas_fit(canvas, row.x + 1, row.y, SIDE_COLUMNS, pen_bold(flags_ink(match, left)), text);
    describe_side(text, match, !left);
    canvas_right(canvas, row.x + row.width - 1, row.y, pen_bold(flags_ink(match, !left)), text);
    for (int i = 0; i < match->flag_count; i++) {
        int x = row.x + SIDE_COLUMNS + 1 + i * width, end = x + width;
        bool objective = conquest_of(match)->attacker != NOBODY && conquest_is_open(match, i);

        describe_flag(text, match, &match->flags[i]);
        x = canvas_text(canvas, x, row.y, pen(INK_FAINT), "│");
        x = canvas_printf(canvas, x, row.y,
                          (struct pen){INK_TEXT, PEN_KEEP, objective ? ATTR_REVERSE : 0}, "%d",
                          i + 1) +
            1;
        x = canvas_text(canvas, x, row.y, pen_bold(flags_ink(match, match->flags[i].owner)), text) +
            1;
        if (width >= NAMED_COLUMNS && text_width(flags_name(match, i)) <= end - x)
            canvas_text(canvas, x, row.y, pen(INK_DIM), flags_name(match, i));
        if (i + 1 == match->flag_count)
            canvas_text(canvas, end, row.y, pen(INK_FAINT), "│");
    }
}
