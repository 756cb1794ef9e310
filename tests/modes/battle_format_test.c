/* Mistakes in the part of a rule file that describes an expedition's battles. */
#include "base/arith.h"
#include "support/sim/flat_match.h"
#include "support/sim/site_battle.h"
#include "support/test.h"

static const struct {
    const char *plan, *more, *message;
} mistakes[] = {
    {"'aim': 'defend', 'turns': 3, 'enemies': ['dummy']", "", "battles[0].aim: \"defend\" needs"},
    {"'enemies': ['dummy'], 'reserves': ['dragon']", "", "reserves[0]: there is no enemy"},
    {"'enemies': ['dummy'], 'goals': ['salvage']", "", "none of its plots holds \"prize\""},
    {"'enemies': ['dummy']", ", 'sites': {'level': {'plots': [{'yard': 1}, {'knoll': 'hump'}]}}",
     "$.sites.level.plots: expected yards and knolls"},
    {"'enemies': ['dummy']",
     ", 'sites': {'level': {'plots': [{'yard': 1}, {'knoll': 'castle'}, {'yard': 1}]}}",
     "\"castle\" is neither a structure"},
    {"'enemies': ['dummy']", ", 'sites': {'level': {'plots': [{'yard': 1, 'under': 'silo'}]}}",
     "\"silo\" has another berth"},
    {"'enemies': ['dummy']", ", 'regions': {'barrens': {'squads': {'line': []}}}",
     "squads.line: expected a list"},
    {"'enemies': ['dummy']",
     ", 'regions': {'barrens': {'landscapes': ['dunes'], 'battles': [{'enemies': ['foreman']}]}}",
     "of \"foreman\" is a shot, which needs a site"},
    {"'enemies': ['dummy']", ", 'regions': {'barrens': {'hazard': 'lob'}}",
     "hazard: the attack \"lob\" is a shot"},
    {"'enemies': ['dummy', 'dummy'], 'spared': 2", "", "battles[0].spared: expected"},
    {"'enemies': ['dummy']", ", 'attacks': {'lob': {'elevation': [50, 40]}}",
     "$.attacks.lob.elevation: expected [least, most]"},
    {"'enemies': ['dummy']", ", 'attacks': {'lob': {'projectile': 'sap_down'}}",
     "only one that flies"},
    {"'enemies': ['dummy']", ", 'goals': {'bury': {'events': ['sneezed']}}",
     "$.goals.bury.events[0]: there is no"},
};

START_TEST(a_mistake_in_a_battle_is_named)
{
    assert_mod_refused(site_battle_mod(mistakes[_i].plan, mistakes[_i].more), mistakes[_i].message);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_mistake_in_a_battle_is_named, 0, COUNT_OF(mistakes));
}
