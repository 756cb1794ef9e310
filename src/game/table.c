#include "game/table.h"

#include "base/text.h"
#include "os/clock.h"

#include <string.h>

void table_init(struct table *table, const struct table_ops *ops, struct game *game)
{
    *table = (struct table){.ops = ops, .game = game, .deadline = CLOCK_NEVER, .fd = -1};
}

void table_notice(struct table *table, const char *from, const char *text)
{
    struct notice notice;

    if (table->notice_count == TABLE_NOTICES)
        table_take_notice(table, &notice);
    text_clean(notice.from, sizeof notice.from, from);
    text_clean(notice.text, sizeof notice.text, text);
    table->notices[table->notice_count++] = notice;
}

bool table_take_notice(struct table *table, struct notice *notice)
{
    if (table->notice_count == 0)
        return false;
    *notice = table->notices[0];
    memmove(table->notices, table->notices + 1, (size_t)--table->notice_count * sizeof *notice);
    return true;
}
