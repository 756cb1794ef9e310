#include "game/match_source.h"

#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"

#include <string.h>

void match_source_warn_of_map(struct match_source *source)
{
    const struct header *header = &source->game->header;
    char text[sizeof source->notices->text] = "";

    for (int i = 0; i < header->map_warning_count; i++) {
        text_append(text, sizeof text, "%s", i > 0 ? " " : "");
        text_append(text, sizeof text, _("Warning: %s"), header->map_warnings[i].text);
        text_append(text, sizeof text, ".");
    }
    if (*text)
        match_source_notice(source, "", text);
}

void match_source_init(struct match_source *source, const struct match_source_ops *ops,
                       struct game *game)
{
    *source = (struct match_source){.ops = ops, .game = game, .deadline = CLOCK_NEVER, .fd = -1};
    if (game)
        match_source_warn_of_map(source);
}

void match_source_notice(struct match_source *source, const char *from, const char *text)
{
    struct notice notice;

    if (source->notice_count == MATCH_SOURCE_NOTICES)
        match_source_take_notice(source, &notice);
    text_clean(notice.from, sizeof notice.from, from);
    text_clean(notice.text, sizeof notice.text, text);
    source->notices[source->notice_count++] = notice;
}

void match_source_tell_fault(struct match_source *source, const struct error *fault)
{
    match_source_notice(source, "", fault->text);
    dprintf(source->bot_options->log, "%s: %s\n", PACKAGE, fault->text);
}

bool match_source_take_notice(struct match_source *source, struct notice *notice)
{
    if (source->notice_count == 0)
        return false;
    *notice = source->notices[0];
    memmove(source->notices, source->notices + 1, (size_t)--source->notice_count * sizeof *notice);
    return true;
}
