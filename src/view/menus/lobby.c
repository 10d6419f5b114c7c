// The screens of online play: the lobby, and those that explain something or take an invitation.
#include "menus.h"

enum { LEFT = 16, WIDTH = FIELD_WIDTH - 2 * LEFT, INSET = 14 };
enum { SEAT_TOP = 44, SEAT_WIDTH = WIDTH / 2 - 4, SEAT_HEIGHT = 244, NOTE_TOP = 296, NOTE_HEIGHT = 94 };

static void paint_status(const Painter *painter, float x, float y, float width, int32_t lines, int32_t size)
{
    const Lobby *lobby = &painter->frame->menu->lobby;
    paint_paragraph(painter, x, y, width, lines,
                    (TextStyle){.size = size, lobby->warns ? COLOUR_AMBER : COLOUR_TEXT, TEXT_CENTRE},
                    lobby->status.text);
}

// A ring that spreads and fades, as from a beacon.
static void paint_empty_seat(const Painter *painter, Colour colour)
{
    const float middle = SEAT_WIDTH / 2.0f;
    const float age = (float)(painter->frame->screen_ticks % 90) / 90;
    paint_plate(painter, 0, 0, SEAT_WIDTH, SEAT_HEIGHT, COLOUR_PANEL, COLOUR_EDGE);
    paint_glow(painter, middle, 50, 130, colour_faded(colour, 0.25f + 0.2f * sinf(age * TAU)));
    for (int32_t ring = 0; ring < 3; ring++) {
        const float radius = 8 + 12 * (float)ring;
        const float since = fmodf(age + 1 - 0.15f * (float)ring, 1);
        paint_figure(painter, FIGURE_CIRCLE, middle - radius, 50 - radius, 2 * radius, 2 * radius,
                     colour_faded(colour, 1 - 0.85f * since));
    }
    paint_status(painter, middle, 108, SEAT_WIDTH - 2 * INSET, 7, 14);
}

static void paint_taken_seat(const Painter *painter, const LobbySeat *seat, int32_t player)
{
    const float middle = SEAT_WIDTH / 2.0f;
    const float room = SEAT_WIDTH - 2 * INSET;
    const ShipDef *def = &painter->frame->content->ships[seat->ship];
    const Colour colour = player_colour(player);
    const Colour lamp = seat->ready ? COLOUR_GREEN : COLOUR_LABEL;
    const float bob = 3 * sinf((float)((painter->frame->screen_ticks + 60 * player) % 180) * (TAU / 180));
    Words role = words_format("%s", player ? tr(painter, "GUEST") : tr(painter, "{the role}HOST"));
    add_detail(&role, seat->own ? tr(painter, "YOU") : "");
    paint_plate(painter, 0, 0, SEAT_WIDTH, SEAT_HEIGHT, COLOUR_PANEL, seat->ready ? COLOUR_GREEN : colour);
    paint_text_within(painter, middle, 18, room, (TextStyle){11, COLOUR_LABEL, TEXT_CENTRE, .spacing = 2}, role.text);
    paint_text_within(painter, middle, 41, room, (TextStyle){22, colour, TEXT_CENTRE, .spacing = 1}, seat->name.text);
    paint_glow(painter, middle, 120, 190, colour_faded(colour, 0.4f));
    paint_figure(painter, FIGURE_CIRCLE, middle - 58, 62, 116, 116, colour_faded(colour, 0.35f));
    paint_ship_portrait(painter, def, middle, 112 + bob, 1.35f);
    paint_text_within(painter, middle, 193, room, (TextStyle){17, COLOUR_TEXT, TEXT_CENTRE, .spacing = 4},
                      capitals(painter, tr(painter, def->title)).text);
    paint_rect(painter, INSET, 210, room, 22, seat->ready ? 0xFF14502CU : COLOUR_WELL);
    paint_text_within(painter, middle, 221, room - 8, (TextStyle){13, lamp, TEXT_CENTRE, .spacing = 3},
                      seat->ready    ? tr(painter, "READY")
                      : seat->flying ? tr(painter, "STILL IN THE GAME")
                                     : tr(painter, "NOT READY"));
}

// An invitation is one long word, which would be broken anywhere. So that it is broken between its groups, and easy to
// read aloud, those are parted by spaces.
static Words in_groups(Words invitation)
{
    for (char *at = invitation.text; *at; at++) {
        *at = *at == '-' ? (char)' ' : *at;
    }
    return invitation;
}

void lobby_paint(const Painter *painter)
{
    const Menu *menu = painter->frame->menu;
    const Lobby *lobby = &menu->lobby;
    title_bar_paint(painter);
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Painter card = painter_at(painter, player ? LEFT + WIDTH - SEAT_WIDTH : LEFT, SEAT_TOP);
        if (lobby->seats[player].taken) {
            paint_taken_seat(&card, &lobby->seats[player], player);
        } else {
            paint_empty_seat(&card, player_colour(player));
        }
    }
    const TextStyle style = {.size = 15, COLOUR_GOLD, TEXT_CENTRE};
    if (lobby->invitation.text[0]) {
        paint_plate(painter, LEFT, NOTE_TOP, WIDTH, NOTE_HEIGHT, COLOUR_PANEL, COLOUR_GOLD);
        paint_line(painter, NOTE_TOP + 15, 11, 2, COLOUR_LABEL, tr(painter, "INVITATION"));
        paint_paragraph(painter, FIELD_WIDTH / 2.0f, NOTE_TOP + 36, WIDTH - 2 * INSET, 3, style,
                        in_groups(lobby->invitation).text);
    } else if (menu->note.text[0]) {
        paint_plate(painter, LEFT, NOTE_TOP, WIDTH, NOTE_HEIGHT, COLOUR_PANEL, COLOUR_EDGE);
        const float lines = (float)int_min(text_wrap(painter, style, WIDTH - 4 * INSET, menu->note.text).count, 4);
        paint_paragraph(painter, FIELD_WIDTH / 2.0f, NOTE_TOP + NOTE_HEIGHT / 2.0f - 9.75f * (lines - 1),
                        WIDTH - 4 * INSET, 4, style, menu->note.text);
    }
}

void explanation_paint(const Painter *painter)
{
    paint_status(painter, FIELD_WIDTH / 2.0f, 176, WIDTH - 2 * INSET, 5, 16);
}

void entry_paint(const Painter *painter)
{
    const Frame *frame = painter->frame;
    const TextStyle style = {.size = 16, COLOUR_WHITE};
    const float room = WIDTH - 2 * INSET;
    const Wrapped wrapped = text_wrap(painter, style, room - 4, frame->menu->typed.text);
    const int32_t first = int_max(0, wrapped.count - 4);
    float end = 0;
    float y = 262;
    paint_status(painter, FIELD_WIDTH / 2.0f, 140, room, 5, 16);
    paint_plate(painter, LEFT, 240, WIDTH, 110, COLOUR_PANEL, COLOUR_GOLD);
    for (int32_t line = first; line < wrapped.count; line++) {
        y = 262 + 22 * (float)(line - first);
        end = paint_text(painter, LEFT + INSET, y, style, wrapped.lines[line].text);
    }
    if (frame->screen_ticks / 30 % 2 == 0) {
        paint_rect(painter, LEFT + INSET + end + 2, y - 9, 2, 18, COLOUR_ACCENT);
    }
}
