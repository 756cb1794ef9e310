#include "history/shortcuts.h"

#include "base/memory.h"
#include "history/digest.h"
#include "history/patch.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPARE_BYTES = 16 << 10, /* freed at once in a full table, so that it is seldom sorted */
    STEP_EFFORT = 20,       /* what a step costs besides its moves, counted in moved cells */
    ROUND_STEPS = 1000,     /* what the beginning of a round costs, counted in steps */
};

/* What is written before each patch. It has no padding. */
struct summary {
    uint64_t key;
    int64_t moved;
    int32_t steps, flowed, forced;
    uint32_t patch_size;
};

struct shortcut {
    struct summary summary;
    struct patch patch;
    bool is_new;
};

struct shortcuts {
    struct shortcut *list;
    size_t count, capacity;
    size_t bytes;                /* that shortcuts_write() would give */
    struct settling_start start; /* for the functions that are given none */
};

static size_t size_of(const struct shortcut *shortcut)
{
    return sizeof shortcut->summary + shortcut->patch.size;
}

static double saving_for_size(const struct shortcut *shortcut)
{
    const struct summary *summary = &shortcut->summary;

    return ((double)summary->moved + summary->flowed + (double)summary->steps * STEP_EFFORT) /
           (double)size_of(shortcut);
}

static int best_first(const void *a, const void *b)
{
    return (saving_for_size(a) < saving_for_size(b)) - (saving_for_size(a) > saving_for_size(b));
}

/* Gives up the shortcuts that save least for their size, until the table fits in `bytes`. */
static void shrink(struct shortcuts *shortcuts, size_t bytes)
{
    if (shortcuts->bytes <= bytes)
        return;
    qsort(shortcuts->list, shortcuts->count, sizeof *shortcuts->list, best_first);
    while (shortcuts->bytes > bytes) {
        struct shortcut *victim = &shortcuts->list[--shortcuts->count];

        shortcuts->bytes -= size_of(victim);
        free(victim->patch.bytes);
    }
}

static void add(struct shortcuts *shortcuts, const struct shortcut *shortcut)
{
    shortcuts->list = xreserve(shortcuts->list, &shortcuts->capacity, shortcuts->count + 1,
                               sizeof *shortcuts->list);
    shortcuts->list[shortcuts->count++] = *shortcut;
    shortcuts->bytes += size_of(shortcut);
}

struct shortcuts *shortcuts_new(void)
{
    return xcalloc(1, sizeof(struct shortcuts));
}

void shortcuts_clear(struct shortcuts *shortcuts)
{
    for (size_t i = 0; i < shortcuts->count; i++)
        free(shortcuts->list[i].patch.bytes);
    shortcuts->count = shortcuts->bytes = 0;
}

void shortcuts_free(struct shortcuts *shortcuts)
{
    if (!shortcuts)
        return;
    shortcuts_clear(shortcuts);
    free(shortcuts->list);
    free(shortcuts);
}

/* Adds a plane of a ground to a digest, but not its sky, which is empty. */
static uint64_t digest_plane(uint64_t digest, const struct ground *ground, const uint64_t *plane)
{
    for (int x = 0; x < GRID_WIDTH; x += 64)
        digest = digest_bytes(digest, &plane[plane_word(x, ground_skyline(ground))],
                              (size_t)ground->height * sizeof *plane);
    return digest;
}

/* Adds a ground to a digest. Most of its bytes are known to be zero, and are not read. */
static uint64_t digest_ground(uint64_t digest, const struct ground *ground)
{
    for (int plane = 0; plane < SOLID_PLANES; plane++)
        digest = digest_plane(digest, ground, ground->planes[plane]);
    for (const struct liquid_layer *layer = ground->liquids; layer < ground->liquids + LIQUIDS;
         layer++) {
        digest = digest_bytes(digest, layer->strips, sizeof layer->strips);
        if (layer->volume > 0)
            digest = digest_plane(digest, ground, layer->plane);
    }
    return digest_bytes(digest, &ground->awake, sizeof *ground - offsetof(struct ground, awake));
}

/* A digest of all that a settling depends on, before its first step. */
static uint64_t key_of(const struct turn *turn, const struct match *match)
{
    const struct rows *woken = &turn->settling.stepper.woken;
    uint64_t key = (uint64_t)turn->settling.seed << 32 | match_state_hash(match);

    key = digest_bytes(key, &turn->settling.moved, sizeof turn->settling.moved);
    key = digest_bytes(key, woken, sizeof *woken);
    return digest_ground(key, &match->ground);
}

/* Applies the patch that the table has under a key, and gives its summary; or else gives NULL. */
static const struct summary *take(const struct shortcuts *shortcuts, uint64_t key,
                                  struct match *match)
{
    for (size_t i = 0; i < shortcuts->count; i++) {
        if (shortcuts->list[i].summary.key == key) {
            patch_apply(&shortcuts->list[i].patch, match);
            return &shortcuts->list[i].summary;
        }
    }
    return NULL;
}

