// The top of the field in a boss's fight: its hull, the attack and its clock, and then what that attack paid.
#include "hud.h"

enum {
    WIDTH = FIELD_WIDTH - 2 * FIELD_MARGIN,
    BAR_HEIGHT = 4,
    CAPTION_Y = 16,
    PIP_PITCH = 10,
    PAYOUT_Y = 48,
    PAYOUT_WIDTH = 140
};

// Rules with no Wake have no clocks either, and the bar is on a plate with the boss's name.
static void paint_plated(const Painter *painter, const Enemy *enemy, const EnemyDef *def, Colour colour)
{
    const Target *target = &painter->frame->scene->target;
    paint_plate(painter, FIELD_MARGIN, 0, WIDTH, 35, COLOUR_PANEL, 0x90FF3D8EU);
    paint_text_within(painter, 24, 11, 330, (TextStyle){11, COLOUR_TEXT, .spacing = 2},
                      capitals(painter, tr(painter, def->title)).text);
    if (def->form_count > 1) {
        paint_text(
            painter, FIELD_WIDTH - 28, 11, (TextStyle){11, COLOUR_ENEMY, TEXT_RIGHT, .spacing = 1},
            WORDS_FILL(tr(painter, "FORM {1}"), words_format("%d/%d", int_max(enemy->form, 1), def->form_count).text)
                .text);
    }
    paint_gauge(painter, (Gauge){26, 21, WIDTH - 22, 8, 1, target->hull, target->hull_trail, colour});
}

