#include "term/pace.h"

#include "os/clock.h"

#include <string.h>

enum {
    FRAME_MS = 16,
    BLIND_FRAME_MS = 33, /* with no answers to go by */
    QUEUE_MS = 30,       /* the backlog that is allowed before a frame */
    BUDGET_MS = 100,     /* the time that a frame may take on a slow link */
    BACKLOG_MS = 80,     /* an answer this late was held up by the link */
    NOISE_MS = 16,       /* an answer this late may be due to a busy terminal alone */
    LOST_MS = 5000,
    BLIND_QUERIES = 2,
    SURE_BACKLOGS = 3,    /* with no sign of a network, fewer may be just a busy machine */
    TELLING_BYTES = 1024, /* a smaller load says nothing about a link's limit */
    ASSUMED_RATE = 16000,
    SLOW_RATE = 40000,
    PICTURE_RATE = 150000, /* the least at which pictures that are behind are kept */
    BEHIND_MS = 3000,      /* the time over which the rate of pictures is judged */
};

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t bytes_in_flight(const struct pace *pace)
{
    int64_t bytes = 0;

    for (int i = 0; i < pace->count; i++)
        bytes += pace->queries[i].bytes;
    return bytes;
}

void pace_init(struct pace *pace, bool remote)
{
    *pace = (struct pace){.remote = remote, .rate = ASSUMED_RATE, .round_trip = LOST_MS};
}

static bool is_full(const struct pace *pace)
{
    return pace->count == PACE_QUERIES - BLIND_QUERIES ||
           bytes_in_flight(pace) > pace->rate * (pace->round_trip + QUEUE_MS) / 1000;
}

int64_t pace_next_frame(const struct pace *pace, bool urgent)
{
    if (pace->answering && is_full(pace))
        return pace->queries[0].sent + LOST_MS;
    if (pace->answering)
        return pace->last_frame + (urgent ? 0 : FRAME_MS);

    int64_t sending = pace->remote || pace->lost ? pace->last_bytes * 1000 / pace->rate : 0;
    return pace->last_frame + larger(sending, urgent ? 0 : BLIND_FRAME_MS);
}

static size_t carried_in_budget(const struct pace *pace)
{
    return (size_t)larger(pace->rate * BUDGET_MS / 1000, TELLING_BYTES);
}

/* A nearby terminal that has once been quick is late only from drawing, which less would not mend.
 */
size_t pace_picture_budget(const struct pace *pace)
{
    return pace->was_quick && !pace_distant(pace) ? SIZE_MAX : carried_in_budget(pace);
}

/* One backlog is enough to cut frames: if the machine was only busy, the next answer shows that. */
size_t pace_budget(const struct pace *pace)
{
    if (pace->backlogs == 0 || (pace->rate >= SLOW_RATE && !pace_distant(pace)))
        return SIZE_MAX;
    return carried_in_budget(pace);
}

bool pace_sent(struct pace *pace, size_t bytes, int64_t now)
{
    pace->last_frame = bytes ? now : pace->last_frame;
    pace->last_bytes = (int64_t)bytes;
    if (pace->answering && pace->count > 0 && now - pace->queries[0].sent >= LOST_MS) {
        pace->lost = pace->count;
        pace->count = 0;
        pace->answering = false;
    }
    if (pace->count >= (pace->answering ? PACE_QUERIES - BLIND_QUERIES : BLIND_QUERIES))
        return false;

    int64_t load = bytes_in_flight(pace) + pace->last_bytes;
    pace->queries[pace->count++] = (struct pace_query){now, pace->last_bytes, load};
    return true;
}

/*
 * The link carried the frame in the time that its answer was held up, and the whole load in the
 * time that the answer took. Each gives a rate that the link has at least, so the larger is kept.
 */
static void learn_rate(struct pace *pace, const struct pace_query *query, int64_t took)
{
    int64_t held_up = took - pace->round_trip;
    int64_t rate =
        larger(query->bytes * 1000 / (held_up + NOISE_MS), query->load * 1000 / (took + 1));

    if (held_up > BACKLOG_MS && query->load >= TELLING_BYTES) {
        pace->backlogs += pace->backlogs < SURE_BACKLOGS;
        pace->rate = larger(rate, TELLING_BYTES);
    } else if (query->load >= TELLING_BYTES / 4) {
        pace->rate = larger(rate, pace->rate);
        if (pace->rate >= SLOW_RATE && pace->backlogs > 1)
            pace->backlogs = 1;
    }
    pace->was_quick |= pace->rate >= PICTURE_RATE;
}

void pace_answered(struct pace *pace, int64_t now)
{
    pace->answering = true;
    if (pace->count == 0) {
        pace->lost = 0;
        return;
    }

    struct pace_query query = pace->queries[0];
    memmove(pace->queries, pace->queries + 1, (size_t)--pace->count * sizeof query);
    if (pace->lost) /* it may be the late answer to one of those, so its time means nothing */
        pace->lost--;
    else {
        pace->round_trip = clock_sooner(pace->round_trip, now - query.sent);
        learn_rate(pace, &query, now - query.sent);
    }
}

bool pace_pictures_sent(struct pace *pace, size_t bytes, bool whole, int64_t now)
{
    if (pace->bytes_behind == 0)
        pace->behind_since = now;
    pace->bytes_behind = whole ? 0 : pace->bytes_behind + (int64_t)bytes;
    if (whole || now - pace->behind_since < BEHIND_MS)
        return true;

    int64_t rate = pace->bytes_behind * 1000 / (now - pace->behind_since);
    pace->bytes_behind = 0;
    return rate >= PICTURE_RATE;
}

bool pace_distant(const struct pace *pace)
{
    return pace->remote || (pace->round_trip > NOISE_MS && pace->round_trip < LOST_MS);
}

bool pace_slow(const struct pace *pace)
{
    return pace->backlogs >= (pace_distant(pace) ? 1 : SURE_BACKLOGS) && pace->rate < SLOW_RATE;
}
