// Reads the command line, runs one command, and turns its outcome into the exit status.
#include <errno.h>

#include "app/app.h"
#include "app/command_line.h"
#include "client/outputs.h"
#include "commands/commands.h"
#include "platform/os.h"

enum { STATUS_DONE, STATUS_FAILED, STATUS_WRONG_USAGE };

static bool play(const Options *options, double started, Error *error) {
    App *app = calloc(1, sizeof *app);
    if (!app) return FAIL_NO_MEMORY(error);
    bool done = app_open(app, options, error);
    if (done) {
        done = options->timed ? timed_replay(&app->run, started, error) : main_loop(app, error);
        client_save_settings(&app->client);
        if (!run_finish(&app->run, error)) done = false;
    }
    if (done) done = command_source_check_replay(&app->run.commands, error);
    app_close(app);
    free(app);
    return done;
}

// A command that has told the user itself leaves the error without a reason.
static bool run(const Options *options, double started, Error *error) {
    if (!outputs_check(options, error)) return false;
    if (options->verb == VERB_VIEW) return viewer_run(options, error);
    if (options->verb == VERB_CONVERT) return convert_run(options, error);
    if (options->verb == VERB_BENCH) return bench_run(options, started, error);
    if (options->verb == VERB_INFO && !options->path_count) return info_world(options, error);
    if (options->verb == VERB_INFO) return info_models(options);
    if (options->shot) return shot_run(options, error);
    if (options->json && !options->timed) return simulate_run(options, error);
    return play(options, started, error);
}

static void report(const Error *error) {
    log_error(error);
    os_show_failure(error_text(error).text);
}

int main(int argc, char **argv) {
    double started = os_clock();
    os_start();
    for (int i = 1; i < argc; i++) os_tidy_path(argv[i]);
    Options options;
    Error error = {0};
    if (!options_parse(argc, argv, &options, &error)) {
        error_set(&error, "%s (see skerry --help)", error.reason);
        report(&error);
        return STATUS_WRONG_USAGE;
    }
    bool done = true;
    if (options.help)
        options_print_help(options.verb, stdout);
    else if (options.version)
        puts("skerry " SKERRY_VERSION);
    else
        done = run(&options, started, &error);

    if (done && fflush(stdout) != 0)
        done = FAIL(&error, "cannot print the result: %s", strerror(errno));
    if (!done && *error.reason) report(&error);
    return done ? STATUS_DONE : STATUS_FAILED;
}
