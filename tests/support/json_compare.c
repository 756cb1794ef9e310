#include "support/json_compare.h"

#include "base/arith.h"
#include "base/text.h"
#include "library/reader.h"
#include "support/test.h"

#include <string.h>

enum { PLACE_SIZE = 256 };

json_t *parse_json(const char *text, size_t size)
{
    json_error_t error;
    json_t *value = json_loadb(text, size, 0, &error);

    ck_assert_msg(value, "%s, in:\n%.*s", error.text, min((int)size, 1000), text);
    return value;
}

json_t *parse_json_lines(const char *text, size_t size)
{
    json_t *lines = json_array();
    const char *end = text + size;

    for (const char *stop; (stop = memchr(text, '\n', (size_t)(end - text))); text = stop + 1)
        json_array_append_new(lines, parse_json(text, (size_t)(stop - text)));
    return lines;
}

json_t *read_json_lines(const char *path)
{
    struct reader reader;
    struct error error;

    ck_assert_msg(reader_open(&reader, path, &error), "%s", error.text);

    json_t *lines = parse_json_lines(reader.text, reader.size);
    reader_close(&reader);
    return lines;
}

void assert_json_includes(json_t *now, json_t *then, const char *place)
{
    char inner[PLACE_SIZE];
    const char *key;
    json_t *value;
    size_t index;

    ck_assert_msg(now, "%s is missing", place);
    if (json_is_object(then) && json_is_object(now)) {
        json_object_foreach (then, key, value) {
            text_format(inner, sizeof inner, "%s.%s", place, key);
            assert_json_includes(json_object_get(now, key), value, inner);
        }
    } else if (json_is_array(then) && json_is_array(now)) {
        ck_assert_msg(json_array_size(now) == json_array_size(then), "%s has %zu elements, not %zu",
                      place, json_array_size(now), json_array_size(then));
        json_array_foreach (then, index, value) {
            text_format(inner, sizeof inner, "%s[%zu]", place, index);
            assert_json_includes(json_array_get(now, index), value, inner);
        }
    } else if (!json_equal(now, then)) {
        ck_abort_msg("%s is %.500s, not %.500s", place, json_dumps(now, JSON_ENCODE_ANY),
                     json_dumps(then, JSON_ENCODE_ANY));
    }
}
