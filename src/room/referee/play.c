#include "room/referee/play.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/game_seats.h"
#include "os/clock.h"
#include "os/entropy.h"
#include "room/referee/peers.h"
#include "room/referee/seats.h"
#include "sim/results/resignation.h"

#include <stdlib.h>

enum {
    AIM_INTERVAL_MS = 100,
    /* A client that takes longer than this to simulate a shot is not busy showing it. */
    HASH_TIME_MS = 2000,
    REBUILD_COST_MS = 10000,
    REBUILD_BURST_MS = 4 * REBUILD_COST_MS,
    PLAIN_SHELL = 0,
};

static void clock_changed(struct referee *referee)
{
    for (int i = 0; i < referee->peer_count; i++)
        referee->peers[i]->needs_clock = true;
}

static int64_t time_allowed(const struct referee *referee)
{
    const struct game *game = referee->game;
    const struct match *match = &game->match;

    if (referee->showing || match->phase == PHASE_OVER)
        return 0;
    if (match->phase == PHASE_SHOP)
        return game_awaits_anyone(game) ? referee->state.shop_time * 1000 : 0;
    if (game->trees[match->active])
        return 0;
    return referee->state.aim_time * (match->round_turn == 0 ? 1500 : 1000);
}

static void restart_clock(struct referee *referee, int64_t now)
{
    int64_t allowed = time_allowed(referee), before = referee->deadline;

    referee->deadline = allowed ? clock_sooner(now, referee->stopped_at) + allowed : CLOCK_NEVER;
    if (referee->deadline != before)
        clock_changed(referee);
}

/*
 * Clocks stop in a pause, and in an empty room, so that the match does not end with nobody there.
 * Spectators alone do not keep a rated duel going.
 */
static void stop_or_start_clock(struct referee *referee, int64_t now)
{
    int present = referee->state.rated ? seats_players_here(referee) : peers_member_count(referee);
    bool stop = referee->paused || present == 0;

    if (stop == (referee->stopped_at != CLOCK_NEVER))
        return;
    if (!stop && referee->deadline != CLOCK_NEVER)
        referee->deadline += now - referee->stopped_at;
    referee->stopped_at = stop ? now : CLOCK_NEVER;
    clock_changed(referee);
}

struct message play_clock(const struct referee *referee, int64_t now)
{
    struct message clock = {.kind = MESSAGE_CLOCK, .paused = referee->paused};
    int64_t left = referee->deadline - clock_sooner(now, referee->stopped_at);

    if (referee->deadline != CLOCK_NEVER)
        clock.left = left > 0 ? (int)left : 1;
    return clock;
}

static void forget_aim(struct referee *referee)
{
    referee->aim.kind = MESSAGE_UNKNOWN;
    referee->aim_due = CLOCK_NEVER;
}

void play_begin(struct referee *referee, int64_t now)
{
    if (referee->computers)
        computers_free(referee->computers);
    referee->computers = computers_new();
    game_use_cache(referee->game);
    game_spare_memory(referee->game);
    referee->started = true;
    referee->showing = referee->paused = false;
    referee->match = entropy_seed() | 1;
    referee->shot_count = referee->earlier_shot_count = 0;
    forget_aim(referee);
    for (int slot = 0; slot < MAX_SEATS; slot++)
        referee->occupancy[slot].wants_rematch = referee->occupancy[slot].wants_adjourn = false;
    for (int i = 0; i < referee->peer_count; i++) {
        struct peer *peer = referee->peers[i];

        peer->needs_match = true;
        peer->sent = peer->hashed = peer->shown = 0;
    }
    restart_clock(referee, now);
    peers_state_changed(referee);
}

static bool apply(struct referee *referee, const struct record *record, struct error *error,
                  int64_t now)
{
    const struct match *match = &referee->game->match;

    if (!game_apply(referee->game, record, error))
        return false;
    if (record->kind == &shot_record) {
        referee->showing = true;
        referee->shot_at = now;
        referee->earlier_shot_count = referee->shot_count;
        referee->shot_count = referee->game->record_count;
        forget_aim(referee);
    }
    /* A record that may come at any time may change who plays the active tank. */
    if (record->kind->passes_turn || match->phase == PHASE_OVER ||
        (record->kind->moment == AT_ANY_TIME && match->phase == PHASE_ROUND &&
         record->slot == match->active))
        restart_clock(referee, now);
    if (record->kind == &round_record)
        peers_room_changed(referee);
    if (match->phase == PHASE_OVER)
        peers_state_changed(referee);
    return true;
}

/*
 * Applies a record that the referee has made. The game refuses one only when it has as many records
 * as it can hold.
 */
static void apply_own(struct referee *referee, const struct record *record, int64_t now)
{
    struct error error;

    if (!apply(referee, record, &error, now))
        peers_close(referee, FAULT_CLOSED, error.text, now);
}

