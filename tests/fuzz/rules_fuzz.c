/* Any bytes as a rule file. One that loads must also play: its last weapons are fired, and the
 * battles of its first region are begun. */
#include "base/arith.h"
#include "base/hash.h"
#include "base/text.h"
#include "format/parse.h"
#include "format/rules/rule_file.h"
#include "landscape/landscape.h"
#include "modes/expedition/mode.h"
#include "modes/expedition/sim/battle/battlefield.h"
#include "modes/expedition/sim/battle/volley.h"
#include "modes/last_standing/mode.h"
#include "sim/tanks/promotion.h"
#include "sim/turn.h"

#include <limits.h>
#include <stdlib.h>

enum { TURNS = 4, SURFACE = 480 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void play(const struct rules *rules)
{
    static struct match match;
    static struct turn turn;
    struct setup setup = {.mode = &last_standing_mode,
                          .rules = rules,
                          .landscape = landscape_at(0),
                          .rounds = TURNS,
                          .player_count = 3,
                          .teams = {0, 1, 1}};
    int harm[MAX_PLAYERS];

    match.ground = (struct ground){0};
    for (int x = 0; x < GRID_WIDTH; x++) {
        ground_set_column(&match.ground, x, SURFACE, SURFACE + 8, SOIL);
        ground_set_column(&match.ground, x, SURFACE + 8, GRID_HEIGHT, x % 64 ? ROCK : BEDROCK);
    }
    match_init_on_ground(&match, &setup);
    for (int i = 0; i < TURNS; i++) {
        uint32_t roll = chance(rules->fingerprint, i, 0, 0);
        struct command command = {.angle = 600 + bits(roll, 0, 9),
                                  .power = bits(roll, 9, 10),
                                  .weapon = max(rules->weapon_count - 1 - i / 2, 0),
                                  .drive = bits(roll, 19, 6) - 32,
                                  .use = roll >> 25,
                                  .jump_count = bits(roll, 3, 2),
                                  .jumps = {{1, 9}, {-1, -9}},
                                  .skill = true};

        if (match.phase == PHASE_OVER)
            break;
        if (match.phase == PHASE_SHOP)
            match_begin_round(&match);
        match.players[match.active].experience = INT_MAX / 2;
        for (const struct offer *offer; (offer = promotion_due(&match, match.active));)
            promotion_choose(&match, match.active, offer->upgrades[roll % (uint32_t)offer->count]);
        match.players[match.active].ammo[command.weapon] = ENDLESS;
        turn_try(&turn, &match, &command, harm);
        turn_play(&turn, &match, &command);
    }
}

/* Begins a round on the first landscape that the last structure appears on. */
static void build(const struct rules *rules)
{
    static struct match match;
    const struct structure *last = &rules->structures.all[rules->structures.count - 1];

    if (last->landscape_count == 0)
        return;
    match_init(&match, &(struct setup){.mode = &last_standing_mode,
                                       .rules = rules,
                                       .landscape = last->landscapes[0],
                                       .map_seed = rules->fingerprint,
                                       .rounds = 1,
                                       .player_count = 2,
                                       .teams = {0, 1}});
    match_begin_round(&match);
}

/* Plays some turns of the first battles on sites, with a player who fires one shot and then waits.
 */
static void set_out(const struct rules *rules)
{
    enum { STEPS = 2 };
    static struct match start, match;
    static struct turn turn;

    match_init(&start, &(struct setup){.mode = &expedition_mode,
                                       .rules = rules,
                                       .landscape = landscape_at(0),
                                       .map_seed = rules->fingerprint,
                                       .tier = expedition_rules(rules)->tier_count + 1,
                                       .rounds = MAX_STOPS,
                                       .player_count = 1});
    for (int step = 0; step < min(stops_step_count(&start), STEPS); step++) {
        const struct battle_plan *plan = stop_at(&start, step, 0).plan;

        if (!plan || plan->site < 0)
            continue;
        match = start;
        battlefield_preview(&match, step, 0);
        for (int i = 0; i < TURNS && match.phase == PHASE_ROUND; i++) {
            struct command own = {
                .angle = match.players[PLAYER].angle, .power = 900, .hold = i > 0};
            struct command command = match.active == PLAYER ? own : volley_command(&match);

            turn_play(&turn, &match, &command);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool ready;
    struct problems problems = {0};
    struct error error;
    json_t *json = parse_text("fuzz", (const char *)data, size, &error);

    if (!ready)
        text_init();
    ready = true;
    if (!json)
        return 0;

    struct rules *rules = rule_file_load(json, &problems);
    if (problems_finish(&problems, &error) != (rules != NULL))
        abort();
    if (rules)
        play(rules);
    if (rules && json_object_get(json, "structures"))
        build(rules);
    if (rules && expedition_rules(rules)->region_count > 0)
        set_out(rules);
    free(rules);
    json_decref(json);
    return 0;
}
