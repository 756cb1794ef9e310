/* Reading JSON and comparing it. Whatever goes wrong fails the test. */
#ifndef SUPPORT_JSON_COMPARE_H
#define SUPPORT_JSON_COMPARE_H

#include <jansson.h>

json_t *parse_json(const char *text, size_t size);

/* JSON Lines as an array. A last line that has no newline yet is left out. */
json_t *parse_json_lines(const char *text, size_t size);

/* A file of JSON Lines, plain or gzipped, as an array. */
json_t *read_json_lines(const char *path);

/*
 * Fails the test unless `now` equals `then`, except that objects may have gained members at any
 * depth.
 */
void assert_json_includes(json_t *now, json_t *then, const char *place);

#endif