void play_forfeit(struct referee *referee, int slot, int64_t now)
{
    apply_own(referee,
              &(struct record){.kind = &resign_record, .slot = slot, .what = RESIGNED_ON_TIME},
              now);
}

static bool is_aiming(const struct game *game, int slot)
{
    return game->match.phase == PHASE_ROUND && game->match.active == slot;
}

/* A purchase that the rules refuse would only pad the replay. */
static bool can_buy(const struct match *match, const struct record *record)
{
    return record->what >= 0 && match_sale(match, record->slot, record->what) == SALE_ALLOWED;
}

static bool has_chosen_class(const struct game *game, int slot)
{
    for (size_t i = 0; i < game->record_count; i++)
        if (game->records[i].kind == &class_record && game->records[i].slot == slot)
            return true;
    return false;
}

static enum fault check_command(const struct referee *referee, int slot,
                                const struct message *message, struct record *record,
                                struct error *error)
{
    const struct game *game = referee->game;

    if (!record_from_json(record, message->record, referee->header.mode, referee->rules, error))
        return FAULT_MALFORMED;
    record->has_checksum = record->has_state = false;

    bool shot = record->kind == &shot_record;
    bool in_turn = record->kind->moment == IN_TURN;
    bool resigns = record->kind == &resign_record;
    if (record->kind->by_referee || record->command.forfeits ||
        (resigns && record->what != RESIGNED_BY_CHOICE) ||
        (referee->started && slot != NOBODY && game->match.resigned >> slot & 1) ||
        (!record->kind->slotless && record->slot != slot)) {
        error_set(error, _("that is not yours to do"));
        return FAULT_REFUSED;
    }
    if (referee->started && resigns)
        return FAULT_NONE;
    if (!referee->started || message->turn != game->match.turn ||
        !(in_turn ? is_aiming(game, slot) : game_awaits(game, slot))) {
        error_set(error, in_turn ? _("it is not your turn") : _("the shop has closed"));
        return FAULT_OUT_OF_TURN;
    }
    if (shot && referee->paused) {
        error_set(error, _("the room is paused"));
        return FAULT_PAUSED;
    }
    if (record->kind == &buy_record && !can_buy(&game->match, record)) {
        error_set(error, _("you cannot buy that"));
        return FAULT_REFUSED;
    }
    if (record->kind == &class_record && has_chosen_class(game, slot)) {
        error_set(error, _("you have chosen your class"));
        return FAULT_REFUSED;
    }
    return FAULT_NONE;
}

/* A shot that the clock fires is not the player's own. */
static void note_own_shot(struct referee *referee, int slot)
{
    if (slot != NOBODY && referee->state.yet_to_fire >> slot & 1) {
        referee->state.yet_to_fire &= ~(1u << slot);
        peers_state_changed(referee);
    }
}

void play_do(struct referee *referee, struct peer *peer, const struct message *message, int64_t now)
{
    struct record record;
    struct error error;
    enum fault fault = check_command(referee, peer->slot, message, &record, &error);

    if (fault == FAULT_NONE && record.kind == &shot_record)
        note_own_shot(referee, peer->slot);
    if (fault == FAULT_NONE && !apply(referee, &record, &error, now))
        fault = FAULT_REFUSED;
    if (fault != FAULT_NONE)
        peer_refuse(peer, message, fault, error.text);
}

/* An aim may always cross the end of its turn on the way, so a late one is no error. */
void play_aim(struct referee *referee, struct peer *peer, const struct message *message,
              int64_t now)
{
    if (!referee->started || message->turn != referee->game->match.turn ||
        !is_aiming(referee->game, peer->slot) || message->weapon >= referee->rules->weapon_count)
        return;
    referee->aim = *message;
    referee->aim.source = NULL;
    referee->aim_due = referee->aim_relayed + AIM_INTERVAL_MS;
    if (referee->aim_due < now)
        referee->aim_due = now;
}

static void relay_aim(struct referee *referee, int64_t now)
{
    for (int i = 0; i < referee->peer_count; i++)
        referee->peers[i]->needs_aim = referee->peers[i]->slot != referee->game->match.active;
    referee->aim_relayed = now;
    referee->aim_due = CLOCK_NEVER;
}

void play_hash(struct referee *referee, struct peer *peer, const struct message *message,
               int64_t now)
{
    size_t count = (size_t)message->count;

    if (message->match != referee->match || count == 0 || count > peer->sent)
        return;

    const struct record *record = &referee->game->records[count - 1];
    if (!message->rebuild && record->kind == &shot_record &&
        record->checksum == message->checksum && record->state == message->state) {
        peer->hashed = count;
        peer->rebuilding = false;
        return;
    }
    if (!rate_limit_spend(&peer->rebuilds, REBUILD_COST_MS, REBUILD_BURST_MS, now)) {
        peer_dismiss(referee, peer, FAULT_DESYNC, N_("out of step with the referee too often"),
                     now);
        return;
    }
    peer_refuse(peer, message, FAULT_DESYNC,
                N_("out of step with the referee: rebuilding the match"));
    referee->faults.resyncs++;
    peer->rebuilding = true;
    peer->sent = 0;
    peer->needs_match = peer->needs_clock = true;
}

