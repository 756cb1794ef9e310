/*
 * A file may extend several others, which may share bases. Each file becomes one layer however
 * often it is reached, and lies above all that it extends. Built-in files lie below mods, so that
 * no built-in file undoes a mod.
 *
 * The first file that extends nothing is the foundation. A later mod that was written for another
 * foundation brings only its own changes: its built-in bases are left out.
 */
#include "format/rules/layers.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/rules/carried.h"
#include "format/rules/metres.h"
#include "format/rules/parts.h"
#include "format/rules/rule_file.h"

#include <string.h>

static const char default_base[] = "standard";

struct layer {
    const struct builtin *builtin; /* NULL for a mod */
    json_t *file;                  /* in metres, and without "extends" or "carried" */
    uint32_t bases;                /* a bit for each layer that it extends, directly or not */
};

struct layers {
    struct layer list[RULE_FILE_MAX_FILES];
    int count;
    uint32_t left_out; /* a bit for each layer that belongs to another foundation than the first */
    struct problems *problems;
    struct problems *warnings; /* may be NULL */
};

static const char *name_of(const struct layer *layer)
{
    const char *name = json_string_value(json_object_get(layer->file, "name"));

    return layer->builtin ? layer->builtin->id : name ? name : "custom";
}

/* The format that a file declares, or 0 after a mistake that makes it unreadable. */
static int read_format(const json_t *file, struct problems *problems)
{
    struct members object = members_of(problems, file);

    if (!json_is_object(file)) {
        problems_add(problems, _("expected an object"));
        return 0;
    }

    int format = member_number(&object, "format", 1, INT32_MAX, 1);
    if (format <= RULE_FILE_FORMAT)
        return format;
    problems_add_at(problems, "format", _("needs a newer Neodeol; this one reads format %d"),
                    RULE_FILE_FORMAT);
    return 0;
}

/* Takes over `layer`, and returns its index or that of its equal. Returns -1 if there is no room.
 */
static int keep_layer(struct layers *layers, struct layer layer)
{
    int index = 0;

    while (index < layers->count && (layers->list[index].builtin != layer.builtin ||
                                     layers->list[index].bases != layer.bases ||
                                     !json_equal(layers->list[index].file, layer.file)))
        index++;
    if (index == layers->count && index < RULE_FILE_MAX_FILES) {
        layers->list[layers->count++] = layer;
        return index;
    }
    json_decref(layer.file);
    if (index < layers->count)
        return index;
    problems_add(layers->problems, _("more than the limit of %d files in one rule set"),
                 RULE_FILE_MAX_FILES);
    return -1;
}

static int add_file(struct layers *layers, const json_t *file, const struct builtin *builtin,
                    int depth);

static int add_builtin(struct layers *layers, const char *name, int depth)
{
    const struct builtin *builtin = builtin_find("rules", name);

    if (!builtin) {
        problems_add(layers->problems, _("\"%s\" is no built-in rule set"), name);
        return -1;
    }
    for (int i = 0; i < layers->count; i++)
        if (layers->list[i].builtin == builtin)
            return i;

    json_t *file = builtin_parse(builtin);
    int index = add_file(layers, file, builtin, depth + 1);
    json_decref(file);
    return index;
}

/*
 * Adds one `base` of a file at `depth`, and notes it in the file's `bases`. A NULL base is the
 * default one. `listed` says that the base is an element of a list.
 */
static bool add_base(struct layers *layers, const json_t *base, bool listed, int depth,
                     uint32_t *bases)
{
    int index = -1;

    if (!base || json_is_string(base))
        index = add_builtin(layers, base ? json_string_value(base) : default_base, depth);
    else if (!json_is_object(base))
        problems_add(layers->problems,
                     _("expected the name of a rule set, a path, a list of those, or null"));
    else if (depth == RULE_FILE_MAX_LAYERS)
        problems_add(layers->problems, _("more than the limit of %d mods that extend one another"),
                     depth);
    else
        index = add_file(layers, base, NULL, depth + 1);
    if (index < 0)
        return false;
    if (listed && layers->left_out >> index & 1 && *bases) {
        problems_add(layers->problems, _("%1$s cannot be added to %2$s; name it first"),
                     name_of(&layers->list[index]), name_of(&layers->list[0]));
        return false;
    }
    *bases |= 1u << index | layers->list[index].bases;
    return true;
}

