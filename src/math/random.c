#include <kineo/random.h>

int kn_random_below(kn_random *random, int count) {
    // With 64 bits to spare, the remainder favours no number by more than a part in 2^33.
    return count > 0 ? (int)(kn_random_bits(random) % (uint64_t)count) : 0;
}

double kn_random_normal(kn_random *random, double mean, double deviation) {
    double radius = sqrt(-2 * kn_log(1 - kn_random_between(random, 0, 1))); // Box and Muller's method
    return mean + deviation * radius * kn_cos(kn_random_between(random, 0, KN_TAU));
}

kn_vec2 kn_random_direction(kn_random *random) {
    return kn_vec2_polar(1, kn_random_between(random, 0, KN_TAU));
}

kn_vec2 kn_random_in_disc(kn_random *random, double radius) {
    double distance = radius * sqrt(kn_random_between(random, 0, 1));
    return kn_vec2_scale(kn_random_direction(random), (float)distance);
}

void kn_random_shuffle(kn_random *random, void *items, int count, size_t item_size) {
    for (int left = count; left > 1; left--) {
        uint8_t *last = (uint8_t *)items + (size_t)(left - 1) * item_size;
        uint8_t *chosen = (uint8_t *)items + (size_t)kn_random_below(random, left) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            uint8_t byte = last[i];
            last[i] = chosen[i];
            chosen[i] = byte;
        }
    }
}
