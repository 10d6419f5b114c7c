#include "ionwake/engine/search/minimax.h"
#include "support/test.h"

// Row by row: "x" is its own mark, "o" the other's.
static Position board(const char *cells)
{
    Position position = {0};
    for (int32_t i = 0; i < BOARD_CELLS; i++) {
        position.own |= (uint16_t)((cells[i] == 'x') << i);
        position.other |= (uint16_t)((cells[i] == 'o') << i);
    }
    return position;
}

static bool has_three(uint16_t marks)
{
    static const int32_t LINES[][2] = {{0, 1}, {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}}; // first, step
    bool found = false;
    for (int32_t i = 0; i < COUNT_OF(LINES); i++) {
        const int32_t rest = marks >> LINES[i][0];
        found |= rest & rest >> LINES[i][1] & rest >> 2 * LINES[i][1] & 1;
    }
    return found;
}

static bool is_free(Position position, int32_t cell)
{
    return !((position.own | position.other) >> cell & 1);
}

static Position after(Position position, int32_t cell)
{
    return (Position){position.other, (uint16_t)(position.own | 1 << cell)};
}

static bool has_ended(Position position)
{
    return has_three(position.other) || (position.own | position.other) == 511;
}

TEST(a_position_scores_its_open_lines_less_the_others)
{
    assert_int_equal(position_score(board(".o..x....")), 6 - 4);
    assert_int_equal(position_score(board(".x..o....")), 4 - 6);
    assert_int_equal(position_score(board(".........")), 0);
    assert_int_equal(position_score(board("xxxoo....")), MINIMAX_WIN);
    assert_int_equal(position_score(board("xxo.o.ox.")), -MINIMAX_WIN);
}

TEST(a_game_ends_with_three_in_a_line_or_a_full_board)
{
    for (uint16_t marks = 0; marks < 512; marks++) {
        assert_int_equal(marks_line(marks) != 0, has_three(marks));
    }
    assert_int_equal(marks_line(board("x.x.x.x..").own), board("..x.x.x..").own);
    assert_true(position_is_over(board("xoxxoooxx")));
    assert_false(position_is_over(board("xoxxooox.")));
}

TEST(an_empty_board_has_three_first_moves_worth_1_minus_1_and_minus_2)
{
    const int32_t worth[BOARD_CELLS] = {-1, -2, -1, -2, 1, -2, -1, -2, -1};
    Move moves[BOARD_CELLS];
    assert_int_equal(minimax_moves(board("........."), 2, moves), 3);
    assert_int_equal(moves[0].value + moves[1].value + moves[2].value, -2);
    for (int32_t i = 0; i < 3; i++) {
        assert_int_equal(moves[i].value, worth[moves[i].cell]);
    }
    assert_int_equal(minimax_choose(board("........."), 2, NULL), 4);
}

TEST(mirrored_and_turned_boards_count_as_one)
{
    Move moves[BOARD_CELLS];
    assert_int_equal(minimax_moves(board("....o...."), 1, moves), 2);
    assert_int_equal(minimax_moves(board("..o......"), 1, moves), 5);
    assert_int_equal(minimax_moves(board("...o....."), 1, moves), 5);
    assert_int_equal(minimax_moves(board("xo......."), 1, moves), 7);
}

TEST(it_wins_at_once_if_it_can_and_else_blocks)
{
    for (int32_t plies = 2; plies <= 9; plies++) {
        assert_int_equal(minimax_choose(board("oo.xx...."), plies, NULL), 5);
        assert_int_equal(minimax_choose(board("o..ox...."), plies, NULL), 6);
    }
}

TEST(chance_picks_among_all_the_best_cells)
{
    Random random = {1};
    uint16_t chosen = 0;
    for (int32_t i = 0; i < 50; i++) {
        chosen |= (uint16_t)(1 << minimax_choose(board("....o...."), 9, &random));
    }
    assert_int_equal(chosen, board("x.x...x.x").own); // an edge loses
}

// With no pruning and no symmetry: 1 if the side to move can force a win, -1 if it must lose, else 0.
static int32_t outcome(Position position)
{
    int32_t best = has_three(position.other) || !has_ended(position) ? -1 : 0;
    for (int32_t cell = 0; cell < BOARD_CELLS && !has_ended(position); cell++) {
        best = is_free(position, cell) ? int_max(best, -outcome(after(position, cell))) : best;
    }
    return best;
}

static int32_t visit(Position position, bool seen[512][512])
{
    if (has_ended(position) || seen[position.own][position.other]) {
        return 0;
    }
    seen[position.own][position.other] = true;
    Move moves[BOARD_CELLS];
    const int32_t count = minimax_moves(position, 9, moves);
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(moves[i].value / MINIMAX_WIN, -outcome(after(position, moves[i].cell)));
    }
    int32_t positions = 1;
    for (int32_t cell = 0; cell < BOARD_CELLS; cell++) {
        positions += is_free(position, cell) ? visit(after(position, cell), seen) : 0;
    }
    return positions;
}

TEST(at_full_depth_every_move_of_every_position_has_its_true_value)
{
    static bool seen[512][512];
    assert_int_equal(visit(board("........."), seen), 5478 - 958); // all legal positions, less the finished ones
}

// Against every sequence of the player's moves.
static int32_t games_lost(Position position, bool its_move, int32_t plies, Random *random)
{
    if (has_ended(position)) {
        return its_move && has_three(position.other);
    }
    if (its_move) {
        const int32_t cell = minimax_choose(position, plies, random);
        assert_true(is_free(position, cell));
        return games_lost(after(position, cell), false, plies, random);
    }
    int32_t lost = 0;
    for (int32_t cell = 0; cell < BOARD_CELLS; cell++) {
        lost += is_free(position, cell) ? games_lost(after(position, cell), true, plies, random) : 0;
    }
    return lost;
}

TEST(at_full_depth_it_loses_no_game_whoever_starts)
{
    Random random = {1};
    for (int32_t i = 0; i < 20; i++) {
        assert_int_equal(games_lost(board("........."), i % 2, 9, i < 2 ? NULL : &random), 0);
    }
}

TEST(at_two_plies_it_can_be_beaten)
{
    assert_true(games_lost(board("........."), false, 2, NULL) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_scores_its_open_lines_less_the_others),
        cmocka_unit_test(a_game_ends_with_three_in_a_line_or_a_full_board),
        cmocka_unit_test(an_empty_board_has_three_first_moves_worth_1_minus_1_and_minus_2),
        cmocka_unit_test(mirrored_and_turned_boards_count_as_one),
        cmocka_unit_test(it_wins_at_once_if_it_can_and_else_blocks),
        cmocka_unit_test(chance_picks_among_all_the_best_cells),
        cmocka_unit_test(at_full_depth_every_move_of_every_position_has_its_true_value),
        cmocka_unit_test(at_full_depth_it_loses_no_game_whoever_starts),
        cmocka_unit_test(at_two_plies_it_can_be_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
