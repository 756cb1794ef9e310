/* Traces seeded random matches under each built-in rule set, for compilers.sh to compare. */
#include "base/hash.h"
#include "format/builtin.h"
#include "format/rules/rule_file.h"
#include "format/trace.h"
#include "modes/last_standing/mode.h"

#include <stdlib.h>

enum { TURNS = 24 };

static void print(json_t *line)
{
    json_dumpf(line, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(line);
}

static void play(const struct setup *setup)
{
    static struct match match;
    static struct turn turn;

    match_init(&match, setup);
    for (int i = 0; i < TURNS; i++) {
        uint32_t roll = chance(setup->map_seed, i, 0, 0);
        struct command command = {.angle = 390 + bits(roll, 0, 10),
                                  .power = 300 + bits(roll, 10, 9),
                                  .weapon = i % setup->rules->weapon_count,
                                  .drive = bits(roll, 19, 6) - 32,
                                  .use = roll >> 31};

        if (match.phase == PHASE_SHOP)
            match_begin_round(&match);

        struct player *player = &match.players[match.active];
        player->ammo[command.weapon] = ENDLESS;
        player->items[i % setup->rules->item_count]++;
        turn_play(&turn, &match, &command);
        print(trace_shot(&match, &turn, ground_checksum(&match.ground)));
        printf("%lu\n", (unsigned long)match_state_hash(&match));
    }
}

int main(void)
{
    for (int i = 0; builtin_at("rules", i); i++) {
        struct rules *rules = rule_file_builtin(builtin_at("rules", i)->name);

        play(&(struct setup){.mode = &last_standing_mode,
                             .rules = rules,
                             .landscape = landscape_at(i),
                             .map_seed = 157 + (uint32_t)i,
                             .rounds = TURNS,
                             .player_count = 4,
                             .teams = {0, 1, 2, 2}});
        free(rules);
    }
    return EXIT_SUCCESS;
}
