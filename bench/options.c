#include "options.h"

#include <kineo/canvas.h>

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXIT_USAGE 2

static void print_help(void) {
    printf("Usage: kineo-bench [OPTION]... [SCENE]...\n"
           "Times Kineo beside its peers on the named scenes, or on all.\n\n"
           "  --renderer NAME    run this one; may be repeated (default: all)\n"
           "  --size WxH         of the canvas (1920x1080)\n"
           "  --count FACTOR     multiplies the number of shapes (1)\n"
           "  --scale FACTOR     multiplies the size of shapes (1)\n"
           "  --seed N           (1)\n"
           "  --frames N         how many are timed (21)\n"
           "  --save FOLDER      write each last frame there, as SCENE-RENDERER.png\n\nRenderers:");
    for (int i = 0; i < CONTENDER_COUNT; i++)
        printf(" %s", contenders[i].name);
    printf("\nScenes:");
    for (int i = 0; i < catalogue_size; i++)
        printf(" %s", catalogue[i].name);
    printf("\n");
}

static _Noreturn void reject(const char *text, const char *problem) {
    (void)fprintf(stderr, "kineo-bench: %s: %s; see --help\n", text, problem);
    exit(EXIT_USAGE);
}

static double parse_factor(const char *text) {
    char *end = NULL;
    double factor = strtod(text, &end);
    if (*end || !(factor > 0 && factor <= 1000))
        reject(text, "not a factor above 0 and up to 1000");
    return factor;
}

// The whole number that starts the text and runs up to `terminator`.
static int parse_whole(const char *text, char terminator, int lowest, int highest) {
    char *end = NULL;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end != terminator)
        reject(text, terminator ? "not of the form WxH" : "not a whole number");
    if (value < lowest || value > highest)
        reject(text, "out of range");
    return (int)value;
}

static uint64_t parse_contender(const char *name) {
    for (int i = 0; i < CONTENDER_COUNT; i++) {
        if (strcmp(name, contenders[i].name) != 0)
            continue;
        if (contender_obstacle(i))
            reject(name, contender_obstacle(i));
        return UINT64_C(1) << i;
    }
    reject(name, "no such renderer");
}

static uint64_t parse_scene(const char *name) {
    for (int i = 0; i < catalogue_size; i++) {
        if (strcmp(name, catalogue[i].name) == 0)
            return UINT64_C(1) << i;
    }
    reject(name, "no such scene");
}

static void apply_option(options *parsed, int letter, const char *value) {
    switch (letter) {
    case 'r':
        parsed->contenders |= parse_contender(value);
        break;
    case 's':
        parsed->scene.width = parse_whole(value, 'x', 1, KN_MAX_CANVAS_SIZE);
        parsed->scene.height = parse_whole(strchr(value, 'x') + 1, '\0', 1, KN_MAX_CANVAS_SIZE);
        break;
    case 'c':
        parsed->scene.count_factor = parse_factor(value);
        break;
    case 'z':
        parsed->scene.size_factor = parse_factor(value);
        break;
    case 'e':
        parsed->scene.seed = (uint64_t)parse_whole(value, '\0', 0, INT32_MAX);
        break;
    case 'f':
        parsed->frames = parse_whole(value, '\0', 1, 1000000);
        break;
    case 'o':
        parsed->picture_folder = value;
        break;
    case 'h':
        print_help();
        exit(EXIT_SUCCESS);
    default: // getopt_long has named the fault
        exit(EXIT_USAGE);
    }
}

options options_parse(int argc, char **argv) {
    static const struct option known[] = {
        {"renderer", required_argument, NULL, 'r'},
        {"size", required_argument, NULL, 's'},
        {"count", required_argument, NULL, 'c'},
        {"scale", required_argument, NULL, 'z'},
        {"seed", required_argument, NULL, 'e'},
        {"frames", required_argument, NULL, 'f'},
        {"save", required_argument, NULL, 'o'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    options parsed = {.scene = {.width = 1920, .height = 1080, .seed = 1, .count_factor = 1, .size_factor = 1},
                      .frames = 21};
    for (int letter = 0; (letter = getopt_long(argc, argv, "h", known, NULL)) != -1;)
        apply_option(&parsed, letter, optarg);
    for (int i = optind; i < argc; i++)
        parsed.scenes |= parse_scene(argv[i]);

    if (!parsed.scenes)
        parsed.scenes = UINT64_MAX;
    if (!parsed.contenders) {
        for (int i = 0; i < CONTENDER_COUNT; i++)
            parsed.contenders |= (uint64_t)!contender_obstacle(i) << i;
    }
    return parsed;
}
