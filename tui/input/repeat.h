/*
 * Most terminals report a held key as the same key again and again. This follows those repeats: it
 * learns their timing, and tells a fresh press from one that may be a repeat of an older one.
 */
#ifndef INPUT_REPEAT_H
#define INPUT_REPEAT_H

#include "term/key.h"

enum { REPEAT_SAMPLES = 5, REPEAT_RECENT = 4 };

/*
 * A keyboard's wait before its first repeat, and between repeats, in ms; 0 where it is not known.
 */
struct repeat_rate {
    int delay, interval;
};

/* Arrivals of one key that may all be one hold. */
struct series {
    uint32_t code;
    int count;
    int64_t first, second, last;
    int64_t recent[REPEAT_RECENT]; /* the nth arrival is at n % REPEAT_RECENT */
    int longest_gap;               /* in ms, of the gaps that follow the second arrival */
    bool measured;
};

/* All zeroes is ready for use. */
struct repeat {
    bool remote; /* keys may be held up on their way */
    struct series series;
    struct {
        struct repeat_rate rate;
        int lateness;
    } samples[REPEAT_SAMPLES];
    int sample_count;
    int64_t repeats_until;
    struct key previous;
    int flood; /* different characters that came all at once */
};

/*
 * Must see every key. Returns false for one that must not start a shot: it may be a repeat, or part
 * of a paste. `would_shoot` says that it has no other use now, and so does nothing if refused.
 */
bool repeat_see(struct repeat *repeat, const struct key *key, bool would_shoot);

/* Whether the last keys came too fast to be typed, and so are a paste that was not bracketed. */
bool repeat_flooded(const struct repeat *repeat);

/*
 * The key just seen begins a hold, from which there will be something to learn. Returns whether it
 * could yet prove to be the first repeat of an older press, on a keyboard with a very long delay.
 */
bool repeat_follow(struct repeat *repeat);

/* The best guess at the milliseconds between the repeats of the present hold. */
int repeat_interval(const struct repeat *repeat);
/*
 * How many milliseconds later than its rhythm says the last repeat came, because the link held it
 * up.
 */
int repeat_lateness(const struct repeat *repeat);
/* A key is up if it has not repeated within this many milliseconds of its press. */
int repeat_first_silence(const struct repeat *repeat);
/* A key is up if it has not repeated within this many milliseconds of its last repeat. */
int repeat_silence(const struct repeat *repeat);

/* The rate that has been learned, for repeat_assume() when the program is next started. */
struct repeat_rate repeat_learned(struct repeat *repeat);
void repeat_assume(struct repeat *repeat, struct repeat_rate rate);

#endif
