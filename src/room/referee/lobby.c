#include "room/referee/lobby.h"

#include "base/edition.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/opponent.h"
#include "game/roster.h"
#include "library/reader.h"
#include "os/calendar.h"
#include "os/clock.h"
#include "os/entropy.h"
#include "room/referee/peers.h"
#include "room/referee/play.h"
#include "room/referee/seats.h"
#include "sim/mode.h"

#include <string.h>

bool lobby_is_over(const struct referee *referee)
{
    return referee->started && referee->game && referee->game->match.phase == PHASE_OVER;
}

void lobby_describe(const struct referee *referee, struct room *room)
{
    const struct header *header = &referee->header;

    *room = (struct room){
        .pid = referee->pid,
        .phase = lobby_is_over(referee) ? ROOM_OVER
                 : referee->started     ? ROOM_PLAYING
                                        : ROOM_LOBBY,
        .resumed = referee->game && !referee->started,
        .unlisted = *referee->state.secret,
        .rated = referee->state.rated,
        .locked = referee->state.locked,
        .public = room_state_is_public(&referee->state),
        .challenge = referee->state.paired,
        .days = referee->state.days,
        .rounds = header->mode->rounds ? header->mode->rounds : header->rounds,
        .round = referee->game ? referee->game->match.round : 0,
        .no_shop = header->no_shop || header->mode->rounds || referee->rules->shop.closed,
        .charge_only = header->charge_only,
        .aim_time = referee->state.aim_time,
        .shop_time = referee->state.shop_time,
        .owner = seats_owner(referee),
        .watchers = peers_member_count(referee) - seats_players_here(referee),
        .seat_count = header->seat_count,
    };
    memcpy(room->code, referee->state.code, sizeof room->code);
    memcpy(room->rules, referee->rules->name, sizeof room->rules);
    if (header->mode != mode_usual())
        text_format(room->mode, sizeof room->mode, "%s", header->mode->name);
    text_format(
        room->map, sizeof room->map, "%s",
        edition_name(game_map(referee->game ? &referee->game->header : header, referee->rules))
            .text);
    for (int slot = 0; slot < header->seat_count; slot++) {
        struct room_seat *seat = &room->seats[slot];

        memcpy(seat->name, header->seats[slot].name, sizeof seat->name);
        memcpy(seat->ai, header->seats[slot].ai, sizeof seat->ai);
        seat->team = header->seats[slot].team;
        seat->presence = (int)seats_presence(referee, slot);
        seat->rating = referee->occupancy[slot].rating;
        seat->change = referee->occupancy[slot].change;
    }
}

/* Why those who are seated could not play each other, or NULL. */
static const char *why_not_playable(const struct referee *referee)
{
    struct header seated = {0};

    for (int slot = 0; slot < referee->header.seat_count; slot++)
        if (seats_presence(referee, slot) != PRESENCE_OPEN)
            seated.seats[seated.seat_count++].team = referee->header.seats[slot].team;
    if (seated.seat_count < MIN_PLAYERS)
        return _("it takes two to play: wait for a friend, or seat the computer");
    return roster_has_sides(&seated) ? NULL : _("it takes at least two teams");
}

static void start_new_match(struct referee *referee, int64_t now)
{
    struct error error;

    header_name_everyone(&referee->header);
    header_set_date(&referee->header, calendar_now());

    /* Whoever waited for a rated duel has seen its seed. Only the landscape, which they were told,
     * is kept. */
    struct header header = referee->header;
    if (referee->state.rated) {
        text_format(header.map, sizeof header.map, "%s",
                    game_map(&referee->header, referee->rules));
        header.map_seed = entropy_seed();
    }

    struct game *game = game_new(&header, &error);
    if (!game) {
        peers_close(referee, FAULT_CLOSED, error.text, now);
        return;
    }
    game_free(referee->game);
    referee->game = game;
    if (referee->hooks.begun)
        referee->hooks.begun(referee->hooks.context, &referee->state, game);
    play_begin(referee, now);
}

