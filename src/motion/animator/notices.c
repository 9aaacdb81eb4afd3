#include "motion/animator/notices.h"

#include "motion/animator/lifecycle.h"

static void add_notice(kn_animator *a, kn_details *details, kn_notice notice) {
    details->notices |= 1 << notice;
    kn_link_move_before(&details->posted, &a->outbox);
}

void kn_post(kn_animator *a, kn_node *node, kn_notice notice) {
    kn_details *details = kn_details_of(a, node);
    if (details && details->callbacks[notice] && (!a->is_silent || notice == KN_NOTICE_CANCEL))
        add_notice(a, details, notice);
}

void kn_post_changes(kn_animator *a, kn_node *node) {
    kn_details *details = kn_details_of(a, node);
    if (!details || !details->tells_changes)
        return;
    if (node->kind == KN_NODE_TWEEN && details->track.tween.set)
        add_notice(a, details, KN_NOTICE_SET);
    if (details->callbacks[KN_NOTICE_UPDATE])
        add_notice(a, details, KN_NOTICE_UPDATE);
}

void kn_withdraw(kn_details *details, kn_notice notice) {
    details->notices &= ~(1 << notice);
    if (!details->notices)
        kn_link_remove(&details->posted);
}

static void deliver_first(kn_animator *a, kn_details *details) {
    kn_notice notice = (kn_notice)__builtin_ctz(details->notices);
    kn_anim_callback *callback = details->callbacks[notice];
    void (*set)(void *, float) = notice == KN_NOTICE_SET ? details->track.tween.set : NULL;
    float value = set ? details->track.tween.value : 0;
    void *user = details->user;

    kn_withdraw(details, notice);
    if (!details->notices && details->node->phase == KN_ENDED)
        kn_node_release(a, details->node);
    if (set)
        set(user, value);
    else
        callback(a, user);
}

void kn_deliver(kn_animator *a) {
    if (kn_link_is_alone(&a->outbox))
        return;
    if (a->addresses.holder_count <= KN_MAX_AUTO_REFRESH)
        kn_animator_refresh(a);
    kn_list_link batch;
    kn_link_take_items(&batch, &a->outbox);
    a->callback_depth++;
    while (!kn_link_is_alone(&batch))
        deliver_first(a, KN_CONTAINER(kn_details, posted, batch.next));
    a->callback_depth--;
}

kn_status kn_check_can_start(const kn_animator *a) {
    if (!a)
        return kn_fail(KN_ERROR_ARGUMENT, "the animator is NULL");
    if (a->callback_depth < KN_MAX_CALLBACK_DEPTH)
        return KN_OK;
    return kn_fail(KN_ERROR_LIMIT, "callbacks have caused callbacks %d deep", KN_MAX_CALLBACK_DEPTH);
}
