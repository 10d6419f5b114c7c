// Playing online: hosting or joining, the lobby, and what is offered when a partner has gone.
#include "ui.h"

#include "ionwake/game/date.h"
#include "ionwake/platform/clipboard.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LONGEST_KEYSTROKE = 16 }; // characters; more than that in one frame were pasted

static Words say(const Ui *ui, const char *english)
{
    return words_format("%s", ui_tr(ui, english));
}

// In place of the screen's usual words, while there is a failure to tell of.
static void explain(Ui *ui, const char *english)
{
    const Words *trouble = &ui->session->coop.trouble;
    ui->menu->lobby.warns = trouble->text[0];
    ui->menu->lobby.status = trouble->text[0] ? *trouble : say(ui, english);
}

static void open_entry(Ui *ui, const char *english, Screen screen)
{
    if (ui_button(ui, english)) {
        ui->session->coop.trouble = (Words){""};
        screens_push(ui->screens, screen);
    }
}

static void ask_for_match(Ui *ui, AskKind kind, Words text)
{
    launch_choose_campaign(&ui->session->launch);
    ui->request = (AppRequest){kind, .line = text};
}

void online_screen(Ui *ui)
{
    ui_heading(ui, "Online");
    if (!IONWAKE_ONLINE) {
        explain(ui, PHRASE("Online play needs the desktop game"));
        ui_back(ui);
        return;
    }
    explain(ui, PHRASE("Fly with a friend who has the same version of the game. One of you hosts, and sends the other "
                       "the invitation."));
    if (ui_button(ui, "Host")) {
        ask_for_match(ui, ASK_HOST, (Words){""});
    }
    ui_hint(ui, "Makes an invitation to send to your friend.");
    open_entry(ui, PHRASE("Join"), SCREEN_JOIN);
    ui_hint(ui, "With the invitation that your friend sent.");
    open_entry(ui, PHRASE("Host through a relay"), SCREEN_RELAY);
    ui_hint(ui, "For when neither of you can be reached directly.");
    ui_back(ui);
    if (screens_top(ui->screens) == SCREEN_TITLE) {
        ui->session->coop.trouble = (Words){""};
    }
}

// Takes an invitation from anywhere in the clipboard's text, and nothing else from there.
static bool paste_invitation(Ui *ui)
{
    char *text = clipboard_read();
    Invitation invitation;
    Error unread;
    const bool found = invitation_read(&invitation, text, &unread);
    free(text);
    if (found) {
        ui->screens->invitation = invitation_words(&invitation);
    }
    return found;
}

static void edit_entry(Ui *ui, Words *entry)
{
    if (*ui->text || ui->erase) {
        ui->session->coop.trouble = (Words){""};
        coop_end_lookup(&ui->session->coop);
    }
    ui_edit(ui, entry->text, sizeof entry->text, WORDS_SIZE);
}

void join_screen(Ui *ui)
{
    Words *entry = &ui->screens->invitation;
    Words *trouble = &ui->session->coop.trouble;
    const bool pasted = utf8_length(ui->text) > LONGEST_KEYSTROKE;
    if (((ui->opening && !trouble->text[0]) || pasted) && paste_invitation(ui)) {
        *trouble = (Words){""};
        ui->text = "";
    }
    ui_heading(ui, "Join");
    if (ui_button(ui, "Join")) {
        ask_for_match(ui, ASK_JOIN, *entry);
    }
    if (ui_button(ui, "Paste")) {
        *trouble = paste_invitation(ui)
                       ? (Words){""}
                       : say(ui, PHRASE("There is no invitation on the clipboard. Copy all of it, and try again."));
    }
    if (ui_button(ui, "Clear")) {
        *entry = *trouble = (Words){""};
    }
    edit_entry(ui, entry);
    explain(ui, PHRASE("Paste or type the invitation that your friend sent. It begins with IONWAKE."));
    ui_back(ui);
}

void relay_screen(Ui *ui)
{
    Words *entry = &ui->screens->relay;
    ui_heading(ui, "Host through a relay");
    if (ui_button(ui, "Host") && entry->text[0]) {
        ask_for_match(ui, ASK_HOST, *entry);
    }
    edit_entry(ui, entry);
    explain(
        ui,
        ui->session->coop.lookup
            ? PHRASE("Looking for the relay...")
            : PHRASE("Type the relay's address and port, such as example.org:47820. Anyone with a public address can "
                     "run one, with ionwake-tool relay. It cannot read your game."));
    ui_back(ui);
}

