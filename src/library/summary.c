/*
 * Packing and unpacking are the same walk over an entry's members, so they cannot disagree. A
 * number takes seven bits to a byte, lowest first, and a text is its length and then its bytes.
 */
#include "library/summary.h"

#include "base/memory.h"
#include "base/text.h"
#include "sim/mode.h"

#include <stdlib.h>
#include <string.h>

enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

struct walk {
    struct summary *packed;        /* grows while packing; NULL while unpacking */
    const unsigned char *at, *end; /* what is left to unpack */
    bool failed;                   /* the bytes ended early, or held something impossible */
};

static void walk_bytes(struct walk *walk, void *bytes, size_t size)
{
    struct summary *packed = walk->packed;

    if (packed) {
        packed->bytes = xreserve(packed->bytes, &packed->capacity, packed->size + size + 1, 1);
        memcpy(packed->bytes + packed->size, bytes, size);
        packed->size += size;
    } else if (size <= (size_t)(walk->end - walk->at)) {
        memcpy(bytes, walk->at, size);
        walk->at += size;
    } else {
        walk->failed = true;
    }
}

/* Packs `number` and returns it, or returns the number that is unpacked. */
static uint32_t walk_number(struct walk *walk, uint32_t number)
{
    if (walk->packed) {
        uint32_t left = number;

        do {
            unsigned char digit = left % MORE_DIGITS + (left >= MORE_DIGITS ? MORE_DIGITS : 0);

            walk_bytes(walk, &digit, 1);
        } while (left >>= DIGIT_BITS);
        return number;
    }
    number = 0;
    for (int shift = 0; shift < 32 && walk->at < walk->end; shift += DIGIT_BITS) {
        number |= (uint32_t)(*walk->at % MORE_DIGITS) << shift;
        if (*walk->at++ < MORE_DIGITS)
            return number;
    }
    walk->failed = true;
    return 0;
}

static void walk_int(struct walk *walk, int *number)
{
    *number = (int)walk_number(walk, (uint32_t)*number);
}

static void walk_flag(struct walk *walk, bool *flag)
{
    *flag = walk_number(walk, *flag);
}

/* Works as walk_number() does, but fails and returns 0 for a number that is not below `limit`. */
static int walk_below(struct walk *walk, int number, size_t limit)
{
    uint32_t walked = walk_number(walk, (uint32_t)number);

    walk->failed |= walked >= limit;
    return walked < limit ? (int)walked : 0;
}

/* `text` is a buffer of `size` bytes. */
static void walk_text(struct walk *walk, char *text, size_t size)
{
    int length = walk_below(walk, walk->packed ? (int)strlen(text) : 0, size);

    walk_bytes(walk, text, (size_t)length);
    text[length] = '\0';
}

static void walk_header(struct walk *walk, struct header *header)
{
    char mode[KEY_SIZE] = "";

    if (walk->packed && header->mode)
        text_format(mode, sizeof mode, "%s", header->mode->name);
    walk_text(walk, mode, sizeof mode);
    for (const struct mode *const *row = mode_table; *row; row++)
        if (strcmp((*row)->name, mode) == 0)
            header->mode = *row;
    walk_text(walk, header->rules, sizeof header->rules);
    walk_text(walk, header->map, sizeof header->map);
    header->map_seed = walk_number(walk, header->map_seed);
    walk_int(walk, &header->tier);
    walk_int(walk, &header->twist);
    walk_int(walk, &header->rounds);
    walk_flag(walk, &header->no_shop);
    walk_flag(walk, &header->charge_only);
    walk_text(walk, header->date, sizeof header->date);
    walk_text(walk, header->operation, sizeof header->operation);
    walk_text(walk, header->title, sizeof header->title);
    header->seat_count = walk_below(walk, header->seat_count, MAX_SEATS + 1);
    for (struct seat *seat = header->seats; seat < header->seats + header->seat_count; seat++) {
        walk_text(walk, seat->name, sizeof seat->name);
        walk_text(walk, seat->ai, sizeof seat->ai);
        seat->team = walk_below(walk, seat->team, MAX_SEATS + 1);
    }
}

static void walk_problem(struct walk *walk, char **problem)
{
    struct error cause;

    if (walk->packed)
        error_set(&cause, "%s", *problem ? *problem : "");
    walk_text(walk, cause.text, sizeof cause.text);
    if (!*problem && !walk->failed && *cause.text)
        *problem = xstrdup(cause.text);
}

/* Walks all of an entry but its hits. */
static void walk_match(struct walk *walk, struct library_entry *entry)
{
    walk_header(walk, &entry->header);
    walk_int(walk, &entry->turns);
    walk_int(walk, &entry->rounds);
    walk_flag(walk, &entry->finished);
    entry->resigned = walk_number(walk, entry->resigned);
    for (int slot = 0; slot < entry->header.seat_count; slot++)
        walk_int(walk, &entry->scores[slot]);
    walk_problem(walk, &entry->problem);
}

/* How the shot ended a round is left out, since no list of hits tells of that. */
static void walk_hit(struct walk *walk, struct note *hit, int seat_count)
{
    walk_int(walk, &hit->turn);
    hit->slot = walk_below(walk, hit->slot, (size_t)seat_count);
    walk_text(walk, hit->weapon, sizeof hit->weapon);
    walk_int(walk, &hit->damage);
    walk_int(walk, &hit->collapse);
    walk_int(walk, &hit->kills);
}

void summary_pack(struct library_entry *entry)
{
    struct walk walk = {.packed = &entry->summary};

    walk_match(&walk, entry);
    entry->summary.hits_at = entry->summary.size;
    for (size_t i = 0; i < entry->hit_count; i++)
        walk_hit(&walk, &entry->hits[i], entry->header.seat_count);
}

bool summary_unpack(struct library_entry *entry, const unsigned char *bytes, size_t size)
{
    struct walk walk = {.at = bytes, .end = bytes + size};
    struct library_entry unread = *entry;

    walk_match(&walk, entry);
    if (walk.failed || (!entry->problem && (!entry->header.mode || !entry->header.seat_count))) {
        *entry = unread;
        return false;
    }
    entry->summary = (struct summary){memcpy(xcalloc(size, 1), bytes, size), size, size,
                                      (size_t)(walk.at - bytes)};
    return true;
}

void summary_unpack_hits(struct library_entry *entry)
{
    const struct summary *summary = &entry->summary;

    if (entry->hits || !summary->bytes)
        return;

    struct walk walk = {.at = summary->bytes + summary->hits_at,
                        .end = summary->bytes + summary->size};
    while (walk.at < walk.end && !walk.failed) {
        struct note hit = {0};

        walk_hit(&walk, &hit, entry->header.seat_count);
        entry->hits = xreserve(entry->hits, &entry->hit_capacity, entry->hit_count + 1, sizeof hit);
        entry->hits[entry->hit_count] = hit;
        entry->hit_count += !walk.failed;
    }
}
