// The kineo command.
#include "base/fail.h"
#include "examples.h"
#include "host/folders.h"
#include "host/page/page.h"
#include "host/run.h"
#include "installation.h"
#include "new.h"
#include "reloader.h"
#include "web.h"

#include <string.h>

#define PROGRAM "kineo"

static const char usage[] = "run    SKETCH [options]           play in a window, and reload on each save\n"
                            "       kineo render SKETCH -o FILE [options]   render with no window\n"
                            "       kineo web    SKETCH -o DIR [options]    build DIR/index.html, in WebAssembly\n"
                            "       kineo gallery -o DIR                    build the built-in sketches as a site\n"
                            "       kineo new    NAME                       make a starter project in the folder NAME\n"
                            "       kineo examples                          list the built-in sketches\n"
                            "\n"
                            "SKETCH is one or more .c files, an example's name, or for run and render a web page\n"
                            "(.html, .js, .mjs or .ts). Compiler flags go last, after --.\n"
                            "FILE ends in .mp4, .webm, .mov, .gif, .apng, .webp or .png (the last frame, or each if\n"
                            "the name holds %d or %04d), or is - for raw RGBA on standard output.\n"
                            "In a window, F8 pauses, F10 steps a frame, F12 saves a still and F3 shows statistics.";

static int misuse(const char *message) {
    kn_fail(KN_ERROR_ARGUMENT, "%s", message);
    return kn_report_failure(PROGRAM, KN_EXIT_USAGE);
}

static int exit_code_for(kn_status status) {
    return status == KN_OK ? KN_EXIT_SUCCESS : kn_report_failure(PROGRAM, KN_EXIT_FAILURE);
}

static bool is_c_file(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension && strcmp(extension, ".c") == 0;
}

// The sketch that the operands after the command's own name give. It must not move.
typedef struct named_sketch {
    kn_module_desc module;
    char folder[PATH_MAX]; // of its first source
    char example[PATH_MAX];
    const char *example_source;
} named_sketch;

// Returns KN_KEEP_GOING, or the code to exit with.
static int find_sketch(const kn_options *options, named_sketch *named) {
    if (options->operand_count < 2)
        return misuse("name a sketch: a .c file, or one of those that 'kineo examples' lists");
    kn_module_desc module = {options->operands + 1, options->operand_count - 1, options->trailing,
                             options->trailing_count};
    kn_status status = KN_OK;
    if (module.source_count == 1 && !is_c_file(module.sources[0])) {
        status = kn_find_example(module.sources[0], named->example);
        named->example_source = named->example;
        module.sources = &named->example_source;
    }
    // Backward, so that the first source's folder is the one that remains.
    for (int i = module.source_count - 1; i >= 0 && status == KN_OK; i--)
        status = is_c_file(module.sources[i]) ? kn_folder_of(module.sources[i], named->folder)
                                              : kn_fail(KN_ERROR_ARGUMENT, "'%s' is not a .c file", module.sources[i]);
    named->module = module;
    return status == KN_OK ? KN_KEEP_GOING : exit_code_for(status);
}

static int host_page(const kn_options *options) {
    if (options->operand_count > 2 || options->trailing_count)
        return misuse("a page is one file; --script loads a library before it");
    if (kn_check_host_options(options) != KN_OK)
        return kn_report_failure(PROGRAM, KN_EXIT_USAGE);
    char runtime[PATH_MAX];
    kn_status status = kn_find_page_runtime(runtime);
    return exit_code_for(status == KN_OK ? kn_show_page(options->operands[1], runtime, options) : status);
}

static int host_sketch(const kn_options *options) {
    if (options->operand_count > 1 && kn_is_page(options->operands[1]))
        return host_page(options);
    if (kn_check_run_options(options) != KN_OK)
        return kn_report_failure(PROGRAM, KN_EXIT_USAGE);
    named_sketch named = {0};
    int exit_code = find_sketch(options, &named);
    if (exit_code != KN_KEEP_GOING)
        return exit_code;
    kn_sketch sketch;
    kn_reloader reloader = {0};
    kn_status status = options->output ? kn_load_sketch(named.module, &sketch)
                                       : kn_reloader_open(&reloader, named.module, named.folder, &sketch);
    if (status == KN_OK) {
        sketch.assets = sketch.assets ? sketch.assets : named.folder;
        exit_code = kn_run_with_options(sketch, options->output ? NULL : &reloader.supplier, options, PROGRAM);
    } else {
        exit_code = exit_code_for(status);
    }
    kn_reloader_close(&reloader);
    return exit_code;
}

static int run(const kn_options *options) {
    return options->output ? misuse("run plays in a window; use 'kineo render' with -o") : host_sketch(options);
}

static int render(const kn_options *options) {
    return options->output ? host_sketch(options) : misuse("render needs -o FILE");
}

static int web(const kn_options *options) {
    if (kn_check_web_options(options) != KN_OK)
        return kn_report_failure(PROGRAM, KN_EXIT_USAGE);
    named_sketch named = {0};
    int exit_code = find_sketch(options, &named);
    return exit_code == KN_KEEP_GOING ? exit_code_for(kn_publish_sketch(named.module, options)) : exit_code;
}

static int gallery(const kn_options *options) {
    if (kn_check_web_options(options) != KN_OK)
        return kn_report_failure(PROGRAM, KN_EXIT_USAGE);
    return options->operand_count > 1 ? misuse("gallery takes no sketch") : exit_code_for(kn_publish_gallery(options));
}

static int new_project(const kn_options *options) {
    return options->operand_count == 2 ? exit_code_for(kn_new_project(options->operands[1]))
                                       : misuse("new needs one name, as in 'kineo new intro'");
}

static int examples(const kn_options *options) {
    return options->operand_count > 1 ? misuse("examples takes no arguments") : exit_code_for(kn_list_examples());
}

static const struct {
    const char *name;
    int (*carry_out)(const kn_options *options);
} commands[] = {{"run", run},         {"render", render},   {"web", web},
                {"gallery", gallery}, {"new", new_project}, {"examples", examples}};

int main(int argc, char **argv) {
    kn_options options;
    int exit_code = kn_read_command_line(&options, argc, argv, PROGRAM, usage);
    if (exit_code != KN_KEEP_GOING)
        return exit_code;
    if (options.operand_count == 0)
        return misuse("name a command, as in 'kineo run bounce'");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strcmp(options.operands[0], commands[i].name) == 0)
            return commands[i].carry_out(&options);
    kn_fail(KN_ERROR_ARGUMENT, "unknown command '%s'", options.operands[0]);
    return kn_report_failure(PROGRAM, KN_EXIT_USAGE);
}