static void start(struct referee *referee, int64_t now)
{
    if (referee->game) {
        play_begin(referee, now);
    } else {
        seats_remove_open(referee);
        start_new_match(referee, now);
    }
}

void lobby_start(struct referee *referee, struct peer *peer, const struct message *message,
                 int64_t now)
{
    if (referee->started)
        peer_refuse(peer, message, FAULT_REFUSED, N_("the match has begun"));
    else if (!referee->game && why_not_playable(referee))
        peer_refuse(peer, message, FAULT_REFUSED, why_not_playable(referee));
    else
        start(referee, now);
}

/* Whether a header would still fit in one line with the opponent's file `brain` added. */
static bool has_room_for(const struct header *header, const json_t *brain)
{
    json_t *json = header_to_json(header, NULL);
    size_t size =
        json_dumpb(json, NULL, 0, JSON_COMPACT) + json_dumpb(brain, NULL, 0, JSON_COMPACT);

    json_decref(json);
    return size < REPLAY_MAX_LINE - WIRE_SHORT_LINE;
}

/* The opponent that a message carries or names, to opponent_free(); NULL if it is no good one. */
static struct tree *load_opponent(const struct message *message)
{
    struct problems problems = {0};
    struct tree *tree = message->brain                    ? opponent_load(message->brain, &problems)
                        : builtin_find("ai", message->ai) ? opponent_builtin(message->ai)
                                                          : NULL;

    problems_clear(&problems); /* the owner's own program has said what is wrong with the file */
    return tree;
}

static void seat_computer(struct referee *referee, struct peer *peer, const struct message *message)
{
    struct seat *seat = &referee->header.seats[message->seat];
    struct tree *tree = load_opponent(message);

    if (!tree) {
        peer_refuse(peer, message, FAULT_REFUSED, N_("there is no such computer player"));
        return;
    }
    seats_vacate(referee, message->seat);
    seat->tree = json_incref(message->brain);
    text_clean(seat->ai, sizeof seat->ai,
               seat->tree ? message->ai : builtin_find("ai", message->ai)->name);

    const char *title = *opponent_title(tree) ? opponent_title(tree) : seat->ai;
    bool poses =
        seat->tree && referee->hooks.is_anothers_name && referee->hooks.is_anothers_name("", title);
    seats_set_name(&referee->header, message->seat, poses ? COMPUTER_NAME : title);
    opponent_free(tree);
}

static bool may_rearrange(const struct referee *referee, struct peer *peer,
                          const struct message *message)
{
    if (!referee->game && message->seat != NOBODY && message->seat < referee->header.seat_count)
        return true;
    peer_refuse(peer, message, FAULT_REFUSED,
                referee->game ? N_("the seats are settled") : N_("there is no such seat"));
    return false;
}

void lobby_team(struct referee *referee, struct peer *peer, const struct message *message,
                int64_t now)
{
    (void)now;
    if (may_rearrange(referee, peer, message)) {
        referee->header.seats[message->seat].team = message->team;
        peers_room_changed(referee);
    }
}

void lobby_arrange(struct referee *referee, struct peer *peer, const struct message *message,
                   int64_t now)
{
    (void)now;
    if (!may_rearrange(referee, peer, message))
        return;
    if (referee->occupancy[message->seat].peer)
        peer_refuse(peer, message, FAULT_REFUSED, N_("somebody is sitting there"));
    else if (message->brain && !has_room_for(&referee->header, message->brain))
        peer_refuse(peer, message, FAULT_REFUSED, N_("that would make the match too large"));
    else if (*message->ai)
        seat_computer(referee, peer, message);
    else
        seats_vacate(referee, message->seat);
}

/* Only a lobby's seat can be given up. In a match it is kept for its player. */
void lobby_leave(struct referee *referee, struct peer *peer, const struct message *message,
                 int64_t now)
{
    (void)message;
    peer_dismiss(referee, peer, FAULT_NONE, "", now);
    if (peer->slot != NOBODY && !referee->game && !referee->state.rated)
        seats_vacate(referee, peer->slot);
}

