#include "client/lessons.h"

#include "game/glider.h"
#include "game/modes.h"

enum { FADE_TICKS = 12, PRAISE_TICKS = 45, PATIENCE_TICKS = 20 * TICKS_PER_SECOND };

#define GLIDING_HEIGHT 4.0F

// How long each must be done for, so that an accident teaches nothing.
static const int PRACTICE_TICKS[LESSON_COUNT] = {[LESSON_MOVE] = 40,
                                                 [LESSON_LOOK] = 15,
                                                 [LESSON_RUN] = 30,
                                                 [LESSON_SLIDE] = 15,
                                                 [LESSON_GLIDE] = 30};

static void practise(Lessons *lessons, bool learnt[LESSON_COUNT], Command command,
                     const World *world) {
    const Player *player = &world->player;
    bool moving = command.forward || command.right;
    const bool doing[LESSON_COUNT] = {
        [LESSON_MOVE] = moving,
        [LESSON_LOOK] = command.turn || command.tilt,
        [LESSON_FIRE] = command.buttons & BUTTON_FIRE,
        [LESSON_RUN] = moving && command.buttons & BUTTON_RUN,
        [LESSON_JUMP] = command.buttons & BUTTON_JUMP,
        [LESSON_SLIDE] = moving && player->sliding,
        [LESSON_WEAPONS] =
            command.choice != CHOOSE_NOTHING && player->switch_tick >= world->tick - 1,
        [LESSON_MAP] = lessons->map_open,
        [LESSON_GLIDE] = player->gliding,
        [LESSON_FLY] = player->flying,
        [LESSON_VIEW] = command.buttons & BUTTON_VIEW,
    };
    for (int i = 0; i < LESSON_COUNT; i++) {
        lessons->practised[i] += doing[i] && !learnt[i];
        if (lessons->practised[i] <= PRACTICE_TICKS[i]) continue;
        learnt[i] = true;
        lessons->practised[i] = 0;
    }
}

static bool could_glide(const World *world, const Level *level) {
    const Body *body = &world->characters[PLAYER].body;
    double height = body->position.y - level_surface(level, body->position.x, body->position.z).y;
    if (world->player.flying) return false;
    return updraft_lift(world, level, body->position) > 0 ||
           (body->footing == FOOTING_AIR && height > GLIDING_HEIGHT);
}

static bool is_hunted(const World *world) {
    const Character *enemy = objective_nearest(world, ANY_ENEMY, NULL);
    return enemy && enemy->ai >= AI_HUNT;
}

// What is needed now does not wait for its turn. LESSON_COUNT if nothing is.
static Lesson urgent_lesson(const Lessons *lessons, const bool learnt[LESSON_COUNT],
                            const World *world, const Level *level) {
    if (!learnt[LESSON_GLIDE] && could_glide(world, level)) return LESSON_GLIDE;
    bool unarmed = !learnt[LESSON_FIRE] && !lessons->put_off[LESSON_FIRE];
    return unarmed && is_hunted(world) ? LESSON_FIRE : LESSON_COUNT;
}

static void show(Lessons *lessons, Lesson lesson) {
    lessons->showing = true;
    lessons->shown = lesson;
    lessons->shown_ticks = lessons->done_ticks = 0;
}

void lessons_step(Lessons *lessons, bool learnt[LESSON_COUNT], Command command, const World *world,
                  const Level *level) {
    practise(lessons, learnt, command, world);
    Lesson urgent = urgent_lesson(lessons, learnt, world, level);
    if (urgent != LESSON_COUNT && !(lessons->showing && lessons->shown == urgent))
        show(lessons, urgent);
    if (lessons->showing) {
        lessons->shown_ticks++;
        lessons->done_ticks += learnt[lessons->shown];
        if (lessons->done_ticks < PRAISE_TICKS && lessons->shown_ticks < PATIENCE_TICKS) return;
        lessons->put_off[lessons->shown] = !learnt[lessons->shown];
        lessons->showing = false;
    }
    for (Lesson i = 0; i < LESSON_COUNT && !lessons->showing; i++) {
        bool possible = i != LESSON_FLY || mode_of(world)->flight;
        if (possible && !learnt[i] && !lessons->put_off[i]) show(lessons, i);
    }
}

float lessons_opacity(const Lessons *lessons) {
    int left = min_int(PRAISE_TICKS - lessons->done_ticks, PATIENCE_TICKS - lessons->shown_ticks);
    return lessons->showing ? min_float((float)min_int(lessons->shown_ticks, left) / FADE_TICKS, 1)
                            : 0;
}
