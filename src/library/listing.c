#include "library/listing.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/translations.h"
#include "game/roster.h"
#include "library/mode_library.h"
#include "library/summary.h"

#include <stdlib.h>
#include <string.h>

static bool allied(const struct header *header, int a, int b)
{
    return a == b || (header->seats[a].team && header->seats[a].team == header->seats[b].team);
}

/* A side is spoken for by its first slot. */
static bool leads_side(const struct header *header, int slot)
{
    for (int other = 0; other < slot; other++)
        if (allied(header, other, slot))
            return false;
    return true;
}

/* Adds the names of a player's whole side. */
static void add_side(char text[LISTING_SIZE], const struct header *header, int member)
{
    for (int slot = 0; slot < header->seat_count; slot++)
        if (allied(header, member, slot))
            text_append(text, LISTING_SIZE, "%s%s", leads_side(header, slot) ? "" : " & ",
                        translations_seat(&header->seats[slot]).text);
}

void listing_players(char text[LISTING_SIZE], const struct header *header)
{
    int sides = 0;

    for (int slot = 0; slot < header->seat_count; slot++)
        sides += leads_side(header, slot);
    *text = '\0';
    for (int slot = 0; slot < header->seat_count; slot++) {
        if (!leads_side(header, slot))
            continue;
        text_append(text, LISTING_SIZE, "%s", slot == 0 ? "" : sides == 2 ? _(" v ") : ", ");
        add_side(text, header, slot);
    }
    if (mode_library(header->mode)->list_players)
        header->mode->library->list_players(text, header);
}

struct ranking listing_ranking(const struct library_entry *entry)
{
    int teams[MAX_SEATS];

    header_teams(&entry->header, teams);
    return ranking_in_mode(entry->header.mode, entry->header.seat_count, teams, entry->scores,
                           entry->resigned);
}

void listing_result(char text[LISTING_SIZE], const struct library_entry *entry)
{
    const struct header *header = &entry->header;
    struct ranking ranking = listing_ranking(entry);
    int first = ranking.order[0], second = 1;

    if (mode_library(header->mode)->list_result && !entry->resigned) {
        header->mode->library->list_result(text, entry, ranking.winners);
        return;
    }
    if (!entry->finished) {
        text_format(text, LISTING_SIZE, _("unfinished: round %1$d of %2$d"), entry->rounds + 1,
                    header->rounds);
        return;
    }
    if (entry->resigned && (!ranking.winners || header->seat_count == MIN_PLAYERS)) {
        int last = ranking.order[header->seat_count - 1];

        text_format(text, LISTING_SIZE, _("%s gave up"),
                    translations_seat(&header->seats[last]).text);
        return;
    }
    if (!ranking.winners) {
        text_format(text, LISTING_SIZE, _("tied at %d"), ranking.side_scores[first]);
        return;
    }
    while (second < header->seat_count - 1 && allied(header, first, ranking.order[second]))
        second++;

    char side[LISTING_SIZE] = "";
    add_side(side, header, first);
    text_format(text, LISTING_SIZE, _("%1$s won %2$d-%3$d"), side, ranking.side_scores[first],
                ranking.side_scores[ranking.order[second]]);
}

static unsigned slots_of(const struct header *header, const char *player)
{
    const char *level = roster_opponent_name(player);
    unsigned slots = 0;

    for (int slot = 0; slot < header->seat_count; slot++) {
        const struct seat *seat = &header->seats[slot];

        if (text_same(seat->name, player) || (level && *seat->ai && text_same(seat->ai, level)))
            slots |= 1u << slot;
    }
    return slots;
}

/* A bit for each slot that the filter lets through. */
static unsigned wanted_slots(const struct library_entry *entry, const struct filter *filter)
{
    if ((entry->problem && !filter->broken_too) || (filter->dated && entry->began < filter->since))
        return 0;
    return filter->player ? slots_of(&entry->header, filter->player) : ~0u;
}

struct listed *listing_matches(struct library *library, const struct filter *filter, size_t *count)
{
    struct listed *matches = xcalloc(library->count, sizeof *matches);

    *count = 0;
    for (size_t i = 0; i < library->count; i++)
        if (wanted_slots(&library->entries[i], filter))
            matches[(*count)++].entry = &library->entries[i];
    return matches;
}

/* Of shots with equal damage, the one with more kills comes first, and then the earlier one. */
static int better_first(const void *left, const void *right)
{
    const struct listed *a = left, *b = right;

    if (a->note->damage != b->note->damage)
        return b->note->damage - a->note->damage;
    if (a->note->kills != b->note->kills)
        return b->note->kills - a->note->kills;
    if (a->entry != b->entry)
        return a->entry > b->entry ? -1 : 1;
    return a->note->turn - b->note->turn;
}

struct listed *listing_best(struct library *library, const struct filter *filter, size_t *count)
{
    size_t room = 0;

    for (size_t i = 0; i < library->count; i++) {
        if (wanted_slots(&library->entries[i], filter))
            summary_unpack_hits(&library->entries[i]);
        room += library->entries[i].hit_count;
    }

    struct listed *shots = xcalloc(room, sizeof *shots);
    *count = 0;
    for (size_t i = 0; i < library->count; i++) {
        const struct library_entry *entry = &library->entries[i];
        unsigned slots = wanted_slots(entry, filter);

        for (size_t hit = 0; hit < entry->hit_count; hit++)
            if (slots >> entry->hits[hit].slot & 1)
                shots[(*count)++] = (struct listed){entry, &entry->hits[hit]};
    }
    qsort(shots, *count, sizeof *shots, better_first);
    return shots;
}
