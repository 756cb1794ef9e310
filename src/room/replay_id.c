#include "room/replay_id.h"

#include "base/text.h"

#include <ctype.h>

void room_replay_id(char id[ID_SIZE], const char *code, const struct header *header)
{
    *id = '\0';
    for (const char *c = header->date; *c; c++)
        if (isdigit((unsigned char)*c) || *c == 'T')
            text_append(id, ID_SIZE, "%c", *c == 'T' ? '-' : *c);
    text_append(id, ID_SIZE, "-%s", code);
}
