#include "ionwake/online/trouble.h"

#include "ionwake/engine/text/phrasebook.h"

// Each stays on one line, for the test that looks for missing translations.
// clang-format off
static const char *const PHRASES[TROUBLE_KINDS] = {
    [TROUBLE_NONE] = "",
    [TROUBLE_NO_ANSWER] = PHRASE("The host does not answer. Check that this invitation is the latest. If you are on different networks, the host must forward UDP port {1}, ask their router, or use a relay or a VPN."),
    [TROUBLE_TAKEN] = PHRASE("Someone else has joined this game. Ask the host for a new invitation."),
    [TROUBLE_RELAY_SILENT] = PHRASE("The relay at {1} does not answer. Check its address, that it is running, and that its UDP port is open."),
    [TROUBLE_RELAY_FULL] = PHRASE("The relay has no room for another game. Try again later, or use another."),
    [TROUBLE_NOT_AT_RELAY] = PHRASE("The host is not waiting at the relay. Ask for a new invitation."),
    [TROUBLE_PROTOCOL] = PHRASE("The host has another version of Ionwake. Both of you should update."),
    [TROUBLE_VERSION] = PHRASE("You have Ionwake {1} and your partner has {2}. Install the same version."),
    [TROUBLE_PACK] = PHRASE("The content differs: your pack is {1} and your partner's is {2}. Choose the same pack."),
    [TROUBLE_FILE] = PHRASE("The content differs: your partner's {1} is missing or not the same as yours. Install the same version of {2}."),
    [TROUBLE_CONTENT] = PHRASE("The content differs: your partner's copy of {1} has more files or other pictures. Install the same version of it."),
    [TROUBLE_LEFT] = PHRASE("Your partner has left. To play together again, use a new invitation."),
    [TROUBLE_SILENCE] = PHRASE("The link to your partner is lost. Check both connections, and use a new invitation."),
    [TROUBLE_DIVERGED] = PHRASE("The two games have come to differ, which is a fault in Ionwake. Please report it, with both replays."),
    [TROUBLE_NONSENSE] = PHRASE("Your partner's game sends what Ionwake never would. Both of you should install it again."),
};
// clang-format on

const char *trouble_phrase(TroubleKind kind)
{
    return PHRASES[kind];
}

Words trouble_words(const Trouble *trouble)
{
    return WORDS_FILL(PHRASES[trouble->kind], trouble->pieces[0].text, trouble->pieces[1].text);
}
