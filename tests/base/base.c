#include "support/check.h"

#include <platcore/base.h>

Test(base, speeds_round_to_nearest_and_alike_both_ways)
{
    assert_int(PLAT_SPEED(0.1), 26);
    assert_int(PLAT_SPEED(-0.1), -26);
    assert_int(PLAT_SPEED(0.2), 51);
    assert_int(PLAT_SPEED(1.5 / 256), 2);
    assert_int(PLAT_SPEED(-1.5 / 256), -2);
    assert_int(PLAT_SPEED(-1.49 / 256), -1);
    assert_int(PLAT_SPEED(1 - 3), -512);
    assert_int(PLAT_SPEED(127), PLAT_SPEED_MAX);
}

Test(base, boxes_overlap_when_they_share_a_pixel)
{
    const plat_rect box = {-1, 2, 3, 2};
    for (int i = 0; i < 10 * 10 * 5 * 5; i++) {
        plat_rect other = {i % 10 - 5, i / 10 % 10 - 3, i / 100 % 5 - 1, i / 500 - 1};
        bool shared = false;
        for (int y = other.y; y < other.y + other.height; y++)
            for (int x = other.x; x < other.x + other.width; x++)
                shared = shared || (x >= -1 && x <= 1 && y >= 2 && y <= 3);
        assert_int(plat_rect_overlaps(&box, &other), shared);
        assert_int(plat_rect_overlaps(&other, &box), shared);
    }
}

Test(base, boxes_at_opposite_ends_of_the_coordinates_do_not_overlap)
{
    const plat_coord most = PLAT_COORD_MAX;
    plat_rect low = {-most, -most, most, most}, high = {most - 1, most - 1, 1, 1};
    cr_assert(!plat_rect_overlaps(&low, &high) && !plat_rect_overlaps(&high, &low));
    cr_assert(plat_rect_overlaps(&low, &(plat_rect){-1, -1, most, most}));
}

Test(base, every_status_has_its_own_text)
{
    for (int a = PLAT_OK; a <= PLAT_ERR_WRONG_LEVEL; a++)
        for (int b = a + 1; b <= PLAT_ERR_WRONG_LEVEL + 1; b++)
            cr_assert_str_neq(plat_status_text(a), plat_status_text(b));
    cr_assert_str_eq(plat_status_text(PLAT_ERR_BLOCKED), "something solid is in the way");
    cr_assert_str_eq(plat_status_text(255), "unknown status");
}

Test(base, a_hash_depends_on_every_bit_on_order_and_on_zeros)
{
    for (int bit = 0; bit < 32; bit++) {
        cr_assert_neq(plat_hash_int(0, (int32_t)(UINT32_C(1) << bit)), plat_hash_int(0, 0));
        cr_assert_neq(plat_hash_int(UINT32_C(1) << bit, 0), plat_hash_int(0, 0));
    }
    cr_assert_neq(plat_hash_int(plat_hash_int(0, 1), 2), plat_hash_int(plat_hash_int(0, 2), 1));
    cr_assert_neq(plat_hash_int(plat_hash_int(0, 0), 0), plat_hash_int(0, 0));
}
