#include "motion/animator/lanes.h"

#include "motion/animator/lifecycle.h"
#include "motion/animator/position.h"
#include "motion/animator/track.h"

#include <string.h>

// Their targets fit the second-level cache, even a line apart.
#define LANES_PER_SLICE 8192

static bool is_of_springs(int group) {
    return group >= KN_NAMED_CURVE_COUNT;
}

bool kn_lanes_promise(kn_animator *a, kn_node *node) {
    kn_lane_group *group = &a->groups[node->group];
    if (group->promised + node->width > group->blocks.count * KN_BLOCK_LANES) {
        size_t size = kn_block_size(is_of_springs(node->group));
        kn_lane_block *block =
            KN_RESERVE(&a->allocator, &group->blocks, 1) ? kn_recycler_take(&a->recycler, size) : NULL;
        if (!block)
            return false;
        group->blocks.items[group->blocks.count++] = memset(block, 0, size); // the kernels read whole vectors
    }
    group->promised += node->width;
    node->has_lane_room = true;
    return true;
}

// Fills the gap with the group's last lane.
static void remove_lane(kn_animator *a, int group_index, uint32_t lane) {
    kn_lane_group *group = &a->groups[group_index];
    size_t last = --group->count, i = lane % KN_BLOCK_LANES, j = last % KN_BLOCK_LANES;
    if (lane == last)
        return;
    kn_lane_block *gap = group->blocks.items[lane / KN_BLOCK_LANES], *end = group->blocks.items[last / KN_BLOCK_LANES];
    gap->origin[i] = end->origin[j];
    gap->rate[i] = end->rate[j];
    gap->from[i] = end->from[j];
    gap->to[i] = end->to[j];
    gap->node[i] = end->node[j];
    gap->target[i] = end->target[j];
    if (is_of_springs(group_index)) {
        gap->pace[i] = end->pace[j];
        gap->decay[i] = end->decay[j];
        gap->drift[i] = end->drift[j];
    }
    kn_node *moved = kn_slots_at(&a->nodes, gap->node[i]);
    kn_channel_of(a, moved, (int)(gap->target[i] - moved->target))->lane = lane;
}

static void leave_lanes(kn_animator *a, kn_node *node) {
    for (int i = 0; i < node->width && node->is_in_lanes; i++)
        remove_lane(a, node->group, kn_channel_of(a, node, i)->lane);
    node->is_in_lanes = false;
}

void kn_lanes_forget(kn_animator *a, kn_node *node) {
    if (!node->has_lane_room)
        return;
    leave_lanes(a, node);
    kn_lane_group *group = &a->groups[node->group];
    group->promised -= node->width;
    node->has_lane_room = false;
    // One block stays spare, so that a count that hovers about a boundary does not clear one each time.
    if (group->promised + (size_t)2 * KN_BLOCK_LANES <= group->blocks.count * KN_BLOCK_LANES)
        kn_recycler_give(&a->recycler, group->blocks.items[--group->blocks.count],
                         kn_block_size(is_of_springs(node->group)));
}

// Sets a node's lanes to the play that it is in now.
static void aim_lanes(kn_animator *a, kn_node *node) {
    kn_ticks position = kn_position_at(a, node, a->now);
    int64_t play = kn_play_at(node, position);
    int way = kn_way_of(a, node) * kn_play_way(node, play);
    kn_lane_group *group = &a->groups[node->group];
    for (int index = 0; index < node->width; index++) {
        kn_channel *channel = kn_channel_of(a, node, index);
        if (!node->is_in_lanes)
            channel->lane = (uint32_t)group->count++;
        kn_lane_block *block = group->blocks.items[channel->lane / KN_BLOCK_LANES];
        size_t i = channel->lane % KN_BLOCK_LANES;
        block->origin[i] = (double)(a->now - way * kn_local_time(node, play, position));
        block->rate[i] = (float)way * kn_progress_rate(node);
        block->from[i] = channel->from;
        block->to[i] = channel->to;
        block->node[i] = node->event.slot.index;
        block->target[i] = node->target + index;
        if (node->kind == KN_NODE_SPRING) {
            const kn_spring_state *spring = &kn_known_details(a, node)->track.spring;
            block->pace[i] = spring->pace;
            block->decay[i] = spring->decay;
            block->drift[i] = spring->drift[index];
        }
    }
    node->is_in_lanes = true;
}

