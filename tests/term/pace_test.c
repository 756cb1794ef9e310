/* Frames over a model of a link, with a clock of our own. */
#include "base/arith.h"
#include "support/test.h"
#include "term/pace.h"

enum { SLOW = 16000, FAST = 10000000, MAX_ANSWERS = 4096 };

struct link {
    int rate, round_trip; /* bytes a second, and milliseconds */
    bool mute;
    struct pace pace;
    int64_t now;
    double free_at; /* when all that was sent will have gone */
    int64_t answers[MAX_ANSWERS];
    int asked, answered;
    int frames, worst_backlog;
};

/* An animation that would like to send frames of `size` bytes as often as it may. */
static void animate(struct link *link, size_t size, int milliseconds)
{
    link->frames = link->worst_backlog = 0;
    for (int64_t end = link->now + milliseconds; link->now < end; link->now++) {
        for (; !link->mute && link->answered < link->asked &&
               link->answers[link->answered] <= link->now;
             link->answered++)
            pace_answered(&link->pace, link->now);
        if (link->now < pace_next_frame(&link->pace, false))
            continue;

        size_t budget = pace_budget(&link->pace), bytes = size < budget ? size : budget;
        double now = (double)link->now;

        link->free_at = (link->free_at > now ? link->free_at : now) + bytes * 1000.0 / link->rate;
        link->worst_backlog = max(link->worst_backlog, (int)(link->free_at - now));
        link->frames++;
        if (pace_sent(&link->pace, bytes, link->now))
            link->answers[link->asked++] = (int64_t)link->free_at + link->round_trip;
        ck_assert_int_le(link->asked - link->answered, 2 * PACE_QUERIES);
    }
}

/* The app asks once with nothing before it, and hears back before its first frame or soon after. */
static void open_link(struct link *link)
{
    pace_init(&link->pace, true);
    pace_sent(&link->pace, 0, 0);
    link->answers[link->asked++] = link->round_trip;
    animate(link, 100, 1000);
}

static const int round_trips[] = {1, 30, 100, 250};

START_TEST(a_slow_link_loses_frames_and_stays_close)
{
    struct link link = {.rate = SLOW, .round_trip = round_trips[_i]};

    open_link(&link);
    animate(&link, 8000, 2000);
    animate(&link, 8000, 10000);
    ck_assert_int_le(link.worst_backlog, 250);
    ck_assert_int_ge(link.frames, 50);
    ck_assert(pace_slow(&link.pace));
}
END_TEST

START_TEST(a_fast_link_is_not_held_back_by_distance)
{
    struct link link = {.rate = FAST, .round_trip = round_trips[_i]};

    open_link(&link);
    animate(&link, 8000, 3000);
    animate(&link, 8000, 5000);
    ck_assert_int_ge(link.frames, 5 * 28);
    ck_assert(!pace_slow(&link.pace));
}
END_TEST

START_TEST(a_link_that_gets_better_is_used_again)
{
    struct link link = {.rate = SLOW, .round_trip = round_trips[_i]};

    open_link(&link);
    animate(&link, 8000, 3000);
    link.rate = FAST;
    animate(&link, 8000, 10000);
    ck_assert(!pace_slow(&link.pace));
}
END_TEST

START_TEST(with_no_answers_it_goes_by_the_clock_and_stops_asking)
{
    struct link link = {.rate = SLOW, .mute = true};

    open_link(&link);
    animate(&link, 2000, 10000);
    ck_assert_int_le(link.asked, 2);
    ck_assert_int_le(link.worst_backlog, 250);
    ck_assert_int_ge(link.frames, 50);
}
END_TEST

START_TEST(answers_that_stop_do_not_freeze_the_screen)
{
    struct link link = {.rate = FAST, .round_trip = 10};

    open_link(&link);
    link.mute = true;
    animate(&link, 500, 6000);
    animate(&link, 500, 1000);
    ck_assert_int_ge(link.frames, 20);
    link.mute = false;
    animate(&link, 500, 1000);
    ck_assert(link.pace.answering);
    ck_assert(!pace_slow(&link.pace));
}
END_TEST

START_TEST(a_nearby_terminal_that_draws_slowly_still_gets_whole_pictures)
{
    struct pace pace;
    bool remote = _i;

    pace_init(&pace, remote);
    ck_assert_uint_lt(pace_picture_budget(&pace), SIZE_MAX);
    pace_sent(&pace, 50000, 1000);
    pace_answered(&pace, 1002);
    pace_sent(&pace, 5000, 2000);
    pace_answered(&pace, 2300);
    ck_assert_int_eq(pace_picture_budget(&pace) == SIZE_MAX, !remote);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_nearby_terminal_that_draws_slowly_still_gets_whole_pictures, 0, 2);
    tcase_add_loop_test(tests, a_slow_link_loses_frames_and_stays_close, 0, COUNT_OF(round_trips));
    tcase_add_loop_test(tests, a_fast_link_is_not_held_back_by_distance, 0, COUNT_OF(round_trips));
    tcase_add_loop_test(tests, a_link_that_gets_better_is_used_again, 0, COUNT_OF(round_trips));
    tcase_add_test(tests, with_no_answers_it_goes_by_the_clock_and_stops_asking);
    tcase_add_test(tests, answers_that_stop_do_not_freeze_the_screen);
}
