#include "host/last_gate.h"

#include "base/text.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

static json_t *load(char path[PATH_SIZE])
{
    struct error ignored;

    *path = '\0';
    return dirs_path(path, DIR_STATE, "gate.json", &ignored) ? json_load_file(path, 0, NULL) : NULL;
}

void last_gate_keep(const struct visitor *options)
{
    char path[PATH_SIZE];
    struct error ignored;
    json_t *kept = load(path),
           *json = json_pack("{ss si ss ss}", "address", options->address, "port", options->port,
                             "log", options->log, "onEvent", options->on_event);
    char *text = json_equal(json, kept) ? NULL : json_dumps(json, JSON_COMPACT);

    if (text && *path)
        file_replace(path, text, strlen(text), &ignored);
    free(text);
    json_decref(json);
    json_decref(kept);
}

const struct visitor *last_gate_options(void)
{
    static struct visitor options;
    const char *address = "", *log = "", *on_event = "";
    char path[PATH_SIZE];

    if (visitor_current())
        return visitor_current();

    json_t *kept = load(path);
    options.port = 0;
    json_unpack(kept, "{ss si ss ss}", "address", &address, "port", &options.port, "log", &log,
                "onEvent", &on_event);
    text_format(options.address, sizeof options.address, "%s", address);
    text_format(options.log, sizeof options.log, "%s", log);
    text_format(options.on_event, sizeof options.on_event, "%s", on_event);
    json_decref(kept);
    return &options;
}