static bool add_bases(struct layers *layers, const json_t *extends, int depth, uint32_t *bases)
{
    size_t mark = problems_enter_key(layers->problems, "extends"), count = json_array_size(extends);
    bool added =
        count > 0 || json_is_null(extends) || add_base(layers, extends, false, depth, bases);

    for (size_t i = 0; i < count && added; i++) {
        size_t inner = problems_enter_index(layers->problems, i);

        added = add_base(layers, json_array_get(extends, i), true, depth, bases);
        problems_leave(layers->problems, inner);
    }
    problems_leave(layers->problems, mark);
    return added;
}

/*
 * Adds the layers of a `file` and its bases; `depth` is 1 for the mod itself. Returns the index of
 * the file's own layer, or -1 after a mistake.
 */
static int add_file(struct layers *layers, const json_t *file, const struct builtin *builtin,
                    int depth)
{
    struct layer layer = {.builtin = builtin};
    int format = read_format(file, layers->problems);

    if (!format || !add_bases(layers, json_object_get(file, "extends"), depth, &layer.bases))
        return -1;
    /* Only the conversion to metres changes anything below the top of a layer. */
    layer.file = format < METRES_FORMAT ? json_deep_copy(file) : json_copy((json_t *)file);
    json_object_del(layer.file, "extends");
    json_object_del(layer.file, "carried");
    if (!builtin)
        carried_check(file, layers->problems);
    if (format < METRES_FORMAT)
        metres_from_old_format(layer.file, layers->problems);

    int index = keep_layer(layers, layer);
    if (index > 0 && !(layer.bases & 1) && (builtin || !layer.bases))
        layers->left_out |= 1u << index;
    return index;
}

/*
 * Objects merge, null removes, and anything else replaces: RFC 7386. With `strict`, a null that
 * removes nothing is a mistake.
 */
static void merge(json_t *whole, const json_t *patch, bool strict, struct problems *problems)
{
    const char *key;
    json_t *value;

    json_object_foreach ((json_t *)patch, key, value) {
        if (json_is_null(value)) {
            if (json_object_del(whole, key) != 0 && strict)
                problems_add_at(problems, key,
                                _("null removes what is inherited, and this is not"));
        } else if (json_is_object(value)) {
            size_t mark = problems_enter_key(problems, key);

            if (!json_is_object(json_object_get(whole, key)))
                json_object_set_new(whole, key, json_object());
            merge(json_object_get(whole, key), value, strict, problems);
            problems_leave(problems, mark);
        } else {
            json_object_set(whole, key, value);
        }
    }
}

/* Whether a layer has the entry `key` of `table`, and none of its bases has. */
static bool defines(const struct layers *layers, const struct layer *layer, const char *table,
                    const char *key)
{
    for (int i = 0; i < layers->count; i++)
        if (layer->bases >> i & 1 &&
            json_object_get(json_object_get(layers->list[i].file, table), key))
            return false;
    return json_is_object(json_object_get(json_object_get(layer->file, table), key));
}

/* Two layers, neither of which extends the other. */
struct clash {
    const struct layer *lower, *upper;
};

/* Warns of each value that both `lower` and `upper`, which are at the current path, give. */
static void warn_of_values(struct problems *warnings, struct clash clash, const json_t *lower,
                           const json_t *upper)
{
    const char *key;
    json_t *value;

    if (!json_is_object(lower) || !json_is_object(upper)) {
        if (lower && !json_equal(lower, upper))
            problems_add(warnings, _("both %1$s and %2$s change this, and %2$s prevails"),
                         name_of(clash.lower), name_of(clash.upper));
        return;
    }
    json_object_foreach ((json_t *)upper, key, value) {
        size_t mark = problems_enter_key(warnings, key);

        warn_of_values(warnings, clash, json_object_get(lower, key), value);
        problems_leave(warnings, mark);
    }
}

