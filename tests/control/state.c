/* No field of a controller drops out of its hash, or of the state that a search packs. */
#include "control/rig.h"

#include <platcore/outlook.h>
#include <string.h>

static const plat_move hoarder = {.state_count = PLAT_MOVE_STATE_MAX};
static const plat_move_row table[] = {{.move = &hoarder}};

/* The state is the bytes between the feel and the table. Any that were padding would fail too. */
#define STATE_BEGINS offsetof(plat_control, events)
#define PRIVATE_BEGINS (offsetof(plat_control, facing) + 1)
#define STATE_ENDS (offsetof(plat_control, move_state) + PLAT_MOVE_STATE_MAX * sizeof(int16_t))

static plat_control with_byte_set(size_t at)
{
    static plat_feel feel;
    plat_body body = {0};
    plat_control control;
    assert_int(plat_control_init_moves(&control, &body, &feel, table, 1), PLAT_OK);
    memset((char *)&control + STATE_BEGINS, 0, STATE_ENDS - STATE_BEGINS);
    if (at < STATE_ENDS)
        ((char *)&control)[at] = 1;
    return control;
}

Test(state, each_byte_changes_the_hash_in_its_own_way)
{
    for (size_t a = STATE_BEGINS; a < STATE_ENDS; a++) {
        for (size_t b = a + 1; b <= STATE_ENDS; b++) {
            plat_control one = with_byte_set(a), other = with_byte_set(b);
            cr_assert_neq(plat_control_hash(&one, 0), plat_control_hash(&other, 0), "%zu %zu", a,
                          b);
        }
    }
}

Test(state, the_hash_does_not_depend_on_where_the_feel_and_the_table_are)
{
    plat_control control = with_byte_set(STATE_ENDS), bare = {0};
    assert_int(plat_control_hash(&control, 0), plat_control_hash(&bare, 0));
    cr_assert_neq(plat_control_hash(&control, 1), plat_control_hash(&control, 0));
}

Test(state, each_private_byte_is_packed_and_unpacked)
{
    for (size_t at = PRIVATE_BEGINS; at < STATE_ENDS; at++) {
        plat_control control = with_byte_set(at), loaded = with_byte_set(STATE_ENDS);
        uint8_t bytes[STATE_ENDS - PRIVATE_BEGINS];
        assert_int(plat_control_packed_size(&control), sizeof bytes);
        plat_control_pack(&control, bytes);
        plat_control_unpack(&loaded, bytes);
        cr_assert_arr_eq(&loaded, &control, STATE_ENDS, "%zu", at);
    }
}
