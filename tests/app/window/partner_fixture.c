#include "partner_fixture.h"

Partner partner;

static void sit_down(const char *name)
{
    Match *match = partner.online.match;
    Seat *seat = &match->seats[match->player];
    *seat = (Seat){.ship = {"osprey"}, .ready = true};
    SDL_strlcpy(seat->name, name, sizeof seat->name);
}

void partner_host(const char *name)
{
    const Assets *assets = &app->resources.assets;
    assert_true(online_host(&partner.online, LOOPBACK, NULL, assets->content, assets->pack.name, &app->error));
    partner.online.match->terms = (Terms){.start = {.stage = 1, .campaign = true, .players = MAX_PLAYERS}};
    sit_down(name);
}

void partner_join(const char *name)
{
    const Assets *assets = &app->resources.assets;
    const Words invitation = invitation_words(&app->session.coop.online.match->invitation);
    assert_true(online_join(&partner.online, invitation.text, NULL, assets->content, assets->pack.name, &app->error));
    sit_down(name);
}

void partner_frame(void)
{
    Match *match = partner.online.match;
    if (!match) {
        return;
    }
    online_exchange(&partner.online);
    if (match->stage == MATCH_LAUNCHED) {
        partner.run = match_begin_game(match, &app->error);
        assert_non_null(partner.run);
    }
    if (partner.run && rollback_pass_time(&match->rollback)) {
        rollback_give(&match->rollback, partner.move);
    }
    for (RunTick tick; partner.run && rollback_work(&match->rollback, &tick);) {
    }
    online_exchange(&partner.online);
}

void partner_return_to_lobby(void)
{
    if (partner.run) {
        match_end_game(partner.online.match);
    }
    run_free(partner.run);
    partner.run = NULL;
}

void partner_quit(void)
{
    partner_return_to_lobby();
    online_close(&partner.online);
    partner = (Partner){0};
}

int partner_tear_down(void **state)
{
    partner_quit();
    return game_close(state);
}