void lobby_close_room(struct referee *referee, int64_t now)
{
    if (referee->game && referee->game->match.phase != PHASE_OVER)
        peers_close(referee, FAULT_ADJOURNED, N_("the match is adjourned"), now);
    else
        peers_close(referee, FAULT_CLOSED, N_("the room was closed"), now);
}

void lobby_adjourn(struct referee *referee, struct peer *peer, const struct message *message,
                   int64_t now)
{
    int votes = 0;

    if (room_state_is_fixed(&referee->state)) {
        peer_refuse(peer, message, FAULT_REFUSED,
                    referee->state.rated ? N_("a rated duel cannot be adjourned")
                                         : N_("a challenge cannot be adjourned"));
        return;
    }
    referee->occupancy[peer->slot].wants_adjourn = true;
    for (int slot = 0; slot < referee->header.seat_count; slot++)
        votes += referee->occupancy[slot].wants_adjourn;

    int people = seats_players_here(referee) + seats_count(referee, PRESENCE_AWAY);
    if (peer->slot != seats_owner(referee) && 2 * votes <= people)
        peers_news(referee, peer->slot, NEWS_WANTS_ADJOURN, now);
    else
        lobby_close_room(referee, now);
}

/* The rematch of a pairing is a new challenge, since the other player may be days away. */
static void challenge_again(struct referee *referee, struct peer *peer,
                            const struct message *message, int64_t now)
{
    const struct pairing_hooks *hooks = &referee->pairing_hooks;
    char code[CODE_SIZE];
    struct error error;

    if (referee->occupancy[peer->slot].wants_rematch)
        return;
    if (!hooks->offer_rematch(hooks->context, peer->slot, code, &error)) {
        peer_refuse(peer, message, FAULT_REFUSED, error.text);
        return;
    }
    referee->occupancy[peer->slot].wants_rematch = true;
    if (*code)
        peers_announce(referee, NEWS_REMATCH_ROOM, code);
    else if (referee->occupancy[!peer->slot].peer)
        peers_news(referee, peer->slot, NEWS_WANTS_REMATCH, now);
    else
        peer_tell(peer, NEWS_CHALLENGED, referee->header.seats[!peer->slot].name);
}

void lobby_rematch(struct referee *referee, struct peer *peer, const struct message *message,
                   int64_t now)
{
    if (!lobby_is_over(referee)) {
        peer_refuse(peer, message, FAULT_REFUSED, N_("the match is not over"));
    } else if (referee->state.paired) {
        challenge_again(referee, peer, message, now);
    } else if (!referee->occupancy[peer->slot].wants_rematch) {
        referee->occupancy[peer->slot].wants_rematch = true;
        peers_news(referee, peer->slot, NEWS_WANTS_REMATCH, now);
    }
}

static bool all_want_rematch(const struct referee *referee)
{
    int votes = 0;

    for (int slot = 0; slot < referee->header.seat_count; slot++)
        votes += referee->occupancy[slot].wants_rematch;
    return !referee->state.paired && votes > 0 && votes == seats_players_here(referee);
}

/*
 * A new room starts once its seats are taken. A resumed one waits until all their players are in,
 * as a rated one does, unless it is a slow match, or a pairing that has begun or has days.
 */
static bool is_full(const struct referee *referee)
{
    if (seats_count(referee, PRESENCE_OPEN) > 0 || peers_member_count(referee) == 0)
        return false;
    if (referee->game &&
        (referee->state.days || (referee->state.paired && referee->game->record_count > 0) ||
         referee->state.stand_in == NO_STAND_IN || referee->state.stand_in > USUAL_STAND_IN))
        return seats_players_here(referee) > 0;
    return referee->game || referee->state.rated ? seats_count(referee, PRESENCE_AWAY) == 0
                                                 : !why_not_playable(referee);
}

