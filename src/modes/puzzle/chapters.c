#include "modes/puzzle/chapters.h"

#include "base/arith.h"
#include "base/translate.h"

#include <string.h>

static const struct chapter chapters[] = {
    {NC_("chapter", "Rock"), {"ledge", "stem", "boulder", "span", "powder", "dam"}},
    {NC_("chapter", "Tools"), {"crater", "brink", "bunker", "hourglass", "pillar", "behind"}},
    {NC_("chapter", "Chains"), {"friend", "cellar", "ford", "fuse", "cascade", "avalanche"}},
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
