#include "event_ledger.h"

#include <stdlib.h>

// An event that was shown and then did not happen stands in for a like one that does, for so long and so far off.
enum {
    STAND_IN_TICKS = 2 * MAX_GUESSED,
    STAND_IN_PIXELS = 96,
    DEATH_STAND_IN_TICKS = 10 * TICKS_PER_SECOND, // for the same enemy's, wherever that is
};

typedef struct LedgerEntry {
    Event event;
    int32_t tick;
    bool final;
    bool paired; // with one of the other list
} LedgerEntry;

typedef ARRAY(LedgerEntry) LedgerEntries;

struct EventLedger {
    LedgerEntries shown; // and not yet found in a final tick
    LedgerEntries noted;
    Printout printout; // of the latest final tick that had one
};

EventLedger *ledger_create(void)
{
    return memory_alloc(1, sizeof(EventLedger));
}

void ledger_free(EventLedger *ledger)
{
    if (ledger) {
        free(ledger->shown.items);
        free(ledger->noted.items);
        free(ledger);
    }
}

// These announce a result, which must not be taken back.
static bool waits_until_final(EventKind kind)
{
    return kind == EVENT_SHIP_DESTROYED || kind == EVENT_ATTACK_PAID || kind == EVENT_ATTACK_LAPSED ||
           kind == EVENT_VERDICT || kind == EVENT_EXTRA_SHIP;
}

static bool is_death(EventKind kind)
{
    return kind == EVENT_ENEMY_DESTROYED || kind == EVENT_ENEMY_COLLAPSED || kind == EVENT_FORM_BROKEN;
}

void ledger_note(EventLedger *ledger, const EventList *events, int32_t tick, bool final)
{
    for (int32_t i = 0; i < events->count; i++) {
        if (final || !waits_until_final(events->items[i].kind)) {
            ARRAY_PUSH(ledger->noted, (LedgerEntry){events->items[i], tick, final, false});
        }
    }
    if (final && events->printout.count > 0) {
        ledger->printout = events->printout;
    }
}

static bool are_same(const LedgerEntry *a, const LedgerEntry *b)
{
    return a->tick == b->tick && a->event.kind == b->event.kind && a->event.subject == b->event.subject &&
           a->event.player == b->event.player && a->event.position.x == b->event.position.x &&
           a->event.position.y == b->event.position.y;
}

// Both lists are mostly in the same order, so each search goes on from the last find.
static void pair_the_same(EventLedger *ledger)
{
    int32_t from = 0;
    for (int32_t n = 0; n < ledger->noted.count; n++) {
        LedgerEntry *noted = &ledger->noted.items[n];
        for (int32_t s = from; s < ledger->shown.count && !noted->paired; s++) {
            LedgerEntry *shown = &ledger->shown.items[s];
            if (are_same(shown, noted)) {
                shown->paired = noted->paired = true;
                from = s + 1;
            }
        }
    }
}

// In pixels, with each tick between them as one more; or NOT_FOUND if they cannot be one event.
static int32_t unlikeness(const LedgerEntry *shown, const LedgerEntry *noted)
{
    const Event *a = &shown->event;
    const Event *b = &noted->event;
    if (a->kind != b->kind || a->subject != b->subject) {
        return NOT_FOUND;
    }
    if (is_death(a->kind) && a->owner == b->owner) {
        return 0;
    }
    const int32_t ticks = abs(shown->tick - noted->tick);
    const int32_t pixels = abs(fixed_floor(a->position.x) - fixed_floor(b->position.x)) +
                           abs(fixed_floor(a->position.y) - fixed_floor(b->position.y));
    const bool either_player = is_death(a->kind) || a->kind == EVENT_PICKED_UP;
    return (either_player || a->player == b->player) && ticks <= STAND_IN_TICKS && pixels <= STAND_IN_PIXELS
               ? 1 + ticks + pixels
               : NOT_FOUND;
}

static void pair_with_likest(LedgerEntries *shown, LedgerEntry *noted, int32_t limit)
{
    LedgerEntry *likest = NULL;
    for (int32_t s = 0; s < shown->count; s++) {
        const int32_t difference = shown->items[s].paired ? NOT_FOUND : unlikeness(&shown->items[s], noted);
        if (difference != NOT_FOUND && difference < limit) {
            likest = &shown->items[s];
            limit = difference;
        }
    }
    if (likest) {
        likest->paired = noted->paired = true;
    }
}

// Pairs those that are less unlike than the limit.
static void pair_the_like(EventLedger *ledger, int32_t limit)
{
    for (int32_t n = 0; n < ledger->noted.count; n++) {
        if (!ledger->noted.items[n].paired) {
            pair_with_likest(&ledger->shown, &ledger->noted.items[n], limit);
        }
    }
}

static void keep_stand_ins(LedgerEntries *shown, int32_t tick)
{
    int32_t kept = 0;
    for (int32_t s = 0; s < shown->count; s++) {
        const LedgerEntry *entry = &shown->items[s];
        const int32_t life = is_death(entry->event.kind) ? DEATH_STAND_IN_TICKS : STAND_IN_TICKS;
        if (!entry->paired && tick - entry->tick <= life) {
            shown->items[kept++] = *entry;
        }
    }
    shown->count = kept;
}

void ledger_settle(EventLedger *ledger, int32_t tick, EventList *fresh)
{
    pair_the_same(ledger);
    keep_stand_ins(&ledger->shown, tick); // which leaves few to search
    pair_the_like(ledger, 1);             // first, lest a neighbour take the place of an enemy's own death
    pair_the_like(ledger, INT32_MAX);
    keep_stand_ins(&ledger->shown, tick);
    fresh->count = 0;
    for (int32_t n = 0; n < ledger->noted.count; n++) {
        const LedgerEntry *noted = &ledger->noted.items[n];
        if (!noted->paired && fresh->count < MAX_EVENTS) {
            fresh->items[fresh->count++] = noted->event;
        }
        if (!noted->final) {
            ARRAY_PUSH(ledger->shown, (LedgerEntry){noted->event, noted->tick, false, false});
        }
    }
    ledger->noted.count = 0;
    fresh->printout = ledger->printout;
    ledger->printout.count = 0;
}
