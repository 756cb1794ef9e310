#include "ai/leaf.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *const node_keys[NODE_KINDS + 1] = {
    [NODE_SEQUENCE] = "sequence",
    [NODE_SELECTOR] = "selector",
    [NODE_WEIGHTED] = "weighted",
    [NODE_PARALLEL] = "parallel",
    [NODE_NOT] = "not",
    [NODE_TRY] = "try",
    [NODE_IF] = "if",
    [NODE_CONDITION] = "is",
    [NODE_ACTION] = "do",
};

int leaf_param_count(const struct leaf *leaf)
{
    int count = 0;

    while (count < MAX_PARAMS && leaf->params[count].name)
        count++;
    return count;
}

int call_arg(const struct call *call, const char *name)
{
    const struct leaf *leaf = call->node->leaf;
    int index = 0;

    while (strcmp(leaf->params[index].name, name) != 0) {
        index++;
        assert(index < leaf_param_count(leaf));
    }
    return call->node->args[index];
}

/* A text that does not fit is left out whole, so that no character is ever cut in two. */
void call_say(struct call *call, const char *text)
{
    size_t used = strlen(call->note), length = strlen(text);

    if (used + length < sizeof call->note)
        memcpy(call->note + used, text, length + 1);
}

void call_say_number(struct call *call, const char *clause, int number, const char *key)
{
    char digits[16] = "";
    char *first = digits + sizeof digits - 1;
    int rest = abs(number);

    do
        *--first = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (number < 0)
        *--first = '-';
    while (*clause) {
        char text[NOTE_SIZE] = "";
        size_t length = strcspn(clause, "%");

        memcpy(text, clause, length < NOTE_SIZE ? length : 0);
        call_say(call, text);
        clause += length + strcspn(clause + length, "ds");
        if (*clause)
            call_say(call, *clause++ == 'd' ? first : key);
    }
}
