#include "room/client/client_state.h"

#include "base/translate.h"

bool client_is_owner(const struct client *client)
{
    return client->slot != NOBODY && client->slot == client->room.owner;
}

void client_send(struct client *client, const struct message *message)
{
    if (client->stage != CLIENT_JOINED) {
        match_source_notice(&client->source, "", _("you are not connected to the room just now"));
        return;
    }
    wire_send(&client->wire, message);
    client->source.wants_write = true;
}

void client_end(struct client *client, enum fault fault, const struct error *why)
{
    if (client->source.ended)
        return;
    client->source.ended = true;
    client->source.error = *why;
    client->fault = fault;
}
