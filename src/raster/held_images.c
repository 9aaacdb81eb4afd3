#include "raster/held_images.h"

#include "base/hash.h"

#define FEWEST_SLOTS 64

// Finding the orphans takes a look at every image, so it waits for this many more pixels.
#define WEIGHING_INTERVAL ((size_t)4 << 20)

static size_t pixel_count(const kn_image *image) {
    return (size_t)image->bitmap.width * (size_t)image->bitmap.height;
}

static kn_image **slot_for(kn_image **slots, size_t capacity, const kn_image *image) {
    size_t index = (size_t)(kn_hash_fold(0, (uintptr_t)image) >> 32);
    while (slots[index & (capacity - 1)] && slots[index & (capacity - 1)] != image)
        index++;
    return &slots[index & (capacity - 1)];
}

static bool grow(kn_held_images *held) {
    size_t capacity = held->capacity ? 4 * held->capacity : FEWEST_SLOTS;
    kn_image **slots = kn_allocate_zeroed(held->allocator, capacity, sizeof(kn_image *));
    if (!slots)
        return false;
    for (size_t i = 0; i < held->capacity; i++) {
        if (held->slots[i])
            *slot_for(slots, capacity, held->slots[i]) = held->slots[i];
    }
    kn_release(held->allocator, held->slots);
    held->slots = slots;
    held->capacity = capacity;
    return true;
}

static void weigh(kn_held_images *held) {
    held->unweighed_pixels = held->orphan_pixels = 0;
    for (size_t i = 0; i < held->capacity; i++) {
        const kn_image *image = held->slots[i];
        if (image && image->references == 1U + image->is_snapshot)
            held->orphan_pixels += pixel_count(image);
    }
}

bool kn_held_images_add(kn_held_images *held, kn_image *image) {
    if (2 * held->count == held->capacity && !grow(held))
        return false;
    kn_image **slot = slot_for(held->slots, held->capacity, image);
    if (*slot)
        return true;
    *slot = kn_image_retain(image);
    held->count++;
    held->unweighed_pixels += pixel_count(image) + sizeof *image / sizeof(uint32_t);
    if (held->unweighed_pixels > WEIGHING_INTERVAL)
        weigh(held);
    return true;
}

void kn_held_images_release(kn_held_images *held) {
    for (size_t i = 0; held->count && i < held->capacity; i++) {
        held->count -= held->slots[i] != NULL;
        kn_image_release(held->slots[i]);
        held->slots[i] = NULL;
    }
    held->unweighed_pixels = held->orphan_pixels = 0;
}

void kn_held_images_free(kn_held_images *held) {
    kn_held_images_release(held);
    kn_release(held->allocator, held->slots);
}
