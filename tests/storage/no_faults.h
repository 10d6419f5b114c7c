// A Reporter for input that should have no fault, which fails the test if it has.
#pragma once

#include "ionwake/engine/core/base.h"
#include "support/test.h"

static inline void fail_on_fault(void *context, const Error *fault)
{
    (void)context;
    fail_msg("%s", fault->text);
}

#define NO_FAULTS ((Reporter){fail_on_fault, NULL})
