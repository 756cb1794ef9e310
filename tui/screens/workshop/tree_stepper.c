#include "screens/workshop/tree_stepper.h"

#include "ai/blackboard.h"
#include "ai/leaf.h"
#include "ai/plans.h"
#include "app/menu.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "format/translations.h"
#include "game/content.h"
#include "panels/map_preview.h"
#include "screens/workshop/tree_rows.h"
#include "sim/tanks/promotion.h"
#include "workshop/sparring.h"

enum { OWN = 0 };

struct stepper_screen {
    struct screen screen;
    const struct tree_outline *outline;
    struct game *game;
    struct runner *runner;
    enum section section;
    int first_row, root; /* of the section's tree, in the outline and among the nodes */
    struct menu menu;
    struct match placed; /* the coming round, for the picture of a shop */
};

static const struct call *call_of(const struct stepper_screen *self, int index)
{
    return runner_call(self->runner, self->root + index);
}

static void begin_decision(struct stepper_screen *self)
{
    const struct match *match = &self->game->match;
    const struct tree *tree = game_tree(self->game, OWN);

    self->section = match->phase == PHASE_SHOP  ? SECTION_SHOP
                    : promotion_due(match, OWN) ? SECTION_PROMOTION
                                                : SECTION_TURN;
    self->root = self->section == SECTION_SHOP   ? tree->shop_root
                 : self->section == SECTION_TURN ? tree->turn_root
                                                 : tree->promotion_root;
    for (int row = 0; row < self->outline->count; row++)
        if (self->outline->rows[row].section == self->section &&
            self->outline->rows[row].depth == 1)
            self->first_row = row;
    self->menu = (struct menu){
        .count = self->root == NO_NODE ? 0 : tree->nodes[self->root].end - self->root};
    self->placed = *match;
    if (match->phase == PHASE_SHOP)
        match_begin_round(&self->placed);
    runner_begin(self->runner, tree, match, OWN);
}

static bool is_wanted(const struct game *game, bool shopping)
{
    const struct match *match = &game->match;

    return match->phase == PHASE_OVER ||
           (match->phase == PHASE_ROUND ? match->active == OWN
                                        : shopping && game_awaits(game, OWN));
}

/* Lets both sides play until the next decision to watch. Returns false if the match ends first. */
static bool play_on(struct stepper_screen *self, bool shopping)
{
    struct computers *computers = computers_new();
    struct record record;
    struct error error;

    while (!is_wanted(self->game, shopping))
        if (computers_tick(computers, self->game, &record))
            game_apply(self->game, &record, &error);
    computers_free(computers);
    if (self->game->match.phase != PHASE_OVER)
        begin_decision(self);
    return self->game->match.phase != PHASE_OVER;
}

static void step(struct stepper_screen *self)
{
    const struct blackboard *blackboard = runner_blackboard(self->runner);
    struct record record = blackboard->decision;
    struct error error;

    if (!blackboard->decided) {
        runner_step(self->runner);
        for (int i = 0; i < self->menu.count; i++)
            if (call_of(self, i)->node->leaf && call_of(self, i)->status != UNASKED)
                self->menu.cursor = i;
    } else if (!game_apply(self->game, &record, &error) || !play_on(self, true)) {
        app_notify(self->screen.app, _("The match is over."));
        app_pop(&self->screen);
    }
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct stepper_screen *self = (struct stepper_screen *)screen;
    enum menu_result result = menu_key(&self->menu, key, action);

    if (result == MENU_BACK)
        app_pop(screen);
    else if (action == ACTION_CHOOSE || action == ACTION_STEP_TREE)
        step(self);
}

static void draw_entry(void *context, struct canvas *canvas, struct rect place, int index)
{
    static const enum ink inks[] = {[UNASKED] = INK_DIM,
                                    [FAILED] = INK_BAD,
                                    [SUCCEEDED] = INK_GOOD,
                                    [RUNNING] = INK_ACCENT,
                                    [BUSY] = INK_ACCENT};
    const char *const words[] = {[UNASKED] = "",
                                 [FAILED] = _("failed"),
                                 [SUCCEEDED] = _("succeeded"),
                                 [RUNNING] = _("running"),
                                 [BUSY] = _("running")};
    const struct stepper_screen *self = context;
    enum node_status status = call_of(self, index)->status;
    int end =
        canvas_right(canvas, place.x + place.width, place.y, pen(inks[status]), words[status]);

    place.width = end - place.x - 1;
    tree_rows_draw(canvas, place, &self->outline->rows[self->first_row + index], inks[status]);
}

