#include "host/rows.h"

const char *row_text(const json_t *row, const char *key)
{
    const char *text = json_string_value(json_object_get(row, key));

    return text ? text : "";
}

int row_number(const json_t *row, const char *key)
{
    return (int)json_integer_value(json_object_get(row, key));
}

double row_real(const json_t *row, const char *key)
{
    return json_number_value(json_object_get(row, key));
}

bool row_flag(const json_t *row, const char *key)
{
    return json_is_true(json_object_get(row, key));
}

json_t *rows_with_flag(json_t *rows, const char *key)
{
    json_t *row;
    size_t i;

    json_array_foreach (rows, i, row)
        json_object_set_new(row, key, json_boolean(row_number(row, key)));
    return rows;
}

json_t *rows_first(json_t *rows)
{
    json_t *first = json_incref(json_array_get(rows, 0));

    json_decref(rows);
    return first;
}
