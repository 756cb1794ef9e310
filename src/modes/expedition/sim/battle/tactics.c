#include "modes/expedition/sim/battle/tactics.h"

#include "base/translate.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/battle/threats.h"
#include "modes/expedition/sim/battle/volley.h"

#include <stddef.h>

/* The player goes for the battle's flag, unless a convoy is there to do so. */
struct task battle_task(const struct match *match, int slot)
{
    int goer = battle_of(match)->convoy == NOBODY ? PLAYER : battle_of(match)->convoy;

    return (struct task){match->flag_count > 0 && slot == goer ? TASK_TAKE : TASK_NONE, 0, false};
}

int battle_danger(const struct match *match, struct point at)
{
    enum { VALUE_OF_MARKS = 22 * VALUE_PER_HP };

    return !battle_of(match)->on_site && threats_cover(match, at) ? VALUE_OF_MARKS : 0;
}

const char *battle_decide(struct ai_context *context)
{
    if (!battle_is_volley(context->match))
        return NULL;
    context_decide(
        context, (struct record){.kind = &shot_record, .command = volley_command(context->match)});
    return _("fires what it has shown");
}
