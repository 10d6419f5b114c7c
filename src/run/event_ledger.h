// Which events of an online game have been shown. A tick is played many times before it is final, and its events may
// come out a little earlier, later or elsewhere each time; the ledger knows them again, so that each is shown once.
#pragma once

#include "ionwake/run/rollback.h"

EventLedger *ledger_create(void);
void ledger_free(EventLedger *ledger);
// Call for every tick that is played, in order, from the first that was not final at the last ledger_settle.
void ledger_note(EventLedger *ledger, const EventList *events, int32_t tick, bool final);
// Replaces `fresh` with those that have been noted since the last call, and are yet to be shown. `tick` is the latest.
void ledger_settle(EventLedger *ledger, int32_t tick, EventList *fresh);
