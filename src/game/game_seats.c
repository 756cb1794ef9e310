#include "game/game_seats.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "format/rules/carried.h"
#include "game/content.h"
#include "game/mode_game.h"
#include "game/own_files.h"

#include <stdlib.h>
#include <string.h>

/*
 * Plays for a person where the header names no stand-in, and for an opponent that a replay names
 * but does not carry, and that is neither built in nor installed.
 */
static const char default_opponent[] = "normal";

struct loaded_tree {
    struct loaded_tree *next;
    const void *source;            /* the JSON of a seat or of the rules, or a struct builtin */
    const struct builtin *builtin; /* or NULL */
    struct tree *tree;             /* a built-in one is NULL until it is first asked for */
    struct seat installed;         /* holds the file of an opponent that the game does not carry */
};

static struct loaded_tree *tree_from(const struct game *game, const void *source)
{
    for (struct loaded_tree *node = game->loaded; node; node = node->next)
        if (node->source == source)
            return node;
    return NULL;
}

static struct loaded_tree *keep_tree(struct game *game, const void *source, struct tree *tree)
{
    struct loaded_tree *node = xcalloc(1, sizeof *node);

    *node = (struct loaded_tree){game->loaded, source, .tree = tree};
    game->loaded = node;
    return node;
}

/* The opponent that the game's rules carry as `name`, or NULL if they carry none that loads. */
static struct loaded_tree *carried_tree(struct game *game, const char *name)
{
    const json_t *file = carried_find(game->header.mod, name);
    struct loaded_tree *node = file ? tree_from(game, file) : NULL;
    struct tree *tree;
    struct problems problems = {0};

    if (file && !node && (tree = opponent_load(file, &problems)))
        node = keep_tree(game, file, tree);
    problems_clear(&problems);
    return node;
}

/* The user's own opponent of this name, or NULL if they have none that loads. */
static struct loaded_tree *installed_tree(struct game *game, const char *name)
{
    struct seat seat = {0};
    struct problems problems = {0};
    struct error ignored;

    for (struct loaded_tree *node = game->loaded; node; node = node->next)
        if (strcmp(node->installed.ai, name) == 0)
            return node;
    if (own_files_is_path(name) || content_opponent(&seat, name, &ignored) != LOOKUP_FOUND)
        return NULL;
    keep_tree(game, seat.tree, opponent_load(seat.tree, &problems));
    problems_clear(&problems);
    text_format(seat.ai, sizeof seat.ai, "%s", name);
    game->loaded->installed = seat;
    return game->loaded;
}

/* Looks in the slot's own seat first, since two files may have one name. */
static struct loaded_tree *find_tree(struct game *game, int slot, const char *name)
{
    const struct seat *stand_in = &game->header.stand_in;

    if (stand_in->tree && slot < game->header.seat_count && strcmp(stand_in->ai, name) == 0 &&
        strcmp(game->header.seats[slot].ai, name) != 0)
        return tree_from(game, stand_in->tree);
    for (int i = 0; i < game->header.seat_count; i++) {
        const struct seat *seat = &game->header.seats[(slot + i) % game->header.seat_count];

        if (strcmp(seat->ai, name) != 0)
            continue;
        if (seat->tree)
            return tree_from(game, seat->tree);
        break;
    }

    struct loaded_tree *own = carried_tree(game, name);
    if (!own && !builtin_find("ai", name))
        own = installed_tree(game, name);
    if (own)
        return own;
    if (!builtin_find("ai", name))
        name = default_opponent;

    const struct builtin *file = builtin_find("ai", name);
    if (!tree_from(game, file))
        keep_tree(game, file, NULL)->builtin = file;
    return tree_from(game, file);
}

const struct tree *game_tree(const struct game *game, int slot)
{
    struct loaded_tree *node = game->trees[slot];

    if (node && node->builtin && !node->tree)
        node->tree = opponent_builtin(node->builtin->id);
    return node ? node->tree : NULL;
}

static void assign_seat(struct game *game, int slot, const char *ai)
{
    text_format(game->ai[slot], sizeof game->ai[slot], "%s", ai);
    game->trees[slot] = *ai ? find_tree(game, slot, ai) : NULL;
}

const char *game_seats_stand_in(const struct game *game)
{
    return *game->header.stand_in.ai ? game->header.stand_in.ai : default_opponent;
}

void game_seats_fill_vacant(struct game *game)
{
    const struct match *match = &game->match;

    for (int slot = 0; match->phase != PHASE_OVER && slot < game->header.seat_count; slot++)
        if (match->resigned >> slot & 1 && !game->trees[slot])
            assign_seat(game, slot, game_seats_stand_in(game));
    for (int slot = game->header.seat_count;
         match->phase == PHASE_ROUND && slot < match->setup.player_count; slot++)
        assign_seat(game, slot, match->setup.mode->game->opponent(match, slot));
}

void game_seats_reset(struct game *game)
{
    for (int slot = 0; slot < game->header.seat_count; slot++)
        assign_seat(game, slot, game->header.seats[slot].ai);
}

static bool load_tree(struct game *game, const struct seat *seat, struct error *error)
{
    struct problems problems = {0};

    if (seat->tree)
        keep_tree(game, seat->tree, opponent_load(seat->tree, &problems));
    return problems_finish(&problems, error) ||
           error_prefix(error, _("in its opponent \"%s\""), seat->ai);
}

/* Gives a computer's seat in a new match the class that its opponent asks for, if it may choose. */
static void take_favourite_class(struct game *game, int slot)
{
    struct seat *seat = &game->header.seats[slot];

    if (!game->trees[slot] || seat->bot || seat_class(seat) || *game->header.date ||
        game->rules->deal.classes || game->rules->class_count == 0)
        return;

    const char *wanted = opponent_class(game_tree(game, slot));
    if (rules_find_class(game->rules, wanted) >= 0)
        seat_set_class(seat, wanted);
}

bool game_seats_load(struct game *game, struct error *error)
{
    for (int slot = 0; slot < game->header.seat_count; slot++)
        if (!load_tree(game, &game->header.seats[slot], error))
            return false;
    if (!load_tree(game, &game->header.stand_in, error))
        return false;
    game_seats_reset(game);
    for (int slot = 0; slot < game->header.seat_count; slot++)
        take_favourite_class(game, slot);
    return true;
}

void game_seats_update(struct game *game, const struct record *record)
{
    if (record->kind == &seat_record)
        assign_seat(game, record->slot, record->ai);
}

void game_seats_free(struct game *game)
{
    while (game->loaded) {
        struct loaded_tree *node = game->loaded;

        game->loaded = node->next;
        if (node->tree)
            opponent_free(node->tree);
        seat_free(&node->installed);
        free(node);
    }
}
