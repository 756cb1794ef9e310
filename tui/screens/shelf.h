/* How the library's lists look: a row for a match or a shot, and a card for the one in hand. */
#ifndef SCREENS_SHELF_H
#define SCREENS_SHELF_H

#include "game/listing.h"
#include "view/canvas.h"

/* The name that the user gave a match, or else its players. */
void shelf_name(char text[LISTING_SIZE], const struct library_entry *entry);

void shelf_draw_heads(struct canvas *canvas, struct rect row, bool best);
void shelf_draw_row(struct canvas *canvas, struct rect row, const struct listed *listed);

/* `game` is that match once it has been simulated, and until then NULL. */
void shelf_draw_card(struct canvas *canvas, struct rect rect, const struct listed *listed,
                     const struct game *game);

#endif