/* Sets a flag once its time has come. Returns when that will be, if it has not. */
static int64_t mark_at(struct referee *referee, bool *flag, int64_t due, int64_t now)
{
    if (*flag || now < due)
        return *flag ? CLOCK_NEVER : due;
    *flag = true;
    peers_room_changed(referee);
    return CLOCK_NEVER;
}

static int64_t mark_absences(struct referee *referee, int64_t now)
{
    int seconds = referee->state.stand_in ? referee->state.stand_in : USUAL_STAND_IN;
    int64_t next = CLOCK_NEVER;

    for (int slot = 0; slot < referee->header.seat_count; slot++) {
        struct occupancy *occupancy = &referee->occupancy[slot];

        if (occupancy->peer || *referee->header.seats[slot].ai)
            continue;
        next = clock_sooner(next, mark_at(referee, &occupancy->absent,
                                          occupancy->left_at + REFEREE_AWAY_TIME, now));
        if (seconds != NO_STAND_IN)
            next = clock_sooner(next, mark_at(referee, &occupancy->stood_in,
                                              occupancy->left_at + seconds * INT64_C(1000), now));
    }
    return next;
}

void lobby_forfeit(struct referee *referee, int slot, enum news news, int64_t now)
{
    referee->state.forfeited = true;
    referee->state.loser = slot;
    peers_announce(referee, news, referee->header.seats[slot].name);
    play_forfeit(referee, slot, now);
}

/*
 * A rated duel, or a pairing with a live clock, is lost by staying away while the opponent waits in
 * it. While both are away nobody loses, and the first to return waits the whole time afresh. Before
 * the duel begins, leaving only closes the room.
 */
static int64_t judge_absences(struct referee *referee, int64_t now)
{
    const struct occupancy *seats = referee->occupancy;
    int away = seats[0].peer ? 1 : 0;

    if (!referee->game && *referee->header.seats[0].name && !seats[0].peer)
        peers_close(referee, FAULT_CLOSED, N_("the room was closed"), now);
    if (!referee->started || lobby_is_over(referee) || seats_players_here(referee) != 1)
        return CLOCK_NEVER;

    int64_t since =
        seats[away].left_at > seats[!away].came_at ? seats[away].left_at : seats[!away].came_at;
    int64_t due = since + FORFEIT_TIME * INT64_C(1000);
    if (now < due)
        return due;
    lobby_forfeit(referee, away, NEWS_FORFEIT, now);
    return now;
}

/* A pairing needs no process while it waits. Returns when its room will close, if nobody comes. */
static int64_t close_when_left(struct referee *referee, int64_t now)
{
    const struct occupancy *seats = referee->occupancy;
    int64_t due =
        (seats[0].left_at > seats[1].left_at ? seats[0] : seats[1]).left_at + REFEREE_LINGER_TIME;

    for (int i = 0; i < referee->peer_count; i++)
        if (referee->peers[i]->stage == PEER_NEGOTIATING && !referee->peers[i]->watch)
            return CLOCK_NEVER;
    if (seats_players_here(referee) > 0)
        return CLOCK_NEVER;
    if (now >= due)
        lobby_close_room(referee, now);
    return due;
}

int64_t lobby_tick(struct referee *referee, int64_t now)
{
    if (!referee->started && is_full(referee)) {
        start(referee, now);
    } else if (all_want_rematch(referee)) {
        referee->state.rated = referee->state.forfeited = false;
        for (int slot = 0; slot < MAX_SEATS; slot++)
            referee->occupancy[slot].rating = referee->occupancy[slot].change = 0;
        referee->header.map_seed = entropy_seed();
        start_new_match(referee, now);
    }
    if (!room_state_is_fixed(&referee->state))
        return mark_absences(referee, now);
    return clock_sooner(referee->state.days ? CLOCK_NEVER : judge_absences(referee, now),
                        referee->state.paired ? close_when_left(referee, now) : CLOCK_NEVER);
}
