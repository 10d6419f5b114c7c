// The noughts-and-crosses board, projected under the ships. The players' marks are noughts.
#include "../figures.h"
#include "field.h"

#include <math.h>

enum { MARK = 46, CLAIM_RING = 62, SIDE = 3 * BOARD_CELL };

static void paint_mark(const Painter *painter, FramePoint at, bool own, float strength)
{
    const Colour colour = own ? COLOUR_ACCENT : COLOUR_AMBER;
    paint_glow(painter, at.x, at.y, 110, colour_faded(colour, 0.6f * strength));
    paint_sprite(painter, figure_sprite(painter, own ? FIGURE_NOUGHT : FIGURE_CROSS, MARK, MARK, 0), at.x - MARK / 2.0f,
                 at.y - MARK / 2.0f, colour_faded(colour, 0.7f + 0.3f * strength));
}

static void paint_cell(const Painter *painter, const Board *board, int32_t cell)
{
    const FramePoint at = field_place(painter, board_cell_centre(cell), (Vec2){0});
    const bool own = board->position.own >> cell & 1;
    const bool taken = own || (board->position.other >> cell & 1);
    const bool inviting = !taken && board->players_move && board->verdict == VERDICT_NONE;
    const float pulse = 0.5f + 0.5f * sinf((float)(board->ticks % 60) * (TAU / 60));
    const float side = BOARD_CELL - 4;
    paint_figure(painter, FIGURE_PLATE, at.x - side / 2, at.y - side / 2, side, side,
                 inviting ? colour_mixed(0x90062038U, 0xA00C4870U, pulse) : 0x90040C18U);
    paint_figure(painter, FIGURE_PLATE_EDGE, at.x - side / 2, at.y - side / 2, side, side,
                 inviting ? COLOUR_ACCENT : 0xC07F9DB8U);
    if (taken) {
        const bool in_line = (marks_line(board->position.own) | marks_line(board->position.other)) >> cell & 1;
        paint_mark(painter, at, own, in_line ? 1 : 0.3f);
    }
}

static void paint_claim(const Painter *painter, const Ship *ship)
{
    const FramePoint at = field_place(painter, board_cell_centre(ship->claim_cell), (Vec2){0});
    const int32_t percent = ship->claim_ticks * 20 / CLAIM_TICKS * 5;
    paint_glow(painter, at.x, at.y, 130, colour_faded(COLOUR_ACCENT, (float)percent / 160));
    paint_sprite(painter, figure_sprite(painter, FIGURE_ARC, CLAIM_RING, CLAIM_RING, percent), at.x - CLAIM_RING / 2.0f,
                 at.y - CLAIM_RING / 2.0f, COLOUR_WHITE);
}

static void paint_caption(const Painter *painter, const Board *board)
{
    static const char *const VERDICTS[] = {
        [VERDICT_WON] = PHRASE("YOU WIN"), [VERDICT_DRAWN] = PHRASE("A DRAW"), [VERDICT_LOST] = PHRASE("YOU LOSE")};
    const char *text = board->verdict != VERDICT_NONE ? VERDICTS[board->verdict]
                       : board->players_move          ? PHRASE("HOLD FOCUS ON A CELL")
                                                      : PHRASE("ITS MOVE");
    const bool ours = board->verdict == VERDICT_NONE ? board->players_move : board->verdict != VERDICT_LOST;
    paint_text_within(painter, BOARD_X, BOARD_Y - SIDE / 2.0f - 12, FIELD_WIDTH - 60,
                      (TextStyle){14, ours ? COLOUR_ACCENT : COLOUR_AMBER, TEXT_CENTRE, 3, .outline = true},
                      tr(painter, text));
}

void board_paint(const Painter *field)
{
    const Painter painter = painter_on(field, DEPTH_BOARD);
    const World *world = painter.frame->world;
    const Board *board = &world->progress.board;
    if (!board->challenger) {
        return;
    }
    for (int32_t cell = 0; cell < BOARD_CELLS; cell++) {
        paint_cell(&painter, board, cell);
    }
    for (const Ship *ship = world->ships; ship < world->ships + MAX_PLAYERS; ship++) {
        if (ship->claim_ticks > 0) {
            paint_claim(&painter, ship);
        }
    }
    paint_caption(&painter, board);
}
