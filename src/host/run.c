#include "host/run.h"

#include "base/fail.h"
#include "host/export/export.h"
#include "host/folders.h"
#include "host/showing.h"

#include <string.h>

int kn_report_failure(const char *program, int exit_code) {
    (void)fprintf(stderr, "%s: %s\n", program, kn_last_error());
    if (exit_code == KN_EXIT_USAGE)
        (void)fprintf(stderr, "Try '%s --help'.\n", program);
    return exit_code;
}

kn_status kn_check_host_options(const kn_options *options) {
    if (options->output && options->fullscreen)
        return kn_fail(KN_ERROR_ARGUMENT, "--fullscreen is for a window, and -o renders without one");
    if (!options->output && options->end_frame)
        return kn_fail(KN_ERROR_ARGUMENT, "--frames is for rendering with -o; a window takes --duration");
    if (!options->output && (options->motion_blur || options->quality || options->audio))
        return kn_fail(KN_ERROR_ARGUMENT, "--motion-blur, --quality and --audio are for rendering with -o");
    if (options->record && (options->output || options->input))
        return kn_fail(KN_ERROR_ARGUMENT, "--record saves live input, so it goes with neither -o nor --input");
    return options->output ? kn_export_check(options) : KN_OK;
}

kn_status kn_check_run_options(const kn_options *options) {
    if (options->canvas || options->tick > 0 || options->map_count || options->script_count ||
        options->time_limit > 0 || options->trust)
        return kn_fail(KN_ERROR_ARGUMENT,
                       "--canvas, --tick, --map, --script, --time-limit and --trust are for web pages");
    return kn_check_host_options(options);
}

int kn_read_command_line(kn_options *options, int argc, char **argv, const char *program, const char *usage) {
    if (kn_options_parse(options, argc, argv) != KN_OK)
        return kn_report_failure(program, KN_EXIT_USAGE);
    if (options->help) {
        printf("usage: %s %s\n\noptions:\n", program, usage);
        kn_options_describe(stdout);
        return KN_EXIT_SUCCESS;
    }
    if (options->version) {
        puts("kineo " KN_VERSION);
        return KN_EXIT_SUCCESS;
    }
    return KN_KEEP_GOING;
}

int kn_run_with_options(kn_sketch sketch, kn_sketch_supplier *supplier, const kn_options *options,
                        const char *program) {
    kn_showing showing;
    kn_sketch_source source = {0};
    kn_status status = kn_showing_open(&showing, options);
    if (status == KN_OK)
        status = kn_sketch_source_open(&source, sketch, &showing.options);
    source.profile = &showing.profile;
    if (supplier)
        kn_sketch_source_follow(&source, supplier);
    if (status == KN_OK)
        status = kn_showing_host(&showing, &source.source, supplier != NULL);
    // Reported before the sketch's `stop` can replace the message.
    int exit_code = status == KN_OK ? KN_EXIT_SUCCESS : kn_report_failure(program, KN_EXIT_FAILURE);
    kn_sketch_source_close(&source);
    kn_showing_close(&showing);
    return exit_code;
}

int kn_run(kn_sketch sketch, int argc, char **argv) {
    const char *program = argc > 0 ? argv[0] : "kineo";
    const char *slash = strrchr(program, '/');
    program = slash ? slash + 1 : program;

    kn_options options;
    int exit_code = kn_read_command_line(&options, argc, argv, program, "[options]");
    if (exit_code != KN_KEEP_GOING)
        return exit_code;
    if (kn_check_run_options(&options) != KN_OK)
        return kn_report_failure(program, KN_EXIT_USAGE);
    if (options.operand_count || options.trailing_count) {
        kn_fail(KN_ERROR_ARGUMENT, "unexpected argument '%s'",
                options.operand_count ? options.operands[0] : options.trailing[0]);
        return kn_report_failure(program, KN_EXIT_USAGE);
    }

    char folder[PATH_MAX];
    if (!sketch.assets && kn_program_folder(folder) == KN_OK)
        sketch.assets = folder;
    return kn_run_with_options(sketch, NULL, &options, program);
}
