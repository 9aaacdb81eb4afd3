#include "web_page.h"

#include "base/fail.h"
#include "host/folders.h"
#include "web_assets.h"
#include "web_files.h"
#include "web_html.h"

#include <inttypes.h>
#include <stdlib.h>

#define SKETCH_FLAGS "-Wall -Werror=implicit-function-declaration"

// The stack is as large as on a desktop. It and all static data must fit the first memory, which costs only where used.
#define LINK_FLAGS                                                                                                     \
    "--no-entry -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createKineoModule -sEXPORTED_FUNCTIONS=_malloc,_free "    \
    "-sINCOMING_MODULE_JS_API=instantiateWasm -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=128MB"
#define ASSET_FLAGS "-sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS"

#define OPTIONS_SIZE 512 // holds them all at their longest

// In src/host/web/page, and in the order in which they must run.
static const char *const page_scripts[] = {"module", "player", "input", "images", "fonts", "text", "start"};

// What the compiler writes.
enum {
    ASSEMBLY,
    SCRIPT,
    CODE,
    PRODUCT_COUNT,
};
static const char *const product_names[PRODUCT_COUNT] = {"sketch.s", "sketch.js", "sketch.wasm"};

typedef struct build {
    const kn_web_toolchain *toolchain;
    kn_module_desc sketch;
    char home[PATH_MAX]; // the folder of the first source
    kn_scratch scratch;
    kn_names assets;
} build;

// ---- Compiling ----

// Unoptimised, so that every string is still one; with no debugging data, whose names would pass for strings.
static kn_status gather_strings(const build *b, int source, kn_names *strings) {
    kn_process compiler = {0};
    kn_web_compiler(b->toolchain, &compiler);
    kn_add_sources(&compiler, (kn_module_desc){b->sketch.sources + source, 1, b->sketch.flags, b->sketch.flag_count});
    kn_process_add_words(&compiler, "-S -O0 -g0 -fno-lto -w -Wno-emcc -Wno-unused-command-line-argument");
    kn_process_add(&compiler, "-o%s", b->scratch.files[ASSEMBLY]);
    kn_contents assembly = {0};
    kn_status status = kn_web_compile(&compiler);
    if (status == KN_OK)
        status = kn_read_contents(NULL, b->scratch.files[ASSEMBLY], &assembly);
    if (status == KN_OK)
        status = kn_gather_strings(assembly.bytes, strings);
    free(assembly.bytes);
    return status;
}

static kn_status find_assets(build *b) {
    kn_names strings = {0};
    kn_status status = kn_folder_of(b->sketch.sources[0], b->home);
    for (int i = 0; i < b->sketch.source_count && status == KN_OK; i++)
        status = gather_strings(b, i, &strings);
    if (status == KN_OK)
        status = kn_choose_assets(b->home, &strings, &b->assets);
    kn_names_free(&strings);
    return status;
}

static kn_status link_module(const build *b) {
    kn_process compiler = {0};
    kn_web_compiler(b->toolchain, &compiler);
    kn_process_add_words(&compiler, SKETCH_FLAGS " " LINK_FLAGS);
    kn_process_add_words(&compiler, b->assets.count ? ASSET_FLAGS : "-sFILESYSTEM=0");
    kn_process_add(&compiler, "--js-library=%s/src/host/web/imports.js", b->toolchain->sources);
    kn_process_add(&compiler, "-o%s", b->scratch.files[SCRIPT]);
    for (int i = 0; i < KN_WEB_PARTS; i++)
        kn_process_add(&compiler, "%s", b->toolchain->parts[i]);
    kn_add_sources(&compiler, b->sketch);
    return kn_web_compile(&compiler);
}

// ---- Writing ----

static void write_source(kn_html *html, const kn_example *example) {
    kn_contents source = {0};
    if (html->status == KN_OK)
        html->status = kn_read_contents(NULL, example->path, &source);
    if (html->status == KN_OK)
        kn_html_write(html,
                      "<aside>\n<header><h1><a href=\"../index.html\">Kineo</a> / $</h1><p>$</p></header>\n"
                      "<pre tabindex=\"0\"><code>$</code></pre>\n</aside>\n",
                      example->name, example->summary, source.bytes);
    free(source.bytes);
}

// The Options of page/module.d.ts, as JSON.
static void write_options(const kn_options *options, char text[OPTIONS_SIZE]) {
    double fps = options->fps.numerator ? (double)options->fps.numerator / options->fps.denominator : 0;
    kn_color under = options->has_background ? options->background : kn_rgb(0); // as in a window
    (void)snprintf(text, OPTIONS_SIZE,
                   "{\"width\":%d,\"height\":%d,\"scale\":%.17g,\"fps\":%.17g,\"fullscreen\":%d,\"fullRepaint\":%d,"
                   "\"hasSeed\":%d,\"seed\":[%" PRIu32 ",%" PRIu32 "],\"background\":\"color(srgb %f %f %f / %f)\"}",
                   options->width, options->height, options->scale, fps, options->fullscreen, options->full_repaint,
                   options->has_seed, (uint32_t)(options->seed >> 32), (uint32_t)options->seed, under.r, under.g,
                   under.b, under.a);
}

static void write_scripts(kn_html *html, const build *b, const kn_options *options) {
    char option_text[OPTIONS_SIZE];
    write_options(options, option_text);
    kn_html_write(html, "<script type=\"text/plain\" data-options=\"$\">", option_text);
    kn_html_write_packed(html, NULL, b->scratch.files[CODE]);
    for (size_t i = 0; i < b->assets.count; i++) {
        (void)fprintf(stderr, "Packing %s\n", b->assets.items[i]);
        kn_html_write(html, "</script>\n<script type=\"text/plain\" data-asset=\"$\">", b->assets.items[i]);
        kn_html_write_packed(html, b->home, b->assets.items[i]);
    }
    kn_html_write(html, "</script>\n<script>\n");
    kn_html_write_script(html, NULL, b->scratch.files[SCRIPT]);
    kn_html_write(html, "</script>\n<script type=\"module\">\n");
    for (size_t i = 0; i < sizeof page_scripts / sizeof *page_scripts; i++) {
        char name[NAME_MAX];
        (void)snprintf(name, sizeof name, "src/host/web/page/%s.js", page_scripts[i]);
        kn_html_write_script(html, b->toolchain->sources, name);
    }
    kn_html_write(html, "</script>\n");
}

static kn_status build_page(build *b, const kn_options *options, const kn_example *example, const char *folder) {
    kn_status status = find_assets(b);
    if (status == KN_OK)
        status = link_module(b);
    if (status != KN_OK)
        return kn_fail(status, "cannot compile '%s': %s", b->sketch.sources[0], kn_last_error());
    kn_html html;
    kn_html_open(&html, b->toolchain, folder, "Kineo", "player");
    kn_html_write(&html, "<main tabindex=\"0\"><canvas role=\"img\"></canvas><p role=\"alert\"></p></main>\n");
    if (example)
        write_source(&html, example);
    write_scripts(&html, b, options);
    return kn_html_close(&html);
}

kn_status kn_build_page(const kn_web_toolchain *toolchain, kn_module_desc sketch, const kn_options *options,
                        const kn_example *example, const char *folder) {
    build b = {.toolchain = toolchain, .sketch = sketch};
    kn_status status = kn_scratch_open(&b.scratch, "/tmp", product_names, PRODUCT_COUNT);
    if (status == KN_OK)
        status = build_page(&b, options, example, folder);
    kn_names_free(&b.assets);
    kn_scratch_close(&b.scratch);
    return status;
}
