#include "screens/account.h"

#include "base/sheet.h"
#include "base/text.h"
#include "game/listing.h"
#include "os/calendar.h"
#include "sim/arith.h"
#include "view/land.h"
#include "view/print.h"
#include "view/story.h"

#include <inttypes.h>

enum { INDENT = 2, MAP_WIDTH = 72, MAP_HEIGHT = MAP_WIDTH * 9 / 32 + 1 };

static bool ahead(const struct match *match, int a, int b)
{
    int lead = match_team_score(match, a) - match_team_score(match, b);

    if (lead == 0 && !match_allied(match, a, b))
        return match->setup.teams[a] < match->setup.teams[b];
    return lead ? lead > 0 : match->players[a].score > match->players[b].score;
}

int account_place(const struct match *match, int slot)
{
    unsigned teams_ahead = 0;
    int place = 1;

    for (int other = 0; other < match->setup.player_count; other++) {
        unsigned team = 1u << match->setup.teams[other];

        if (match_team_score(match, other) > match_team_score(match, slot)) {
            place += !(teams_ahead & team);
            teams_ahead |= team;
        }
    }
    return place;
}

void account_gather(struct account *account, const struct game *game, const char *path)
{
    *account = (struct account){.game = game, .path = path};
    stats_gather(&account->stats, game);
    account->best_count = stats_best_shots(game, account->best, BEST_SHOTS);
    account->over = game->match.phase == PHASE_OVER;
    invocation_play(account->again, game);
    for (int slot = 0; slot < game->header.seat_count; slot++) {
        int place = slot;

        text_format(account->cast.names[slot], CAST_NAME_SIZE, "%s", game->header.seats[slot].name);
        for (; place > 0 && ahead(&game->match, slot, account->order[place - 1]); place--)
            account->order[place] = account->order[place - 1];
        account->order[place] = slot;
    }
}

static void print_heading(const struct account *account, FILE *out)
{
    const struct header *header = &account->game->header;
    const struct match *match = &account->game->match;
    char text[LISTING_SIZE], line[STORY_SIZE];
    time_t began;

    listing_players(text, header);
    fprintf(out, "Neodeol: %s%s%s\n", header->title, *header->title ? ": " : "", text);
    if (calendar_parse(header->date, &began)) {
        calendar_format(text, began);
        fprintf(out, "%s, ", text);
    }
    fprintf(out, "%s, seed %" PRIu32 ", %s rules, %d turn%s\n\n", header->map, header->map_seed,
            header->rules, match->turn, match->turn == 1 ? "" : "s");
    story_match(line, &account->cast, match);
    if (account->over)
        fprintf(out, "%s\n", line);
    else
        fprintf(out, "Unfinished, with %d of %d rounds played.\n", account->stats.rounds,
                header->rounds);
}

static void begin_table(struct sheet *sheet, FILE *out, const char *title, const char *columns)
{
    fprintf(out, "\n%s\n", title);
    sheet_add(sheet, "%s", columns);
    sheet_end_row(sheet);
}

static void print_standings(const struct account *account, FILE *out)
{
    const struct match *match = &account->game->match;
    struct sheet sheet = {0};

    begin_table(&sheet, out, "Standings", "#\tplayer\tscore\trounds won\tkills\tdeaths");
    for (int i = 0; i < match->setup.player_count; i++) {
        int slot = account->order[i];
        const struct player_stats *player = &account->stats.players[slot];
        const char *ai = account->game->header.seats[slot].ai;

        sheet_add(&sheet, "%d\t%s%s%s%s\t%d\t%d\t%d\t%d", account_place(match, slot),
                  account->cast.names[slot], *ai ? " (ai:" : "", ai, *ai ? ")" : "",
                  match->players[slot].score, player->rounds_won, player->kills, player->deaths);
        if (match_has_teams(match))
            sheet_add(&sheet, "team %c: %d", 'A' + match->setup.teams[slot],
                      match_team_score(match, slot));
        sheet_end_row(&sheet);
    }
    sheet_print(&sheet, out, INDENT, "rlrrrrl");
}

static void print_accuracy(const struct account *account, FILE *out)
{
    const struct rules *rules = account->game->rules;
    struct sheet sheet = {0};

    begin_table(&sheet, out, "Accuracy", "player\tshots\thits\taccuracy\tdeadliest weapon");
    for (int i = 0; i < account->game->header.seat_count; i++) {
        const struct player_stats *player = &account->stats.players[account->order[i]];
        int best = 0;

        for (int weapon = 1; weapon < rules->weapon_count; weapon++)
            if (player->weapons[weapon].damage > player->weapons[best].damage)
                best = weapon;
        sheet_add(&sheet, "%s\t%d\t%d\t%d%%", account->cast.names[account->order[i]], player->shots,
                  player->hits, (100 * player->hits + player->shots / 2) / max(player->shots, 1));
        if (player->hits > 0)
            sheet_add(&sheet, "%s (%d damage)", rules->weapons[best].ware.key,
                      player->weapons[best].damage);
        sheet_end_row(&sheet);
    }
    sheet_print(&sheet, out, INDENT, "lrrrl");
}

