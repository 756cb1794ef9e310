#include "modes/puzzle/solver/options.h"

#include "base/arith.h"
#include "sim/field/flag.h"
#include "sim/shop_item.h"
#include "sim/tanks/skill.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"

#include <stdlib.h>

enum { STATIONS_APART = 24 * CELL_UNITS, BRINK_STEP = 4 };

static bool is_fatal(const struct match *match, const struct trip *trip)
{
    return trip->out_of_map || trip->harm >= match->tanks[match->active].hp;
}

/* Adds the station that a move leads to, unless the move is fatal or another ends near by. */
static void add_station(struct options *options, const struct match *match, struct command move)
{
    struct trip trip;

    move.hold = true;
    trip_plan(match, match->active, &move, &trip);

    bool at_flag = match->flag_count > 0 && flag_reaches(&match->flags[0], trip.end);
    struct station station = {move, trip.end,
                              at_flag || trip.harm || trip.crates || trip.burnt_by != EMPTY ||
                                  tank_liquid(match, trip.end) != EMPTY};
    bool wanted = options->station_count == 0 || !is_fatal(match, &trip);

    for (int i = 0; i < options->station_count; i++) {
        const struct station *other = &options->stations[i];

        wanted &=
            other->eventful != station.eventful ||
            abs(other->at.x - station.at.x) + abs(other->at.y - station.at.y) >= STATIONS_APART;
    }
    if (wanted && options->station_count < MAX_STATIONS)
        options->stations[options->station_count++] = station;
}

/* Adds a drive of `before` cells, then `jumps` jumps, and then a drive of `after` cells. */
static void add_move(struct options *options, const struct match *match, int way, int before,
                     int jumps, int after)
{
    struct command move = {.drive = way * before, .jump_count = jumps};

    for (int i = 0; i < jumps; i++)
        move.jumps[i] = (struct jump){way, i == jumps - 1 ? way * after : 0};
    add_station(options, match, move);
}

/* The most cells, up to `drive`, that the player can drive one way and live: to any brink. */
static int safe_drive(const struct match *match, int way, int drive)
{
    struct trip trip;

    for (; drive > 0; drive -= BRINK_STEP) {
        trip_plan(match, match->active, &(struct command){.drive = way * drive}, &trip);
        if (!is_fatal(match, &trip))
            return drive;
    }
    return 0;
}

static void add_moves(struct options *options, const struct match *match)
{
    int drive = tank_trait(match, match->active, TRAIT_DRIVE);
    int most_jumps = min(tank_trait(match, match->active, TRAIT_JUMPS), MAX_JUMPS);

    for (int way = 1; way >= -1; way -= 2) {
        add_move(options, match, way, safe_drive(match, way, drive), 0, 0);
        add_move(options, match, way, drive / 2, 0, 0);
    }
    for (int jumps = 1; jumps <= most_jumps; jumps++) {
        int spare = drive - jumps * match->setup.rules->moving.jump_cost;

        for (int way = 1; way >= -1 && spare >= 0; way -= 2) {
            add_move(options, match, way, 0, jumps, spare);
            add_move(options, match, way, safe_drive(match, way, spare), jumps, 0);
            add_move(options, match, way, spare / 2, jumps, spare - spare / 2);
            add_move(options, match, way, 0, jumps, 0);
        }
    }
}

void options_list(struct options *options, const struct match *match, bool may_move)
{
    struct trip still;

    options->station_count = options->arm_count = 0;
    add_station(options, match, (struct command){0});
    if (may_move && trip_can_move(match, match->active))
        add_moves(options, match);
    trip_plan(match, match->active, &options->stations[0].move, &still);

    bool has_skill = skill_refusal(match, match->active, &still, NULL) == SKILL_ALLOWED;
    for (int weapon = 0; weapon < match->setup.rules->weapon_count; weapon++)
        for (int skill = 0; skill <= has_skill && shop_item_usable(match, match->active, weapon);
             skill++)
            options->arms[options->arm_count++] = (struct arm){weapon, skill};
}

void options_of_command(struct options *options, const struct match *match,
                        const struct command *command)
{
    options->station_count = 0;
    add_station(options, match, *command);
    options->stations[0].move.skill = false;
    options->arm_count = 1;
    options->arms[0] = (struct arm){command->weapon, command->skill};
}

void options_aim(struct command *command, int aim)
{
    command->angle = aim / POWERS * ANGLE_STEP;
    command->power = (aim % POWERS + 1) * POWER_STEP;
}

struct command options_command(const struct options *options, int station, int arm, int aim)
{
    struct command command = options->stations[station].move;

    command.hold = false;
    command.weapon = options->arms[arm].weapon;
    command.skill = options->arms[arm].skill;
    options_aim(&command, aim);
    return command;
}
