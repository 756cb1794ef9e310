#include "sim/event.h"

#include <stddef.h>

#define SPEC(kind, name, subject, what_key, amount_key, measure_key, cause, flags)                 \
    [EVENT_##kind] = {name, subject, what_key, amount_key, measure_key, cause, flags},

static const struct event_spec specs[] = {EVENT_TABLE(SPEC)};

const struct event_spec *event_spec(enum event_kind kind)
{
    return &specs[kind];
}
