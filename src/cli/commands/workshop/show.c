#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "cli/commands/commands.h"
#include "format/builtin.h"
#include "game/content.h"
#include "landscape/landscape.h"
#include "workshop/catalogue.h"
#include "workshop/pack_listing.h"

#include <stdlib.h>

static void add_row(struct text_table *table, const char *prefix, const char *name,
                    const char *blurb)
{
    text_table_add(table, "%s%s\t%s", prefix, name, blurb ? D_(blurb) : "");
    text_table_end_row(table);
}

static void list_folder(struct text_table *table, const char *folder, const char *prefix)
{
    for (int i = 0; builtin_at(folder, i); i++) {
        json_t *json = builtin_parse(builtin_at(folder, i));
        const json_t *blurb =
            json_object_get(json, json_object_get(json, "puzzle") ? "title" : "blurb");

        add_row(table, prefix, builtin_at(folder, i)->name, json_string_value(blurb));
        json_decref(json);
    }
    text_table_print(table, stdout, 2, "ll");
    *table = (struct text_table){0};
}

static void print_key(const char *key, int *column)
{
    enum { INDENT = 13, COLUMNS = 79 };

    if (*column + 1 + text_width(key) > COLUMNS)
        *column = printf("\n%*s", INDENT, "") - 1;
    *column += printf(" %s", key);
}

static void list_keys(bool classes)
{
    for (int i = 0; builtin_at("rules", i); i++) {
        const struct rules *rules = content_builtin_set(builtin_at("rules", i)->id);
        int count = classes ? rules->class_count : rules_shop_item_count(rules), column = 0;

        for (int key = 0; key < count; key++) {
            if (key == 0)
                column = printf("  %-11s", rules->name);
            print_key(classes ? rules->classes[key].kit.key : rules_shop_item(rules, key)->key,
                      &column);
        }
        if (count > 0)
            putchar('\n');
    }
}

static void list_all(void)
{
    struct text_table table = {0};

    puts(_("Rule sets:"));
    list_folder(&table, "rules", "");
    printf("\n%s\n", _("Maps:"));
    for (int i = 0; landscape_at(i); i++)
        add_row(&table, "", landscape_at(i)->name, landscape_at(i)->blurb);
    list_folder(&table, "maps", "");
    printf("\n%s\n", _("Puzzles:"));
    list_folder(&table, "puzzles", "");
    printf("\n%s\n", _("Opponents:"));
    list_folder(&table, "ai", "ai:");
    printf("\n%s\n", _("Classes:"));
    list_keys(true);
    printf("\n%s\n", _("Weapons and items:"));
    list_keys(false);
    for (int i = 0; packs_at(i); i++) {
        putchar('\n');
        pack_listing_print(packs_at(i), stdout);
    }
}

static int run(const struct args *args)
{
    if (args->operand_count == 0) {
        list_all();
        return EXIT_SUCCESS;
    }
    char *text = catalogue_text(args->operands[0]);

    if (!text && packs_named(args->operands[0])) {
        pack_listing_print(packs_named(args->operands[0]), stdout);
        return EXIT_SUCCESS;
    }
    if (!text)
        cli_usage(
            args,
            _("nothing built in or installed is called '%s'; with no NAME, show lists all that is"),
            args->operands[0]);
    fputs(text, stdout);
    free(text);
    return EXIT_SUCCESS;
}

const struct subcommand show_subcommand = {
    .name = "show",
    .operands = "[NAME]",
    .max_operands = 1,
    .summary = N_("list what is built in or installed, or print the JSON of one thing"),
    .run = run,
};
