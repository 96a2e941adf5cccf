/* No field of a controller drops out of its hash, or of the state that a route saves. */
#include "control/state.h"

#include <criterion/criterion.h>

/* The fields are given in order and without names, so the compiler warns when one is added. */
enum { FIELDS = 16, FIRST_PRIVATE = 5 };

static plat_control with_field_set(int field)
{
    bool is[FIELDS + 1] = {false};
    is[field] = true;
    return (plat_control){NULL,  is[0], is[1],  is[2],  is[3],  is[4],  is[5],  is[6], is[7],
                          is[8], is[9], is[10], is[11], is[12], is[13], is[14], is[15]};
}

Test(state, each_field_changes_the_hash)
{
    for (int a = 0; a < FIELDS; a++) {
        for (int b = a + 1; b <= FIELDS; b++) {
            plat_control one = with_field_set(a), other = with_field_set(b);
            cr_assert_neq(plat_control_hash(&one, 0), plat_control_hash(&other, 0), "%d %d", a, b);
        }
    }
}

Test(state, each_private_field_is_saved_and_loaded)
{
    for (int field = FIRST_PRIVATE; field < FIELDS; field++) {
        plat_control control = with_field_set(field), loaded = with_field_set(FIELDS);
        plat_control_saved saved, blank;
        plat_control_save(&control, &saved);
        plat_control_save(&loaded, &blank);
        cr_assert_not(plat_control_saved_equal(&saved, &blank), "%d", field);
        plat_control_load(&loaded, &saved);
        cr_assert_eq(plat_control_hash(&loaded, 0), plat_control_hash(&control, 0), "%d", field);
    }
}