/* An entry that two layers each define is taken out of `whole`, so that the two do not blend. */
static void settle_table(const struct layers *layers, struct clash clash, const char *table,
                         json_t *whole)
{
    struct problems *warnings = layers->warnings;
    const char *key;
    json_t *upper;

    json_object_foreach (json_object_get(clash.upper->file, table), key, upper) {
        const json_t *lower = json_object_get(json_object_get(clash.lower->file, table), key);
        bool twice = lower && defines(layers, clash.lower, table, key) &&
                     defines(layers, clash.upper, table, key);

        if (twice)
            json_object_del(json_object_get(whole, table), key);
        if (!warnings || !lower || json_equal(lower, upper))
            continue;

        size_t mark = problems_enter_key(warnings, key);
        if (twice)
            problems_add(warnings, _("both %1$s and %2$s define this, and %2$s prevails"),
                         name_of(clash.lower), name_of(clash.upper));
        else if (!clash.lower->builtin || clash.upper->builtin)
            warn_of_values(warnings, clash, lower, upper);
        problems_leave(warnings, mark);
    }
}

static void settle_clash(const struct layers *layers, struct clash clash, json_t *whole)
{
    struct problems *warnings = layers->warnings;
    const char *key;
    json_t *value;

    json_object_foreach (clash.upper->file, key, value) {
        size_t mark = warnings ? problems_enter_key(warnings, key) : 0;

        if (rule_names_table(key))
            settle_table(layers, clash, key, whole);
        else if (warnings && rule_affects_play(key) && !clash.lower->builtin)
            warn_of_values(warnings, clash, json_object_get(clash.lower->file, key), value);
        if (warnings)
            problems_leave(warnings, mark);
    }
}

/* Lays the layer `index` over `merged`. `laid` has a bit for each layer that is there already. */
static void lay(const struct layers *layers, int index, uint32_t laid, struct merged_rules *merged)
{
    const struct layer *layer = &layers->list[index];

    for (int i = 0; i < layers->count; i++)
        if ((laid & ~layer->bases) >> i & 1)
            settle_clash(layers, (struct clash){&layers->list[i], layer}, merged->whole);
    if (layers->warnings && !(layer->bases & 1) && index > 0)
        problems_add_at(layers->warnings, "extends",
                        _("%1$s was written for other rules than %2$s"), name_of(layer),
                        name_of(&layers->list[0]));
    json_object_del(merged->whole, "name");
    json_object_del(merged->whole, "blurb");
    merge(merged->whole, layer->file, index == layers->count - 1, layers->problems);
    merged->fingerprint = rule_fingerprint(merged->fingerprint, layer->file, merged->whole);
    merged->format =
        max(merged->format, (int)json_integer_value(json_object_get(layer->file, "format")));
}

struct merged_rules layers_merge(const json_t *mod, struct problems *problems,
                                 struct problems *warnings)
{
    struct layers layers = {.problems = problems, .warnings = warnings};
    struct merged_rules merged = {NULL, FINGERPRINT_BASIS, 1};
    uint32_t laid = 0;

    if (add_file(&layers, mod, NULL, 1) >= 0)
        merged.whole = json_object();
    for (int mods = 0; mods <= 1 && merged.whole; mods++) {
        for (int i = 0; i < layers.count; i++) {
            if ((layers.list[i].builtin == NULL) != mods || layers.left_out >> i & 1)
                continue;
            lay(&layers, i, laid, &merged);
            laid |= 1u << i;
        }
    }
    for (int i = 0; i < layers.count; i++)
        json_decref(layers.list[i].file);
    return merged;
}
