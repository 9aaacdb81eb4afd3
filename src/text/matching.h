// Which face draws what: the font matching of CSS.
#ifndef KN_TEXT_MATCHING_H
#define KN_TEXT_MATCHING_H

#include "text/characters.h"
#include "text/library.h"

typedef struct kn_choice {
    const kn_family *family;
    const kn_cut *cut; // of its best face for the style
    bool is_named;     // in the style, not merely by a generic name
} kn_choice;

// Those of a style's families that exist. To copy as far as kn_selection_bytes says.
typedef struct kn_selection {
    kn_font_metrics metrics; // of the first
    size_t count;            // at least 1
    kn_choice choices[KN_MAX_FONT_FAMILIES];
} kn_selection;

static inline size_t kn_selection_bytes(const kn_selection *selection) {
    return offsetof(kn_selection, choices) + selection->count * sizeof(kn_choice);
}

kn_status kn_select(kn_library *library, const kn_text_style *style, kn_selection *selection);

// The cut for a cluster: from the selection, or else any font that has it, or else the first. NULL if memory ran out.
const kn_cut *kn_cut_for(kn_library *library, const kn_selection *selection, const kn_text_style *style,
                         kn_cluster cluster);

#endif
