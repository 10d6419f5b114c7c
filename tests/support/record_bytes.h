// Scores and progress as the bytes of their files, with no folder in between. Decoding merges, as loading does.
#pragma once

#include "../../src/storage/records/record_file.h"

static inline ByteWriter scores_encode(const Scores *scores)
{
    return record_file_encode(&SCORE_FILE, scores);
}

static inline bool scores_decode(Scores *scores, const uint8_t *bytes, size_t size, Error *error)
{
    return record_file_decode(&SCORE_FILE, scores, (ByteReader){bytes, size, false}, error) == ENVELOPE_GOOD;
}

static inline ByteWriter progress_encode(const PlayerProgress *progress)
{
    return record_file_encode(&PROGRESS_FILE, progress);
}

static inline bool progress_decode(PlayerProgress *progress, const uint8_t *bytes, size_t size, Error *error)
{
    return record_file_decode(&PROGRESS_FILE, progress, (ByteReader){bytes, size, false}, error) == ENVELOPE_GOOD;
}
