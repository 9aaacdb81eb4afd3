#include "raster/image.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/workers.h"
#include "raster/kernels.h"
#include "raster/pixels.h"

// The pixels follow a header that is padded to this size.
#define PADDED(size) (((size) + KN_CACHE_LINE - 1) / KN_CACHE_LINE * KN_CACHE_LINE)

static void *allocate_with_pixels(const kn_allocator *allocator, size_t header, size_t count, uint32_t **pixels) {
    uint32_t *memory = kn_allocate(allocator, PADDED(header) / sizeof *memory + count, sizeof *memory);
    *pixels = memory ? memory + PADDED(header) / sizeof *memory : NULL;
    return memory;
}

kn_image *kn_image_allocate(const kn_allocator *allocator, int32_t width, int32_t height) {
    uint32_t *pixels = NULL;
    kn_image *image = allocate_with_pixels(allocator, sizeof *image, (size_t)width * (size_t)height, &pixels);
    if (image) {
        *image = (kn_image){
            .references = 1,
            .reduction = ATOMIC_FLAG_INIT,
            .bitmap = {.pixels = pixels, .width = width, .height = height},
            .allocator = *allocator,
        };
    }
    return image;
}

void kn_image_hash_pixels(kn_image *image) {
    const kn_bitmap *bitmap = &image->bitmap;
    uint64_t hash = kn_hash(bitmap->pixels, (size_t)bitmap->width * (size_t)bitmap->height * sizeof(uint32_t), 0);
    image->hash = kn_hash_fold(hash, (uint64_t)bitmap->width);
}

static kn_status check_desc(const kn_image_desc *desc) {
    if (desc->width < 1 || desc->height < 1 || desc->width > KN_MAX_IMAGE_SIZE || desc->height > KN_MAX_IMAGE_SIZE ||
        desc->width * desc->height > KN_MAX_IMAGE_PIXELS)
        return kn_fail(KN_ERROR_ARGUMENT,
                       "an image of %dx%d pixels: each side must be from 1 to %d, and all at most %d", desc->width,
                       desc->height, KN_MAX_IMAGE_SIZE, KN_MAX_IMAGE_PIXELS);
    if (!desc->pixels)
        return kn_fail(KN_ERROR_ARGUMENT, "an image needs pixels, but they are NULL");
    kn_status status = kn_check_stride(desc->stride, desc->width, KN_FORMAT_RGBA);
    return status != KN_OK ? status : kn_check_allocator(desc->allocator);
}

kn_image *kn_image_create(kn_image_desc desc) {
    if (check_desc(&desc) != KN_OK)
        return NULL;
    kn_allocator allocator = kn_allocator_or_default(desc.allocator);
    kn_image *image = kn_image_allocate(&allocator, desc.width, desc.height);
    if (!image) {
        kn_fail(KN_ERROR_MEMORY, "out of memory for an image of %dx%d pixels", desc.width, desc.height);
        return NULL;
    }
    ptrdiff_t stride = desc.stride ? desc.stride : (ptrdiff_t)4 * desc.width;
    image->is_opaque = kn_premultiply(desc.pixels, stride, desc.width, desc.height, image->bitmap.pixels);
    kn_image_hash_pixels(image);
    return image;
}

kn_image *kn_image_retain(kn_image *image) {
    if (image)
        atomic_fetch_add_explicit(&image->references, 1, memory_order_relaxed);
    return image;
}

void kn_image_release(kn_image *image) {
    if (!image || atomic_fetch_sub_explicit(&image->references, 1, memory_order_acq_rel) != 1)
        return;
    kn_allocator allocator = image->allocator;
    for (kn_bitmap *copy = image->bitmap.next, *next; copy; copy = next) {
        next = copy->next;
        kn_release(&allocator, copy);
    }
    kn_release(&allocator, image);
}

int kn_image_width(const kn_image *image) {
    return image->bitmap.width;
}

int kn_image_height(const kn_image *image) {
    return image->bitmap.height;
}

kn_pixels kn_image_pixels(const kn_image *image) {
    const kn_bitmap *bitmap = &image->bitmap;
    return (kn_pixels){bitmap->pixels, bitmap->width, bitmap->height, (ptrdiff_t)4 * bitmap->width, KN_FORMAT_RGBA};
}

void kn_image_forget_reductions(kn_image *image) {
    for (kn_bitmap *copy = image->bitmap.next; copy; copy = copy->next)
        copy->is_stale = true;
}

static kn_bitmap *find_or_add_copy(kn_image *image, int halvings_x, int halvings_y) {
    if (halvings_x == 0 && halvings_y == 0)
        return &image->bitmap;
    for (kn_bitmap *copy = image->bitmap.next; copy; copy = copy->next) {
        if (copy->halvings_x == halvings_x && copy->halvings_y == halvings_y)
            return copy;
    }
    int32_t width = ((image->bitmap.width - 1) >> halvings_x) + 1,
            height = ((image->bitmap.height - 1) >> halvings_y) + 1;
    uint32_t *pixels = NULL;
    kn_bitmap *copy = allocate_with_pixels(&image->allocator, sizeof *copy, (size_t)width * (size_t)height, &pixels);
    if (copy) {
        *copy = (kn_bitmap){image->bitmap.next, pixels, width, height, (uint8_t)halvings_x, (uint8_t)halvings_y, true};
        image->bitmap.next = copy;
    }
    return copy;
}

static const kn_bitmap *reduced(kn_image *image, int halvings_x, int halvings_y) {
    kn_bitmap *copy = find_or_add_copy(image, halvings_x, halvings_y);
    if (!copy || !copy->is_stale)
        return copy;
    // Both axes are halved together first, so that the largest copies are shared.
    bool across = halvings_x >= halvings_y, down = halvings_y >= halvings_x;
    const kn_bitmap *larger = reduced(image, halvings_x - across, halvings_y - down);
    if (!larger)
        return NULL;
    const kn_kernels *kernels = kn_kernels_for(kn_simd_active());
    for (ptrdiff_t y = 0; y < copy->height; y++) {
        ptrdiff_t upper = down ? 2 * y : y, lower = down && upper + 1 < larger->height ? upper + 1 : upper;
        kernels->halve_rows(larger->pixels + upper * larger->width, larger->pixels + lower * larger->width,
                            larger->width, across, copy->pixels + y * copy->width);
    }
    copy->is_stale = false;
    return copy;
}

const kn_bitmap *kn_image_reduced(kn_image *image, int halvings_x, int halvings_y) {
    if (halvings_x == 0 && halvings_y == 0)
        return &image->bitmap;
    while (atomic_flag_test_and_set_explicit(&image->reduction, memory_order_acquire))
        kn_yield();
    const kn_bitmap *copy = reduced(image, halvings_x, halvings_y);
    atomic_flag_clear_explicit(&image->reduction, memory_order_release);
    return copy;
}
