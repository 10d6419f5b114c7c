#include "bindings.h"

#include <stdio.h>

const Binding FIRST_KEYS[] = {
    {DX_DIK_UP, BIT(ACTION_UP)},
    {DX_DIK_DOWN, BIT(ACTION_DOWN)},
    {DX_DIK_LEFT, BIT(ACTION_LEFT)},
    {DX_DIK_RIGHT, BIT(ACTION_RIGHT)},
    {DX_DIK_SPACE, BIT(ACTION_FIRE) | BIT(ACTION_ACCEPT)},
    {DX_DIK_Z, BIT(ACTION_FIRE) | BIT(ACTION_ACCEPT)},
    {DX_DIK_X, BIT(ACTION_BOMB)},
    {DX_DIK_C, BIT(ACTION_CHARGE)},
    {DX_DIK_LSHIFT, BIT(ACTION_FOCUS)},
    // The same by the arrows, for when a second player has the left of the keyboard.
    {DX_DIK_SLASH, BIT(ACTION_FIRE) | BIT(ACTION_ACCEPT)},
    {DX_DIK_PERIOD, BIT(ACTION_BOMB)},
    {DX_DIK_COMMA, BIT(ACTION_CHARGE)},
    {DX_DIK_RSHIFT, BIT(ACTION_FOCUS)},
    {DX_DIK_RETURN, BIT(ACTION_ACCEPT)},
    {DX_DIK_NUMPADENTER, BIT(ACTION_ACCEPT)},
    {DX_DIK_ESCAPE, BIT(ACTION_PAUSE)},
    {DX_DIK_F11, BIT(ACTION_FULL_SCREEN)},
    {0},
};

const Binding SECOND_KEYS[] = {
    {DX_DIK_W, BIT(ACTION_UP)},
    {DX_DIK_S, BIT(ACTION_DOWN)},
    {DX_DIK_A, BIT(ACTION_LEFT)},
    {DX_DIK_D, BIT(ACTION_RIGHT)},
    {DX_DIK_F, BIT(ACTION_FIRE) | BIT(ACTION_ACCEPT) | BIT(ACTION_JOIN)},
    {DX_DIK_G, BIT(ACTION_BOMB)},
    {DX_DIK_H, BIT(ACTION_CHARGE)},
    {DX_DIK_Q, BIT(ACTION_FOCUS)},
    {0},
};

const Binding MOUSE_BUTTONS[] = {
    {DX_DIMOFS_BUTTON0, BIT(ACTION_FIRE) | BIT(ACTION_CLICK)},
    {DX_DIMOFS_BUTTON1, BIT(ACTION_BOMB)},
    {DX_DIMOFS_BUTTON2, BIT(ACTION_CHARGE)},
    {DX_DIMOFS_BUTTON3, BIT(ACTION_FOCUS)},
    {0},
};

const Binding PAD_BUTTONS[] = {
    {DX_DIJOFS_BUTTON(0), BIT(ACTION_FIRE) | BIT(ACTION_ACCEPT)},
    {DX_DIJOFS_BUTTON(1), BIT(ACTION_BOMB) | BIT(ACTION_BACK)},
    {DX_DIJOFS_BUTTON(2), BIT(ACTION_CHARGE)},
    {DX_DIJOFS_BUTTON(3), BIT(ACTION_JOIN)},
    {DX_DIJOFS_BUTTON(4), BIT(ACTION_FOCUS)},
    {DX_DIJOFS_BUTTON(5), BIT(ACTION_FOCUS)},
    {DX_DIJOFS_BUTTON(7), BIT(ACTION_PAUSE)},
    {0},
};

uint64_t bindings_actions(const Binding *bindings, DX_DWORD control)
{
    while (bindings->actions && bindings->control != control) {
        bindings++;
    }
    return bindings->actions;
}

static KeyName name_of(DX_DWORD key)
{
    KeyName name = {""};
    (void)dx_GetKeyNameText(key, name.text, sizeof name.text);
    return name;
}

KeyNames controls_key_names(void)
{
    KeyNames names = {
        .bomb = name_of(DX_DIK_X),
        .charge = name_of(DX_DIK_C),
        .focus = name_of(DX_DIK_LSHIFT),
        .pause = name_of(DX_DIK_ESCAPE),
        .second_fire = name_of(DX_DIK_F),
        .second_bomb = name_of(DX_DIK_G),
        .second_charge = name_of(DX_DIK_H),
        .second_focus = name_of(DX_DIK_Q),
    };
    (void)snprintf(names.fire.text, sizeof names.fire.text, "%.20s or %.20s", name_of(DX_DIK_SPACE).text,
                   name_of(DX_DIK_Z).text);
    (void)snprintf(names.second_fly.text, sizeof names.second_fly.text, "%.10s %.10s %.10s %.10s",
                   name_of(DX_DIK_W).text, name_of(DX_DIK_A).text, name_of(DX_DIK_S).text, name_of(DX_DIK_D).text);
    return names;
}
