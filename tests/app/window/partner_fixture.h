// The other player of an online match, in the test's own process and on a loopback socket.
#pragma once

#include "game_fixture.h"

// Runs frames on both sides until the condition holds; fails after 60 s.
#define AWAIT_BOTH(condition)                                                                                          \
    for (const Uint64 deadline = SDL_GetTicks64() + 60000; !(condition); SDL_Delay(1)) {                               \
        assert_true(SDL_GetTicks64() < deadline);                                                                      \
        partner_frame();                                                                                               \
        game_frames(1);                                                                                                \
    }

#define ONLINE_TEST(test) cmocka_unit_test_teardown(test, partner_tear_down)

#define LOOPBACK "127.0.0.1:0"

typedef struct Partner {
    Online online;
    Run *run;        // null outside a game
    PlayerMove move; // given in every beat
} Partner;

extern Partner partner;

// Both use the content of the game that is open. The partner is ready at once.
void partner_host(const char *name);
void partner_join(const char *name);
void partner_frame(void);
void partner_return_to_lobby(void);
void partner_quit(void);
int partner_tear_down(void **state);
