#include "support/player.h"

#include "support/check.h"
#include "support/random.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define JUNK 0xa5

typedef struct player {
    const animation *animation;
    setup setup;
    stage stage;
    int frame;
    size_t pixel_size, page_size;
    uint8_t *pages[MAX_PAGES];
    int painted_in[MAX_PAGES]; // the frame, or -1 if the contents are unknown
    int page;
    uint8_t *undamaged; // the page as it was before the frame, then with the damage copied in
    uint64_t digest;
    generator random;
} player;

static void report(const player *p, const char *problem, size_t offset) {
    size_t pixel = offset / p->pixel_size;
    size_t width = p->animation->width;
    fail_msg("%s at (%zu, %zu) in frame %d of seed %" PRIu64 " (%d actors), with %d threads, %s, full repaint %d, "
             "reads %d, %d pages",
             problem, pixel % width, pixel / width, p->frame, p->animation->seed, p->animation->actors,
             p->setup.threads, kn_simd_name(p->setup.level), p->setup.full_repaint, p->setup.reads, p->setup.pages);
}

static void check_page_equals(const player *p, const uint8_t *expected, const char *problem) {
    const uint8_t *actual = p->pages[p->page];
    if (memcmp(actual, expected, p->page_size) == 0)
        return;
    size_t offset = 0;
    while (actual[offset] == expected[offset])
        offset++;
    report(p, problem, offset);
}

static void open_player(player *p, const animation *played, setup chosen) {
    *p = (player){.animation = played, .setup = chosen, .random = {played->seed}};
    p->pixel_size = played->format == KN_FORMAT_RGB565 ? 2 : 4;
    p->page_size = p->pixel_size * played->width * played->height;
    p->undamaged = test_malloc(p->page_size);
    for (int i = 0; i == 0 || i < chosen.pages; i++) {
        p->pages[i] = memset(test_malloc(p->page_size), JUNK, p->page_size);
        p->painted_in[i] = -1;
    }
    kn_canvas_desc desc = {.width = played->width,
                           .height = played->height,
                           .pixels = p->pages[0],
                           .format = played->format,
                           .threads = chosen.threads,
                           .full_repaint = chosen.full_repaint};
    assert_true(stage_open(&p->stage, desc, chosen.level));
}

static void close_player(player *p) {
    stage_close(&p->stage);
    test_free(p->undamaged);
    for (int i = 0; i < MAX_PAGES && p->pages[i]; i++)
        test_free(p->pages[i]);
}

static void flip(player *p) {
    int next = random_below(&p->random, p->setup.pages);
    if (next != p->page && random_chance(&p->random, 0.15)) {
        memset(p->pages[next], JUNK, p->page_size);
        p->painted_in[next] = -1;
    }
    int age = p->painted_in[next] < 0 ? 0 : p->frame - p->painted_in[next];
    assert_int_equal(kn_canvas_set_buffer(p->stage.c, p->pages[next], age), KN_OK);
    p->page = next;
}

static bool overlap(kn_irect a, kn_irect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

// Does as a window would: copies only the damage, and must end up with the whole picture.
static void check_damage(player *p, kn_damage damage) {
    int width = p->animation->width;
    for (int i = 0; i < damage.count; i++) {
        kn_irect rect = damage.rects[i];
        size_t offset = ((size_t)rect.y * width + rect.x) * p->pixel_size;
        if (rect.x < 0 || rect.y < 0 || rect.width < 1 || rect.height < 1 || rect.x + rect.width > width ||
            rect.y + rect.height > p->animation->height)
            report(p, "damage is empty or off the canvas", offset);
        for (int j = 0; j < i; j++) {
            if (overlap(rect, damage.rects[j]))
                report(p, "damage overlaps", offset);
        }
        for (int row = 0; row < rect.height; row++, offset += width * p->pixel_size)
            memcpy(p->undamaged + offset, p->pages[p->page] + offset, rect.width * p->pixel_size);
    }
    check_page_equals(p, p->undamaged, "a change lies outside the damage");
}

static void play_frame(player *p, int frame) {
    p->frame = frame;
    if (p->setup.pages > 1)
        flip(p);
    memcpy(p->undamaged, p->pages[p->page], p->page_size);
    animation_draw(&p->stage, p->animation, frame, p->setup.reads ? &p->digest : NULL);
    kn_damage damage = stage_flush(&p->stage);
    if (damage.status != KN_OK)
        report(p, kn_last_error(), 0);
    p->painted_in[p->page] = frame;
    check_damage(p, damage);
}

void assert_setups_agree(animation played, int frames, const setup *setups, int count) {
    player reference;
    player *players = test_calloc(count, sizeof *players);
    open_player(&reference, &played, (setup){.threads = 1, .level = KN_SIMD_BASELINE, .full_repaint = true});
    for (int i = 0; i < count; i++)
        open_player(&players[i], &played, setups[i]);

    for (int frame = 0; frame < frames; frame++) {
        play_frame(&reference, frame);
        const player *reader = NULL;
        for (player *p = players; p < players + count; p++) {
            play_frame(p, frame);
            check_page_equals(p, reference.pages[0], "the bytes differ");
            if (p->setup.reads && reader && p->digest != reader->digest)
                report(p, "mid-frame reads differ", 0);
            reader = p->setup.reads ? p : reader;
        }
    }

    for (int i = 0; i < count; i++)
        close_player(&players[i]);
    close_player(&reference);
    test_free(players);
}
