#include "client/controls.h"

#include "game/world.h"

// Radians a second with the stick pushed right over.
#define STICK_TURN 3.4F
#define STICK_TILT 2.2F

static const struct {
    Control control;
    unsigned button;
} buttons[] = {
    {CONTROL_FIRE, BUTTON_FIRE},   {CONTROL_JUMP, BUTTON_JUMP}, {CONTROL_RUN, BUTTON_RUN},
    {CONTROL_SLIDE, BUTTON_SLIDE}, {CONTROL_VIEW, BUTTON_VIEW}, {CONTROL_FLY, BUTTON_FLY},
};

const unsigned HOLD_BUTTONS[HOLD_COUNT] = {[HOLD_RUN] = BUTTON_RUN,
                                           [HOLD_SLIDE] = BUTTON_SLIDE,
                                           [HOLD_GLIDE] = BUTTON_JUMP,
                                           [HOLD_FIRE] = BUTTON_FIRE};

typedef bool ControlTest(const Bindings *bindings, const Input *input, Control control);

static unsigned buttons_that(ControlTest *are, const Bindings *bindings, const Input *input) {
    unsigned bits = 0;
    for (int i = 0; i < COUNT_OF(buttons); i++)
        if (are(bindings, input, buttons[i].control)) bits |= buttons[i].button;
    return bits;
}

float controls_axis(const Bindings *bindings, const Input *input, Control less, Control more) {
    return (float)(control_held(bindings, input, more) - control_held(bindings, input, less));
}

vec2s controls_move(const Bindings *bindings, const Input *input) {
    vec2s stick = input->gamepad.left_stick;
    vec2s move = vec2_of(controls_axis(bindings, input, CONTROL_LEFT, CONTROL_RIGHT) + stick.x,
                         controls_axis(bindings, input, CONTROL_BACK, CONTROL_FORWARD) - stick.y);
    return glms_vec2_norm(move) > 1 ? glms_vec2_normalize(move) : move;
}

// A mouse reports distance and a stick speed, so only the stick is scaled by time. Its push is
// squared, for fine aim near the middle.
vec2s controls_look(const Input *input, const Settings *settings, float seconds) {
    vec2s mouse = glms_vec2_scale(input->motion, input->captured ? MOUSE_STEP : 0);
    vec2s stick = input->gamepad.right_stick;
    stick = glms_vec2_scale(stick, glms_vec2_norm(stick) * seconds);
    return vec2_of((mouse.x + stick.x * STICK_TURN) * settings->sensitivity,
                   (mouse.y + stick.y * STICK_TILT) * settings->sensitivity *
                       (settings->invert ? 1.0F : -1.0F));
}

// A touchpad sends many small fractions of a notch.
static void gather_choice(Controls *controls, const Input *input, const Bindings *bindings) {
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].kind == EVENT_WHEEL) controls->wheel += input->events[i].wheel;
    if (fabsf(controls->wheel) >= 1) {
        controls->choice = controls->wheel < 0 ? CHOOSE_NEXT : CHOOSE_PREVIOUS;
        controls->wheel = 0;
    }
    for (Weapon i = 0; i < WEAPON_COUNT; i++)
        if (control_pressed(bindings, input, (Control)(CONTROL_WEAPONS + i)))
            controls->choice = CHOOSE_WEAPON + i;
    if (control_pressed(bindings, input, CONTROL_NEXT_WEAPON)) controls->choice = CHOOSE_NEXT;
    if (control_pressed(bindings, input, CONTROL_PREVIOUS_WEAPON))
        controls->choice = CHOOSE_PREVIOUS;
}

// Jump toggles only in the air, where it glides, and a jump ends a slide.
static void gather_toggles(Controls *controls, const Settings *settings, unsigned pressed) {
    unsigned toggles = 0;
    for (int i = 0; i < HOLD_COUNT; i++)
        if (settings->hold_modes[i] == PRESS_TO_TOGGLE) toggles |= HOLD_BUTTONS[i];
    if (!controls->airborne) toggles &= ~(unsigned)BUTTON_JUMP;
    if (pressed & BUTTON_JUMP) controls->toggled &= ~(unsigned)BUTTON_SLIDE;
    controls->toggled = (controls->toggled ^ pressed) & toggles;
    controls->held = (controls->held & ~toggles) | controls->toggled;
    controls->tapped |= pressed & (controls->toggled | ~toggles);
}

void controls_restart(Controls *controls, const Input *input, const Settings *settings) {
    *controls = (Controls){.ignored = buttons_that(control_held, &settings->bindings, input),
                           .toggled = controls->toggled & BUTTON_RUN};
}

void controls_gather(Controls *controls, const Input *input, const Settings *settings,
                     float seconds) {
    const Bindings *bindings = &settings->bindings;
    unsigned held = buttons_that(control_held, bindings, input);
    unsigned pressed = buttons_that(control_pressed, bindings, input);
    controls->ignored &= held & ~pressed;
    controls->held = held & ~controls->ignored;
    gather_toggles(controls, settings, pressed);
    controls->move = controls_move(bindings, input);
    vec2s look = controls_look(input, settings, seconds);
    controls->turn += look.x;
    controls->tilt += look.y;
    gather_choice(controls, input, bindings);
}

Command controls_take(Controls *controls) {
    // The game finds presses by comparing commands, so a fresh one needs a release before it.
    unsigned pressed_again = controls->tapped & controls->last;
    Command command = {
        .forward = (int8_t)lroundf(controls->move.y * COMMAND_FULL_SPEED),
        .right = (int8_t)lroundf(controls->move.x * COMMAND_FULL_SPEED),
        .turn = command_angle(controls->turn),
        .tilt = command_angle(controls->tilt),
        .buttons = (uint8_t)((controls->held | controls->tapped) & ~pressed_again),
        .choice = (uint8_t)controls->choice,
    };
    controls->turn -= (float)command.turn * COMMAND_ANGLE_STEP;
    controls->tilt -= (float)command.tilt * COMMAND_ANGLE_STEP;
    controls->last = command.buttons;
    controls->tapped = pressed_again;
    controls->choice = CHOOSE_NOTHING;
    return command;
}
