// A pilot that flies through `ionwake-tool sim --pilot pipe`. It tries each way that it could move, and takes the one
// that keeps it clear of what is coming. It needs only the C library; docs/tool.md describes the lines.
//
//     cc -O2 -o pilot pipe_pilot.c
//     mkfifo moves
//     ionwake-tool sim --stage 1 --pilot pipe --record flight.replay <moves | ./pilot >moves
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FULL_SPEED = 64, FIRE = 1, FIELD_WIDTH = 480, FIELD_HEIGHT = 640, MOST_THREATS = 20000 };

#define SHIP_SPEED 320.0  // pixels a second
#define TICK (1.0 / 60)   // seconds
#define LOOK_AHEAD 16     // ticks
#define BULLET_BERTH 22.0 // pixels to keep from a bullet
#define ENEMY_BERTH 70.0

typedef struct Threat {
    double x, y, vx, vy, berth;
} Threat;

typedef struct Field {
    double x, y;     // the ship
    double target_x; // the enemy to get under
    int count;
    Threat threats[MOST_THREATS];
} Field;

// Reads the next number in the text, and moves past it. The fields of a state line are always in the same order.
static double next_number(char **text)
{
    return strtod(*text + strcspn(*text, "-0123456789"), text);
}

static void read_field(Field *field, char *line)
{
    char *at = strstr(line, "\"ships\":[");
    char *bullets = strstr(line, "\"bullets\":[") + strlen("\"bullets\":");
    field->x = next_number(&at);
    field->y = next_number(&at);
    field->target_x = FIELD_WIDTH / 2.0;
    field->count = 0;
    double lowest = 0;
    for (at = strstr(at, "\"enemies\":["); (at = strstr(at, "\"x\":")) != NULL;) {
        Threat *enemy = &field->threats[field->count++];
        *enemy = (Threat){.x = next_number(&at), .berth = ENEMY_BERTH};
        enemy->y = next_number(&at);
        if (enemy->y > lowest && enemy->y < field->y - 2 * ENEMY_BERTH) {
            lowest = enemy->y;
            field->target_x = enemy->x;
        }
    }
    for (at = bullets; at[1] == '['; at++) { // `at` is on the bracket or comma before each bullet
        Threat *bullet = &field->threats[field->count++];
        bullet->x = next_number(&at);
        bullet->y = next_number(&at);
        bullet->vx = next_number(&at);
        bullet->vy = next_number(&at);
        bullet->berth = BULLET_BERTH;
    }
}

static double square(double x)
{
    return x * x;
}

static double within(double x, double high)
{
    return x < 20 ? 20 : x > high - 20 ? high - 20 : x;
}

// How bad it would be to hold the stick this way. Coming close to a threat is worst, and the sooner the worse.
static double cost(const Field *field, int move_x, int move_y)
{
    const double step = SHIP_SPEED * TICK / FULL_SPEED;
    double sum = (square(field->x + move_x * step - field->target_x) + square(field->y + move_y * step - 540)) / 1e5;
    for (int tick = 1; tick <= LOOK_AHEAD; tick++) {
        const double x = within(field->x + move_x * step * tick, FIELD_WIDTH);
        const double y = within(field->y + move_y * step * tick, FIELD_HEIGHT);
        for (const Threat *threat = field->threats; threat < field->threats + field->count; threat++) {
            const double dx = threat->x + threat->vx * TICK * tick - x;
            const double dy = threat->y + threat->vy * TICK * tick - y;
            const double closeness = 1 - (square(dx) + square(dy)) / square(threat->berth);
            sum += closeness > 0 ? 100 * square(square(closeness)) / tick : 0;
        }
    }
    return sum;
}

static void steer(const Field *field, int buttons)
{
    static const int MOVES[][2] = {{0, 0},    {64, 0},    {-64, 0}, {0, 64},  {0, -64}, {45, 45}, {-45, 45},
                                   {45, -45}, {-45, -45}, {24, 0},  {-24, 0}, {0, 24},  {0, -24}};
    const int *best = MOVES[0];
    double least = cost(field, 0, 0);
    for (size_t i = 1; i < sizeof MOVES / sizeof *MOVES; i++) {
        const double its = cost(field, MOVES[i][0], MOVES[i][1]);
        if (its < least) {
            least = its;
            best = MOVES[i];
        }
    }
    printf("%d %d %d\n", best[0], best[1], buttons);
    (void)fflush(stdout); // the game is waiting for this line
}

int main(void)
{
    static char line[1 << 21]; // twice the longest state line
    static Field field;
    int buttons = 0;
    while (fgets(line, sizeof line, stdin)) {
        if (strncmp(line, "{\"tick\":", strlen("{\"tick\":")) != 0) {
            (void)fputs(line, stderr); // the result
            return EXIT_SUCCESS;
        }
        read_field(&field, line);
        // An upgrade is taken by pressing fire, which must be let go first.
        buttons = buttons && strstr(line, "\"phase\":\"choosing\"") ? 0 : FIRE;
        steer(&field, buttons);
    }
    return EXIT_FAILURE;
}
