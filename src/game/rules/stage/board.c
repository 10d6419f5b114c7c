// Noughts and crosses against an enemy, on a board that lies under the ships. A player claims a cell by staying on it
// with focus held; the enemy answers by minimax.
#include "../budget.h"
#include "../enemies/enemies.h"
#include "stage.h"

enum { THINKING_TICKS = 40, VERDICT_TICKS = 90 /* for which a finished board stays */ };

Vec2 board_cell_centre(int32_t cell)
{
    return vec2_from_ints(BOARD_X + (cell % 3 - 1) * BOARD_CELL, BOARD_Y + (cell / 3 - 1) * BOARD_CELL);
}

int32_t board_cell_at(Vec2 point)
{
    const int32_t side = 3 * BOARD_CELL;
    const int32_t x = fixed_floor(point.x) - (BOARD_X - side / 2);
    const int32_t y = fixed_floor(point.y) - (BOARD_Y - side / 2);
    return x >= 0 && x < side && y >= 0 && y < side ? y / BOARD_CELL * 3 + x / BOARD_CELL : NOT_FOUND;
}

static void forget_claims(World *world)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        world->ships[player].claim_ticks = 0;
    }
}

void board_begin(const Sim *sim, const Enemy *challenger, bool players_first, int32_t plies)
{
    sim->world->progress.board =
        (Board){enemy_handle(sim->world, challenger), challenger->form, .plies = plies, .players_move = players_first};
    forget_claims(sim->world);
}

static void mark(const Sim *sim, int32_t cell, int32_t player)
{
    Board *board = &sim->world->progress.board;
    uint16_t *marks = board->players_move ? &board->position.own : &board->position.other;
    *marks |= (uint16_t)(1U << cell);
    board->players_move = !board->players_move;
    board->ticks = 0;
    forget_claims(sim->world);
    report(sim, (Event){EVENT_CELL_CLAIMED, .subject = cell, .player = player, .position = board_cell_centre(cell)});
    if (position_is_over(board->position)) {
        const int32_t score = position_score(board->position);
        board->verdict = score >= MINIMAX_WIN ? VERDICT_WON : score <= -MINIMAX_WIN ? VERDICT_LOST : VERDICT_DRAWN;
        report(sim, (Event){EVENT_VERDICT, .subject = (int32_t)board->verdict, .position = board_cell_centre(4)});
    }
}

// A claim drains rather than ends when the ship leaves, so one dodge does not undo it. Returns whether it is complete.
static bool hover(const Board *board, Ship *ship)
{
    const int32_t cell = board_cell_at(ship->position);
    const bool claiming = ship->state == SHIP_FLYING && (ship->buttons & BUTTON_FOCUS) && cell != NOT_FOUND &&
                          !((board->position.own | board->position.other) >> cell & 1);
    if (!claiming) {
        ship->claim_ticks = int_max(0, ship->claim_ticks - 1);
        return false;
    }
    ship->claim_ticks = cell == ship->claim_cell ? ship->claim_ticks + 1 : 1;
    ship->claim_cell = cell;
    return ship->claim_ticks >= CLAIM_TICKS;
}

void board_play(const Sim *sim)
{
    Progress *progress = &sim->world->progress;
    Board *board = &progress->board;
    const Enemy *challenger = world_enemy(sim->world, board->challenger);
    if (!challenger || challenger->state != ENEMY_ALIVE || challenger->form != board->form) {
        board->challenger = 0;
        return;
    }
    board->ticks++;
    if (board->verdict != VERDICT_NONE) {
        board->challenger = board->ticks < VERDICT_TICKS ? board->challenger : 0;
    } else if (board->players_move) {
        for (int32_t player = 0; player < MAX_PLAYERS && board->players_move; player++) {
            if (hover(board, &sim->world->ships[player])) {
                mark(sim, sim->world->ships[player].claim_cell, player);
            }
        }
    } else if (board->ticks >= THINKING_TICKS) {
        budget_spend(sim, WORK_BOARD_MOVE);
        const Position its = {board->position.other, board->position.own};
        mark(sim, minimax_choose(its, board->plies, &progress->random), NOT_FOUND);
    }
}
