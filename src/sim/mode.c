#include "sim/mode.h"

#include "base/text_fold.h"

#include <string.h>

const struct mode *mode_find(const char *name)
{
    for (int i = 0; mode_table[i]; i++)
        if (text_same(mode_table[i]->name, name))
            return mode_table[i];
    return NULL;
}

int mode_index(const char *name)
{
    int index = 0;

    while (strcmp(mode_table[index]->name, name) != 0)
        index++;
    return index;
}

const struct event_spec *mode_event_spec(const struct mode *mode, const struct event *event)
{
    return event->kind == EVENT_OF_MODE ? &mode->events[event->mode_kind] : event_spec(event->kind);
}
