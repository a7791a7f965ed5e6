// Changing the content during play: drops, choices in the menu, and files saved by an editor.
#include "app/play/session.h"

#include <string.h>

#include "app/play/choice_edits.h"
#include "core/strings.h"

static unsigned kinds_of(const Drop *drop) {
    unsigned kinds = 0;
    for (int i = 0; i < drop->count; i++) kinds |= 1U << drop->kinds[i];
    return kinds;
}

static bool take_drop(Requests *requests, const Drop *drop, DropKind kind, Error *error) {
    if (!drop_apply(drop, kind, &requests->wanted, error)) return false;
    if (kind == DROP_CHARACTER) {
        requests->wear = true;
        string_copy(requests->worn_before, PATH_SIZE, requests->loaded.roles[ROLE_PLAYER]);
    }
    return true;
}

// Images that came with a sky's face or with a model are its other faces or its skins.
static void drop_companions(Requests *requests, int first, unsigned taken) {
    int kept = first;
    for (int i = first; i < requests->question_count; i++) {
        bool companion = (taken & 1U << DROP_CHARACTER) ||
                         (taken & kinds_of(&requests->questions[i]) & 1U << DROP_SKY);
        if (!companion) requests->questions[kept++] = requests->questions[i];
    }
    requests->question_count = kept;
}

bool requests_take_paths(Session *session, const char *const *paths, int count, Error *error) {
    Requests *requests = &session->requests;
    int first_question = requests->question_count;
    unsigned taken = 0;
    bool all_used = true;
    for (int i = 0; i < count; i++) {
        Drop drop;
        if (!drop_classify(paths[i], &drop, error)) {
            all_used = false;
        } else if (drop.count > 1) {
            if (requests->question_count < MAX_QUESTIONS)
                requests->questions[requests->question_count++] = drop;
        } else if (drop.kinds[0] == DROP_DATA || !(taken & kinds_of(&drop))) {
            all_used &= take_drop(requests, &drop, drop.kinds[0], error);
            taken |= kinds_of(&drop);
        }
    }
    drop_companions(requests, first_question, taken);
    return all_used;
}

void requests_send(Session *session) {
    library_choose(session->stage->library, &session->requests.wanted);
}

void requests_answer(Session *session, DropKind kind) {
    Requests *requests = &session->requests;
    Drop drop = requests->questions[0];
    memmove(requests->questions, requests->questions + 1,
            (size_t)--requests->question_count * sizeof drop);
    if (kind == DROP_KINDS) return;
    Error error;
    if (take_drop(requests, &drop, kind, &error))
        requests_send(session);
    else
        session_complain(session, "notice.kept", &error);
}

void requests_next_skin(Session *session, int step) {
    const FigureAsset *worn = &session->stage->assets.roles[ROLE_PLAYER];
    const Figure *figure = worn->figure;
    ContentChoice *wanted = &session->requests.wanted;
    if (figure->skin_count < 2) {
        session_tell(session, "notice.one_skin", NULL);
        return;
    }
    // A skin goes to the first role that is chosen, which must therefore be the player.
    if (!wanted->roles[ROLE_PLAYER][0])
        string_copy(wanted->roles[ROLE_PLAYER], PATH_SIZE, worn->name);
    string_copy(wanted->skin, NAME_SIZE,
                figure->skins[ui_cycle(figure->skin, step, figure->skin_count)]);
    requests_send(session);
}

void requests_give_character(Session *session) {
    Requests *requests = &session->requests;
    char(*roles)[PATH_SIZE] = requests->wanted.roles;
    if (!roles[ROLE_PLAYER][0]) {
        session_tell(session, "notice.nothing_to_give", NULL);
        return;
    }
    session_tell(session, "notice.given", session->stage->assets.roles[ROLE_PLAYER].name);
    for (int role = ROLE_PLAYER + 1; role < ROLE_COUNT; role++)
        memcpy(roles[role], roles[ROLE_PLAYER], PATH_SIZE);
    memcpy(roles[ROLE_PLAYER], requests->worn_before, PATH_SIZE);
    requests->worn_before[0] = requests->wanted.skin[0] = '\0';
    requests_send(session);
}

// The layers of the command line stay, since they say where the data is.
void requests_restore_shipped(Session *session) {
    const ContentChoice *given = &session->options->content;
    Requests *requests = &session->requests;
    requests->wanted = (ContentChoice){.layer_count = given->layer_count};
    memcpy(requests->wanted.layers, given->layers, sizeof given->layers);
    requests->restoring = true;
    requests->worn_before[0] = '\0';
    requests_send(session);
}

static void show_off_character(Session *session) {
    Sentence words = language_fill(&session->overlay.language, "notice.worn",
                                   session->stage->assets.roles[ROLE_PLAYER].name,
                                   session_key_name(session, CONTROL_GIVE).text);
    session_tell(session, "{1}", words.text);
    if (session->stage->world.player.camera == CAMERA_FIRST_PERSON)
        session->run.controls.tapped |= BUTTON_VIEW;
}

// Only what has loaded is remembered.
void requests_remember(Session *session) {
    Requests *requests = &session->requests;
    const ContentChoice *now = library_choice(session->stage->library);
    ContentChoice *remembered = &session->profile.settings.content;
    if (requests->restoring)
        *remembered = (ContentChoice){0};
    else
        choice_apply_changes(remembered, &requests->loaded, now);
    if (requests->wear) show_off_character(session);
    requests->loaded = requests->wanted = *now;
    requests->restoring = requests->wear = false;
    session_save_settings(session);
}

static void take_news(Session *session, const LibraryNews *news) {
    Requests *requests = &session->requests;
    bool in_menu = session->menus.screen == SCREEN_ISLAND;
    if (news->changed && news->file[0] && !requests->wear && !in_menu)
        session_tell(session, "notice.loaded", path_base_name(news->file));
    if (news->chosen) requests_remember(session);
    if (news->failed) {
        session_complain(session, "notice.kept", &news->error);
        requests->wanted = requests->loaded;
        requests->restoring = requests->wear = false;
    }
}

void requests_poll(Session *session) {
    const Input *input = session->input;
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (event->kind != EVENT_DROP) continue;
        Error error;
        if (!requests_take_paths(session, event->paths, event->path_count, &error))
            session_complain(session, "notice.kept", &error);
        requests_send(session);
    }
    if (session->requests.question_count && session->menus.screen != SCREEN_QUESTION)
        menu_open(session, SCREEN_QUESTION);
    LibraryNews news;
    if (stage_poll(session->stage, &news)) take_news(session, &news);
}
