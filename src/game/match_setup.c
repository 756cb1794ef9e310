#include "game/match_setup.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/document.h"
#include "game/own_files.h"
#include "game/roster.h"
#include "os/entropy.h"
#include "sim/mode.h"

#include <string.h>

static const char file_name[] = "setup.json";

void match_setup_recall(struct header *header, const char *player)
{
    struct document file;
    struct error error;
    bool recalled = false;

    if (document_load(&file, DIR_STATE, file_name, &error)) {
        recalled = header_from_json(header, file.root, &error);
        if (recalled && json_is_true(json_object_get(file.root, "any_map")))
            *header->map = '\0';
        json_decref(file.root);
    }
    if (!recalled) {
        header_init(header);
        header->seat_count = MIN_PLAYERS;
        roster_seat(&header->seats[0], player, &error);
        content_builtin_opponent(&header->seats[1], "2");
        content_builtin_rules(header, CONTENT_USUAL_RULES);
        content_usual_rounds(header);
    }
    header->map_seed = entropy_seed();
}

bool match_setup_keep(const struct header *header, struct error *error)
{
    json_t *root = header_to_json(header, NULL);

    json_object_set_new(root, "any_map", json_boolean(!*header->map));
    if (!*header->map)
        json_object_del(root, "map");
    return document_store(DIR_STATE, file_name, root, error);
}

/*
 * Replaces `name` with the next or the previous name in a folder's list. With `or_none`, the empty
 * name comes between the last and the first.
 */
static void step_name(char name[TITLE_SIZE], const char *folder, int step, bool or_none)
{
    struct name_list list;

    own_files_list(&list, folder);
    int index = name_list_find(&list, name), places = list.count + or_none;

    index = ((index < 0 ? list.count : index) + step + places) % max(places, 1);
    text_format(name, TITLE_SIZE, "%s", index < list.count ? list.names[index] : "");
}

void match_setup_step_seat(struct header *header, int slot, int step, const char *player)
{
    char ai[TITLE_SIZE], name[NAME_SIZE];
    struct error error;

    text_format(ai, sizeof ai, "%s", header->seats[slot].ai);
    do {
        step_name(ai, "ai", step, true);
        if (*ai)
            text_format(name, sizeof name, "ai:%s", ai);
        else if (slot == 0)
            text_format(name, sizeof name, "%s", player);
        else
            text_format(name, sizeof name, "Player %d", slot + 1);
    } while (roster_seat(&header->seats[slot], name, &error) != LOOKUP_FOUND && *ai);
}

enum split { SPLIT_NONE, SPLIT_HALVES, SPLIT_ALTERNATE, SPLIT_PAIRS, SPLIT_SPECIES, SPLITS };

static int team_in(enum split split, const struct header *header, int slot)
{
    const int teams[SPLITS] = {[SPLIT_HALVES] = 1 + 2 * slot / header->seat_count,
                               [SPLIT_ALTERNATE] = 1 + slot % 2,
                               [SPLIT_PAIRS] = 1 + slot / 2,
                               [SPLIT_SPECIES] = *header->seats[slot].ai ? 2 : 1};

    return teams[split];
}

static bool is_split(const struct header *header, enum split split)
{
    for (int slot = 0; slot < header->seat_count; slot++)
        if (header->seats[slot].team != team_in(split, header, slot))
            return false;
    return true;
}

static void apply_split(struct header *header, enum split split)
{
    for (int slot = 0; slot < header->seat_count; slot++)
        header->seats[slot].team = team_in(split, header, slot);
}

/* The first split that describes a header's teams, or SPLITS if none does. */
static int split_of(const struct header *header)
{
    int split = 0;

    while (split < SPLITS && !is_split(header, (enum split)split))
        split++;
    return split;
}

void match_setup_step_teams(struct header *header, int step)
{
    int split = split_of(header);

    do {
        split = (split + step + SPLITS) % SPLITS;
        apply_split(header, (enum split)split);
    } while (!roster_has_sides(header) || split_of(header) != split);
}

void match_setup_step_mode(struct header *header, int step)
{
    int count = 1, index = mode_index(header->mode->name);

    while (mode_table[count])
        count++;
    do
        index = (index + step + count) % count;
    while (!mode_table[index]->competitive);
    roster_set_mode(header, mode_table[index]);
    if (header->mode->usual_rules && builtin_is_original("rules", header->rules))
        content_builtin_rules(header, header->mode->usual_rules);
    content_usual_rounds(header);
}

void match_setup_step_rules(struct header *header, int step)
{
    char name[TITLE_SIZE], before[KEY_SIZE];
    struct error error;

    text_format(before, sizeof before, "%s", header->rules);
    text_format(name, sizeof name, "%s", before);
    /* A mod may call itself something else than its file, and is then not found in the list. */
    do
        step_name(name, "rules", step, false);
    while (content_rules(header, name, &error) != LOOKUP_FOUND ||
           strcmp(header->rules, before) == 0);
}

void match_setup_step_map(struct header *header, int step)
{
    char name[TITLE_SIZE];
    struct error error;

    text_format(name, sizeof name, "%s", header->map);
    do
        step_name(name, "maps", step, true);
    while (*name && content_map(header, name, &error) != LOOKUP_FOUND);
    if (!*name)
        content_set_map(header, "", NULL);
}

int match_setup_step_time(int seconds, int step)
{
    static const int stops[] = {0, 10, 15, 20, 30, 45, 60, 90, 120, 300};
    int at = 0;

    while (at < COUNT_OF(stops) - 1 && stops[at] < seconds)
        at++;
    return stops[(at + step + COUNT_OF(stops)) % COUNT_OF(stops)];
}

/* The team with the fewest seats, and of equals the first. It is 0 where there are no teams. */
static int smallest_team(const struct header *header)
{
    int smallest = 0, least = MAX_SEATS + 1;

    for (int slot = 0; slot < header->seat_count; slot++) {
        int team = header->seats[slot].team, size = 0;

        for (int other = 0; other < header->seat_count; other++)
            size += header->seats[other].team == team;
        if (size < least) {
            least = size;
            smallest = team;
        }
    }
    return smallest;
}

void match_setup_add_seat(struct header *header)
{
    int team = smallest_team(header);
    struct seat *seat = &header->seats[header->seat_count++];
    char name[NAME_SIZE];
    struct error error;

    *seat = (struct seat){.team = team};
    text_format(name, sizeof name, "Player %d", header->seat_count);
    roster_seat(seat, *seat[-1].ai ? "ai:normal" : name, &error);
}

void match_setup_remove_seat(struct header *header, int slot)
{
    bool keeps_halves = slot == header->seat_count - 1 && is_split(header, SPLIT_HALVES);

    seat_free(&header->seats[slot]);
    for (header->seat_count--; slot < header->seat_count; slot++)
        header->seats[slot] = header->seats[slot + 1];
    header->seats[slot] = (struct seat){0};
    if (keeps_halves)
        apply_split(header, SPLIT_HALVES);
    if (!roster_has_sides(header)) {
        apply_split(header, SPLIT_NONE);
        roster_set_mode(header, header->mode); /* which makes teams again, if the mode needs them */
    }
}
