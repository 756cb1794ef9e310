#include "sim/modes/modes.h"

#include "base/arith.h"
#include "base/text_fold.h"

static const struct mode *const modes[] = {&last_standing_mode, &practice_mode,
                                           &puzzle_mode,        &conquest_mode,
                                           &breakthrough_mode,  &expedition_mode};

const struct mode *mode_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(modes); i++)
        if (text_same(modes[i]->name, name))
            return modes[i];
    return NULL;
}
