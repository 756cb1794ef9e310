/* The operator's log. */
#ifndef HOST_LOG_H
#define HOST_LOG_H

#include <jansson.h>

/*
 * Adds a line, if the gate keeps a log: the time, the event, and the details as JSON in ASCII, so
 * that no text of a visitor's can be anything else. Takes the details, which are an object.
 */
void log_event(const char *event, json_t *details);
/* A visit or a refusal, with this visitor's key and one text, such as what they asked for. */
void log_visitor(const char *event, const char *key, const char *text);

#endif
