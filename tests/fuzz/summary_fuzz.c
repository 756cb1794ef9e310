/* Any bytes as the summary of a replay. What is unpacked can be listed, with its hits. */
#include "library/listing.h"
#include "library/summary.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct library_entry entry = {0};
    char players[LISTING_SIZE];

    if (summary_unpack(&entry, data, size) && !entry.problem) {
        listing_players(players, &entry.header);
        summary_unpack_hits(&entry);
        for (size_t i = 0; i < entry.hit_count; i++)
            if (entry.hits[i].slot >= entry.header.seat_count)
                abort();
    }
    library_free_entry(&entry);
    return 0;
}