// The partner's names are only their word, so one that the content lacks stands for its first ship.
static int32_t ship_of(const Ui *ui, const Match *match, const ModeDef *mode, int32_t player)
{
    const Name *chosen = &match->seats[player].ship;
    const Name *name = chosen->text[0] ? chosen : &match->terms.start.ships[player];
    return mode && mode->ship != NOT_FOUND ? mode->ship
                                           : int_max(0, program_find(&ui->content->program, KIND_SHIP, name->text));
}

static void describe_seats(Ui *ui, const Match *match, const ModeDef *mode)
{
    Lobby *lobby = &ui->menu->lobby;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const bool own = player == match->player;
        lobby->seats[player] = (LobbySeat){
            .taken = own || match->stage != MATCH_CALLING,
            .own = own,
            .ready = match->seats[player].ready,
            .flying = !own && match->partner_flying,
            .ship = ship_of(ui, match, mode, player),
            .name = words_format("%s", own ? ui->profile->settings.names[0].text : ui->session->coop.partner.text),
        };
    }
    ui->menu->catalogue = ui->content;
}

static void describe_terms(Ui *ui, const Match *match, const ModeDef *mode)
{
    const Start *start = &match->terms.start;
    ui->menu->heading = ui_title_of_game(ui, start);
    add_detail(&ui->menu->heading, ui_title_of(ui, KIND_DIFFICULTY, &start->difficulty));
    ui->menu->aside = WORDS_FILL(ui_tr(ui, "Ping {1} ms"), words_number(match->ping).text);
    ui->menu->note = say(ui, mode ? mode->briefing
                                  : PHRASE("An arc that comes near your partner's ribbon goes on from that too, and "
                                           "pays you both."));
}

static void choose_own_ship(Ui *ui, int32_t step)
{
    const int32_t count = content_count(ui->content, KIND_SHIP);
    int32_t *ship = &ui->session->launch.ships[0];
    for (int32_t tries = 0; tries < count && (tries == 0 || ui_ship_lock(ui, *ship).text[0]); tries++) {
        *ship = (*ship + step + count) % count;
    }
}

static void offer_ship(Ui *ui)
{
    int32_t turn = 1; // of three, so that it tells which way
    if (ui_choice(ui, "Ship", ui_tr(ui, ui->content->ships[ui->session->launch.ships[0]].title), &turn, 3)) {
        choose_own_ship(ui, turn - 1);
    }
    ui_hint(ui, ui->content->ships[ui->session->launch.ships[0]].briefing);
}

static void offer_terms(Ui *ui, const ModeDef *mode)
{
    Launch *launch = &ui->session->launch;
    int32_t game = mode ? 1 + (int32_t)(mode - ui->content->modes) : 0;
    const bool turned = ui_choice(ui, "Game", mode ? ui_tr(ui, mode->title) : ui_title_of_game(ui, &launch->start).text,
                                  &game, 1 + ui->content->mode_count);
    if (turned && game == 0) {
        launch_choose_campaign(launch);
    } else if (turned) {
        launch_choose_mode(launch, &ui->content->modes[game - 1], date_of_time(time(NULL)));
    }
    if (!mode || mode->difficulty == NOT_FOUND) {
        ui_choose_difficulty(ui, &launch->difficulty);
    }
}

static void offer_game(Ui *ui, const Match *match, const ModeDef *mode)
{
    Seat *seat = coop_own_seat(&ui->session->coop);
    const bool own_ships = !mode || mode->ship == NOT_FOUND;
    if (ui_button(ui, seat->ready ? PHRASE("Cancel") : PHRASE("Ready"))) {
        seat->ready = !seat->ready;
        ui->session->coop.hasty = false;
    }
    ui_hint(ui, "The game begins when you are both ready.");
    if (seat->ready && ui_is_selected(ui)) {
        ui->menu->hint = WORDS_FILL(ui_tr(ui, "Waiting for {1}."), ui->session->coop.partner.text);
    }
    if (own_ships && ui_is_selected(ui) && ui->step != 0) {
        choose_own_ship(ui, ui->step);
        audio_cue(ui->resources->audio, "menu_move");
    }
    if (match->player == HOST) {
        offer_terms(ui, mode);
    }
    if (own_ships) {
        offer_ship(ui);
    }
}

