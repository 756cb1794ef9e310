#include "screens/battle/moving.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/material_look.h"
#include "sim/tanks/hazard.h"
#include "sim/tanks/skill.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

/* Cells for one press of a key. */
enum { FUELLED_STEP = 2, FREE_STEP = 4 };

#define say(reply, ...) text_format(reply, NARRATION_SIZE, __VA_ARGS__)

static void add_sentence(char reply[NARRATION_SIZE], const char *sentence)
{
    if (*sentence)
        text_append(reply, NARRATION_SIZE, "%s%s", *reply ? " " : "", sentence);
}

static bool can_move(const struct match *match, char reply[NARRATION_SIZE])
{
    if (trip_can_move(match, match->active))
        return true;
    if (match->tanks[match->active].buried)
        say(reply, _("Digging out is your whole move in this turn."));
    else
        say(reply, _("Your tank cannot move in this turn."));
    return false;
}

/* Says what is at the end of the command's trip, and drops a skill that is no longer allowed. */
static void review(struct command *command, const struct match *match, char reply[NARRATION_SIZE])
{
    char line[NARRATION_SIZE] = "";
    struct trip trip;

    trip_plan(match, match->active, command, &trip);

    enum material liquid = tank_liquid(match, trip.end);
    if (trip.out_of_map)
        say(line, _("That is over the edge of the world!"));
    else if (trip.harm > 0)
        say(line, _("The drop will cost %d HP."), trip.harm);
    else if (trip.burnt_by != EMPTY)
        say(line, "%s", _(material_look(trip.burnt_by)->warning));
    else if (liquid != EMPTY && !hazard_of(liquid)->burns)
        say(line, "%s", _(material_look(liquid)->warning));
    else if (trip.crates)
        say(line, _("The crate is yours when you fire."));
    add_sentence(reply, line);
    if (command->skill) {
        narration_skill_refusal(line, match, match->active, &trip);
        command->skill = !*line;
        add_sentence(reply, line);
    }
}

void moving_drive(struct command *command, const struct match *match, int way,
                  char reply[NARRATION_SIZE])
{
    int *drive =
        command->jump_count ? &command->jumps[command->jump_count - 1].drive : &command->drive;
    bool is_free = tank_trait(match, match->active, TRAIT_DRIVE) > 0;
    int wanted = *drive + way * (is_free ? FREE_STEP : FUELLED_STEP);
    struct trip trip;

    if (!can_move(match, reply))
        return;
    *drive = 0;
    trip_plan(match, match->active, command, &trip);

    int earlier = trip.cells;
    *drive = wanted;
    trip_plan(match, match->active, command, &trip);
    *drive = sign(wanted) * (trip.cells - earlier);
    if (trip.fuel > 0 || !is_free)
        say(reply, _("Drive %1$d m for %2$d fuel."), trip.cells, trip.fuel);
    else
        say(reply, _("Drive %d m."), trip.cells);
    review(command, match, reply);
    if (*drive != wanted && !trip.out_of_map && trip.harm == 0)
        add_sentence(reply, trip.drive_left > 0 ? _("It is too steep to drive on.")
                                                : _("That is as far as it goes."));
}

static void add_jump(struct command *command, const struct match *match, int way,
                     char reply[NARRATION_SIZE])
{
    struct trip trip;

    command->jumps[command->jump_count++] = (struct jump){way, 0};
    trip_plan(match, match->active, command, &trip);
    if (trip.jumps < command->jump_count)
        say(reply, _("A jump takes %d m of your move."), match->setup.rules->moving.jump_cost);
    else
        say(reply, way < 0 ? _("Jump to the left.") : _("Jump to the right."));
    command->jump_count = trip.jumps;
}

void moving_jump(struct command *command, const struct match *match, int way,
                 char reply[NARRATION_SIZE])
{
    struct jump *last = &command->jumps[max(command->jump_count - 1, 0)];
    int jumps = tank_trait(match, match->active, TRAIT_JUMPS);

    if (jumps == 0) {
        say(reply, _("Your tank cannot jump."));
    } else if (command->jump_count > 0 && last->drive == 0 && last->way != way) {
        last->way += way;
        say(reply, last->way == 0 ? _("Jump on the spot.")
                   : way < 0      ? _("Jump to the left.")
                                  : _("Jump to the right."));
    } else if (command->jump_count >= jumps) {
        say(reply, _("You have no jump left in this turn."));
    } else if (can_move(match, reply)) {
        add_jump(command, match, way, reply);
    }
    review(command, match, reply);
}

void moving_take_back(struct command *command, const struct match *match,
                      char reply[NARRATION_SIZE])
{
    say(reply, command->drive || command->jump_count ? _("Back where you stood.")
                                                     : _("You have not moved this turn."));
    command->drive = command->jump_count = 0;
    review(command, match, reply);
}

void moving_toggle_skill(struct command *command, const struct match *match,
                         char reply[NARRATION_SIZE])
{
    struct trip trip;

    trip_plan(match, match->active, command, &trip);
    narration_skill_refusal(reply, match, match->active, &trip);
    if (*reply)
        return;

    const struct skill *skill = &match->setup.rules->skills[tank_skill(match, match->active)];
    command->skill = !command->skill;
    if (command->skill)
        say(reply, "%s: %s", D_(skill->title),
            *skill->blurb ? D_(skill->blurb) : _("It goes with your shot."));
    else
        say(reply, _("%s is kept for later."), D_(skill->title));
}
