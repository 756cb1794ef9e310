#include "modes/puzzle/verdict_text.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"

#include <stdlib.h>
#include <string.h>

enum { POWERS_IN_ROW = 4, LABEL_COLUMNS = 5, TICK_DEGREES = 15, SHARE_SIZE = 16 };

struct teller {
    const struct verdict *verdict;
    const struct match *match;
    verdict_reader *read;
    void *context;
};

static void PRINTF_LIKE(3, 4)
    say(const struct teller *teller, enum verdict_tone tone, const char *format, ...)
{
    char line[VERDICT_LINE_SIZE];
    va_list args;

    va_start(args, format);
    text_vformat(line, sizeof line, format, args);
    va_end(args);
    teller->read(teller->context, tone, line);
}

static void leave_gap(const struct teller *teller)
{
    teller->read(teller->context, TONE_PLAIN, "");
}

char verdict_symbol(int mark)
{
    return mark >= 0 ? (char)('A' + mark) : "? .+x*"[mark - MARK_UNTRIED];
}

/* Writes a share as a percentage with two significant digits or so. */
static const char *percentage(char text[SHARE_SIZE], double share)
{
    double percent = PERCENT * share;

    if (percent < 0.001)
        text_format(text, SHARE_SIZE, "<%.3f%%", 0.001);
    else
        text_format(text, SHARE_SIZE, "%.*f%%", (percent < 10) + (percent < 1) + (percent < 0.1),
                    percent);
    return text;
}

static void tell_summary(const struct teller *teller)
{
    const struct verdict *verdict = teller->verdict;
    int allowed = teller->match->setup.map->goal.shots, fewest = verdict_fewest_turns(verdict);
    char share[SHARE_SIZE];

    if (verdict->solution_count > 0)
        say(teller, TONE_GOOD, _("It can be solved, by %s of blind tries."),
            percentage(share, verdict->share));
    else if (verdict->coverage.whole)
        say(teller, TONE_BAD, _("No shot that was tried solves it."));
    else
        say(teller, TONE_BAD, _("No solution was found. More effort might find one."));
    if (verdict->waiting_solves)
        say(teller, TONE_BAD, _("Waiting is enough: it solves itself, with no shot at all."));
    else if (verdict->hits_solve)
        say(teller, TONE_BAD,
            _("A direct hit is enough: firing straight at the targets solves it."));
    if (verdict->solution_count > 0 && fewest < allowed)
        say(teller, TONE_PLAIN, _("It allows %1$d turns, and can be solved in %2$d."), allowed,
            fewest);
}

static void describe_move(char text[VERDICT_LINE_SIZE], const struct command *command)
{
    for (int i = -1; i < command->jump_count; i++) {
        int drive = i < 0 ? command->drive : command->jumps[i].drive;

        if (i >= 0)
            text_append(text, VERDICT_LINE_SIZE, "%s, ",
                        command->jumps[i].way > 0   ? _("jump right")
                        : command->jumps[i].way < 0 ? _("jump left")
                                                    : _("jump up"));
        if (drive != 0) {
            text_append(text, VERDICT_LINE_SIZE,
                        drive > 0 ? _("drive %d m right") : _("drive %d m left"), abs(drive));
            text_append(text, VERDICT_LINE_SIZE, ", ");
        }
    }
}

static void tell_turn(const struct teller *teller, const struct command *command, int number)
{
    const struct rules *rules = teller->match->setup.rules;
    char text[VERDICT_LINE_SIZE] = "";

    describe_move(text, command);
    if (command->skill)
        text_append(text, sizeof text, "%s, ", _("use your skill"));
    if (command->hold)
        text_append(text, sizeof text, "%s", _("no shot"));
    else
        text_append(text, sizeof text, _("%1$s at %2$d.%3$d°, power %4$d"),
                    D_(rules->weapons[command->weapon].shop_item.title), command->angle / 10,
                    command->angle % 10, command->power);
    say(teller, TONE_PLAIN, "   %2d. %s", number, text);
}

