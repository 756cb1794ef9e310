/* How the library's lists look: a row for a match or a shot, and a card for the chosen one. */
#ifndef SCREENS_REPLAY_LIBRARY_ROWS_H
#define SCREENS_REPLAY_LIBRARY_ROWS_H

#include "canvas/canvas.h"
#include "library/listing.h"

/* The name that the user gave a match, or else its players. */
void library_rows_name(char text[LISTING_SIZE], const struct library_entry *entry);

void library_rows_draw_heads(struct canvas *canvas, struct rect row, bool best);
void library_rows_draw_row(struct canvas *canvas, struct rect row, const struct listed *listed);

/* `game` is that match once it has been simulated, and until then NULL. */
void library_rows_draw_card(struct canvas *canvas, struct rect rect, const struct listed *listed,
                            const struct game *game);

#endif
