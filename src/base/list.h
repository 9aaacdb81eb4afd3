// A doubly linked list whose links lie within its items, so that nothing is allocated and any item can leave at once.
#ifndef KN_BASE_LIST_H
#define KN_BASE_LIST_H

#include <stdbool.h>
#include <stddef.h>

// A list is a ring of these, of which one is its head. A link that is in no list is a ring of its own.
typedef struct kn_list_link {
    struct kn_list_link *previous, *next;
} kn_list_link;

// The struct that has `pointer` as its `member`.
#define KN_CONTAINER(type, member, pointer) ((type *)((char *)(pointer)-offsetof(type, member)))

// Visits every item's link. The body must leave the visited one in the list.
#define KN_EACH_LINK(link, head) for (kn_list_link * (link) = (head)->next; (link) != (head); (link) = (link)->next)

static inline void kn_link_init(kn_list_link *link) {
    link->previous = link->next = link;
}

// Whether a head has no items, or an item no list.
static inline bool kn_link_is_alone(const kn_list_link *link) {
    return link->next == link;
}

static inline void kn_link_remove(kn_list_link *link) {
    link->previous->next = link->next;
    link->next->previous = link->previous;
    kn_link_init(link);
}

// Takes a link from wherever it is to just before another. Before a head is the end of its list.
static inline void kn_link_move_before(kn_list_link *link, kn_list_link *other) {
    kn_link_remove(link);
    *link = (kn_list_link){other->previous, other};
    other->previous->next = link;
    other->previous = link;
}

// Makes `to` the head of all the items that `from` has.
static inline void kn_link_take_items(kn_list_link *to, kn_list_link *from) {
    kn_link_init(to);
    kn_link_move_before(to, from);
    kn_link_remove(from);
}

#endif