static void tell_solution(const struct teller *teller, int index)
{
    const struct solution *solution = &teller->verdict->solutions[index];
    char causes[VERDICT_LINE_SIZE] = "", share[SHARE_SIZE];

    for (int i = 0; i < solution->chain.count; i++)
        text_append(causes, sizeof causes, "%s%s", i ? " > " : "",
                    link_title(solution->chain.links[i], teller->match->setup.rules));
    say(teller, TONE_HEADING, "%c  %s  %s", verdict_symbol(index),
        percentage(share, solution->share), *causes ? causes : _("no shot"));
    for (int i = 0; i < solution->script.count; i++)
        tell_turn(teller, &solution->script.turns[i], i + 1);
}

/* The most telling mark among the powers that share a row of a chart, from the aim `first` up. */
static int mark_of_row(const struct chart *chart, int first)
{
    int mark = chart->marks[first];

    for (int aim = first + 1; aim < first + POWERS_IN_ROW; aim++)
        mark = mark >= 0 && chart->marks[aim] >= 0 ? min(mark, chart->marks[aim])
                                                   : max(mark, chart->marks[aim]);
    return mark;
}

/* Angles run as the barrel turns, with 180 degrees on the left. */
static void tell_grid(const struct teller *teller, const struct chart *chart)
{
    char line[VERDICT_LINE_SIZE];

    for (int power = POWERS - POWERS_IN_ROW; power >= 0; power -= POWERS_IN_ROW) {
        text_format(line, sizeof line, "%*d|", LABEL_COLUMNS - 1,
                    (power + POWERS_IN_ROW) * POWER_STEP);
        for (int angle = ANGLES - 1; angle >= 0; angle--)
            text_append(line, sizeof line, "%c",
                        verdict_symbol(mark_of_row(chart, angle * POWERS + power)));
        say(teller, TONE_CHART, "%s|", line);
    }
    *line = '\0';
    for (int degrees = ANGLE_MAX / 10; degrees >= 0; degrees -= TICK_DEGREES) {
        int column = LABEL_COLUMNS + (ANGLE_MAX - 10 * degrees) / ANGLE_STEP;

        text_append(line, sizeof line, "%*d", column + 1 + (degrees >= 100) - (int)strlen(line),
                    degrees);
    }
    say(teller, TONE_ASIDE, "%s", line);
}

static void tell_chart(const struct teller *teller, const struct chart *chart)
{
    const struct leeway *leeway = &chart->leeway;

    leave_gap(teller);
    if (teller->verdict->solution_count == 0)
        say(teller, TONE_HEADING, _("The first shell, by angle and power:"));
    else
        say(teller, TONE_HEADING, _("Turn %d of solution A, by angle and power:"), chart->turn + 1);
    tell_grid(teller, chart);
    if (teller->verdict->solution_count > 0)
        say(teller, TONE_PLAIN,
            _("It forgives a power from %1$d to %2$d, or an angle from %3$d° to %4$d°."),
            leeway->power.least, leeway->power.most, (leeway->angle.least + 9) / 10,
            leeway->angle.most / 10);
}

static void tell_effort(const struct teller *teller)
{
    const struct verdict *verdict = teller->verdict;

    leave_gap(teller);
    if (verdict->chart_count > 0) {
        say(teller, TONE_ASIDE,
            _("A letter solves it in that way, and * in another. + harms a target."));
        say(teller, TONE_ASIDE, _("x loses, . only changes the ground, and ? was not tried."));
    }
    say(teller, TONE_ASIDE,
        _("Effort %1$d: %2$lld shots flown, %3$lld turns played, %4$d of %5$d positions."),
        verdict->effort, (long long)verdict->toil.shots, (long long)verdict->toil.turns,
        verdict->coverage.surveyed, verdict->coverage.found);
    if (!verdict->coverage.whole)
        say(teller, TONE_ASIDE, _("The effort ran out before everything had been tried."));
}

void verdict_tell(const struct verdict *verdict, const struct match *match, verdict_reader *read,
                  void *context)
{
    const struct teller teller = {verdict, match, read, context};

    tell_summary(&teller);
    if (verdict->solution_count > 0)
        leave_gap(&teller);
    for (int i = 0; i < verdict->solution_count; i++)
        tell_solution(&teller, i);
    for (int i = 0; i < verdict->chart_count; i++)
        tell_chart(&teller, &verdict->charts[i]);
    tell_effort(&teller);
}
