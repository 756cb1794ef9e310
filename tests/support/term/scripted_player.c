#include "support/term/scripted_player.h"

#include "base/text.h"
#include "game/computers.h"
#include "support/sample.h"
#include "support/test.h"

#include <sys/stat.h>

enum { FAVOURITE = 1 }; /* the first in the shop; it buys one, and never fires it */

static off_t size_before_move;

static struct command best_shot(const struct match *match)
{
    static const int angles[] = {450, 650, 800, 1000, 1150, 1350};
    static struct turn turn;
    struct command best = {.angle = 700 + match->turn * 130 % 400, .power = 700};
    int most = 0;

    for (size_t i = 0; i < sizeof angles / sizeof *angles; i++) {
        for (int power = 150; power <= POWER_MAX; power += 15) {
            struct command command = {.angle = angles[i], .power = power};
            int harm[MAX_PLAYERS], worth = 0;

            turn_try(&turn, match, &command, harm);
            for (int slot = 0; slot < match->setup.player_count; slot++)
                worth += match_allied(match, slot, match->active) ? -harm[slot] : harm[slot];
            if (worth > most) {
                most = worth;
                best = command;
            }
        }
    }
    return best;
}

static bool has_bought(const struct game *game, int slot)
{
    for (size_t i = 0; i < game->record_count; i++)
        if (game->records[i].kind == &buy_record && game->records[i].slot == slot)
            return true;
    return false;
}

struct record scripted_player_record(const struct game *game)
{
    const struct match *match = &game->match;
    struct record record = {.kind = &shot_record, .slot = match->active};

    if (computers_due(game)) {
        struct computers *computers = computers_new();

        while (!computers_tick(computers, game, &record))
            continue;
        computers_free(computers);
    } else if (match->phase == PHASE_SHOP) {
        for (record.slot = 0; game->match.left_shop >> record.slot & 1;)
            record.slot++;
        record.kind = has_bought(game, record.slot) ? &leave_record : &buy_record;
        record.what = record.kind == &buy_record ? FAVOURITE : 0;
    } else {
        record.command = best_shot(match);
    }
    return record;
}

static struct game *play_unbroken(const struct game *recorded)
{
    struct error error;
    struct game *game = game_new(&recorded->header, &error);

    while (game->match.phase != PHASE_OVER) {
        struct record record = scripted_player_record(game);

        ck_assert_msg(game_apply(game, &record, &error), "%s", error.text);
    }
    return game;
}

/* What is awaited: some texts all on the screen, or else a longer file. */
struct cue {
    const char *path;
    char texts[3][NAME_SIZE + 16];
};

static off_t size_of(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? status.st_size : -1;
}

/* Purchases are written one by one, and the line that leaves the shop follows them unasked. */
static bool ends_in_a_purchase(const char *path)
{
    struct game *game = must_load(path);
    bool purchase = game->record_count && game->records[game->record_count - 1].kind == &buy_record;

    game_free(game);
    return purchase;
}

static bool is_cued(struct pty *pty, const void *context)
{
    const struct cue *cue = context;

    if (pty_shows(pty, "Enter go on")) {
        pty_press(pty, "Enter");
        pty_wait_gone(pty, "Enter go on");
    }
    if (pty_shows(pty, "> fast") && !pty_shows(pty, "▶▶")) {
        pty_press(pty, ">");
        pty_sync(pty);
    }
    if (cue->path)
        return size_of(cue->path) != size_before_move && !ends_in_a_purchase(cue->path);
    return pty_shows(pty, cue->texts[0]) && pty_shows(pty, cue->texts[1]) &&
           pty_shows(pty, cue->texts[2]);
}

void scripted_player_await(struct pty *pty, const char *path)
{
    pty_wait_until(pty, is_cued, &(struct cue){.path = path}, "the next record");
}

static void shop_by_keys(struct pty *pty, const struct game *game, const struct record *record)
{
    struct cue cue = {0};

    text_format(cue.texts[0], sizeof cue.texts[0], "Shop, before round %d", game->match.round + 1);
    text_format(cue.texts[1], sizeof cue.texts[1], " %s", game->header.seats[record->slot].name);
    pty_wait_until(pty, is_cued, &cue, cue.texts[1]);
    if (record->kind == &buy_record)
        pty_press(pty, "Home Enter");
    pty_press(pty, "Tab");
}

static void shoot_by_keys(struct pty *pty, const struct match *match, const struct command *shot)
{
    struct cue cue = {.texts = {[2] = "pin  "}};
    char keys[32];

    text_format(cue.texts[0], sizeof cue.texts[0], "Round %d/", match->round);
    text_format(cue.texts[1], sizeof cue.texts[1], "Turn %d/", match->round_turn + 1);
    pty_wait_until(pty, is_cued, &cue, cue.texts[1]);
    text_format(keys, sizeof keys, ":%d.%d %d\r", shot->angle / 10, shot->angle % 10, shot->power);
    pty_type(pty, keys);
}

bool scripted_player_move(struct pty *pty, const char *path)
{
    size_before_move = size_of(path);

    struct game *game = must_load(path);
    bool going = game->match.phase != PHASE_OVER;

    if (going && computers_due(game)) {
        scripted_player_await(pty, path);
    } else if (going) {
        struct record record = scripted_player_record(game);

        size_before_move = size_of(path); /* nothing more can come until this move */
        if (record.kind == &shot_record)
            shoot_by_keys(pty, &game->match, &record.command);
        else
            shop_by_keys(pty, game, &record);
    }
    game_free(game);
    return going;
}

void scripted_player_play_out(struct pty *pty, const char *path)
{
    while (scripted_player_move(pty, path))
        scripted_player_await(pty, path);
    pty_wait(pty, "inal standings"); /* the hint, or after a single round the title */
    pty_press(pty, "Enter");
    pty_wait(pty, "Final standings");
}

void assert_unbroken_course(const char *path)
{
    struct game *a = must_load(path), *b = play_unbroken(a);

    for (size_t i = 0; i < a->record_count && i < b->record_count; i++) {
        json_t *left = record_to_json(&a->records[i], a->rules);
        json_t *right = record_to_json(&b->records[i], b->rules);

        ck_assert_msg(json_equal(left, right), "record %zu is %s in one, and %s in the other", i,
                      json_dumps(left, 0), json_dumps(right, 0));
        json_decref(left);
        json_decref(right);
    }
    ck_assert_uint_eq(a->record_count, b->record_count);
    game_free(a);
    game_free(b);
}
