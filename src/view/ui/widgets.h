// Immediate-mode controls for mouse, keys and gamepad. Each call draws one control and says what
// was done to it. One control has the focus: up and down move it in the order of the calls, and so
// does pointing; left, right and accept act on it.
//
//     ui_begin(&ui, canvas, input, seconds);
//     if (ui_button(&ui, rect, "Play")) ...
//     ui_end(&ui);
#pragma once

#include "core/input.h"
#include "view/ui/theme.h"

enum { UI_MAX_WAITING_KEYS = 16 };

// Zeroed, it is ready, with the focus on the first control.
typedef struct {
    bool pointer_only; // set it where the keys have other work, as in the viewer
    Key key;           // this frame: the key taken, unless it only moved the focus
    bool back;         // this frame: Esc or the gamepad's B
    bool pointed_at;   // this frame: the mouse is over a control, or is dragging one

    Canvas *canvas;
    int focus, count;
    int dragged; // 1 + the slider that the mouse holds
    vec2s pointer;
    bool moved, clicked, accept;
    int step_across;
    Key stick_key;     // the arrow key that the stick or the pad stands for
    float stick_delay; // seconds until it repeats
    int waiting_count;
    Key waiting[UI_MAX_WAITING_KEYS]; // pressed, and not yet taken
} Ui;

typedef struct {
    float low, high, step;
} SliderRange;

// Call after canvas_begin. `seconds` have passed since the last frame. With NULL for `input`, the
// controls are only drawn.
void ui_begin(Ui *ui, Canvas *canvas, const Input *input, float seconds);
void ui_end(Ui *ui);

// Call on changing to other controls. What was pressed this frame does not reach them.
void ui_reset(Ui *ui, int focus);

// Call when input has been put to another use: a direction that is held now moves nothing until it
// has been let go.
void ui_ignore_held(Ui *ui, const Input *input);

// Letters grow with the height of `rect`; about 22 units suits a list.
bool ui_button(Ui *ui, Rect rect, const char *label);

// A button with a value at its right, such as the key that it would change.
bool ui_field(Ui *ui, Rect rect, const char *label, const char *value);

// Shows a value between two arrows. Returns -1 or 1 for a step, and otherwise 0.
int ui_choice(Ui *ui, Rect rect, const char *label, const char *value);

// Both return whether the value changed. `shown` is the value in words.
bool ui_toggle(Ui *ui, Rect rect, const char *label, bool *value);
bool ui_slider(Ui *ui, Rect rect, const char *label, const char *shown, SliderRange range,
               float *value);

// Takes a row off the top of `column`.
Rect ui_next_row(Rect *column, float height);

// The index `step` away among `count`, round and round.
static inline int ui_cycle(int index, int step, int count) {
    return count > 0 ? ((index + step) % count + count) % count : 0;
}
