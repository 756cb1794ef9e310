#include "os/gzip.h"

#include "base/memory.h"
#include "base/translate.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum { GZIP_WINDOW_BITS = MAX_WBITS + 16, MEMORY_LEVEL = 8 };

bool gzip_detect(const char *bytes, size_t size)
{
    return size >= 2 && bytes[0] == '\x1F' && bytes[1] == '\x8B';
}

bool gzip_unpack(const char *bytes, size_t size, char *out, size_t room, size_t *used,
                 struct error *error)
{
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)size};
    int status = inflateInit2(&stream, GZIP_WINDOW_BITS);

    stream.next_out = (Bytef *)out;
    stream.avail_out = (uInt)room;
    /* Gzip files joined end to end are one gzip file. */
    while (status == Z_OK && (status = inflate(&stream, Z_FINISH)) == Z_STREAM_END &&
           gzip_detect((const char *)stream.next_in, stream.avail_in))
        status = inflateReset(&stream);
    *used = room - stream.avail_out;

    bool ok = *used == room || (status == Z_STREAM_END && stream.avail_in == 0);
    if (status == Z_STREAM_END && !ok)
        error_set(error, _("something else follows the gzip data"));
    else if (!ok)
        error_set(error, _("the gzip data is damaged: %s"),
                  stream.msg ? stream.msg : _("it ends early"));
    inflateEnd(&stream);
    return ok;
}

char *gzip_pack(const char *bytes, size_t size, size_t *packed_size)
{
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)size};

    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        abort(); /* out of memory, as in xcalloc() */
    stream.avail_out = (uInt)deflateBound(&stream, size);

    char *packed = xcalloc(stream.avail_out, 1);
    stream.next_out = (Bytef *)packed;
    deflate(&stream, Z_FINISH);
    *packed_size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}
