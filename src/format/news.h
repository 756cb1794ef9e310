/* The news of a room. It travels as a kind and a name, so that each reader has it in their
 * language. */
#ifndef FORMAT_NEWS_H
#define FORMAT_NEWS_H

enum news {
    NEWS_NONE,
    NEWS_SEATED,
    NEWS_BACK,
    NEWS_LEFT,
    NEWS_OUT_OF_TIME,
    NEWS_CLOCKS,
    NEWS_PAUSED,
    NEWS_UNPAUSED,
    NEWS_WANTS_ADJOURN,
    NEWS_WANTS_REMATCH,
    NEWS_REMOVED,
    NEWS_LOCKED,
    NEWS_UNLOCKED,
    NEWS_FORFEIT,
    NEWS_PUBLIC,
    NEWS_CHALLENGED,
    NEWS_REMATCH_ROOM,
    NEWS_BROADCAST,
    NEWS_KINDS
};

const char *news_key(enum news news);
/* The kind of news that the protocol calls `key`, or NEWS_NONE if this version has no such key. */
enum news news_find(const char *key);
/* The English sentence for `news`, with a %s for the person or the room that it is about. */
const char *news_sentence(enum news news);

#endif
