#include "modes/puzzle/solver/polish.h"

#include "base/arith.h"
#include "sim/trig.h"

/* Leeway is felt in strides of a degree or of 10 in power, up to a reach to each side. */
enum { STRIDE = 10, WIDE_REACH = 100 };

/* Puts a command in the place of a script's turn `index`, if the script then still solves the
 * puzzle. */
static bool try_instead(struct lab *lab, const struct position *start, struct script *script,
                        int index, struct command command)
{
    struct script changed = *script;

    changed.turns[index] = command;
    if (command_equal(&command, &script->turns[index]) || !lab_solves(lab, start, &changed))
        return false;
    *script = changed;
    return true;
}

static void simplify_turn(struct lab *lab, const struct position *start, struct script *script,
                          int index)
{
    const struct command *turn = &script->turns[index];
    struct command simpler = *turn;

    if (try_instead(lab, start, script, index, WAITING))
        return;
    simpler.hold = true;
    simpler.skill = false;
    try_instead(lab, start, script, index, simpler);
    simpler = *turn;
    simpler.skill = false;
    try_instead(lab, start, script, index, simpler);
}

/* Drops a script's turn `index` if that is a wait which is not needed. */
static void drop_wait(struct lab *lab, const struct position *start, struct script *script,
                      int index)
{
    struct script shorter = *script;

    shorter.count--;
    for (int i = index; i < shorter.count; i++)
        shorter.turns[i] = script->turns[i + 1];
    if (command_equal(&script->turns[index], &WAITING) && lab_solves(lab, start, &shorter))
        *script = shorter;
}

bool polish_script(struct lab *lab, const struct position *start, struct script *script)
{
    if (!lab_solves(lab, start, script))
        return false;
    for (int i = script->count - 1; i >= 0; i--) {
        simplify_turn(lab, start, script, i);
        drop_wait(lab, start, script, i);
    }
    lab_solves(lab, start, script);
    for (int i = script->count; i < lab->now.match.round_turn; i++)
        script->turns[i] = WAITING;
    script->count = lab->now.match.round_turn;
    return true;
}

/* The values, within `bounds`, that `*value` can take while `script`, which holds it, still solves.
 */
static struct span feel(struct lab *lab, const struct position *start, struct script *script,
                        int *value, struct span bounds)
{
    int first = *value;
    struct span good = {first, first};

    for (*value = first - STRIDE; *value >= bounds.least && lab_solves(lab, start, script);
         *value -= STRIDE)
        good.least = *value;
    for (*value = first + STRIDE; *value <= bounds.most && lab_solves(lab, start, script);
         *value += STRIDE)
        good.most = *value;
    *value = first;
    return good;
}

static struct span around(int value, int reach, int most)
{
    return (struct span){max(value - reach, 0), min(value + reach, most)};
}

struct span polish_power(struct lab *lab, const struct position *start, struct script *script,
                         int index, int reach)
{
    struct command *shot = &script->turns[index], middle = *shot;
    struct span powers =
        feel(lab, start, script, &shot->power, around(shot->power, reach, POWER_MAX));

    middle.power = (powers.least + powers.most) / 2;
    try_instead(lab, start, script, index, middle);
    return powers;
}

struct leeway polish_aim(struct lab *lab, const struct position *start, struct script *script,
                         int index)
{
    struct command *shot = &script->turns[index];
    struct span powers = polish_power(lab, start, script, index, WIDE_REACH);

    return (struct leeway){
        feel(lab, start, script, &shot->angle, around(shot->angle, WIDE_REACH, ANGLE_MAX)), powers};
}
