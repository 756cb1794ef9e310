/*
 * A game at this keyboard whose result counts. The source enters the result in the scorebook and in
 * a host's entries as it applies the last record, so that leaving during the last shot's flight
 * loses nothing. The screen only shows the news.
 */
#ifndef HOST_COUNTED_SOURCE_H
#define HOST_COUNTED_SOURCE_H

#include "game/match_source.h"
#include "library/scorebook.h"
#include "os/dirs.h"

enum { ACCOUNT_NEWS_SIZE = PATH_SIZE + 256 };

struct match_news {
    struct scorebook_news scorebook;
    char account[ACCOUNT_NEWS_SIZE]; /* a sentence that says where the account was saved, or "" */
    struct error account_error;      /* why the account was not saved; its text may be "" */
};

/* Saves the account of an ended game and says where in `news`, or fails. */
typedef bool account_saver(char news[ACCOUNT_NEWS_SIZE], const struct game *game,
                           struct error *error);

/* The source owns the game. `save_account` may be NULL. */
struct match_source *counted_source_open(struct game *game, account_saver *save_account);

#endif
