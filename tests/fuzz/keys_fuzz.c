/* Any bytes, in any pieces and at any pace, through the key filter and all that takes its keys. */
#include "base/text.h"
#include "input/charge.h"
#include "input/line.h"
#include "term/keyboard.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void take_keys(struct keyboard *keyboard, int64_t now, struct charge *charge,
                      struct line *line)
{
    struct input input;
    char name[KEY_NAME_SIZE];
    int power = 0;

    while (keyboard_next(keyboard, now, &input)) {
        if (input.kind != INPUT_KEY)
            continue;
        if (input.key.code > K_FOCUS_LOST || input.key.x < 0 || input.key.y < 0)
            abort();
        key_name(name, &input.key, true);
        line_key(line, &input.key);
        charge_see(charge, &input.key, true);
        charge_key(charge, &input.key);
    }
    charge_fired(charge, now, &power);
    if (power < 0 || power > CHARGE_FULL || line->caret > strlen(line->text) ||
        keyboard_deadline(keyboard) <= now)
        abort();
}

/* Before each piece is a byte that gives its size and the pause before it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int pauses[] = {0, 30, 300, 1500};
    static bool ready;
    struct keyboard *keyboard = keyboard_new(size % 2 ? "xterm-256color" : "linux");
    struct charge charge = {.tap_to_fire = size % 3 == 0};
    struct line line = {0};
    int64_t now = 0;

    if (!ready)
        text_init();
    ready = true;
    for (const uint8_t *end = data + size; data < end;) {
        size_t piece = *data / 4;

        now += pauses[*data++ % 4];
        piece = piece < (size_t)(end - data) ? piece : (size_t)(end - data);
        keyboard_feed(keyboard, data, piece, now);
        take_keys(keyboard, now, &charge, &line);
        data += piece;
    }
    keyboard_free(keyboard);
    return 0;
}
