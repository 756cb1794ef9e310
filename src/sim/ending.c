#include "sim/ending.h"

#define NAME(ending, name) [ENDING_##ending] = (name),

static const char *const names[] = {ENDING_TABLE(NAME)};

const char *ending_name(enum ending ending)
{
    return names[ending];
}