static void print_damage(const struct account *account, FILE *out)
{
    struct sheet sheet = {0};

    begin_table(&sheet, out, "Damage to opponents, by cause",
                "player\tblast\tfall\tburial\tstatus\ttotal\tto own side\ttaken");
    for (int i = 0; i < account->game->header.seat_count; i++) {
        const struct player_stats *player = &account->stats.players[account->order[i]];

        sheet_add(&sheet, "%s", account->cast.names[account->order[i]]);
        for (int cause = 0; cause < CAUSES; cause++)
            sheet_add(&sheet, "%d", player->dealt[cause]);
        sheet_add(&sheet, "%d\t%d\t%d", stats_total(player->dealt), player->own_goals,
                  stats_total(player->taken));
        sheet_end_row(&sheet);
    }
    sheet_print(&sheet, out, INDENT, "lrrrrrrr");
}

static void print_best(const struct account *account, FILE *out)
{
    char command[COMMAND_SIZE];
    struct sheet sheet = {0};

    if (account->best_count == 0) {
        fprintf(out, "\nBest shots\n  No shot has damaged an opponent.\n");
        return;
    }
    begin_table(&sheet, out, "Best shots",
                "turn\tplayer\tweapon\tangle\tpower\twind\tdamage\tby collapse\tkills");
    for (const struct note *note = account->best; note < account->best + account->best_count;
         note++) {
        const struct recap *recap = game_recap(account->game, note->turn);

        sheet_add(&sheet, "%d\t%s\t%s\t%.1f\t%d\t%+d\t%d\t%d\t%d", note->turn,
                  account->cast.names[note->slot], note->weapon, recap->command.angle / 10.0,
                  recap->command.power, recap->wind, note->damage, note->collapse, note->kills);
        sheet_end_row(&sheet);
    }
    sheet_print(&sheet, out, INDENT, "rllrrrrrr");
    invocation_replay(command, account->path, account->best[0].turn);
    fprintf(out, "\n  To watch the best: %s\n", command);
}

static void add_story_row(struct sheet *sheet, int turn, const char *line)
{
    sheet_add(sheet, "%d\t%s", turn, line);
    sheet_end_row(sheet);
}

static void print_story(const struct account *account, FILE *out)
{
    const struct game *game = account->game;
    char line[STORY_SIZE];
    struct sheet sheet = {0};

    for (int turn = 1; turn <= game->match.turn; turn++) {
        const struct recap *recap = game_recap(game, turn);

        for (int i = 0; i < recap->event_count; i++) {
            if (stats_event_highlight(&recap->events[i]) == HIGHLIGHT_NONE)
                continue;
            story_event(line, &account->cast, game->rules, recap->slot, &recap->events[i]);
            add_story_row(&sheet, turn, line);
        }
        if (recap->ending != ENDING_NONE) {
            story_round(line, &account->cast, &game->match, recap->round,
                        game_round_result(game, recap->round));
            add_story_row(&sheet, turn, line);
        }
    }
    if (sheet.count > 0)
        fprintf(out, "\nHow it went, by turn\n");
    sheet_print(&sheet, out, INDENT, "rl");
}

static void print_below_sky(FILE *out, struct canvas canvas)
{
    int blanks = 0;

    while (blanks < canvas.width * (canvas.height - 1) && canvas.cells[blanks].code == ' ')
        blanks++;
    canvas.cells = canvas_at(&canvas, 0, blanks / canvas.width);
    canvas.height -= blanks / canvas.width;
    print_canvas(out, &canvas);
}

/* In ASCII, where each material has a letter of its own, and which survives being pasted. */
static void print_ground(const struct account *account, FILE *out)
{
    const struct match *match = &account->game->match;
    struct canvas canvas = {0};
    char legend[LISTING_SIZE] = "";

    canvas_reset(&canvas, MAP_WIDTH, MAP_HEIGHT, &(struct style){.glyphs = GLYPHS_ASCII});
    struct lens lens = land_preview(&canvas, canvas_rect(&canvas), &match->ground);
    for (int slot = 0; match->round > 0 && slot < match->setup.player_count; slot++) {
        const struct player *player = &match->players[slot];
        struct dot dot = lens_dot(&lens, place_of(player->at));

        dot.y -= DOTS_DOWN / 2;
        canvas_put(&canvas, lens_column(&lens, dot), lens_row(&lens, dot), pen(INK_TEXT),
                   L'1' + slot);
        text_append(legend, sizeof legend, "  %d %s%s", slot + 1, account->cast.names[slot],
                    player->alive ? "" : " (wreck)");
    }
    fprintf(out, "\nThe %s\n", account->over ? "final ground" : "ground as it stands");
    print_below_sky(out, canvas);
    if (*legend)
        fprintf(out, "%s\n", legend);
    canvas_free(&canvas);
}

void account_print(const struct account *account, FILE *out)
{
    print_heading(account, out);
    print_standings(account, out);
    print_accuracy(account, out);
    print_damage(account, out);
    print_best(account, out);
    print_story(account, out);
    print_ground(account, out);
    fprintf(out, "\nTo play this map again%s\n  %s\n",
            account->game->header.mod ? ", with its rule file installed" : "", account->again);
}
