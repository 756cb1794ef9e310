#include "format/settings.h"

#include "base/arith.h"
#include "base/languages.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "format/inifile.h"

#include <string.h>

enum { MAX_WORDS = 6 };

/* clang-format off */
#define CHOICE(name, member, ...) {name, offsetof(struct settings, member), {__VA_ARGS__}}
static const struct spec {
    const char *name;
    size_t offset;
    const char *words[MAX_WORDS + 1];
} specs[SETTINGS] = {
    [SETTING_NAME]           = {.name = "name"},
    [SETTING_SPEED]          = {.name = "speed"},
    [SETTING_LANGUAGE]       = CHOICE("language", language, NULL),
    [SETTING_GLYPHS]         = CHOICE("glyphs", glyphs, N_("auto"), N_("braille"), N_("blocks"), "ascii", N_("pixels")),
    [SETTING_COLOURS]        = CHOICE("colours", colours, N_("auto"), "true", "256", "16", "8", N_("none")),
    [SETTING_BACKGROUND]     = CHOICE("background", background, N_("auto"), N_("dark"), N_("light")),
    [SETTING_REDUCED_MOTION] = CHOICE("reduced-motion", reduced_motion, N_("no"), N_("yes")),
    [SETTING_TAP_TO_FIRE]    = CHOICE("tap-to-fire", tap_to_fire, N_("no"), N_("yes")),
    [SETTING_MOUSE]          = CHOICE("mouse", mouse, N_("no"), N_("yes")),
    [SETTING_BELL]           = CHOICE("bell", bell, N_("no"), N_("yes")),
    [SETTING_RIVALS_SPEAK]   = CHOICE("rivals-speak", rivals_speak, N_("no"), N_("yes")),
};
#undef CHOICE

/* Other words that people write for a value, each with the value that it means. */
static const char *const synonyms[][2] = {
    {"colors", "colours"}, {"24-bit", "true"}, {"truecolor", "true"},
    {"true", "yes"}, {"on", "yes"}, {"1", "yes"},
    {"false", "no"}, {"off", "no"}, {"0", "no"},
    {"no", "none"},  {"off", "none"}, {"0", "none"},
};
/* clang-format on */

static const int usual_speeds[] = {SETTING_MIN_SPEED, 50, 75, 100, 150, 200, 400,
                                   SETTING_MAX_SPEED};

static bool means(const char *text, const char *word)
{
    for (int i = 0; i < COUNT_OF(synonyms); i++)
        if (inifile_same(text, synonyms[i][0]) && strcmp(word, synonyms[i][1]) == 0)
            return true;
    return inifile_same(text, word);
}

static int *choice_of(const struct settings *settings, const struct spec *spec)
{
    return (int *)((const char *)settings + spec->offset);
}

static const char *word_at(const struct spec *spec, int index)
{
    if (spec == &specs[SETTING_LANGUAGE])
        return index == 0 ? "auto" : languages[index - 1].code;
    return spec->words[index];
}

const char *settings_language(const struct settings *settings)
{
    return settings->language ? languages[settings->language - 1].code : "";
}

void settings_init(struct settings *settings)
{
    *settings = (struct settings){.speed = 100, .mouse = true, .bell = true, .rivals_speak = true};
}

const char *setting_name(enum setting setting)
{
    return specs[setting].name;
}

static void add_to_list(char *list, size_t size, const char *word, bool last)
{
    text_append(list, size, "%s%s", !*list ? "" : last ? _(" or ") : ", ", word);
}

bool setting_find(const char *name, enum setting *setting, struct error *error)
{
    char list[sizeof error->text / 2] = "";

    for (*setting = 0; *setting < SETTINGS; ++*setting) {
        if (means(name, specs[*setting].name))
            return true;
        add_to_list(list, sizeof list, specs[*setting].name, *setting == SETTINGS - 1);
    }
    return error_set(error, _("'%1$s' is not a setting; expected %2$s"), name, list);
}

static bool parse_name(struct settings *settings, const char *text, struct error *error)
{
    char name[NAME_SIZE];

    if (!text_trim(name, sizeof name, text))
        return error_set(error, _("a name can be at most %d bytes long"), NAME_SIZE - 1);
    if (!*name)
        return error_set(error, _("the name is empty"));
    if (!text_same(name, text))
        return error_set(error, _("the name is not UTF-8, or has a control character"));
    if (!inifile_can_hold(name))
        return error_set(error, _("a name cannot be in quotes, or have a word ';' or '#'"));
    text_format(settings->name, sizeof settings->name, "%s", name);
    return true;
}

static bool parse_speed(struct settings *settings, const char *text, struct error *error)
{
    size_t size = strlen(text);
    char digits[NAME_SIZE];
    long long speed;

    text_format(digits, sizeof digits, "%.*s", (int)size - (size && text[size - 1] == '%'), text);
    if (!text_to_number(digits, SETTING_MIN_SPEED, SETTING_MAX_SPEED, &speed))
        return error_set(error,
                         _("speed cannot be '%1$s'; expected a percentage from %2$d to %3$d"), text,
                         SETTING_MIN_SPEED, SETTING_MAX_SPEED);
    settings->speed = (int)speed;
    return true;
}

bool setting_parse(struct settings *settings, enum setting setting, const char *text,
                   struct error *error)
{
    const struct spec *spec = &specs[setting];
    char list[sizeof error->text / 2] = "";

    if (setting == SETTING_NAME)
        return parse_name(settings, text, error);
    if (setting == SETTING_SPEED)
        return parse_speed(settings, text, error);
    for (int i = 0; word_at(spec, i); i++) {
        if (means(text, word_at(spec, i))) {
            *choice_of(settings, spec) = i;
            return true;
        }
        add_to_list(list, sizeof list, word_at(spec, i), !word_at(spec, i + 1));
    }
    return error_set(error, _("%1$s cannot be '%2$s'; expected %3$s"), spec->name, text, list);
}

void setting_format(char text[NAME_SIZE], const struct settings *settings, enum setting setting)
{
    const struct spec *spec = &specs[setting];

    if (setting == SETTING_NAME)
        text_format(text, NAME_SIZE, "%s", settings->name);
    else if (setting == SETTING_SPEED)
        text_format(text, NAME_SIZE, "%d%%", settings->speed);
    else
        text_format(text, NAME_SIZE, "%s", word_at(spec, *choice_of(settings, spec)));
}

static int next_speed(int speed, int direction)
{
    int count = COUNT_OF(usual_speeds), first = direction > 0 ? 0 : count - 1;

    for (int i = first; i >= 0 && i < count; i += direction)
        if ((usual_speeds[i] - speed) * direction > 0)
            return usual_speeds[i];
    return usual_speeds[first];
}

void setting_step(struct settings *settings, enum setting setting, int direction)
{
    const struct spec *spec = &specs[setting];
    int count = 0;

    while (word_at(spec, count))
        count++;
    if (setting == SETTING_SPEED)
        settings->speed = next_speed(settings->speed, direction);
    else if (count > 0)
        *choice_of(settings, spec) = (*choice_of(settings, spec) + count + direction) % count;
}
