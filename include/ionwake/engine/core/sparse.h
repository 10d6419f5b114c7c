// A quick way to store bytes of which many are zeros: in turn, a count of zeros, a count of other bytes, and those
// bytes. Each count is one byte.
#pragma once

#include "ionwake/engine/core/bytes.h"

void sparse_write(ByteWriter *writer, const void *bytes, size_t size);
// `size` is the one that was written. Fails the reader if what it holds does not come to just that many.
void sparse_read(ByteReader *reader, void *bytes, size_t size);
