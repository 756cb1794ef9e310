/* Prints the texts of the built-in data, marked for xgettext. Some titles are in no file. */
#include "ai/tree.h"
#include "base/memory.h"
#include "format/builtin.h"
#include "format/map/structure_file.h"
#include "format/mode_format.h"
#include "format/opponent.h"
#include "format/rules/rule_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void list(const char *text)
{
    if (!text || !*text)
        return;

    json_t *quoted = json_string(text);
    fputs("/* xgettext:no-c-format */\nN_(", stdout);
    json_dumpf(quoted, stdout, JSON_ENCODE_ANY);
    puts(");");
    json_decref(quoted);
}

static void list_kit(const struct kit *kit)
{
    list(kit->title);
    list(kit->blurb);
    list(kit->weapon.shop_item.title);
    list(kit->weapon.shop_item.blurb);
}

static void list_rules(const struct builtin *file)
{
    struct rules *rules = rule_file_builtin(file->id);

    list(file->name);
    list(rules->blurb);
    for (int i = 0; i < rules_shop_item_count(rules); i++) {
        list(rules_shop_item(rules, i)->title);
        list(rules_shop_item(rules, i)->blurb);
    }
    LIST_EACH(rules->weapons, rules->weapon_count, shop_item.key); /* as reports name them */
    LIST_EACH(rules->statuses, rules->status_count, title);
    LIST_EACH(rules->skills, rules->skill_count, title);
    LIST_EACH(rules->skills, rules->skill_count, blurb);
    for (int i = 0; i < rules->class_count; i++)
        list_kit(&rules->classes[i].kit);
    for (int i = 0; i < rules->upgrade_count; i++)
        list_kit(&rules->upgrades[i]);
    for (int i = 0; i < rules->object_count; i++)
        list_kit(&rules->objects[i].kit);
    for (int i = 0; mode_table[i]; i++)
        if (mode_format(mode_table[i])->list_texts)
            mode_table[i]->format->list_texts(rules->of_modes[i], list);
    free(rules);
}

/* The map editor calls a structure by its key. */
static void list_structures(void)
{
    struct structures *structures = xcalloc(1, sizeof *structures);

    structures_read_builtin(structures);
    for (int i = 0; i < structures->count; i++)
        list(structures->all[i].key);
    free(structures);
}

static void list_opponent(const struct builtin *file)
{
    struct tree *tree = opponent_builtin(file->id);

    list(opponent_title(tree));
    list(opponent_blurb(tree));
    for (int occasion = 0; occasion < OCCASIONS; occasion++)
        for (int i = 0; i < tree->line_counts[occasion]; i++)
            list(tree->lines[occasion][i]);
    opponent_free(tree);
}

static void list_map(const struct builtin *file)
{
    json_t *json = builtin_parse(file), *point;
    size_t i;

    list(file->name);
    list(json_string_value(json_object_get(json, "title")));
    list(json_string_value(json_object_get(json, "blurb")));
    json_array_foreach (json_object_get(json, "points"), i, point)
        list(json_string_value(json_object_get(point, "name")));
    json_decref(json);
}

/* The C library has translations only for locales that are installed. */
static void list_causes(void)
{
    static const int causes[] = {ENOENT, EACCES, EEXIST, EISDIR, ENOTDIR, ENOSPC, EROFS};

    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++)
        list(strerror(causes[i]));
}

int main(void)
{
    list_causes();
    list_structures();
    /* Saved games show the texts of every edition. */
    for (const struct builtin *file = builtin_files; file->name; file++)
        if (strcmp(file->folder, "rules") == 0)
            list_rules(file);
    for (int i = 0; builtin_at("ai", i); i++)
        list_opponent(builtin_at("ai", i));
    for (int i = 0; builtin_at("maps", i); i++)
        list_map(builtin_at("maps", i));
    for (const struct builtin *file = builtin_files; file->name; file++)
        if (strcmp(file->folder, "puzzles") == 0)
            list_map(file); /* every edition, since the list keeps those that a user has tried */
    for (int i = 0; landscape_at(i); i++)
        list(landscape_at(i)->name);
    for (int i = 0; mode_table[i]; i++)
        if (mode_table[i]->competitive && mode_table[i] != mode_usual())
            list(mode_table[i]->name); /* as the list of rooms shows it */
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
