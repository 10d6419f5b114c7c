// Where stdout and stderr lead. On Windows the game has no console of its own.
#pragma once

#include <stdbool.h>

// Joins the console that the program was started from, if any, and has it show UTF-8. Redirected output stays so.
void console_open(void);
// Leaves the console as it was found.
void console_close(void);

// Whether what is written to stderr arrives anywhere. It does not after a double click on Windows.
bool console_exists(void);
// Whether stderr is a terminal, on which a line can be written over.
bool console_is_terminal(void);
