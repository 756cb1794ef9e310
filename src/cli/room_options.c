#include "cli/room_options.h"

#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/news.h"
#include "host/broadcast.h"
#include "host/identity/members.h"
#include "host/visitor.h"
#include "screens/menus/help.h"
#include "screens/room/lobby.h"

#include <string.h>

static void finish_target(const struct args *args, struct ssh_target *target)
{
    const char *program = args_value(args, "remote-program");

    if (*target->host && visitor_current())
        cli_usage(args, _("other hosts cannot be reached from this one"));
    if (program && !*target->host)
        cli_usage(args, _("--remote-program needs a host"));
    if (program && (*program == '-' || strlen(program) >= sizeof target->program))
        cli_usage(args, _("--remote-program takes a path, not '%.60s'"), program);
    text_format(target->program, sizeof target->program, "%s", program ? program : "");
}

struct ssh_target room_options_target(const struct args *args, const char *host)
{
    struct ssh_target target = {0};
    struct error error;

    if (host && !ssh_target_read_host(&target, host, &error))
        cli_usage(args, "%s", error.text);
    finish_target(args, &target);
    return target;
}

static bool claim_name(const char *name, struct error *error)
{
    return members_name(visitor_current()->id, name, error);
}

static void show_broadcast(struct app *app)
{
    const char *line = broadcast_take();

    if (line) {
        app_notify(app, _(news_sentence(NEWS_BROADCAST)), line);
        app_bell(app);
    }
}

struct app *room_options_app(const struct args *args, struct error *error)
{
    const struct visitor *visitor = visitor_current();
    struct app *app = app_new(args->utf8, help_toggle, error);

    if (app && visitor) {
        app->confined = true;
        app->idle_limit = visitor->idle * INT64_C(1000);
    }
    if (app && visitor_is_hosted()) {
        members_vet_name(visitor->id, app->settings.name);
        app->claim_name = claim_name;
        app->woken = show_broadcast;
        broadcast_listen();
    }
    return app;
}

struct join_options room_options_joining(const struct args *args, const struct app *app)
{
    const char *name = args_value(args, "name");
    bool named = name && *text_fold(name).text;

    return (struct join_options){
        .name = named ? name : app->settings.name, .named = named, .interactive = true};
}

bool room_options_bot(const struct args *args, struct bot_options *bot, struct error *error)
{
    *bot = bot_options_read(args);
    bot->commands[0] = bot_options_command(args, 0);
    if (bot_options_command(args, 1))
        cli_usage(args, _("in a room you have one seat, and so one --bot"));
    return bot_options_open_log(bot, error);
}

int room_options_play(struct app *app, struct session *session)
{
    struct error error;

    if (session_wait(session)) {
        lobby_open(app, session, true);
        return app_run(app);
    }
    session_outcome(session, &error);
    session_free(session);
    app_free(app);
    return cli_fail(&error);
}

int room_options_enter(const struct args *args, bool watch)
{
    struct ssh_target target = {0};
    char code[CODE_SIZE];
    struct error error;

    if (!ssh_target_read_room(&target, code, args->operands[0], &error))
        cli_usage(args, "%s", error.text);
    finish_target(args, &target);

    struct bot_options bot;
    struct app *app = room_options_bot(args, &bot, &error) ? room_options_app(args, &error) : NULL;
    if (!app)
        return cli_fail(&error);

    struct join_options joining = room_options_joining(args, app);
    joining.watch = watch;
    joining.bot = &bot;
    return room_options_play(app, session_join(&target, code, &joining));
}
