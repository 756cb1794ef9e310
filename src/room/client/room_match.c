#include "room/client/room_match.h"

#include "base/text.h"
#include "room/replay_id.h"

#include <string.h>

bool room_match_can_continue(const char *path)
{
    char code[CODE_SIZE];
    struct ssh_target target;

    return !room_replay_code(code, path) || seat_token_recall(code, &target);
}

struct session *room_match_return(const char *path, const struct join_options *joining)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char code[CODE_SIZE];
    struct ssh_target target;

    if (!room_replay_code(code, path) || !seat_token_recall(code, &target))
        return NULL;

    struct session *session = session_join(&target, code, joining);
    text_format(session->returns_to, ID_SIZE, "%.*s", (int)strcspn(name, "."), name);
    return session;
}
