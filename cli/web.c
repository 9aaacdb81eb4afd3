#include "web.h"

#include "base/fail.h"
#include "examples.h"
#include "host/folders.h"
#include "installation.h"
#include "web_files.h"
#include "web_html.h"
#include "web_page.h"

#include <signal.h>
#include <unistd.h>

#define STILL_OPTIONS "--frames=200:201" // by when each example is well under way

kn_status kn_check_web_options(const kn_options *options) {
    if (!options->output)
        return kn_fail(KN_ERROR_ARGUMENT, "%s needs -o DIR", options->operands[0]);
    const struct {
        const char *name;
        bool is_given;
    } unfit[] = {
        {"duration", options->duration > 0}, {"frames", options->end_frame}, {"input", options->input},
        {"record", options->record},         {"font", options->font_count},  {"motion-blur", options->motion_blur},
        {"quality", options->quality},       {"audio", options->audio},      {"threads", options->threads},
        {"stats", options->stats},           {"trace", options->trace},
    };
    for (size_t i = 0; i < sizeof unfit / sizeof *unfit; i++)
        if (unfit[i].is_given)
            return kn_fail(KN_ERROR_ARGUMENT, "--%s is not for a page", unfit[i].name);
    return KN_OK;
}

kn_status kn_publish_sketch(kn_module_desc sketch, const kn_options *options) {
    kn_web_toolchain toolchain;
    kn_status status = kn_web_toolchain_prepare(&toolchain);
    return status == KN_OK ? kn_build_page(&toolchain, sketch, options, NULL, options->output) : status;
}

// ---- The gallery ----

typedef struct gallery {
    const kn_options *options;
    kn_web_toolchain toolchain;
    kn_html index;
} gallery;

// A render of its own keeps the example's code, and any crash of it, out of this process.
static kn_status start_still(kn_process *render, const char *source, const char *folder) {
    char programs[PATH_MAX];
    kn_status status = kn_program_folder(programs);
    if (status != KN_OK)
        return status;
    kn_process_add(render, "%s/kineo", programs);
    kn_process_add_words(render, "render " STILL_OPTIONS);
    kn_process_add(render, "%s", source);
    kn_process_add(render, "--output=%s/still.png", folder);
    return kn_process_start(render, STDIN_FILENO, STDERR_FILENO, SIGTERM);
}

static kn_status add_example(const kn_example *example, void *context) {
    gallery *site = context;
    const kn_options *options = site->options;
    kn_module_desc sketch = {&example->path, 1, options->trailing, options->trailing_count};
    char folder[PATH_MAX];
    kn_process render = {0};
    kn_status status = kn_join_path(folder, options->output, example->name, "");
    if (status == KN_OK)
        status = kn_make_folders(folder);
    if (status == KN_OK)
        status = start_still(&render, example->path, folder);
    if (status == KN_OK)
        status = kn_build_page(&site->toolchain, sketch, options, example, folder);
    if (status == KN_OK)
        status = kn_process_wait(&render);
    kn_process_close(&render);
    kn_html_write(&site->index, "<li><a href=\"$/index.html\"><img src=\"$/still.png\" alt=\"\">$</a><p>$</p>\n",
                  example->name, example->name, example->name, example->summary);
    return status;
}

kn_status kn_publish_gallery(const kn_options *options) {
    gallery site = {.options = options};
    kn_status status = kn_web_toolchain_prepare(&site.toolchain);
    if (status != KN_OK)
        return status;
    kn_html *index = &site.index;
    kn_html_open(index, &site.toolchain, options->output, "Kineo gallery", "gallery");
    kn_html_write(index, "<header><h1>Kineo</h1><p>Sketches in C, each beside its source.</p></header>\n<ul>\n");
    if (index->status == KN_OK && (status = kn_visit_examples(add_example, &site)) != KN_OK)
        index->status = status;
    kn_html_write(index, "</ul>\n");
    return kn_html_close(index);
}
