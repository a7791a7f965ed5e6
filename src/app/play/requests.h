// Changing the content during play: drops, choices in the menu, and files saved by an editor.
// A change is asked of the library, takes effect some frames later, and only then is remembered.
#pragma once

#include "app/play/session.h"
#include "content/drop.h"

enum { MAX_QUESTIONS = 8 };

// Start with (Requests){session}.
typedef struct {
    Session *session;
    ContentChoice loaded;        // what is on show
    ContentChoice wanted;        // the same, with what has been asked for since
    bool restoring;              // what was asked for is the shipped content
    bool wear;                   // it has a dropped character
    bool just_worn;              // which has now loaded; whoever shows it off clears this
    char worn_before[PATH_SIZE]; // what the player wore until then
    int question_count;
    Drop questions[MAX_QUESTIONS]; // drops that could be several things
} Requests;

// Applies to `wanted` those paths that can be only one thing, and queues questions about the rest.
// An error is about the last that could not be used; the others are still taken.
MUST_USE bool requests_take_paths(Requests *requests, const char *const *paths, int count,
                                  Error *error);

// Settles the first question; DROP_KINDS sets the file aside.
void requests_answer(Requests *requests, DropKind kind);

// Asks the library for `wanted`.
void requests_send(Requests *requests);

// Takes note that the library has what was wanted, and saves the change with the settings.
void requests_remember(Requests *requests);

void requests_next_skin(Requests *requests, int step);
void requests_give_character(Requests *requests);
void requests_restore_shipped(Requests *requests);

// Once a frame: takes the drops, and the library's news. `quietly` leaves out what has loaded.
void requests_poll(Requests *requests, const Input *input, bool quietly);
