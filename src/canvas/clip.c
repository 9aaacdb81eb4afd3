// Clips.
#include "canvas/drawing.h"

static const kn_clip_node *record_clip(kn_canvas *c, kn_kept_clip *clip, const kn_clip_node *outer) {
    kn_outline outline;
    kn_canvas_outline_fill(c, &clip->path, clip->rule, c->renderer.list.area, &outline);
    return clip->recorded = kn_list_clip(&c->renderer.list, &outline, outer);
}

static void add_clip(kn_canvas *c, const kn_path *path, kn_fill_rule rule) {
    if (!c->state.can_draw)
        return;
    kn_canvas_make_room(c);
    if (c->state.clip_count == c->clips.count) {
        if (!KN_RESERVE(&c->allocator, &c->clips, 1)) {
            kn_canvas_report(c, kn_fail(KN_ERROR_MEMORY, "out of memory while clipping"));
            return;
        }
        c->clips.items[c->clips.count++] = (kn_kept_clip){.path.allocator = &c->allocator};
    }
    kn_kept_clip *clip = &c->clips.items[c->state.clip_count];
    kn_path_assign(&clip->path, path);
    clip->rule = rule;
    const kn_clip_node *outer = c->state.clip;
    c->state.clip = record_clip(c, clip, outer);
    c->state.clip_count += c->state.clip != outer; // one that changes nothing is not kept
}

void kn_clip(kn_canvas *c) {
    add_clip(c, &c->path, KN_NONZERO);
}

void kn_clip_with_rule(kn_canvas *c, kn_fill_rule rule) {
    add_clip(c, &c->path, rule);
}

void kn_clip_path(kn_canvas *c, const kn_path *path, kn_fill_rule rule) {
    add_clip(c, kn_canvas_place(c, path), rule);
}

static void update_clip(const kn_canvas *c, kn_canvas_state *state) {
    state->clip = state->clip_count ? c->clips.items[state->clip_count - 1].recorded : NULL;
}

void kn_canvas_record_clips(kn_canvas *c) {
    const kn_clip_node *outer = NULL;
    for (uint32_t i = 0; i < c->state.clip_count; i++)
        outer = record_clip(c, &c->clips.items[i], outer);
    update_clip(c, &c->state);
    for (size_t i = 0; outer && i < c->saved.count; i++)
        update_clip(c, &c->saved.items[i]);
}