static const char *router_phrase(RouterState state)
{
    static const char *const PHRASES[] = {
        [ROUTER_UNASKED] = PHRASE("Send your friend the invitation. If they are not on your network or VPN and cannot "
                                  "get in, choose Ask my router."),
        [ROUTER_ASKING] = PHRASE("Asking your router..."),
        [ROUTER_FORWARDING] = PHRASE("Your router now lets your friend in. The invitation has changed, so send them "
                                     "this one."),
        [ROUTER_NOT_FOUND] = PHRASE("No router answered. Turn on UPnP in its settings, or let your friend host, or use "
                                    "a relay or a VPN."),
        [ROUTER_REFUSED] = PHRASE("Your router refused. Allow UPnP in its settings, or let your friend host, or use a "
                                  "relay or a VPN."),
        [ROUTER_BEHIND_NAT] = PHRASE("Your router has no public address: it is behind carrier NAT or another router. "
                                     "Let your friend host, or use a relay or a VPN."),
    };
    return PHRASES[state];
}

// An invitation is copied by itself once, so that coming back here does not take the clipboard from other uses.
static void offer_invitation(Ui *ui, const Match *match)
{
    Coop *coop = &ui->session->coop;
    Lobby *lobby = &ui->menu->lobby;
    const RouterState router = coop->forwarding.state;
    lobby->invitation = invitation_words(&match->invitation);
    if (ui_button(ui, "Copy the invitation") || strcmp(coop->copied.text, lobby->invitation.text) != 0) {
        coop->copied = lobby->invitation;
        ui_report(ui, clipboard_write(coop->copied.text), &(Error){"the invitation could not be copied"});
    }
    ui_hint(ui, "It is on the clipboard. Whoever has it can join, so send it only to your friend.");
    if (coop_can_ask_router(coop) && router != ROUTER_FORWARDING) {
        if (ui_button(ui, "Ask my router") && router != ROUTER_ASKING) {
            coop_ask_router(coop);
        }
        ui_hint(ui, "Opens one port to the internet, by UPnP, until you leave.");
    }
    lobby->warns = router > ROUTER_FORWARDING;
    lobby->status =
        say(ui, coop_can_ask_router(coop) || router != ROUTER_UNASKED ? router_phrase(router)
                                                                      : PHRASE("Send your friend the invitation."));
}

static void await_partner(Ui *ui, const Match *match)
{
    Lobby *lobby = &ui->menu->lobby;
    const Words trouble = coop_words_of_trouble(&ui->session->coop, &ui->resources->languages.phrases);
    ui_heading(ui, "Online");
    if (match->player == HOST) {
        offer_invitation(ui, match);
    } else {
        lobby->status = say(ui, PHRASE("Calling your friend..."));
    }
    if (trouble.text[0] && !lobby->warns) {
        const bool gone = match->trouble.kind == TROUBLE_LEFT || match->trouble.kind == TROUBLE_SILENCE;
        lobby->warns = true;
        lobby->status =
            gone ? say(ui, PHRASE("Your partner has gone. The same invitation lets them in again.")) : trouble;
    }
}

void lobby_screen(Ui *ui)
{
    Coop *coop = &ui->session->coop;
    const Match *match = coop->online.match;
    const bool calling = match->stage == MATCH_CALLING;
    const ModeDef *mode = ui_mode_named(ui, &match->terms.start.mode);
    if (calling != ui->screens->was_calling) { // the menu is another, and a press was meant for the old one
        ui->screens->was_calling = calling;
        ui->accept = false;
        ui_select(ui, 0);
        audio_cue(ui->resources->audio, "menu_accept");
    }
    describe_seats(ui, match, mode);
    if (calling) {
        await_partner(ui, match);
    } else {
        describe_terms(ui, match, mode);
        offer_game(ui, match, mode);
    }
    ui_link(ui, "Change my name", SCREEN_OWN_NAME);
    const bool was_on_last = ui->menu->selected == ui->menu->count;
    if (ui_button(ui, "Leave") || (ui->back && was_on_last)) {
        coop_close(coop);
        screens_pop(ui->screens);
    } else if (ui->back) { // leaving ends the invitation, so one stray key must not
        ui_select(ui, ui->menu->count - 1);
    }
}

void ui_offer_flying_alone(Ui *ui)
{
    if (ui_button(ui, "Fly on alone")) {
        coop_close(&ui->session->coop);
        run_count_down(ui->session->run);
        screens_reset(ui->screens, SCREEN_PLAY);
    }
    ui_hint(ui, "The game goes on without your partner's ship.");
}

void parted_screen(Ui *ui)
{
    ui_heading(ui, "On your own");
    ui->menu->lobby.status = ui->screens->parting;
    ui_offer_flying_alone(ui);
    ui_offer_ways_out(ui);
}
