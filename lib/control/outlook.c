/* What a search may know of a controller. */
#include "control/control_fields.h"
#include "control/parts.h"

#include <platcore/outlook.h>

void plat_control_outlook(const plat_control *control, plat_traits traits, plat_outlook *outlook)
{
    const plat_feel *feel = control->feel;
    plat_zero(outlook, sizeof *outlook);
    outlook->traits = PLAT_TRAIT_ICE;
    for (uint8_t i = 0; i < control->move_count; i++) {
        const plat_move *move = control->moves[i].move;
        if (!PLAT_MOVE_IS_ON(move, feel) || (move->terrain && !(move->terrain & traits)))
            continue;
        outlook->moves |= control->moves[i].buttons | move->steered_by;
        outlook->traits |= move->traits;
        outlook->terrain |= move->terrain;
        outlook->facing |= !(move->flags & PLAT_MOVE_IGNORES_FACING);
        outlook->unconfined |= !(move->flags & PLAT_MOVE_CONFINED);
        outlook->move_jumps |= move->jump != NULL;
    }
    outlook->buttons = outlook->moves | PLAT_HORIZONTAL | PLAT_BUTTON_DOWN | PLAT_BUTTON_JUMP;
    if (feel->jump_flips)
        outlook->buttons |= PLAT_BUTTON_UP;
    if (feel->run_speed || feel->run_accel)
        outlook->buttons |= PLAT_BUTTON_RUN;
}

bool plat_control_can_jump(const plat_control *control, const plat_body *body)
{
    return plat_control_has_footing(control, body) ||
           control->air_jumps_used < control->feel->air_jumps;
}

bool plat_control_is_waiting(const plat_control *control)
{
    return control->move_left || control->coast_left ||
           (control->pushed_frames && control->pushed_frames <= control->feel->start_frames) ||
           (control->moves_busy && !(PLAT_MOVE_FLAGS(control) & PLAT_MOVE_FOOTHOLD));
}

uint32_t plat_control_summary(const plat_control *control, uint8_t frames)
{
    enum { MANY = 2 }; /* Charges are told apart up to this many. */
    uint32_t summary = (uint32_t)control->move << 24 | (uint32_t)control->air_jumps_used << 16 |
                       (uint32_t)(control->rise_left / frames) << 8 | (control->coast_left != 0);
    for (uint8_t i = control->moves_busy ? control->state_count : 0; i--;) {
        int number = PLAT_MAX(-MANY, PLAT_MIN(control->move_state[i], MANY));
        summary = summary * (2 * MANY + 1) + (uint32_t)number;
    }
    return summary;
}

/* With no assists there are no moves, and saying so spares a false warning from GCC. */
PLAT_HOT size_t move_state_size(const plat_control *control)
{
    return PLAT_WITH_ASSISTS ? control->state_count * sizeof *control->move_state : 0;
}

#define PACKED_SIZE_OF(how, member, least, most) size += sizeof control->member;

size_t plat_control_packed_size(const plat_control *control)
{
    size_t size = move_state_size(control);
    PLAT_CONTROL_PRIVATE_FIELDS(PACKED_SIZE_OF)
    return size;
}

/* Returns `size`. */
PLAT_HOT size_t copy_control_bytes(void *to, const void *from, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    return size;
}

#define PACK_FIELD(how, member, least, most) \
    bytes += copy_control_bytes(bytes, &control->member, sizeof control->member);

void plat_control_pack(const plat_control *control, uint8_t *bytes)
{
    PLAT_CONTROL_PRIVATE_FIELDS(PACK_FIELD)
    copy_control_bytes(bytes, control->move_state, move_state_size(control));
}

#define UNPACK_FIELD(how, member, least, most) \
    bytes += copy_control_bytes(&control->member, bytes, sizeof control->member);

void plat_control_unpack(plat_control *control, const uint8_t *bytes)
{
    PLAT_CONTROL_PRIVATE_FIELDS(UNPACK_FIELD)
    copy_control_bytes(control->move_state, bytes, move_state_size(control));
}
