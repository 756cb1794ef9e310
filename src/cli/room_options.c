#include "cli/room_options.h"

#include "base/text.h"
#include "room/visitor.h"
#include "screens/lobby.h"

#include <string.h>

static void finish_route(const struct args *args, struct route *route)
{
    const char *program = args_value(args, "remote-program");

    if (*route->host && visitor_current())
        cli_usage(args, "other hosts cannot be reached from this one");
    if (program && !*route->host)
        cli_usage(args, "--remote-program needs a host");
    if (program && (*program == '-' || strlen(program) >= sizeof route->program))
        cli_usage(args, "--remote-program takes a path, not '%.60s'", program);
    text_format(route->program, sizeof route->program, "%s", program ? program : "");
}

struct route room_options_route(const struct args *args, const char *host)
{
    struct route route = {0};
    struct error error;

    if (host && !route_read_host(&route, host, &error))
        cli_usage(args, "%s", error.text);
    finish_route(args, &route);
    return route;
}

struct app *room_options_app(const struct args *args, struct error *error)
{
    const struct visitor *visitor = visitor_current();
    struct app *app = app_new(args->utf8, error);

    if (app && visitor) {
        app->confined = true;
        app->idle_limit = visitor->idle * INT64_C(1000);
    }
    return app;
}

struct caller room_options_caller(const struct args *args, const struct app *app)
{
    const char *name = args_value(args, "name");
    bool named = name && name[strspn(name, " ")];

    return (struct caller){
        .name = named ? name : app->settings.name, .named = named, .asking = true};
}

int room_options_play(struct app *app, struct session *session)
{
    struct error error;

    if (session_wait(session)) {
        lobby_open(app, session, true);
        return app_run(app);
    }
    session_parting(session, &error);
    session_free(session);
    app_free(app);
    return cli_fail(&error);
}

int room_options_enter(const struct args *args, bool watch)
{
    struct route route = {0};
    char code[CODE_SIZE];
    struct error error;

    if (!route_read_room(&route, code, args->operands[0], &error))
        cli_usage(args, "%s", error.text);
    finish_route(args, &route);

    struct app *app = room_options_app(args, &error);
    if (!app)
        return cli_fail(&error);

    struct caller caller = room_options_caller(args, app);
    caller.watch = watch;
    return room_options_play(app, session_join(&route, code, &caller));
}
