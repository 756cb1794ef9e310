#include "modes/puzzle/daily_lines.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/puzzle/daily.h"
#include "modes/puzzle/puzzle.h"

#include <string.h>

enum { MOST_MARKS = 20 };

bool daily_lines_of(struct daily_lines *lines, const struct header *header)
{
    struct tally tally;
    struct error ignored; /* the player heard of it when the try was counted */
    char marks[MOST_MARKS + 1] = "";

    if (!daily_puzzle_day(header->map) || !puzzle_tally(&tally, header, &ignored) ||
        tally.played == 0)
        return false;

    int tries = max(tally.won ? tally.best : tally.played, 1), shown = min(tries, MOST_MARKS);
    memset(marks, 'x', (size_t)shown);
    marks[shown - 1] = tally.won ? '#' : 'x';
    text_format(lines->text[0], DAILY_LINE_SIZE, _("Neodeol daily puzzle %s"),
                strchr(header->map, '-') + 1);
    text_format(lines->text[1], DAILY_LINE_SIZE, "%s  ", marks);
    if (tally.won)
        text_append(lines->text[1], DAILY_LINE_SIZE, _("Solved on try %d."), tries);
    else
        text_append(lines->text[1], DAILY_LINE_SIZE,
                    Q_("Not solved after %d try.", "Not solved after %d tries.", tries), tries);
    text_format(lines->text[2], DAILY_LINE_SIZE, PACKAGE " puzzle %s", header->map);
    return true;
}
