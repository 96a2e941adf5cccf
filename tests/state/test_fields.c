/* No member of a struct can be left out of its list of fields, and so out of hashes and states. */
#include "body/body_fields.h"
#include "camera/camera_fields.h"
#include "control/control_fields.h"
#include "spawner/spawner_fields.h"
#include "support/check.h"
#include "world/object_fields.h"

#include <platcore/world.h>

#include <string.h>

/* Only gcc can tell padding from members. */
#if __has_builtin(__builtin_clear_padding)

#define CLEAR_MEMBER(member) memset(&subject.member, 0, sizeof subject.member);
#define CLEAR_FIELD(how, member, least, most) CLEAR_MEMBER(member)

#define TEST_LIST(type, LIST)                                                  \
    Test(state_fields, every_member_of_##type##_is_listed)                     \
    {                                                                          \
        type subject;                                                          \
        memset(&subject, 0xFF, sizeof subject);                                \
        __builtin_clear_padding(&subject);                                     \
        LIST(CLEAR_FIELD, CLEAR_MEMBER)                                        \
        for (size_t at = 0; at < sizeof subject; at++)                         \
            if (((const uint8_t *)&subject)[at])                               \
                cr_assert_fail("the member at byte %zu is not in " #LIST, at); \
    }

TEST_LIST(plat_body, PLAT_BODY_FIELDS)
TEST_LIST(plat_control, PLAT_CONTROL_FIELDS)
TEST_LIST(plat_object, PLAT_OBJECT_FIELDS)
TEST_LIST(plat_camera, PLAT_CAMERA_FIELDS)
TEST_LIST(plat_camera_axis, PLAT_CAMERA_AXIS_FIELDS)
TEST_LIST(plat_spawner, PLAT_SPAWNER_FIELDS)

#endif

typedef struct sample {
    int16_t old, first_new, second_new, report;
} sample;

#define SAMPLE_FIELDS(FIELD, OTHER) \
    FIELD(ALWAYS, old, 0, 9)        \
    FIELD(IF_SET, first_new, 0, 9)  \
    FIELD(IF_SET, second_new, 0, 9) \
    FIELD(NEVER, report, 0, 9)

static plat_hash hash_sample(sample value)
{
    plat_hash hash = 0;
    PLAT_HASH_FIELDS(sample, &value, SAMPLE_FIELDS, int16_t);
    return hash;
}

Test(state_fields, a_new_field_moves_a_hash_only_when_it_is_set)
{
    assert_int(hash_sample((sample){5, 0, 0, 1}), plat_hash_int(0, 5));
    cr_assert_neq(hash_sample((sample){5, 1, 0, 0}), plat_hash_int(0, 5));
    cr_assert_neq(hash_sample((sample){5, 1, 0, 0}), hash_sample((sample){5, 0, 1, 0}));
}
