#include "input/repeat.h"

#include "base/arith.h"

#include <stdlib.h>

/* Times are in milliseconds. */
enum {
    USUAL_DELAY = 660,   /* the longest that a desktop has by default */
    USUAL_INTERVAL = 90, /* likewise, and a little more */
    SHORTEST_DELAY = 100,
    LONGEST_DELAY = 2200,
    QUIET = 400,          /* no gap between repeats is this long */
    SHORTEST_RETAP = 120, /* and none between taps of one finger this short */
    LOCAL_SLACK = 60,
    REMOTE_SLACK = 320,
    SLACK_MARGIN = 20,
    TELLING_GAPS = 4, /* it takes this many to tell an interval */
    FLOOD = 4,
    FLOOD_GAP = 5,
};

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static struct repeat_rate median_rate(const struct repeat *repeat)
{
    int delays[REPEAT_LESSONS] = {0}, intervals[REPEAT_LESSONS] = {0};
    int count = min(repeat->lesson_count, REPEAT_LESSONS);

    for (int i = 0; i < count; i++) {
        delays[i] = repeat->lessons[i].rate.delay;
        intervals[i] = repeat->lessons[i].rate.interval;
    }
    qsort(delays, (size_t)count, sizeof *delays, compare_ints);
    qsort(intervals, (size_t)count, sizeof *intervals, compare_ints);
    return (struct repeat_rate){delays[count / 2], intervals[count / 2]};
}

/* The mean, since a link bunches repeats up but loses none. 0 while there are too few. */
static int train_interval(const struct train *train)
{
    int gaps = train->count - 2;

    return gaps < TELLING_GAPS ? 0 : (int)((train->last - train->second + gaps / 2) / gaps);
}

static void add_lesson(struct repeat *repeat, struct repeat_rate rate, int lateness)
{
    int slot = repeat->lesson_count % REPEAT_LESSONS;

    if (rate.interval <= 0 || rate.interval >= QUIET || rate.delay < SHORTEST_DELAY ||
        rate.delay > LONGEST_DELAY)
        return;
    repeat->lessons[slot].rate = rate;
    repeat->lessons[slot].lateness = lateness;
    repeat->lesson_count++;
}

static void end_train(struct repeat *repeat)
{
    const struct train *train = &repeat->train;
    int interval = train_interval(train);

    if (train->teaches && interval)
        add_lesson(repeat, (struct repeat_rate){(int)(train->second - train->first), interval},
                   train->longest_gap - interval);
    repeat->train = (struct train){0};
}

static void join_train(struct repeat *repeat, const struct key *key)
{
    struct train *train = &repeat->train;
    int64_t gap = key->time - train->last;

    if (key->code != train->code || gap > (train->count == 1 ? LONGEST_DELAY : QUIET)) {
        end_train(repeat);
        *train = (struct train){.code = key->code, .first = key->time};
    }
    if (++train->count == 2)
        train->second = key->time;
    else if (train->count > 2)
        train->longest_gap = max(train->longest_gap, (int)gap);
    train->last = train->recent[train->count % REPEAT_RECENT] = key->time;
}

/* How late a repeat may be. */
static int slack(const struct repeat *repeat)
{
    int worst = repeat->train.longest_gap - repeat_interval(repeat);

    for (int i = 0; i < min(repeat->lesson_count, REPEAT_LESSONS); i++)
        worst = max(worst, repeat->lessons[i].lateness);
    return clamp(worst * 3 / 2 + SLACK_MARGIN, repeat->remote ? REMOTE_SLACK : LOCAL_SLACK, QUIET);
}

static void measure_flood(struct repeat *repeat, const struct key *key)
{
    if (key->time - repeat->previous.time > FLOOD_GAP)
        repeat->flood = 0;
    else if (key_types(key) && key->code != repeat->previous.code)
        repeat->flood++;
    repeat->previous = *key;
}

bool repeat_flooded(const struct repeat *repeat)
{
    return repeat->flood >= FLOOD;
}

/* Returns whether the key may be a repeat of one before it. */
static bool follow_echoes(struct repeat *repeat, const struct key *key, bool would_shoot)
{
    bool same = key->code == repeat->train.code;
    bool echo = same && key->time < repeat->echoes_until;
    bool repeating = same && key->time - repeat->train.last < SHORTEST_RETAP;

    join_train(repeat, key);

    /* A press that did something is not over until its first repeat would have come. */
    int wait = repeating || (echo && would_shoot)
                   ? QUIET
                   : max(repeat_first_silence(repeat), USUAL_DELAY + slack(repeat));
    bool still_awaited = same && repeat->train.count < TELLING_GAPS;

    if (!still_awaited || key->time + wait > repeat->echoes_until)
        repeat->echoes_until = key->time + wait;
    return echo;
}

bool repeat_see(struct repeat *repeat, const struct key *key, bool would_shoot)
{
    if (key->exact || key->pasted || !key_on_keyboard(key)) {
        repeat->flood = 0;
        return key->motion == KEY_PRESSED && !key->pasted;
    }
    measure_flood(repeat, key);
    /* Another key ends a repeat. Esc is not trusted to, since it is there to stop a shot. */
    if (key->code == K_ESCAPE)
        return true;
    return !follow_echoes(repeat, key, would_shoot) && !repeat_flooded(repeat);
}

bool repeat_follow(struct repeat *repeat)
{
    struct train *train = &repeat->train;
    bool doubtful = train->count == 2;

    *train = (struct train){.code = train->code,
                            .count = 1,
                            .first = train->last,
                            .last = train->last,
                            .teaches = true};
    return doubtful;
}

int repeat_interval(const struct repeat *repeat)
{
    int own = train_interval(&repeat->train), learned = median_rate(repeat).interval;

    return own ? own : learned ? learned : USUAL_INTERVAL;
}

int repeat_lateness(const struct repeat *repeat)
{
    const struct train *train = &repeat->train;
    int interval = train_interval(train), guesses[REPEAT_RECENT];

    if (!interval)
        return 0;
    for (int back = 0; back < REPEAT_RECENT; back++) {
        int64_t arrival = train->recent[(train->count - back) % REPEAT_RECENT];

        guesses[back] = (int)(train->last - arrival) - back * interval;
    }
    /* It takes two of the recent ones to say so, since any one may have been lucky. */
    qsort(guesses, REPEAT_RECENT, sizeof *guesses, compare_ints);
    return max(guesses[REPEAT_RECENT - 2], 0);
}

int repeat_first_silence(const struct repeat *repeat)
{
    int learned = median_rate(repeat).delay;

    return (learned ? learned : USUAL_DELAY) + slack(repeat);
}

int repeat_silence(const struct repeat *repeat)
{
    /* What was learned may be from another keyboard, until this hold bears it out. */
    int least = train_interval(&repeat->train) ? median_rate(repeat).interval : USUAL_INTERVAL;

    return max(repeat_interval(repeat), least) + slack(repeat);
}

struct repeat_rate repeat_learned(struct repeat *repeat)
{
    end_train(repeat);
    return median_rate(repeat);
}

void repeat_teach(struct repeat *repeat, struct repeat_rate rate)
{
    add_lesson(repeat, rate, 0);
}
