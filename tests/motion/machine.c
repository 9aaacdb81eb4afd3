#include "support/check.h"
#include "support/metered_allocator.h"

#include <kineo/flipbook.h>
#include <kineo/machine.h>

#include <string.h>

enum {
    A,
    B,
    C
};

static char heard[256];

static void hear(const char *text) {
    strncat(heard, text, sizeof heard - strlen(heard) - 1);
}

static void say_enter(kn_machine *m, __attribute__((unused)) void *user) {
    hear(kn_machine_name(m, kn_machine_state(m)));
}

static void say_exit(__attribute__((unused)) kn_machine *m, __attribute__((unused)) void *user) {
    hear("-");
}

static void add_time(kn_machine *m, __attribute__((unused)) void *user, double dt) {
    *(double *)kn_machine_data(m, kn_machine_state(m)) += dt;
}

static double spent[3];
static const kn_state states[] = {{"A", say_enter, add_time, say_exit, &spent[A]},
                                  {"B", say_enter, add_time, say_exit, &spent[B]},
                                  {"C", say_enter, add_time, say_exit, &spent[C]}};

static kn_machine *make(const kn_state *table, const kn_transition *transitions, int count, void *user) {
    heard[0] = '\0';
    memset(spent, 0, sizeof spent);
    return kn_machine_create((kn_machine_desc){table, 3, transitions, count, .user = user});
}

TEST(timed_transitions_carry_their_leftover_at_any_rate) {
    const kn_transition transitions[] = {{A, B, .after = 0.31}, {B, C, .after = 0.5, .fade = 0.4}};
    const int rates[] = {1, 30, 144};
    for (int i = 0; i < COUNT(rates); i++) {
        kn_machine *m = make(states, transitions, COUNT(transitions), NULL);
        assert_int_equal(kn_machine_previous(m), KN_NO_STATE);
        for (int frame = 0; frame < rates[i]; frame++)
            kn_machine_update(m, 1.0 / rates[i]);
        assert_string_equal(heard, "A-B-C");
        assert_int_equal(kn_machine_previous(m), B);
        assert_near(spent[B], 0.5, 1e-12);
        assert_near(kn_machine_time(m), 0.19, 1e-12);
        assert_near(kn_machine_previous_time(m), 0.69, 1e-12);
        assert_near(kn_machine_weight(m), 0.19 / 0.4, 1e-12);
        kn_machine_destroy(m);
    }
}

static bool is_set(__attribute__((unused)) kn_machine *m, void *user) {
    return *(bool *)user;
}

TEST(the_first_transition_whose_conditions_all_hold_is_taken) {
    bool flag = false;
    const kn_transition transitions[] = {{A, B, "go", is_set, .after = 1}, {KN_ANY_STATE, C, .event = "go"}};
    for (int i = 0; i < 4; i++) {
        kn_machine *m = make(states, transitions, COUNT(transitions), &flag);
        flag = i & 1;
        kn_machine_update(m, i & 2);
        kn_machine_send(m, "go");
        kn_machine_send(m, "go");
        assert_string_equal(heard, i == 3 ? "A-B-C" : "A-C");
        kn_machine_destroy(m);
    }
}

static void ask_for_more(kn_machine *m, void *user) {
    say_enter(m, user);
    char event[] = "home"; // gone by the time it is served
    kn_machine_go(m, C, 0);
    kn_machine_send(m, event);
    assert_int_equal(kn_machine_update(m, 1), KN_ERROR_STATE);
    hear("!");
}

TEST(what_a_hook_asks_for_runs_afterwards_and_none_is_lost) {
    kn_state table[] = {states[A], {.name = "B", .enter = ask_for_more, .exit = say_exit}, states[C]};
    kn_machine *m = make(table, &(kn_transition){C, A, .event = "home"}, 1, NULL);
    assert_int_equal(kn_machine_go(m, B, 0), KN_OK);
    assert_string_equal(heard, "A-B!-C-A");
    kn_machine_destroy(m);
}

static void go_to_b(kn_machine *m, __attribute__((unused)) void *user) {
    kn_machine_go(m, B, 0);
}

TEST(cycles_come_to_an_end) {
    kn_state table[] = {states[A], {.enter = go_to_b}, states[C]};
    kn_machine *m = make(table, (kn_transition[]){{.from = A, .to = C}, {.from = C, .to = A}}, 2, NULL);
    assert_int_equal(kn_machine_update(m, 1), KN_OK);
    assert_near(spent[A] + spent[C], 1, 0);
    assert_int_equal(kn_machine_go(m, B, 0), KN_ERROR_LIMIT);
    kn_machine_destroy(m);
}

TEST(an_unknown_state_or_event_is_an_error_and_changes_nothing) {
    kn_machine *m = make(states, NULL, 0, NULL);
    assert_int_equal(kn_machine_go(m, 3, 0), KN_ERROR_ARGUMENT);
    assert_int_equal(kn_machine_send(m, "jupm"), KN_ERROR_ARGUMENT);
    assert_non_null(strstr(kn_last_error(), "jupm"));
    assert_int_equal(kn_machine_update(m, NAN), KN_ERROR_ARGUMENT);
    assert_string_equal(heard, "A");
    kn_machine_destroy(m);
    assert_null(make(states, &(kn_transition){.from = A, .to = 7}, 1, NULL));
    assert_non_null(strstr(kn_last_error(), "no state 7"));
}

TEST(creation_survives_running_out_of_memory) {
    for (size_t refused = 1; refused <= 4; refused++) {
        meter counts = {.refuse_from = refused};
        kn_allocator allocator = metered_allocator(&counts);
        assert_null(kn_machine_create((kn_machine_desc){states, 3, .allocator = &allocator}));
        assert_int_equal(counts.bytes, 0);
    }
}

static void say_frame(int frame, __attribute__((unused)) void *user) {
    hear((char[]){(char)('0' + frame), '\0'});
}

TEST(clips_show_and_announce_each_frame_at_any_rate) {
    const char *shown[] = {"34534534534", "34555555555", "34543454345"}, *announced[] = {shown[0], "345", shown[2]};
    const int rates[] = {1, 10, 144};
    for (int i = 0; i < 9; i++) {
        kn_flipbook clip = {3, 3, 10, (kn_flipbook_mode)(i / 3)};
        int rate = rates[i % 3];
        heard[0] = '\0';
        for (int frame = 0; frame <= rate; frame++) {
            kn_flipbook_events(clip, (double)frame / rate, frame ? 1.0 / rate : 0, say_frame, NULL);
            assert_int_equal(kn_flipbook_frame(clip, (double)frame / rate), shown[i / 3][10 * frame / rate] - '0');
        }
        assert_string_equal(heard, announced[i / 3]);
        assert_false(kn_flipbook_is_over(clip, 0.29));
        assert_int_equal(kn_flipbook_is_over(clip, 0.3), clip.mode == KN_FLIPBOOK_ONCE);
    }
    kn_irect cell = kn_sheet_cell(6, 4, 32, 48);
    assert_true(cell.x == 64 && cell.y == 48 && cell.width == 32);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timed_transitions_carry_their_leftover_at_any_rate),
        cmocka_unit_test(the_first_transition_whose_conditions_all_hold_is_taken),
        cmocka_unit_test(what_a_hook_asks_for_runs_afterwards_and_none_is_lost),
        cmocka_unit_test(cycles_come_to_an_end),
        cmocka_unit_test(an_unknown_state_or_event_is_an_error_and_changes_nothing),
        cmocka_unit_test(creation_survives_running_out_of_memory),
        cmocka_unit_test(clips_show_and_announce_each_frame_at_any_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
