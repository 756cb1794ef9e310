#include "support/term/holds.h"

#include "base/arith.h"
#include "base/text.h"
#include "input/charge.h"
#include "support/figures.h"
#include "support/test.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { PAUSE_MS = 10000, AFTERMATH_MS = 2000, SHORTEST_HOLD_MS = 200 };
enum { KITTY, LOCAL, SSH, SSH_JITTER, SSH_STALLS, MOSH };

static const char *const link_names[HOLD_LINKS] = {
    "kitty protocol",  "xterm or tmux",   "SSH",
    "SSH with jitter", "SSH with stalls", "mosh with jitter"};

struct trial {
    char series[128]; /* the set-up and link that the charge has been learning */
    struct charge charge;
    int64_t start;
    struct figures errors[HOLD_LINKS], waits[HOLD_LINKS];
};

static int number(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static int link_of(const json_t *hold)
{
    const char *link = json_string_value(json_object_get(hold, "link"));

    if (json_object_get(hold, "releaseMs"))
        return KITTY;
    if (strstr(link, "mosh"))
        return MOSH;
    if (!strstr(link, "ssh"))
        return LOCAL;
    return strstr(link, "stall") ? SSH_STALLS : strstr(link, "jitter") ? SSH_JITTER : SSH;
}

static void send_space(struct charge *charge, int64_t time, bool exact, enum key_motion motion)
{
    struct key key = {.code = ' ', .motion = motion, .time = time, .exact = exact};

    charge_see(charge, &key, true);
    charge_key(charge, &key);
}

static void play_hold(struct trial *trial, const json_t *hold, struct hold_score *score)
{
    const json_t *arrivals = json_object_get(hold, "arrivalsMs");
    size_t next = 0, count = json_array_size(arrivals);
    int link = link_of(hold), held = number(hold, "heldMs"), gauge = 0, power = -1, at = 0;
    bool exact = link == KITTY, tap = exact ? held < SHORTEST_HOLD_MS : count == 1;

    for (; at < held + AFTERMATH_MS; at++) {
        int64_t now = trial->start + at;

        for (; next < count && json_integer_value(json_array_get(arrivals, next)) <= at; next++)
            send_space(&trial->charge, now, exact, exact && next ? KEY_REPEATED : KEY_PRESSED);
        if (exact && at == number(hold, "releaseMs"))
            send_space(&trial->charge, now, true, KEY_RELEASED);
        if (charge_fired(&trial->charge, now, &power))
            break;
        score->snaps += charge_gauge(&trial->charge, now) < gauge;
        gauge = charge_gauge(&trial->charge, now);
    }
    charge_cancel(&trial->charge);
    score->holds++;
    score->wrong += tap != (power < 0);
    if (power < 0)
        return;
    score->early += next < count;
    score->snaps += power < gauge;
    figures_add(&trial->errors[link],
                abs(power - min((held * CHARGE_PER_SECOND + 500) / 1000, CHARGE_FULL)));
    figures_add(&trial->waits[link], at - held);
}

static struct spread finish(struct figures *figures)
{
    struct spread spread = {(int)figures_percentile(figures, 50),
                            (int)figures_percentile(figures, 95)};

    figures_free(figures);
    return spread;
}

void holds_score(const char *path, struct hold_score scores[HOLD_LINKS])
{
    struct trial trial = {0};
    char *text = test_read(path, NULL), *rest = NULL;

    for (int i = 0; i < HOLD_LINKS; i++)
        scores[i] = (struct hold_score){.link = link_names[i]};
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        json_t *hold = json_loads(line, 0, NULL);
        char series[sizeof trial.series];

        text_format(series, sizeof series, "%s %s",
                    json_string_value(json_object_get(hold, "setup")),
                    json_string_value(json_object_get(hold, "link")));
        if (strcmp(series, trial.series) != 0)
            trial.charge = (struct charge){.repeat.remote = link_of(hold) >= SSH};
        memcpy(trial.series, series, sizeof series);
        trial.start += PAUSE_MS;
        play_hold(&trial, hold, &scores[link_of(hold)]);
        json_decref(hold);
    }
    for (int i = 0; i < HOLD_LINKS; i++) {
        scores[i].error = finish(&trial.errors[i]);
        scores[i].wait = finish(&trial.waits[i]);
    }
    free(text);
}
