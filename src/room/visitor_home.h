/* Which folder under the gate's data directory belongs to which SSH key. */
#ifndef ROOM_VISITOR_HOME_H
#define ROOM_VISITOR_HOME_H

#include "base/error.h"
#include "format/message.h"
#include "os/dirs.h"

/* Makes one if there is none. A key has the same home whichever certificate vouches for it. */
bool visitor_home_find(char home[PATH_SIZE], char id[LABEL_SIZE], const char *key,
                       struct error *error);

#endif
