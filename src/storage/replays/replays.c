#include "ionwake/storage/replays.h"

#include "ionwake/platform/files.h"

#include <stdlib.h>

Content *replay_load(const char *path, Replay *replay, World *world, Error *error)
{
    FileData data;
    if (!file_read(path, REPLAY_MAX_BYTES, &data, error)) {
        return NULL;
    }
    Error cause;
    Content *content = replay_decode(replay, data.bytes, data.size, &cause);
    file_data_free(&data);
    if (content && world_start(world, content, &replay->start, &cause)) {
        return content;
    }
    content_free(content);
    replay_free(replay);
    error_set(error, "%s: %s", path, cause.text);
    return NULL;
}

bool replay_load_label(const char *path, Replay *replay, Error *error)
{
    FileData data;
    Error cause;
    const bool ok =
        file_read(path, REPLAY_MAX_BYTES, &data, error) &&
        (replay_peek(replay, data.bytes, data.size, &cause) || error_set(error, "%s: %s", path, cause.text));
    file_data_free(&data);
    return ok;
}

bool replay_save(const char *path, Replay *replay, const World *world, const Content *content, Error *error)
{
    replay_finish(replay, world, content);
    const ByteWriter writer = replay_encode(replay, content);
    const bool ok = file_write(path, writer.bytes, writer.size, error);
    free(writer.bytes);
    return ok;
}
