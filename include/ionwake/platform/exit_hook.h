// A last word for a program that a library ends from the inside, as Xlib does when the X server goes away.
#pragma once

// Has exit() call the hook, on the thread that called exit(). The hook may write files, and must use neither the window
// nor sound. There is one at a time; set null before the context goes.
void exit_hook_set(void (*hook)(void *context), void *context);
