#include "input/repeat.h"

#include "base/arith.h"

#include <stdlib.h>

/* Times are in milliseconds. */
enum {
    USUAL_DELAY = 660,   /* the longest delay that a desktop has by default */
    USUAL_INTERVAL = 90, /* a little over the longest interval that one has by default */
    SHORTEST_DELAY = 100,
    LONGEST_DELAY = 2200,
    QUIET = 400,          /* no gap between repeats is this long */
    SHORTEST_RETAP = 120, /* no gap between taps of one finger is this short */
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
    int delays[REPEAT_SAMPLES] = {0}, intervals[REPEAT_SAMPLES] = {0};
    int count = min(repeat->sample_count, REPEAT_SAMPLES);

    for (int i = 0; i < count; i++) {
        delays[i] = repeat->samples[i].rate.delay;
        intervals[i] = repeat->samples[i].rate.interval;
    }
    qsort(delays, (size_t)count, sizeof *delays, compare_ints);
    qsort(intervals, (size_t)count, sizeof *intervals, compare_ints);
    return (struct repeat_rate){delays[count / 2], intervals[count / 2]};
}

/*
 * A series' mean interval, since a link bunches repeats up but loses none. 0 while there are too
 * few.
 */
static int series_interval(const struct series *series)
{
    int gaps = series->count - 2;

    return gaps < TELLING_GAPS ? 0 : (int)((series->last - series->second + gaps / 2) / gaps);
}

static void add_sample(struct repeat *repeat, struct repeat_rate rate, int lateness)
{
    int slot = repeat->sample_count % REPEAT_SAMPLES;

    if (rate.interval <= 0 || rate.interval >= QUIET || rate.delay < SHORTEST_DELAY ||
        rate.delay > LONGEST_DELAY)
        return;
    repeat->samples[slot].rate = rate;
    repeat->samples[slot].lateness = lateness;
    repeat->sample_count++;
}

static void end_series(struct repeat *repeat)
{
    const struct series *series = &repeat->series;
    int interval = series_interval(series);

    if (series->measured && interval)
        add_sample(repeat, (struct repeat_rate){(int)(series->second - series->first), interval},
                   series->longest_gap - interval);
    repeat->series = (struct series){0};
}

static void join_series(struct repeat *repeat, const struct key *key)
{
    struct series *series = &repeat->series;
    int64_t gap = key->time - series->last;

    if (key->code != series->code || gap > (series->count == 1 ? LONGEST_DELAY : QUIET)) {
        end_series(repeat);
        *series = (struct series){.code = key->code, .first = key->time};
    }
    if (++series->count == 2)
        series->second = key->time;
    else if (series->count > 2)
        series->longest_gap = max(series->longest_gap, (int)gap);
    series->last = series->recent[series->count % REPEAT_RECENT] = key->time;
}

/* How late a repeat may be. */
static int slack(const struct repeat *repeat)
{
    int worst = repeat->series.longest_gap - repeat_interval(repeat);

    for (int i = 0; i < min(repeat->sample_count, REPEAT_SAMPLES); i++)
        worst = max(worst, repeat->samples[i].lateness);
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
static bool may_be_repeat(struct repeat *repeat, const struct key *key, bool would_shoot)
{
    bool same = key->code == repeat->series.code;
    bool repeated = same && key->time < repeat->repeats_until;
    bool repeating = same && key->time - repeat->series.last < SHORTEST_RETAP;

    join_series(repeat, key);

    /* A press that did something is not over until its first repeat would have come. */
    int wait = repeating || (repeated && would_shoot)
                   ? QUIET
                   : max(repeat_first_silence(repeat), USUAL_DELAY + slack(repeat));
    bool still_awaited = same && repeat->series.count < TELLING_GAPS;

    if (!still_awaited || key->time + wait > repeat->repeats_until)
        repeat->repeats_until = key->time + wait;
    return repeated;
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
    return !may_be_repeat(repeat, key, would_shoot) && !repeat_flooded(repeat);
}

bool repeat_follow(struct repeat *repeat)
{
    struct series *series = &repeat->series;
    bool doubtful = series->count == 2;

    *series = (struct series){.code = series->code,
                              .count = 1,
                              .first = series->last,
                              .last = series->last,
                              .measured = true};
    return doubtful;
}

int repeat_interval(const struct repeat *repeat)
{
    int own = series_interval(&repeat->series), learned = median_rate(repeat).interval;

    return own ? own : learned ? learned : USUAL_INTERVAL;
}

int repeat_lateness(const struct repeat *repeat)
{
    const struct series *series = &repeat->series;
    int interval = series_interval(series), guesses[REPEAT_RECENT];

    if (!interval)
        return 0;
    for (int back = 0; back < REPEAT_RECENT; back++) {
        int64_t arrival = series->recent[(series->count - back) % REPEAT_RECENT];

        guesses[back] = (int)(series->last - arrival) - back * interval;
    }
    /* Take the second largest guess, since any one arrival may have been lucky. */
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
    int least = series_interval(&repeat->series) ? median_rate(repeat).interval : USUAL_INTERVAL;

    return max(repeat_interval(repeat), least) + slack(repeat);
}

struct repeat_rate repeat_learned(struct repeat *repeat)
{
    end_series(repeat);
    return median_rate(repeat);
}

void repeat_assume(struct repeat *repeat, struct repeat_rate rate)
{
    add_sample(repeat, rate, 0);
}
