#include "format/json_layout.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 100, INDENT = 2 };

static void print(FILE *out, const json_t *json, int indent, int column)
{
    size_t length = json_dumpb(json, NULL, 0, JSON_ENCODE_ANY), index = 0;
    bool is_object = json_is_object(json);
    /* Lines of text are kept one above the other, as art needs. */
    bool is_art = json_array_size(json) > 3 && json_is_string(json_array_get(json, 0));
    size_t count = is_object ? json_object_size(json) : json_array_size(json);

    if (count == 0 || (indent > 0 && !is_art && (size_t)column + length < COLUMNS)) {
        json_dumpf(json, out, JSON_ENCODE_ANY);
        return;
    }
    fputs(is_object ? "{\n" : "[\n", out);
    for (void *member = json_object_iter((json_t *)json); index < count;
         member = json_object_iter_next((json_t *)json, member)) {
        int used = fprintf(out, "%*s", indent + INDENT, "");

        if (is_object) {
            json_t *key = json_string(json_object_iter_key(member));

            json_dumpf(key, out, JSON_ENCODE_ANY);
            used += (int)json_string_length(key) + 2 + fprintf(out, ": ");
            json_decref(key);
        }
        print(out, is_object ? json_object_iter_value(member) : json_array_get(json, index),
              indent + INDENT, used);
        fputs(++index < count ? ",\n" : "\n", out);
    }
    fprintf(out, "%*s%c", indent, "", is_object ? '}' : ']');
}

char *json_layout(const json_t *json)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    if (!out)
        abort();
    print(out, json, 0, 0);
    fputc('\n', out);
    fclose(out);
    return text;
}
