#include "cli/cli.h"

#include "base/text.h"
#include "base/translate.h"

#include <assert.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long returns this plus the option's index, which no letter can be taken for. */
enum { FIRST_LONG = 256 };

static const struct option_spec help_option = {"help", NULL, N_("show this help"), 'h'};

/* The shared options, then the subcommand's own, then --help, then NULL. */
static const struct option_spec *option_at(const struct subcommand *subcommand, int index)
{
    const struct option_spec *tables[] = {subcommand->more_options, subcommand->options};

    for (int i = 0; i < 2; i++)
        for (const struct option_spec *spec = tables[i]; spec && spec->name; spec++)
            if (index-- == 0)
                return spec;
    return index == 0 ? &help_option : NULL;
}

static bool is_permitted(const struct args *args, const struct option_spec *spec)
{
    const char *const *name = args->permitted;

    while (name && *name && strcmp(*name, spec->name) != 0)
        name++;
    return !name || *name || spec == &help_option;
}

void cli_help_row(const char *term, const char *meaning)
{
    enum { MARGIN = 25, COLUMNS = 80 };
    int column = printf("  %-*s ", MARGIN - 3, term);

    for (;;) {
        size_t fits = text_fit(meaning, COLUMNS - column), end = fits;

        while (end > 0 && meaning[end] && meaning[end] != ' ')
            end--;
        if (end == 0)
            end = fits;
        printf("%.*s\n", (int)end, meaning);
        meaning += end + strspn(meaning + end, " ");
        if (!*meaning)
            return;
        column = printf("%*s", MARGIN, "");
    }
}

static void print_help(const struct args *args)
{
    const struct subcommand *subcommand = args->subcommand;
    const struct option_spec *spec;
    char command[128];

    text_format(command, sizeof command, "%s%s [OPTION...]%s%s", args->permitted ? "" : "neodeol ",
                subcommand->name, *subcommand->operands ? " " : "", subcommand->operands);
    text_print(stdout, _("usage: %s\n"), command);
    printf("\n%s\n\n", _(subcommand->summary));
    if (subcommand->print_operands) {
        subcommand->print_operands();
        putchar('\n');
    }
    for (int i = 0; (spec = option_at(subcommand, i)); i++) {
        char form[64] = "";

        if (spec->letter)
            text_format(form, sizeof form, "-%c, ", spec->letter);
        text_append(form, sizeof form, "--%s %s", spec->name, spec->value ? spec->value : "");
        if (is_permitted(args, spec))
            cli_help_row(form, _(spec->help));
    }
    if (!args->permitted)
        text_print(stdout, _("\nThe manual has the rest: man 6 neodeol\n"));
}

static int index_of(const struct subcommand *subcommand, int code)
{
    const struct option_spec *spec;

    for (int i = 0; code && (spec = option_at(subcommand, i)); i++)
        if (code == FIRST_LONG + i || code == spec->letter)
            return i;
    return -1;
}

static _Noreturn void refuse_option(const struct args *args, const char *word)
{
    int index = index_of(args->subcommand, optopt);

    if (index >= 0) {
        const struct option_spec *spec = option_at(args->subcommand, index);

        cli_usage(args, spec->value ? _("--%s needs a value") : _("--%s takes no value"),
                  spec->name);
    }
    if (optopt)
        cli_usage(args, _("unknown option '-%c'"), optopt);
    cli_usage(args, _("unknown option '%s'"), word);
}

void args_parse(struct args *args, const struct subcommand *subcommand, int argc, char **argv)
{
    struct option longs[MAX_OPTIONS + 1] = {{0}};
    char letters[2 * MAX_OPTIONS + 1] = "";
    const struct option_spec *spec;
    int code;

    args->subcommand = subcommand;
    for (int i = 0; (spec = option_at(subcommand, i)); i++) {
        assert(i < MAX_OPTIONS);
        longs[i] = (struct option){spec->name,
                                   !spec->value          ? no_argument
                                   : *spec->value == '[' ? optional_argument
                                                         : required_argument,
                                   NULL, FIRST_LONG + i};
        if (spec->letter)
            text_append(letters, sizeof letters, "%c%s", spec->letter, spec->value ? ":" : "");
    }

    opterr = 0;
    while ((code = getopt_long(argc, argv, letters, longs, NULL)) != -1) {
        int index = index_of(subcommand, code);

        if (index < 0)
            refuse_option(args, argv[optind - 1]);
        spec = option_at(subcommand, index);
        if (spec == &help_option) {
            print_help(args);
            exit(EXIT_SUCCESS);
        }
        args->values[index] = spec->value && optarg ? optarg : "";
        if (args->given_count == MAX_GIVEN_OPTIONS)
            cli_usage(args, _("more than the limit of %d options"), MAX_GIVEN_OPTIONS);
        args->given[args->given_count++] = (struct given_option){spec->name, args->values[index]};
    }

    if (args_value(args, "json"))
        translate_choose("en");
    args->operands = argv + optind;
    args->operand_count = argc - optind;
    if (args->operand_count < subcommand->min_operands)
        cli_usage(args, _("expected %s"), subcommand->operands);
    if (args->operand_count > subcommand->max_operands)
        cli_usage(args, _("unexpected argument '%s'"), args->operands[subcommand->max_operands]);
}

const char *args_value(const struct args *args, const char *name)
{
    const struct option_spec *spec;

    for (int i = 0; (spec = option_at(args->subcommand, i)); i++)
        if (strcmp(spec->name, name) == 0)
            return args->values[i];
    return NULL;
}

const char *args_value_at(const struct args *args, const char *name, int index)
{
    for (int i = 0; i < args->given_count; i++)
        if (strcmp(args->given[i].name, name) == 0 && index-- == 0)
            return args->given[i].value;
    return NULL;
}

void args_values(const struct args *args, const char *name,
                 const char *values[MAX_GIVEN_OPTIONS + 1])
{
    for (int i = 0; (values[i] = args_value_at(args, name, i)); i++)
        continue;
}

void args_set(struct args *args, const char *name, const char *value)
{
    const struct option_spec *spec;

    for (int i = 0; (spec = option_at(args->subcommand, i)); i++)
        if (strcmp(spec->name, name) == 0)
            args->values[i] = value;
}

void args_join_operands(const struct args *args, int first, char *text, size_t size)
{
    *text = '\0';
    for (int i = first; i < args->operand_count; i++)
        text_append(text, size, "%s%s", i > first ? " " : "", args->operands[i]);
}

long long args_number(const struct args *args, const char *name, long long min, long long max,
                      long long otherwise)
{
    const char *text = args_value(args, name);
    long long number = otherwise;

    if (text && !text_to_number(text, min, max, &number))
        cli_usage(args, _("--%1$s takes a whole number from %2$lld to %3$lld, not '%4$s'"), name,
                  min, max, text);
    return number;
}

void cli_usage(const struct args *args, const char *format, ...)
{
    struct error error;
    char cause[sizeof error.text * 3 / 4], help[64];
    va_list list;

    va_start(list, format);
    text_vformat(cause, sizeof cause, format, list);
    va_end(list);
    text_format(help, sizeof help, "neodeol %s%s--help", args ? args->subcommand->name : "",
                args ? " " : "");
    error_set(&error, _("%1$s (see '%2$s')"), cause, help);
    cli_fail(&error);
    exit(EXIT_USAGE);
}

int cli_fail(const struct error *error)
{
    fflush(stdout);
    fprintf(stderr, "neodeol: %s\n", error->text);
    return EXIT_FAILURE;
}
