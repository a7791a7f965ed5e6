#include "app/play/requests.h"

#include <string.h>

#include "app/play/choice_edits.h"
#include "core/strings.h"
#include "view/ui/widgets.h"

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

bool requests_take_paths(Requests *requests, const char *const *paths, int count, Error *error) {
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

void requests_send(Requests *requests) {
    library_choose(requests->session->stage->library, &requests->wanted);
}

static void send_drop(Requests *requests, const char *path) {
    session_tell(requests->session, "notice.loading", path_base_name(path));
    requests_send(requests);
}

void requests_answer(Requests *requests, DropKind kind) {
    Drop drop = requests->questions[0];
    memmove(requests->questions, requests->questions + 1,
            (size_t)--requests->question_count * sizeof drop);
    if (kind == DROP_KINDS) return;
    Error error;
    if (take_drop(requests, &drop, kind, &error))
        send_drop(requests, drop.path);
    else
        session_complain(requests->session, "notice.unused", &error);
}

void requests_next_skin(Requests *requests, int step) {
    const FigureAsset *worn = &requests->session->stage->assets.roles[ROLE_PLAYER];
    const Figure *figure = worn->figure;
    ContentChoice *wanted = &requests->wanted;
    if (figure->skin_count < 2) {
        session_tell(requests->session, "notice.one_skin", NULL);
        return;
    }
    // A skin goes to the first role that is chosen, which must therefore be the player.
    if (!wanted->roles[ROLE_PLAYER][0])
        string_copy(wanted->roles[ROLE_PLAYER], PATH_SIZE, worn->name);
    string_copy(wanted->skin, NAME_SIZE,
                figure->skins[ui_cycle(figure->skin, step, figure->skin_count)]);
    requests_send(requests);
}

void requests_give_character(Requests *requests) {
    char(*roles)[PATH_SIZE] = requests->wanted.roles;
    if (!roles[ROLE_PLAYER][0]) {
        session_tell(requests->session, "notice.nothing_to_give", NULL);
        return;
    }
    session_tell(requests->session, "notice.given",
                 requests->session->stage->assets.roles[ROLE_PLAYER].name);
    for (int role = ROLE_PLAYER + 1; role < ROLE_COUNT; role++)
        memcpy(roles[role], roles[ROLE_PLAYER], PATH_SIZE);
    memcpy(roles[ROLE_PLAYER], requests->worn_before, PATH_SIZE);
    requests->worn_before[0] = requests->wanted.skin[0] = '\0';
    requests_send(requests);
}

// The layers of the command line stay, since they say where the data is.
void requests_restore_shipped(Requests *requests) {
    const ContentChoice *given = &requests->session->options->content;
    requests->wanted = (ContentChoice){.layer_count = given->layer_count};
    memcpy(requests->wanted.layers, given->layers, sizeof given->layers);
    requests->restoring = true;
    requests->worn_before[0] = '\0';
    requests_send(requests);
}

// Only what has loaded is remembered.
void requests_remember(Requests *requests) {
    const ContentChoice *now = library_choice(requests->session->stage->library);
    ContentChoice *remembered = &requests->session->profile.settings.content;
    if (requests->restoring)
        *remembered = (ContentChoice){0};
    else
        choice_apply_changes(remembered, &requests->loaded, now);
    requests->just_worn = requests->wear;
    requests->loaded = requests->wanted = *now;
    requests->restoring = requests->wear = false;
    session_save_settings(requests->session);
}

static void take_news(Requests *requests, const LibraryNews *news, bool quietly) {
    if (news->changed && news->file[0]) notices_withdraw(&requests->session->notices, news->file);
    if (news->changed && news->file[0] && !requests->wear && !quietly)
        session_tell(requests->session, "notice.loaded", path_base_name(news->file));
    if (news->failed) session_complain(requests->session, "notice.kept", &news->error);
    if (news->overtaken || !(news->chosen || news->failed)) return;
    if (news->failed) requests->restoring = requests->wear = false;
    requests_remember(requests);
}

static void take_dropped(Requests *requests, const InputEvent *event) {
    int questions = requests->question_count;
    Error error;
    if (!requests_take_paths(requests, event->paths, event->path_count, &error)) {
        session_complain(requests->session, "notice.unused", &error);
        requests_send(requests);
    } else if (requests->question_count > questions) {
        requests_send(requests);
    } else if (event->path_count) {
        send_drop(requests, event->paths[0]);
    }
}

// A replay keeps the content that it was made with.
void requests_poll(Requests *requests, const Input *input, bool quietly) {
    if (requests->session->options->verb == VERB_REPLAY) return;
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].kind == EVENT_DROP) take_dropped(requests, &input->events[i]);
    LibraryNews news;
    if (stage_poll(requests->session->stage, &news)) take_news(requests, &news, quietly);
}
