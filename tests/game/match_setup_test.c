/* The teams of a match that is being put together. */
#include "support/test.h"

#include "base/arith.h"
#include "game/match_setup.h"

/* In `steps`, m goes to the next mode, t to the next teams, + adds a seat and a digit removes one.
 */
static const struct {
    const char *steps, *teams;
} cases[] = {
    {"++", "0000"},  {"m++", "1212"}, {"m++++", "121212"}, {"mm++", "1212"}, {"++m++", "112212"},
    {"t++", "1212"}, {"++m32", "12"}, {"++++m54", "1122"}, {"m+1", "12"},    {"++m0", "122"},
};

START_TEST(teams_stay_even_as_seats_come_and_go)
{
    char teams[MAX_SEATS + 1] = "";
    struct header header;

    match_setup_recall(&header, "Ana");
    for (const char *step = cases[_i].steps; *step; step++) {
        if (*step == 'm')
            match_setup_step_mode(&header, 1);
        else if (*step == 't')
            match_setup_step_teams(&header, 1);
        else if (*step == '+')
            match_setup_add_seat(&header);
        else
            match_setup_remove_seat(&header, *step - '0');
    }
    for (int slot = 0; slot < header.seat_count; slot++)
        teams[slot] = (char)('0' + header.seats[slot].team);
    ck_assert_str_eq(teams, cases[_i].teams);
    header_free(&header);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, teams_stay_even_as_seats_come_and_go, 0, COUNT_OF(cases));
}
