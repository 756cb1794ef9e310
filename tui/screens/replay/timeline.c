#include "screens/replay/timeline.h"

#include "base/arith.h"
#include "library/stats.h"
#include "view/player_style.h"

struct mark {
    int rank; /* of the turns that share a column, the highest shows */
    wchar_t code;
    enum ink ink;
};

static const struct mark highlight_marks[] = {
    [HIGHLIGHT_NONE] = {0},
    [HIGHLIGHT_COLLAPSE] = {1, L'~', INK_FIRE},
    [HIGHLIGHT_FALL] = {3, L'▼', INK_TEXT},
    [HIGHLIGHT_KILL] = {4, L'✗', INK_TEXT},
};
static const struct mark new_round_mark = {2, L'┼', INK_TEXT};

/* A fall or a kill has the colour of its victim. */
static struct mark mark_of(const struct recap *recap)
{
    enum highlight highlight = stats_highlight(recap);
    struct mark mark = highlight_marks[highlight];

    if (highlight == HIGHLIGHT_NONE)
        return recap->round_turn == 1 && recap->round > 1 ? new_round_mark : mark;
    for (int i = 0; i < recap->event_count; i++)
        if (stats_event_highlight(&recap->events[i]) == highlight)
            return (struct mark){mark.rank, mark.code, player_style_ink(recap->events[i].slot)};
    return mark;
}

static int offset_of(struct rect row, int turns, int turns_behind)
{
    return turns_behind * (row.width - 1) / max(turns, 1);
}

void timeline_draw(struct canvas *canvas, struct rect row, const struct game *game, int turns,
                   int shown)
{
    int cursor = offset_of(row, turns, shown), turn = 1;

    canvas_fill(canvas, (struct rect){row.x, row.y, cursor, 1}, pen(INK_DIM), L'━');
    canvas_fill(canvas, (struct rect){row.x + cursor, row.y, row.width - cursor, 1}, pen(INK_FAINT),
                L'─');
    for (int offset = 0; offset < row.width; offset++) {
        struct mark best = {0, L'│', INK_ACCENT};

        for (; turn <= game->match.turn && offset_of(row, turns, turn - 1) == offset; turn++) {
            struct mark mark = mark_of(game_recap(game, turn));

            best = mark.rank > best.rank ? mark : best;
        }
        if (offset == cursor)
            canvas_put(canvas, row.x + offset, row.y,
                       (struct pen){INK_ACCENT, PEN_KEEP, ATTR_REVERSE}, best.code);
        else if (best.rank)
            canvas_put(canvas, row.x + offset, row.y, pen_bold(best.ink), best.code);
    }
}

int timeline_turn_at(struct rect row, int turns, int column)
{
    int offset = column - row.x, turn = 1;

    if (offset >= row.width - 1)
        return turns + 1;
    while (turn < turns && offset_of(row, turns, turn - 1) < offset &&
           offset_of(row, turns, turn) <= offset)
        turn++;
    return turn;
}