static Words seconds_of(int32_t ticks)
{
    return words_format("%d.%d", ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
}

// Near its end it is large and red, and swells with each second.
static void paint_clock(const Painter *painter, int32_t ticks)
{
    const bool urgent = ticks <= URGENT_TICKS;
    const float beat = unit_clamp((float)((ticks - 1) % TICKS_PER_SECOND - 45) / 15);
    paint_text(painter, FIELD_WIDTH - FIELD_MARGIN, urgent ? CAPTION_Y + 7 : CAPTION_Y + 2,
               (TextStyle){urgent ? 26 : 16, urgent ? COLOUR_DANGER : COLOUR_TEXT, TEXT_RIGHT, .outline = true,
                           .scale = urgent ? 1 + 0.2f * beat : 1},
               seconds_of(ticks).text);
}

// A thin line, and under it a pip for each attack that is still to come.
static void paint_bare(const Painter *painter, const Enemy *enemy, const EnemyDef *def, Colour colour)
{
    const Target *target = &painter->frame->scene->target;
    const int32_t form = enemy_boss_form(enemy, painter->frame->content);
    paint_rect(painter, FIELD_MARGIN - 1, -1, WIDTH + 2, BAR_HEIGHT + 2, 0x90100414U);
    paint_rect(painter, FIELD_MARGIN, 0, WIDTH * unit_clamp(target->hull_trail), BAR_HEIGHT, COLOUR_WHITE);
    paint_rect(painter, FIELD_MARGIN, 0, WIDTH * unit_clamp(target->hull), BAR_HEIGHT, colour);
    float x = FIELD_MARGIN;
    for (int32_t i = enemy->form; i < int_min(def->form_count, enemy->form + 9); i++) {
        paint_figure(painter, FIGURE_DIAMOND, x - 1.5f, CAPTION_Y - 5.5f, 11, 11, 0xC0100414U);
        paint_figure(painter, FIGURE_DIAMOND, x, CAPTION_Y - 4, 8, 8, COLOUR_ENEMY);
        x += PIP_PITCH;
    }
    const char *title = form == NOT_FOUND ? def->title : painter->frame->content->forms[form].title;
    paint_text_within(painter, x > FIELD_MARGIN ? x + 3 : x, CAPTION_Y, WIDTH - 60 - x,
                      (TextStyle){12, 0xFFFFE0F0U, .spacing = 1, .outline = true},
                      capitals(painter, tr(painter, title)).text);
    if (form != NOT_FOUND && enemy->clock > 0) {
        paint_clock(painter, enemy->clock);
    }
}

void boss_bar_paint(const Painter *painter)
{
    const Enemy *enemy = world_enemy(painter->frame->world, painter->frame->scene->target.handle);
    const EnemyDef *def = enemy ? &painter->frame->content->enemies[enemy->def] : NULL;
    if (def && def->boss) {
        const Colour colour = enemy->armour == ARMOUR_ON ? COLOUR_LABEL : 0xFFFF1070U;
        (painter->frame->world->progress.has_wake ? paint_bare : paint_plated)(painter, enemy, def, colour);
    }
}

static void paint_item(const Painter *painter, float y, const char *label, int64_t points, Colour colour)
{
    paint_text_within(painter, 0, y, PAYOUT_WIDTH - 62, (TextStyle){12, colour, .spacing = 1, .outline = true}, label);
    paint_text_within(painter, PAYOUT_WIDTH, y, 58, (TextStyle){12, colour, TEXT_RIGHT, .outline = true},
                      points > 0 ? words_format("+%s", words_number(points).text).text : "0");
}

static void paint_headline(const Painter *painter, float y, int32_t size, Colour colour, const char *text)
{
    paint_text_within(painter, PAYOUT_WIDTH / 2.0f, y, PAYOUT_WIDTH + FIELD_MARGIN + 6,
                      (TextStyle){size, colour, TEXT_CENTRE, 1, .outline = true}, text);
}

static void paint_paid(const Painter *painter, const Payout *payout, Colour colour, float opacity)
{
    const int64_t base = painter->frame->content->forms[payout->form].score;
    const int64_t clean = payout->unhit ? painter->frame->content->rules.clean_bonus : 0;
    const Colour text = colour_faded(COLOUR_TEXT, opacity);
    paint_headline(painter, 0, 14, colour_faded(colour, opacity), tr(painter, "ATTACK BROKEN"));
    paint_headline(painter, 21, 24, colour_faded(COLOUR_GOLD, opacity),
                   words_format("+%s", words_number(payout->score).text).text);
    paint_item(painter, 43, WORDS_FILL(tr(painter, "TIME {1}"), seconds_of(payout->clock).text).text,
               payout->score - base - clean, text);
    paint_item(painter, 58, tr(painter, "NO HITS"), clean, payout->unhit ? text : colour_faded(COLOUR_LABEL, opacity));
}

// Each player's is in their own corner, clear of the boss, whose next attack is already beginning.
void payouts_paint(const Painter *painter)
{
    const Scene *scene = painter->frame->scene;
    const Painter corners[MAX_PLAYERS] = {painter_at(painter, FIELD_MARGIN, PAYOUT_Y),
                                          painter_at(painter, FIELD_WIDTH - FIELD_MARGIN - PAYOUT_WIDTH, PAYOUT_Y)};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const Payout *payout = &scene->payouts[player];
        if (payout->left > 0) {
            paint_paid(&corners[player], payout, player_colour(player),
                       presence(PAYOUT_TICKS - payout->left, PAYOUT_TICKS));
        }
    }
    if (scene->lapse.left > 0) {
        const float opacity = presence(PAYOUT_TICKS - scene->lapse.left, PAYOUT_TICKS);
        paint_headline(&corners[1], 4, 24, colour_faded(COLOUR_DANGER, opacity), tr(painter, "TIME UP"));
        const ModeDef *mode = frame_mode(painter->frame);
        const Words cost = mode && mode->penalty > 0 ? WORDS_FILL(tr(painter, "{1} s PENALTY"),
                                                                  words_number(mode->penalty / TICKS_PER_SECOND).text)
                                                     : words_format("%s", tr(painter, "NO BONUS"));
        paint_headline(&corners[1], 26, 13, colour_faded(COLOUR_TEXT, opacity), cost.text);
    }
}
