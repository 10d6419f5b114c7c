#include "sticky_keys.h"

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

// The three features' structures all begin with a size and flags, and the flags for "on" and "shortcut" agree.

static const struct {
    UINT get, set, size;
} features[] = {
    {SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, sizeof(STICKYKEYS)},
    {SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, sizeof(FILTERKEYS)},
    {SPI_GETTOGGLEKEYS, SPI_SETTOGGLEKEYS, sizeof(TOGGLEKEYS)},
};

static struct {
    bool suspended, restores_at_exit;
    bool taken[ARRAYSIZE(features)]; // the shortcuts that we have turned off
} shortcuts;

static void restore(void)
{
    sticky_keys_suspend(false);
}

void sticky_keys_suspend(bool suspend)
{
    if (suspend == shortcuts.suspended) {
        return;
    }
    shortcuts.suspended = suspend;
    shortcuts.restores_at_exit = shortcuts.restores_at_exit || atexit(restore) == 0;
    for (size_t i = 0; i < ARRAYSIZE(features); i++) {
        FILTERKEYS now = {.cbSize = features[i].size}; // the largest of the three
        const bool known = SystemParametersInfoW(features[i].get, now.cbSize, &now, 0);
        const bool only_a_trap = (now.dwFlags & (SKF_STICKYKEYSON | SKF_HOTKEYACTIVE)) == SKF_HOTKEYACTIVE;
        const bool changes = known && (suspend ? only_a_trap : shortcuts.taken[i]);
        if (changes) {
            now.dwFlags = suspend ? now.dwFlags & ~(DWORD)SKF_HOTKEYACTIVE : now.dwFlags | SKF_HOTKEYACTIVE;
            SystemParametersInfoW(features[i].set, now.cbSize, &now, 0);
        }
        shortcuts.taken[i] = suspend && changes;
    }
}

#else

void sticky_keys_suspend(bool suspend)
{
    (void)suspend;
}

#endif