/* A change to the setup is never kept, since its pointers mean nothing to another process. */
static void learn(struct shortcuts *shortcuts, struct summary summary, const struct match *before,
                  const struct match *after)
{
    struct shortcut shortcut = {summary, patch_between(before, after), .is_new = true};

    if (!patch_is_safe(shortcut.patch.bytes, shortcut.patch.size)) {
        free(shortcut.patch.bytes);
        return;
    }
    shortcut.summary.patch_size = (uint32_t)shortcut.patch.size;
    if (shortcuts->bytes + size_of(&shortcut) > SHORTCUTS_BUDGET)
        shrink(shortcuts, SHORTCUTS_BUDGET - SPARE_BYTES - size_of(&shortcut));
    add(shortcuts, &shortcut);
}

_Static_assert(2 * sizeof(struct match) + SPARE_BYTES < SHORTCUTS_BUDGET, "any one shortcut fits");

bool shortcuts_advance(struct shortcuts *shortcuts, struct settling_start *start, struct turn *turn,
                       struct match *match)
{
    const struct settling *settling = &turn->settling;

    if (turn->stage != TURN_SETTLING)
        return turn_advance(turn, match);
    if (settling->steps == 0) {
        start->key = key_of(turn, match);

        const struct summary *known = take(shortcuts, start->key, match);
        if (known) {
            turn_pass_settling(turn, known->steps, known->moved, known->flowed, known->forced);
            return true;
        }
        start->moved = settling->moved;
        start->event_count = turn->event_count;
        match_copy(&start->match, match);
    }
    turn_advance(turn, match);
    /* A patch holds no events, so a settling that had any must always be simulated. */
    if (turn->stage != TURN_SETTLING && turn->event_count == start->event_count)
        learn(shortcuts,
              (struct summary){.key = start->key,
                               .moved = settling->moved - start->moved,
                               .steps = settling->steps,
                               .flowed = settling->flowed,
                               .forced = settling->forced},
              &start->match, match);
    return true;
}

void shortcuts_settle(struct shortcuts *shortcuts, struct turn *turn, struct match *match)
{
    while (turn->stage == TURN_SETTLING)
        shortcuts_advance(shortcuts, &shortcuts->start, turn, match);
}

void shortcuts_play(struct shortcuts *shortcuts, struct turn *turn, struct match *match,
                    const struct command *command)
{
    turn_begin(turn, match, command);
    while (shortcuts_advance(shortcuts, &shortcuts->start, turn, match))
        continue;
}

void shortcuts_begin_round(struct shortcuts *shortcuts, struct match *match)
{
    uint64_t key = digest_bytes(match->setup.map_seed, (const char *)match + sizeof match->setup,
                                offsetof(struct match, ground) - sizeof match->setup);

    key = digest_ground(key, &match->ground);
    if (take(shortcuts, key, match))
        return;
    match_copy(&shortcuts->start.match, match);
    match_begin_round(match);
    learn(shortcuts, (struct summary){.key = key, .steps = ROUND_STEPS}, &shortcuts->start.match,
          match);
}

bool shortcuts_have_news(const struct shortcuts *shortcuts)
{
    for (size_t i = 0; i < shortcuts->count; i++)
        if (shortcuts->list[i].is_new)
            return true;
    return false;
}

unsigned char *shortcuts_write(struct shortcuts *shortcuts, size_t most, size_t *size)
{
    shrink(shortcuts, most);
    *size = shortcuts->bytes;

    unsigned char *bytes = xcalloc(*size, 1), *at = bytes;
    for (size_t i = 0; i < shortcuts->count; i++) {
        struct shortcut *shortcut = &shortcuts->list[i];

        memcpy(at, &shortcut->summary, sizeof shortcut->summary);
        memcpy(at + sizeof shortcut->summary, shortcut->patch.bytes, shortcut->patch.size);
        at += size_of(shortcut);
        shortcut->is_new = false;
    }
    return bytes;
}

static bool is_possible(const struct summary *summary)
{
    return summary->steps > 0 && summary->steps <= SETTLE_MAX_STEPS && summary->flowed >= 0 &&
           summary->moved >= 0 &&
           summary->moved <= (int64_t)summary->steps * GRID_WIDTH * GRID_HEIGHT;
}

/* Adds the shortcut with which `size` bytes begin. Returns its size, or 0 if it is malformed. */
static size_t read_one(struct shortcuts *shortcuts, const unsigned char *bytes, size_t size)
{
    struct summary summary;

    if (size < sizeof summary)
        return 0;
    memcpy(&summary, bytes, sizeof summary);
    bytes += sizeof summary;
    if (!is_possible(&summary) || summary.patch_size > size - sizeof summary ||
        !patch_is_safe(bytes, summary.patch_size))
        return 0;

    struct shortcut shortcut = {
        summary, {xcalloc(summary.patch_size, 1), summary.patch_size}, false};
    memcpy(shortcut.patch.bytes, bytes, summary.patch_size);
    add(shortcuts, &shortcut);
    return size_of(&shortcut);
}

bool shortcuts_read(struct shortcuts *shortcuts, const unsigned char *bytes, size_t size)
{
    for (size_t at = 0, taken; at < size; at += taken) {
        taken = read_one(shortcuts, bytes + at, size - at);
        if (taken == 0) {
            shortcuts_clear(shortcuts);
            return false;
        }
    }
    shrink(shortcuts, SHORTCUTS_BUDGET);
    return true;
}
