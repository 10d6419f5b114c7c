// Lets a program that is told to stop save its work first, instead of being ended on the spot. There is a way for a
// program on the command line, and one for a program with a window. In both, SIGHUP stays ignored under nohup.
#pragma once

#include <stdbool.h>

// From now on SIGINT, SIGTERM and SIGHUP (on Windows, Ctrl-C and closing the console) only request a stop. A request
// also ends standard input, so a read that is waiting for it returns. A second Ctrl-C does end the program. A write to
// a pipe that nobody reads fails, where it would have raised SIGPIPE.
void stop_requests_catch(void);
bool stop_is_requested(void);

// While there is a window, SDL turns SIGINT and SIGTERM into events, and this catches the requests that SDL does not:
// SIGHUP and SIGPIPE, unless the program has handlers for them; on Windows, logging off and closing the console.
void stop_requests_watch(bool watching);
// Whether there has been one of those since the last call.
bool stop_request_take(void);
