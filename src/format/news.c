#include "format/news.h"

#include "base/translate.h"

#include <string.h>

static const struct {
    const char *key, *sentence;
} kinds[NEWS_KINDS] = {
    [NEWS_NONE] = {"", "%s"},
    [NEWS_SEATED] = {"seated", N_("%s takes a seat")},
    [NEWS_BACK] = {"back", N_("%s is back")},
    [NEWS_LEFT] = {"left", N_("%s has left")},
    [NEWS_OUT_OF_TIME] = {"out-of-time", N_("%s is out of time")},
    [NEWS_CLOCKS] = {"clocks", N_("%s changes the clocks")},
    [NEWS_PAUSED] = {"paused", N_("%s pauses the room")},
    [NEWS_UNPAUSED] = {"unpaused", N_("%s ends the pause")},
    [NEWS_WANTS_ADJOURN] = {"wants-adjourn", N_("%s asks to adjourn")},
    [NEWS_WANTS_REMATCH] = {"wants-rematch", N_("%s wants a rematch")},
    [NEWS_REMOVED] = {"removed", N_("%s has been removed from the room")},
    [NEWS_LOCKED] = {"locked", N_("%s locks the room")},
    [NEWS_UNLOCKED] = {"unlocked", N_("%s unlocks the room")},
    [NEWS_FORFEIT] = {"forfeit", N_("%s has not come back, and loses the duel")},
    [NEWS_PUBLIC] = {"public", N_("Room %s is public: anyone can see its results and replays.")},
    [NEWS_CHALLENGED] = {"challenged", N_("%s is challenged to a rematch, on the same terms")},
    [NEWS_REMATCH_ROOM] = {"rematch-room", N_("The rematch is in room %s.")},
    [NEWS_BROADCAST] = {"broadcast", N_("The operator says: %s")},
};

const char *news_key(enum news news)
{
    return kinds[news].key;
}

enum news news_find(const char *key)
{
    for (enum news news = NEWS_NONE; news < NEWS_KINDS; news++)
        if (strcmp(kinds[news].key, key) == 0)
            return news;
    return NEWS_NONE;
}

const char *news_sentence(enum news news)
{
    return kinds[news].sentence;
}
