/* Any bytes as a bot's line. Whatever is read is judged as an answer, or served with a reply in
 * JSON. */
#include "base/text.h"
#include "game/bot/question.h"
#include "game/bot/requests.h"
#include "game/content.h"

#include <stdlib.h>

enum { BUDGET = 3 * WORK_PER_MS };

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct game *game;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    struct header header;
    struct error error;

    (void)argc, (void)argv;
    text_init();
    header_init(&header);
    header.seat_count = MIN_PLAYERS;
    content_builtin_rules(&header, CONTENT_USUAL_RULES);
    game = game_new(&header, &error);
    if (!game || !game_apply(game, &(struct record){.kind = &round_record}, &error))
        abort();
    return 0;
}

static void serve(const struct answer *request)
{
    static struct requests requests;
    struct queue out = {0};

    requests_begin(&requests, &game->match, game->match.active, NULL);
    requests_grant(&requests, BUDGET);
    while (!requests_serve(&requests, request, &out))
        continue;

    json_t *reply = json_loadb(queue_front(&out), queue_size(&out), 0, NULL);
    if (!reply)
        abort();
    json_decref(reply);
    queue_clear(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct answer answer;
    struct question question = question_for(game, game->match.active, true, true);
    struct error error;

    if (!answer_read(&answer, (const char *)data, size, &game->match, question.slot, &error))
        return 0;
    if (answer.kind == ANSWER_RECORD) {
        if (question_allows(&question, game, &answer.record, &error) &&
            (answer.record.kind != &shot_record || answer.record.command.forfeits ||
             answer.record.has_checksum || answer.record.has_state))
            abort();
    } else if (answer.kind != ANSWER_PASS) {
        serve(&answer);
    }
    return 0;
}