void kn_update_motion(kn_animator *a, kn_node *node) {
    double speed = kn_speed_of(a, node);
    bool moves = node->phase == KN_RUNNING && speed != 0;
    // At any other speed, ticks are rounded in a way that a lane could not match.
    bool suits_lanes = node->has_lane_room && node->held == kn_all_channels(node) && node->duration > 0 &&
                       (speed == 1 || (speed == -1 && node->kind == KN_NODE_TWEEN));
    if (moves && suits_lanes)
        aim_lanes(a, node);
    else
        leave_lanes(a, node);

    kn_details *details = kn_details_of(a, node);
    if (details && (!moves || suits_lanes))
        kn_link_remove(&details->running);
    else if (details && kn_link_is_alone(&details->running))
        kn_link_move_before(&details->running, &kn_family_of(a, details->parent)->running);
}

// Nodes whose lanes have lapsed. They wait here while the cache fetches them.
typedef struct lapsed_nodes {
    kn_node *items[2 * KN_BLOCK_LANES];
    int count;
} lapsed_nodes;

// Only plain tweens end here, and they have one lane, so none that ends is listed twice.
static void tend_lapsed(kn_animator *a, lapsed_nodes *lapsed) {
    for (int i = 0; i < lapsed->count; i++) {
        kn_node *node = lapsed->items[i];
        if (!kn_end_if_over(a, node)) {
            kn_track_write(a, node, kn_position_at(a, node, a->now));
            aim_lanes(a, node);
        }
    }
    lapsed->count = 0;
}

// Moves the block that holds the lanes just below `end`, and returns where it begins. Going from last to first means
// that the lane which fills a gap has had its turn.
static size_t move_block(kn_animator *a, int group_index, size_t end, lapsed_nodes *lapsed) {
    kn_lane_block *const *blocks = a->groups[group_index].blocks.items;
    size_t index = (end - 1) / KN_BLOCK_LANES, first = index * KN_BLOCK_LANES;
    kn_lane_job job = {blocks[index], blocks[index - (index > 0)], (int)(end - first), group_index, (double)a->now};
    uint8_t lanes[KN_BLOCK_LANES];
    for (int left = a->move_lanes(&job, lanes); left > 0; left--) {
        kn_node *node = lapsed->items[lapsed->count++] = kn_slots_at(&a->nodes, job.block->node[lanes[left - 1]]);
        __builtin_prefetch(node);
        __builtin_prefetch(&node->repeat);
    }
    if (lapsed->count > KN_BLOCK_LANES)
        tend_lapsed(a, lapsed);
    return first;
}

// Lanes tend to be in the order of their targets in memory. So the groups take turns, each with the same slice of its
// lanes, and the targets of that slice stay in cache until all have written theirs.
void kn_lanes_move(kn_animator *a) {
    size_t slices = a->addresses.holder_count / LANES_PER_SLICE + 1, ends[KN_GROUP_COUNT];
    for (int group = 0; group < KN_GROUP_COUNT; group++)
        ends[group] = a->groups[group].count;
    lapsed_nodes lapsed;
    lapsed.count = 0;
    for (; slices > 0; slices--) {
        for (int group = 0; group < KN_GROUP_COUNT; group++) {
            size_t stop = slices > 1 ? ends[group] - ends[group] / slices : 0;
            while (ends[group] > stop)
                ends[group] = move_block(a, group, ends[group], &lapsed);
        }
    }
    tend_lapsed(a, &lapsed);
}
