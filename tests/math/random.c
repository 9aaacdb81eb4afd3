#include "support/check.h"

#include <kineo/random.h>

#define DRAWS 60000

TEST(a_seed_gives_the_published_sequence) {
    kn_random random = {1234567};
    assert_true(kn_random_bits(&random) == 6457827717110365317U);
    assert_true(kn_random_bits(&random) == 3203168211198807973U);
}

TEST(draws_have_the_moments_of_their_distributions) {
    kn_random random = {0};
    double uniform = 0, squares = 0, inner = 0, dice = 0, chances = 0;
    for (int i = 0; i < DRAWS; i++) {
        uniform += kn_random_between(&random, 2, 4);
        squares += pow(kn_random_normal(&random, 5, 2) - 5, 2);
        inner += kn_vec2_length(kn_random_in_disc(&random, 10)) < 5;
        dice += kn_random_below(&random, 6);
        chances += kn_random_chance(&random, 0.1);
    }
    assert_near(uniform / DRAWS, 3, 0.01);
    assert_near(squares / DRAWS, 4, 0.1);
    assert_near(inner / DRAWS, 0.25, 0.01);
    assert_near(dice / DRAWS, 2.5, 0.03);
    assert_near(chances / DRAWS, 0.1, 0.005);
    assert_int_equal(kn_random_below(&random, 0), 0);
}

TEST(every_order_is_as_likely_from_a_shuffle) {
    kn_random random = {1};
    int seen[3][3] = {0};
    for (int i = 0; i < DRAWS; i++) {
        int items[] = {0, 1, 2};
        kn_random_shuffle(&random, items, 3, sizeof *items);
        seen[items[0]][items[1]]++;
    }
    for (int first = 0; first < 3; first++)
        for (int second = 0; second < 3; second++)
            assert_near(seen[first][second], first == second ? 0 : DRAWS / 6.0, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_published_sequence),
        cmocka_unit_test(draws_have_the_moments_of_their_distributions),
        cmocka_unit_test(every_order_is_as_likely_from_a_shuffle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