static void describe_decision(const struct stepper_screen *self, char *text, size_t size)
{
    const struct record *decision = &runner_blackboard(self->runner)->decision;
    const struct rules *rules = self->game->rules;
    const struct command *shot = &decision->command;

    if (decision->kind == &shot_record)
        text_append(text, size, _("It fires: %1$s, %2$d°, power %3$d."),
                    D_(rules->weapons[shot->weapon].shop_item.title), shot->angle / 10,
                    shot->power);
    else if (decision->kind == &buy_record)
        text_append(text, size, _("It buys: %s."),
                    D_(rules_shop_item(rules, decision->what)->title));
    else if (decision->kind == &promote_record)
        text_append(text, size, _("It takes: %s."), D_(rules->upgrades[decision->what].title));
    else
        text_append(text, size, _("It leaves the shop."));
}

static void describe_blackboard(const struct stepper_screen *self, char *text, size_t size)
{
    const struct blackboard *blackboard = runner_blackboard(self->runner);
    const struct plan *best = plans_best(blackboard);
    const struct rules *rules = self->game->rules;

    if (self->section == SECTION_SHOP) {
        text_format(text, size, _("gold: %1$d\nsavings: %2$d\n"),
                    self->game->match.players[OWN].gold, blackboard->savings);
        return;
    }
    text_format(text, size, _("target: %s\nweapons:"),
                translations_seat(&self->game->header.seats[blackboard->target]).text);
    for (int i = 0; i < rules->weapon_count; i++)
        if (blackboard->weapons.has[i])
            text_append(text, size, " %s", D_(rules->weapons[i].shop_item.key));
    text_append(text, size, _("\ndrive: %1$d  jumps: %2$d  plans: %3$d\n"), blackboard->move.drive,
                blackboard->move.jump_count, blackboard->plan_count);
    if (best)
        text_append(text, size, _("best: %1$s %2$d° %3$d\nharm: %4$d  risk: %5$d  kill: %6$d%%\n"),
                    D_(rules->weapons[best->command.weapon].shop_item.key),
                    best->command.angle / 10, best->command.power, in_hp(best->harm),
                    in_hp(best->risk), best->kill);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    struct stepper_screen *self = (struct stepper_screen *)screen;
    bool decided = runner_blackboard(self->runner)->decided;
    const struct hint hints[] = {
        {ACTION_STEP_TREE, ACTION_NONE, decided ? N_("next decision") : N_("step")},
        {ACTION_BACK, ACTION_NONE, N_("back")}};
    struct rect room =
        canvas_panel(canvas, canvas->width, canvas->height, _("One decision, step by step"));
    int split = room.width / 2;
    struct rect field = {room.x + split + 2, room.y, room.width - split - 2,
                         (room.width - split) * 9 / 32};
    struct rect board = {field.x, field.y + field.height, field.width, room.height - field.height};
    char text[1024];

    (void)now;
    menu_draw(&self->menu, canvas, (struct rect){room.x, room.y, split, room.height - 4},
              draw_entry, self);
    if (self->menu.count > 0)
        prose_draw(canvas, (struct rect){room.x, room.y + room.height - 3, split, 2}, pen(INK_DIM),
                   call_of(self, self->menu.cursor)->note, 0);
    map_preview_draw(canvas, field, &self->placed, NULL);
    canvas_frame(canvas, board, pen(INK_FAINT), _("Blackboard"));
    describe_blackboard(self, text, sizeof text);
    if (decided)
        describe_decision(self, text, sizeof text);
    prose_draw(canvas, (struct rect){board.x + 2, board.y + 1, board.width - 4, board.height - 2},
               pen(INK_TEXT), text, 0);
    hints_draw(screen->app, canvas, (struct rect){room.x, room.y + room.height - 1, split, 1},
               hints, COUNT_OF(hints));
}

static void close_stepper(struct screen *screen)
{
    runner_free(((struct stepper_screen *)screen)->runner);
    game_free(((struct stepper_screen *)screen)->game);
}

void tree_stepper_open(struct app *app, const struct seat *seat, const struct tree_outline *outline,
                       bool shopping, uint32_t seed)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = close_stepper};
    struct seat rival = {0};
    struct header header;
    struct error error;

    content_builtin_opponent(&rival, "3");
    sparring_header(&header, seat, &rival);
    header.map_seed = seed;
    struct game *game = game_new(&header, &error);

    header_free(&header);
    if (!game) {
        app_notify(app, "%s", error.text);
        return;
    }
    struct stepper_screen *self = app_push(app, &ops, sizeof *self);

    self->screen.keymaps = KEYMAP_MENU | KEYMAP_TREE_EDITOR;
    self->screen.help = N_(
        "Each step runs one condition or action. The blackboard is what the nodes share. After a "
        "decision the match goes on, to the next one.");
    self->outline = outline;
    self->game = game;
    self->runner = runner_new();
    play_on(self, shopping);
}
