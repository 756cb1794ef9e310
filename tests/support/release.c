#include "support/release.h"

#include "base/arith.h"
#include "base/text.h"
#include "os/dirs.h"
#include "os/file.h"
#include "support/sample.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

const char *release_path(const char *name)
{
    char relative[PATH_SIZE];

    text_format(relative, sizeof relative, "tests/data/release-1.2/%s", name);
    return test_source(relative);
}

void release_copy(const char *name, const char *path)
{
    struct error error;
    size_t size;
    char *bytes = test_read(release_path(name), &size);

    ck_assert_msg(file_replace(path, bytes, size, &error), "%s", error.text);
    free(bytes);
}

void release_unpack(const char *name)
{
    int status;
    pid_t tar = fork();

    if (tar == 0) {
        execlp("tar", "tar", "-xzf", release_path(name), (char *)NULL);
        _exit(127);
    }
    ck_assert_msg(waitpid(tar, &status, 0) == tar && status == 0, "tar cannot unpack %s", name);
}

void release_install_host(void)
{
    static const char *const charters[] = {
        ".local/state/neodeol/visitors-rooms/00000001192453AE",
        ".local/share/neodeol/visitors/749de668-0/.local/state/neodeol/charters/00000001192453AE",
    };
    const char *home = getenv("HOME");
    char ana[32], bo[32];

    release_unpack("host.tar.gz");
    file_swap(".local/share/neodeol/host/closed/" RELEASE_HOST_CODE, "/tmp/host", home);
    text_format(ana, sizeof ana, "%lu/749de668", (unsigned long)getuid());
    text_format(bo, sizeof bo, "%lu/835250b2", (unsigned long)getuid());
    for (int i = 0; i < COUNT_OF(charters); i++) {
        file_swap(charters[i], "/tmp/host", home);
        file_swap(charters[i], "65534/749de668", ana);
        file_swap(charters[i], "65534/835250b2", bo);
    }
}
