#include "panels/standings.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/results/ranking.h"
#include "view/viewport.h"

#include <stdarg.h>
#include <stdio.h>

void standings_cell(struct column *column, int slot, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_vformat(column->cells[slot], sizeof column->cells[slot], format, arguments);
    va_end(arguments);
}

/* Returns the column at which the next one to the left should end. */
static int draw_column(struct canvas *canvas, int right, int y, const struct match *match,
                       const struct column *column)
{
    int left = canvas_right(canvas, right, y, pen(INK_DIM), column->title);
    struct ranking ranking = ranking_of_match(match);

    for (int i = 0; i < match->setup.player_count; i++)
        left = min(left, canvas_right(canvas, right, y + 1 + i,
                                      column->strong ? pen_bold(INK_STRONG) : pen(INK_TEXT),
                                      column->cells[ranking.order[i]]));
    return left - 2;
}

void standings_draw(struct canvas *canvas, struct rect room, const struct player_names *names,
                    const struct match *match, const struct column *columns, int count)
{
    struct ranking ranking = ranking_of_match(match);
    int right = room.x + room.width;

    if (match_has_teams(match)) {
        struct column teams = {.title = _("Team"), .strong = true};

        for (int slot = 0; slot < match->setup.player_count; slot++)
            standings_cell(&teams, slot, "%d", ranking.side_scores[slot]);
        right = draw_column(canvas, right, room.y, match, &teams);
    }
    while (count > 0)
        right = draw_column(canvas, right, room.y, match, &columns[--count]);
    for (int i = 0; i < match->setup.player_count; i++)
        player_style_draw(canvas, room.x, room.y + 1 + i, right - room.x, names, match,
                          ranking.order[i]);
}

/* A line ends in its player's shape, moved along if another is there. */
static void mark_ends(const struct viewport *viewport, const struct match *match,
                      const struct dot ends[])
{
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        int row = viewport_row(viewport, ends[slot]),
            column = viewport_column(viewport, ends[slot]) + 1;

        for (int other = 0; other < slot; other++)
            column += viewport_row(viewport, ends[other]) == row;
        canvas_text(viewport->canvas, column, row, pen_bold(player_style_ink(slot)),
                    player_style_shape(slot));
    }
}

void standings_chart(struct canvas *canvas, struct rect room, const struct match *match,
                     const struct round_result *results)
{
    const int axis = max(text_width(_("round")), 5) + 1;
    struct viewport viewport = {
        .canvas = canvas,
        .rect = {room.x + axis, room.y, room.width - axis - MAX_SEATS, room.height - 1}};
    int across = viewport.rect.width * DOTS_ACROSS - 1, down = viewport.rect.height * DOTS_DOWN - 1;
    int rounds = match->setup.rounds, top = 1, base = room.y + viewport.rect.height;
    struct dot ends[MAX_PLAYERS];
    char text[16];

    for (int slot = 0; slot < match->setup.player_count; slot++)
        top = max(top, match->players[slot].score);
    for (int slot = match->setup.player_count - 1; slot >= 0; slot--) {
        ends[slot] = (struct dot){0, down};
        for (int round = 1; round <= match->round; round++) {
            int64_t score = clamp(results[round - 1].rewards[slot].score, 0, top);
            struct dot next = {round * across / rounds, down - (int)(score * down / top)};

            viewport_line(&viewport, ends[slot], next, player_style_ink(slot), IN_FRONT);
            ends[slot] = next;
        }
    }
    viewport_convert_glyphs(&viewport);
    mark_ends(&viewport, match, ends);

    canvas_fill(canvas, (struct rect){room.x + axis - 1, room.y, 1, viewport.rect.height},
                pen(INK_FAINT), L'│');
    canvas_fill(canvas, (struct rect){viewport.rect.x, base, viewport.rect.width, 1},
                pen(INK_FAINT), L'─');
    canvas_put(canvas, room.x + axis - 1, base, pen(INK_FAINT), L'╰');
    text_format(text, sizeof text, "%d", top);
    canvas_right(canvas, room.x + axis - 1, room.y, pen(INK_DIM), text);
    canvas_right(canvas, room.x + axis - 1, base, pen(INK_DIM), _("round"));
    for (int every = (rounds + 11) / 12, round = every; round <= rounds; round += every) {
        text_format(text, sizeof text, " %d ", round);
        canvas_right(canvas, viewport.rect.x + round * across / rounds / DOTS_ACROSS + 2, base,
                     pen(round <= match->round ? INK_TEXT : INK_FAINT), text);
    }
}
