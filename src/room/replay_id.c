#include "room/replay_id.h"

#include "base/text.h"
#include "room/secret.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void room_replay_id(char id[ID_SIZE], const char *code, const struct header *header)
{
    *id = '\0';
    for (const char *c = header->date; *c; c++)
        if (isdigit((unsigned char)*c) || *c == 'T')
            text_append(id, ID_SIZE, "%c", *c == 'T' ? '-' : *c);
    text_append(id, ID_SIZE, "-%s", code);
}

bool room_replay_code(char code[CODE_SIZE], const char *path)
{
    const char *slash = strrchr(path, '/');
    char word[CODE_SIZE + 2];
    struct error ignored;

    if (sscanf(slash ? slash + 1 : path, "%*8[0-9]-%*6[0-9]-%6[^.]", word) != 1 ||
        strlen(word) != CODE_LENGTH || !secret_read_code(code, word, &ignored))
        return false;

    char *real = realpath(path, NULL);
    bool held = real && library_holds(real);
    free(real);
    return held;
}
