#include "modes/conquest/tui.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/conquest/mode.h"
#include "modes/conquest/narration.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/ticket_bar.h"
#include "modes/conquest/tickets.h"
#include "panels/mode_panels.h"
#include "screens/field/mode_field.h"

static const struct mode_view view = {
    .tell_event = conquest_tell_event,
    .tell_record = conquest_tell_record,
    .tell_round = conquest_tell_round,
    .rings_flag = conquest_is_open,
    .numbers_flags = true,
};

static void describe_progress(char text[PROGRESS_SIZE], const struct animation *animation)
{
    const struct match *match = &animation->match;

    if (match->round == 0)
        text_format(text, PROGRESS_SIZE, "%s", _(match->setup.mode->title));
    else
        text_format(text, PROGRESS_SIZE, _("Cycle %1$d/%2$d"),
                    min(conquest_cycles(match) + 1, conquest_rules(match)->cycles),
                    conquest_rules(match)->cycles);
}

const struct mode_panels conquest_panels = {.describe_progress = describe_progress,
                                            .draw_bar = ticket_bar_draw};

const struct mode_field conquest_field = {
    .draw_chart = tickets_draw, .chart_title = N_("Tickets"), .chart_notes = SIDES};

const struct mode_tui conquest_tui = {
    .mode = &conquest_mode,
    .view = &view,
    .panels = &conquest_panels,
    .field = &conquest_field,
    .battle = &conquest_battle,
};