void play_shown(struct referee *referee, struct peer *peer, const struct message *message,
                int64_t now)
{
    (void)referee, (void)now;
    if ((size_t)message->count <= peer->sent)
        peer->shown = (size_t)message->count;
}

void play_clocks(struct referee *referee, struct peer *peer, const struct message *message,
                 int64_t now)
{
    room_state_set_clocks(&referee->state, message);
    peers_state_changed(referee);
    if (referee->started) {
        restart_clock(referee, now);
        peers_news(referee, peer->slot, NEWS_CLOCKS, now);
    }
}

void play_pause(struct referee *referee, struct peer *peer, const struct message *message,
                int64_t now)
{
    if (!referee->started || referee->paused == message->paused)
        return;
    referee->paused = message->paused;
    stop_or_start_clock(referee, now);
    peers_news(referee, peer->slot, message->paused ? NEWS_PAUSED : NEWS_UNPAUSED, now);
}

/*
 * Until when the next turn waits for screens. Spectators count only where no player is left, and
 * nobody counts who has yet to simulate the shot before: they have stopped reading.
 */
static int64_t screens_due(const struct referee *referee)
{
    bool players = seats_players_here(referee) > 0;
    int64_t wait = 0;

    for (int i = 0; i < referee->peer_count; i++) {
        const struct peer *peer = referee->peers[i];

        if (peer->stage != PEER_MEMBER || (players && peer->slot == NOBODY) ||
            peer->shown >= referee->shot_count || peer->hashed < referee->earlier_shot_count)
            continue;
        if (peer->hashed >= referee->shot_count)
            return referee->shot_at + REFEREE_SHOW_TIME;
        wait = HASH_TIME_MS;
    }
    return referee->shot_at + wait;
}

/* Gives absent players' seats to the computer, and back. The computer spends none of their gold. */
static void update_absent_seats(struct referee *referee, int64_t now)
{
    const struct game *game = referee->game;

    for (int slot = 0; slot < game->header.seat_count; slot++) {
        const struct occupancy *occupancy = &referee->occupancy[slot];
        struct record change = {.kind = &seat_record, .slot = slot};

        if (*game->header.seats[slot].ai)
            continue;
        if (occupancy->stood_in && !*game->ai[slot]) {
            text_format(change.ai, sizeof change.ai, "%s", game_seats_stand_in(game));
            apply_own(referee, &change, now);
        } else if (occupancy->peer && *game->ai[slot] && !(game->match.resigned >> slot & 1)) {
            apply_own(referee, &change, now);
        }
        if (*game->ai[slot] && game_awaits(game, slot) && !referee->showing)
            apply_own(referee, &(struct record){.kind = &leave_record, .slot = slot}, now);
    }
}

static void time_out(struct referee *referee, int64_t now)
{
    const struct game *game = referee->game;
    const struct match *match = &game->match;

    if (match->phase == PHASE_SHOP) {
        for (int slot = 0; slot < game->header.seat_count; slot++)
            if (game_awaits(game, slot))
                apply_own(referee, &(struct record){.kind = &leave_record, .slot = slot}, now);
        return;
    }

    const struct player *player = &match->players[match->active];
    bool aimed = referee->aim.kind == MESSAGE_AIM;
    struct record shot = {
        .kind = &shot_record,
        .command.angle = aimed ? referee->aim.angle : player->angle,
        .command.power = aimed ? referee->aim.power : player->power,
        .command.weapon = PLAIN_SHELL,
    };
    peers_announce(referee, NEWS_OUT_OF_TIME, game->header.seats[match->active].name);
    apply_own(referee, &shot, now);
}

static int64_t advance(struct referee *referee, int64_t now)
{
    struct record record;

    if (referee->showing && now >= screens_due(referee)) {
        referee->showing = false;
        restart_clock(referee, now);
    }
    update_absent_seats(referee, now);
    if (referee->showing)
        return screens_due(referee);
    if (computers_due(referee->game)) {
        if (computers_tick(referee->computers, referee->game, &record))
            apply_own(referee, &record, now);
        return now;
    }
    if (now < referee->deadline)
        return referee->deadline;
    time_out(referee, now);
    return now;
}

int64_t play_tick(struct referee *referee, int64_t now)
{
    stop_or_start_clock(referee, now);
    if (now >= referee->aim_due)
        relay_aim(referee, now);
    if (referee->stopped_at != CLOCK_NEVER || referee->game->match.phase == PHASE_OVER)
        return referee->aim_due;
    return clock_sooner(advance(referee, now), referee->aim_due);
}
