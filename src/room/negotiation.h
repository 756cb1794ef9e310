/* What two programs must agree on before they play: the protocol and the rules. */
#ifndef ROOM_NEGOTIATION_H
#define ROOM_NEGOTIATION_H

#include "format/message.h"

/* A message that states this program's version and language, and the protocols that it speaks. */
struct message negotiation_offer(enum message_kind kind);

/* Words errors from now on in the language that a message asked for; "" is English. */
void negotiation_speak(const char *language);

/* The newest protocol that both speak. If there is none, returns 0 and says what to upgrade. */
int negotiation_protocol(const struct message *offer, struct error *error);

/*
 * A header's rules as this program loads them, for content_return_rules(). NULL if it cannot play
 * that match.
 */
const struct rules *negotiation_rules(const struct header *header, struct error *error);

/* Whether a player arrived at the same fingerprint for the room's rules. */
bool negotiation_fingerprint(const struct rules *rules, uint32_t theirs, struct error *error);

/* Adds to an error's text whether the room or the player should upgrade. Returns false. */
bool negotiation_advise(struct error *error, const char *room_version, const char *player_version);

#endif
