#include "ionwake/storage/replays.h"

#include "ionwake/platform/files.h"
#include "ionwake/storage/stamp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Content *replay_load(const char *path, Replay *replay, Error *error)
{
    return replay_load_beside(path, replay, NULL, error);
}

Content *replay_load_beside(const char *path, Replay *replay, Content *known, Error *error)
{
    FileData data;
    if (!file_read(path, REPLAY_MAX_BYTES, &data, error)) {
        return NULL;
    }
    Error cause;
    Content *content = replay_decode_beside(replay, data.bytes, data.size, known, &cause);
    file_data_free(&data);
    if (!content) {
        error_set(error, "%s: %s", path, cause.text);
    }
    return content;
}

bool replay_load_summary(const char *path, ReplaySummary *summary, Error *error)
{
    FileData data;
    Error cause;
    const bool ok =
        file_read(path, REPLAY_MAX_BYTES, &data, error) &&
        (replay_summarise(summary, data.bytes, data.size, &cause) || error_set(error, "%s: %s", path, cause.text));
    file_data_free(&data);
    return ok;
}

bool replay_load_glance(const char *path, ReplaySummary *summary)
{
    FileData data;
    Error unread;
    const bool ok =
        file_read_start(path, REPLAY_HEAD_BYTES, &data, &unread) && replay_glance(summary, data.bytes, data.size);
    file_data_free(&data);
    return ok;
}

static bool may_replace(const char *path, Error *error)
{
    return file_may_replace(path, REPLAY_MAGIC, strlen(REPLAY_MAGIC), "replay", error);
}

bool replay_can_be_saved(const char *path, Error *error)
{
    FilePath trial;
    Error cause;
    (void)snprintf(trial.text, sizeof trial.text, "%s.%s", path, stamp_now().text);
    return may_replace(path, error) && ((file_write(trial.text, "", 0, &cause) && file_remove(trial.text, &cause)) ||
                                        error_set(error, "%s: cannot be written (%s)", path, cause.text));
}

bool replay_save(const char *path, const Replay *replay, const Content *content, Error *error)
{
    const ByteWriter writer = replay_encode(replay, content);
    const bool ok = may_replace(path, error) && file_write(path, writer.bytes, writer.size, error);
    free(writer.bytes);
    return ok;
}
