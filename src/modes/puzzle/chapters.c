#include "modes/puzzle/chapters.h"

#include "base/arith.h"
#include "base/translate.h"

#include <string.h>

static const struct chapter chapters[] = {
    {NC_("chapter", "What holds it up"),
     {"ledge", "stem", "boulder", "friend", "falseprop", "downstairs", "span"}},
    {NC_("chapter", "Sand and powder"),
     {"silo", "hourglass", "chute", "powder", "fuse", "hoist", "avalanche"}},
    {NC_("chapter", "Water and lava"), {"dam", "crater", "cellar", "cisterns", "pitcher", "raft"}},
    {NC_("chapter", "The right tool"), {"brink", "pillar", "behind", "bunker", "swing", "knock"}},
    {NC_("chapter", "Fire"), {"rope", "gutter", "lamp", "drains", "spill", "firebreak"}},
    {NC_("chapter", "Footwork"),
     {"overhang", "loophole", "leap", "dive", "ford", "steppingstone", "bridges"}},
    {NC_("chapter", "One thing, then another"),
     {"eviction", "umbrella", "bothends", "wetwood", "aqueduct", "plug", "clockwork"}},
};

const struct chapter *chapter_at(int index)
{
    return index < COUNT_OF(chapters) ? &chapters[index] : NULL;
}

const struct chapter *chapter_of(const char *name)
{
    for (int i = 0; i < COUNT_OF(chapters); i++)
        for (const char *const *puzzle = chapters[i].puzzles; *puzzle; puzzle++)
            if (strcmp(*puzzle, name) == 0)
                return &chapters[i];
    return NULL;
}
