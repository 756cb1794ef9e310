/* The operator's log. */
#ifndef HOST_LOG_H
#define HOST_LOG_H

#include "base/error.h"

#include <jansson.h>

/*
 * Adds a line, if the gate keeps a log: the time, the event, and the details as JSON in ASCII, so
 * that no text of a visitor's can be anything else. Takes the details, which are an object.
 */
void log_event(const char *event, json_t *details);
/*
 * Logs what the operator did, and why it failed unless `failure` is NULL. If the gate keeps no log,
 * the line goes where that of `--log` usually is.
 */
void log_operator(const char *command, const char *failure);
/* Logs a visit or a refusal, with this visitor's key and one text, such as what they asked for. */
void log_visitor(const char *event, const char *key, const char *text);

/* Whether `path` is a file that holds something other than a log, and so must not be added to. */
bool log_is_other_file(const char *path);

/* Rewrites a log: `edit` may change each line's details, or return false to drop the line. */
typedef bool log_editor(void *context, json_t *details);
bool log_rewrite(const char *path, log_editor *edit, void *context, struct error *error);

#endif
