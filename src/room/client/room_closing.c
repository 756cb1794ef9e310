#include "room/client/room_closing.h"

#include "base/translate.h"
#include "os/clock.h"
#include "room/secret.h"
#include "room/transport/directory.h"
#include "room/transport/link.h"

#include <unistd.h>

bool room_close(const char *typed, struct error *error)
{
    enum { PATIENCE_MS = 10000 };
    char code[CODE_SIZE], account[LABEL_SIZE];
    struct message answer;
    struct wire wire = {0};

    directory_user_name(account, geteuid());

    int fd = secret_read_code(code, typed, error) ? directory_connect(code, account, error) : -1;
    if (fd < 0)
        return false;
    link_name_visitor(&wire, false);
    wire_send(&wire, &(struct message){.kind = MESSAGE_SHUT});

    bool ok = link_await(&wire, fd, WIRE_SHORT_LINE, clock_ms() + PATIENCE_MS, &answer, error);
    if (ok) {
        ok = answer.fault == FAULT_CLOSED || answer.fault == FAULT_ADJOURNED;
        if (answer.fault == FAULT_REFUSED)
            error_set(error, "%s", _(answer.text));
        else if (!ok)
            error_set(error, _("room %s is of an older release: end its referee with kill"), code);
        message_free(&answer);
    }
    wire_clear(&wire);
    close(fd);
    return ok;
}
