// The ways of asking a program to end that SDL 2 does not turn into SDL_QUIT, so that the program can save first.
//
// On Windows they are logging off, shutting down and closing the console. Elsewhere they are SIGHUP, from a terminal
// that closes, and SIGPIPE, from a server that has gone; one that is ignored or has a handler, as under nohup, stays
// so.
#pragma once

#include <stdbool.h>

void quit_requests_start(void);
void quit_requests_stop(void);
// Whether there has been one since the last call.
bool quit_requests_take(void);
