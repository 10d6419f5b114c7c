// Lets a program that is told to stop save its work first, instead of being ended on the spot.
#pragma once

#include <stdbool.h>

// From now on SIGINT, SIGTERM and SIGHUP (on Windows, Ctrl-C and closing the console) only request a stop. A request
// also ends standard input, so a read that is waiting for it returns. A second Ctrl-C does end the program.
//
// SIGHUP stays ignored under nohup. A write to a pipe that nobody reads fails, where it would have raised SIGPIPE.
void stop_requests_catch(void);
bool stop_is_requested(void);
