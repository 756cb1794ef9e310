#include "modes/breakthrough/tui.h"

#include "base/text.h"
#include "base/translate.h"
#include "modes/breakthrough/mode.h"
#include "modes/conquest/narration.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/tui.h"
#include "view/scene/flags.h"

/* A half always has a winner. Side 0 attacks in the first half. */
static void tell_round(char line[NARRATION_SIZE], const struct match *match, int round,
                       const struct round_result *result)
{
    int side = match_side(match, result->winner);

    text_format(line, NARRATION_SIZE,
                side == (round - 1) % SIDES ? _("Team %c breaks through.")
                                            : _("Team %c holds the line."),
                flags_letter(match, side));
}

static const struct mode_view view = {
    .tell_event = conquest_tell_event,
    .tell_record = conquest_tell_record,
    .tell_round = tell_round,
    .rings_flag = conquest_is_open,
    .numbers_flags = true,
};

const struct mode_tui breakthrough_tui = {
    .mode = &breakthrough_mode,
    .view = &view,
    .panels = &conquest_panels,
    .field = &conquest_field,
    .battle = &conquest_battle,
};
