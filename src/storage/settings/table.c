// Every setting. Names and words are a promise to players' files: add to them, but never change one.
#include "ionwake/engine/text/phrasebook.h"
#include "ionwake/storage/languages.h"
#include "ionwake/storage/settings.h"

#define PERCENT(from, to, by) .low = (from), .high = (to), .step = (by)
#define ONE_OF(list) .choices = (list), .high = COUNT_OF(list) - 2, .step = 1
#define KEYS(setting, keys)                                                                                            \
    {                                                                                                                  \
        .name = (setting), .initial = (keys)                                                                           \
    }

static const Choice SWITCH[] = {{"off", PHRASE("Off")}, {"on", PHRASE("On")}, {0}};
static const Choice SIDES[] = {{"left", PHRASE("Left")}, {"right", PHRASE("Right")}, {0}};
static const Choice ROTATIONS[] = {{"0", PHRASE("Upright")}, {"90", "90\xC2\xB0"}, {"270", "270\xC2\xB0"}, {0}};

static const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music_volume", "100", PHRASE("Music"), PHRASE("How loud the music is."), PERCENT(0, 100, 10)},
    [SETTING_EFFECTS] = {"effects_volume", "100", PHRASE("Effects"),
                         PHRASE("How loud shots, explosions and warnings are."), PERCENT(0, 100, 10)},
    [SETTING_FULL_SCREEN] = {"full_screen", "off", PHRASE("Full screen"), PHRASE("Alt+Enter switches it too."),
                             ONE_OF(SWITCH)},
    [SETTING_VSYNC] = {"vsync", "on", PHRASE("Vsync"),
                       PHRASE("Wait for the display, so that the picture does not tear. It needs a GPU."),
                       ONE_OF(SWITCH)},
    [SETTING_ROTATION] = {"rotation", "0", PHRASE("Rotation"),
                          PHRASE("Turn the picture clockwise, for a monitor that stands on its side."),
                          ONE_OF(ROTATIONS)},
    [SETTING_TALL_PANELS] = {"tall_panels", "on", PHRASE("Panels when tall"),
                             PHRASE("In a tall window, show the panels above and below the field."), ONE_OF(SWITCH)},
    [SETTING_SHAKE] = {"shake", "100", PHRASE("Shake"), PHRASE("How hard explosions shake the picture."),
                       PERCENT(0, 100, 10)},
    [SETTING_FLASHES] = {"flashes", "on", PHRASE("Flashes"),
                         PHRASE("Bombs and great explosions light up the whole field."), ONE_OF(SWITCH)},
    [SETTING_DIMMING] = {"background_dimming", "0", PHRASE("Dim the background"),
                         PHRASE("Darken the ground, so that bullets stand out."), PERCENT(0, 80, 10)},
    [SETTING_COLOUR_BLIND] = {"colour_blind_bullets", "off", PHRASE("Colour-blind bullets"),
                              PHRASE("Enemy bullets are yellow and white, in a heavy black outline."), ONE_OF(SWITCH)},
    [SETTING_SHOT_OPACITY] = {"shot_opacity", "100", PHRASE("Your own shots"),
                              PHRASE("Fade them, so that enemy fire stands out."), PERCENT(20, 100, 10)},
    [SETTING_SPEED] = {"game_speed", "100", PHRASE("Game speed"), PHRASE("The score of a slowed game is marked."),
                       PERCENT(50, 100, 10)},
    [SETTING_AUTO_FIRE] = {"auto_fire", "off", PHRASE("Auto-fire"),
                           PHRASE("Fire without holding a key. Tap it to choose a new lock."), ONE_OF(SWITCH)},
    [SETTING_AUTO_BOMB] = {"auto_bomb", "off", PHRASE("Auto-bomb"),
                           PHRASE("A bomb undoes each fatal hit. The score is marked."), ONE_OF(SWITCH)},
    [SETTING_AUTO_DISCHARGE] = {"auto_discharge", "off", PHRASE("Auto-discharge"),
                                PHRASE("When the gauge is full, or just before a hit. The score is marked."),
                                ONE_OF(SWITCH)},
    [SETTING_DEAD_ZONE] = {"dead_zone", "20", PHRASE("Stick dead zone"),
                           PHRASE("Raise it if the ship drifts while the stick is at rest."), PERCENT(0, 50, 5)},
    [SETTING_GHOST] = {"ghost", "on", PHRASE("Ghost"),
                       PHRASE("In challenges, race a faint ship that flies your best run."), ONE_OF(SWITCH)},
    [SETTING_CAMPAIGN_GHOST] = {"campaign_ghost", "off", PHRASE("Campaign ghost"),
                                PHRASE("In the campaign, race a faint ship that flies your best run."), ONE_OF(SWITCH)},
    [SETTING_TOUCH_SENSITIVITY] = {"touch_sensitivity", "100", PHRASE("Touch sensitivity"),
                                   PHRASE("At 100%, the ship moves as far as your finger does."), PERCENT(50, 250, 10)},
    [SETTING_TOUCH_BUTTONS] = {"touch_buttons", "left", PHRASE("Touch buttons"),
                               PHRASE("The side for Bomb, Charge and Focus. Steer with your other thumb."),
                               ONE_OF(SIDES)},
    [SETTING_NAME] = {"player1_name", "PILOT", .help = "The names that were last entered for a score."},
    [SETTING_SECOND_NAME] = {.name = "player2_name", "WINGMAN"},
    [SETTING_DIFFICULTY] = {"difficulty", "normal", .help = "What was last chosen in the hangar."},
    [SETTING_SHIP] = {.name = "ship", "kestrel"},
    [SETTING_LANGUAGE] = {.name = "language",
                          SYSTEM_LANGUAGE,
                          PHRASE("Language"),
                          PHRASE("The language of menus and briefings.")},
    // The last key of each is by the arrows, for when a second player has the left of the keyboard.
    [SETTING_FIRST_BINDING] = KEYS("player1_up", "up"),
    KEYS("player1_down", "down"),
    KEYS("player1_left", "left"),
    KEYS("player1_right", "right"),
    KEYS("player1_fire", "space z slash pad_a"),
    KEYS("player1_bomb", "x period pad_b"),
    KEYS("player1_charge", "c comma pad_rt pad_x"),
    KEYS("player1_focus", "left_shift right_shift pad_lb pad_rb pad_lt"),
    KEYS("player2_up", "w"),
    KEYS("player2_down", "s"),
    KEYS("player2_left", "a"),
    KEYS("player2_right", "d"),
    KEYS("player2_fire", "f pad_a"),
    KEYS("player2_bomb", "g pad_b"),
    KEYS("player2_charge", "h pad_rt pad_x"),
    KEYS("player2_focus", "q pad_lb pad_rb pad_lt"),
    KEYS("key_pause", "escape pad_start"),
    KEYS("key_restart", "f2"),
    KEYS("key_rewind", "r pad_back"),
    KEYS("key_slow", "e pad_ls"),
    KEYS("key_shapes", "t"),
    KEYS("key_hint", "b pad_rs"),
    KEYS("key_join", "pad_y"),
    KEYS("key_fullscreen", "f11"),
    KEYS("key_screenshot", "f12"),
    KEYS("key_graph", "f3"),
    KEYS("key_console", "grave"),
};

const SettingInfo *setting_info(SettingId id)
{
    return &SETTINGS[id];
}

bool setting_find(const char *name, SettingId *id, Error *error)
{
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        if (text_compare_folded(name, SETTINGS[i].name) == 0) {
            *id = (SettingId)i;
            return true;
        }
    }
    Suggestion suggestion = {.word = name};
    for (int32_t i = 0; i < SETTING_COUNT; i++) {
        suggestion_consider(&suggestion, SETTINGS[i].name);
    }
    return suggestion_fail(&suggestion, "setting", error);
}
