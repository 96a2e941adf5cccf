#include "body/forces.h"
#include "body/zone.h"

plat_speed plat_vertical_wind(const plat_body *body, plat_speed wind_y)
{
    bool stands = body->contacts & PLAT_CONTACT_GROUND && PLAT_CAN_STAND(body) && body->gravity;
    if (stands && -PLAT_FALLWARD(body, (int32_t)wind_y) <= body->max_fall)
        return 0;
    return wind_y;
}

static void feel_wind(plat_scan *scan, const plat_tile_type *type)
{
    plat_forces *forces = &((plat_mover *)scan)->forces;
    if (type->stops || PLAT_IS_IN_SHAPE(scan, type)) {
        plat_mix_in(&forces->x, PLAT_FORCE(type, wind_x));
        plat_mix_in(&forces->y, PLAT_FORCE(type, wind_y));
    }
}

void plat_forces_begin(plat_mover *mover)
{
    plat_body *body = mover->body;
    plat_forces *forces = &mover->forces;
    plat_zero(forces, sizeof *forces);
    mover->has_forces = true;
    forces->own_vx = body->vx;
    forces->own_vy = body->vy;
    if (PLAT_HAS_ZONE(body) && body->zone.y.size)
        return; /* A zone in the wind is closed to the kernel. */
    if (PLAT_WITH_GUARDS)
        plat_saturate_box(&body->box);
    plat_scan_visit(&mover->scan, 0, feel_wind);
    body->vx = plat_speed_add(body->vx, PLAT_MIXED(forces->x));
    body->vy = plat_speed_add(body->vy, plat_vertical_wind(body, PLAT_MIXED(forces->y)));
    mover->can_stand = PLAT_CAN_STAND(body);
    plat_zero(forces, offsetof(plat_forces, own_vx));
}

void plat_forces_take_wind_away(plat_mover *mover)
{
    plat_body *body = mover->body;
    const plat_speed vx = mover->forces.own_vx, vy = mover->forces.own_vy;
    uint8_t stopped = body->hits;
    if (mover->can_stand && body->contacts & PLAT_CONTACT_GROUND)
        stopped |= PLAT_VERTICAL;
    body->vx = (plat_speed)(stopped & (vx < 0 ? PLAT_LEFT : PLAT_RIGHT) ? 0 : vx);
    body->vy = (plat_speed)(stopped & (vy < 0 ? PLAT_UP : PLAT_DOWN) ? 0 : vy);
}

void plat_forces_spring(plat_mover *mover)
{
    plat_body *body = mover->body;
    const plat_speed vx = PLAT_MIXED(mover->forces.x), vy = PLAT_MIXED(mover->forces.y);
    if (vx)
        body->vx = vx;
    if (vy)
        body->vy = vy;
    if (vx | vy)
        body->contacts |= PLAT_CONTACT_BOUNCED;
    if (mover->can_stand && !PLAT_CAN_STAND(body))
        body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
}
