/** @file
 * A camera: chooses the part of the map to show.
 *
 * It keeps its subject's box inside a dead zone, and its view inside limits. The view is whole
 * pixels, and at a steady speed the subject holds still in it, with smoothing too. A camera keeps
 * no pointers, so a copy is a snapshot. For a view that is finer than a pixel, see smooth.h.
 *
 * Where both edges of an axis wrap, the view runs on past the map's edge, and is moved by the map's
 * size in the same frame as its subject. Where the limits are smaller than the view, it is centred.
 */
#ifndef PLATCORE_CAMERA_H
#define PLATCORE_CAMERA_H

#include <platcore/body.h>

PLAT_BEGIN_DECLS

#if PLAT_COORD_BITS == 32
#define PLAT_VIEW_MAX 32000 /**< The most pixels along a side of a view; 384 with 16 bits. */
#else
#define PLAT_VIEW_MAX 384
#endif

/** The most pixels along a side of a map that has a subpixel camera. */
#define PLAT_SUBPIXEL_MAX 2000000

/** How a camera behaves. The fields after `dead_zone` need ::PLAT_WITH_EFFECTS. */
typedef struct plat_camera_def {
    plat_coord width;  /**< Of the view, in pixels. */
    plat_coord height; /**< Likewise. */
    /**
     * The pixels of the view in which the subject moves without moving the camera. A subject that
     * does not fit is centred on it, so a zone of no size locks on.
     */
    plat_rect dead_zone;
    /**
     * Pixels by which the camera leads its subject on each axis, up to half the view. The lead
     * grows by one for each pixel travelled.
     */
    plat_point look_ahead;
    /**
     * While the subject is on the ground, its feet are brought this many pixels down the view, or
     * up it if the subject falls up.
     */
    plat_coord ground_line;
    /**
     * How much of the way is left after each frame, in 1/256. Try 224. It gives way rather than let
     * the subject near the view's edge.
     */
    uint8_t smoothing;
    uint8_t max_speed; /**< The most pixels it moves in a frame along each axis. */
    uint8_t pan_speed; /**< Pixels per frame at which it pans into new limits, unsmoothed. */
    bool subpixel; /**< Whether it works in 1/256 pixel, for smooth.h. It needs 32-bit coordinates.
                    */
} plat_camera_def;

/** Fills `def` for a view of this size: a dead zone a quarter as wide and half as high. */
void plat_camera_defaults(plat_camera_def *def, plat_coord width, plat_coord height);

/** The DSi tutorial's camera: a 256x192 view, and its dead zone for a 16x16 hero. */
extern const plat_camera_def plat_camera_dsi;

/** @cond */
/* Lengths are in pixels or, if `subpixel` is set, in 1/256 pixel. */
typedef struct plat_camera_axis {
    plat_coord size, zone_start, zone_size, map_size;
    plat_coord min_target, max_target;
    plat_coord target;  /* Where the view would be with no smoothing and no shake. */
    bool placed, wraps; /* An axis is placed once it has cut to its subject. */
    /* A subject of `fitted_size` is in the dead zone from `near_edge` pixels into the view, and for
     * `slack` more. */
    plat_coord fitted_size, near_edge, slack;
    int8_t shake;
    plat_coord position; /* Where the view would be with no shake. */
    plat_coord subject, subject_size, lead;
    int16_t lag_sub, auto_sub; /* Remainders, in 1/256 pixel. */
    plat_speed auto_speed;
    uint32_t wrapped; /* The pixels that wrapping has taken off `position`. */
    plat_coord most_lead;
    plat_coord shortfall; /* By how much the limits are smaller than the view. */
    plat_coord growth;    /* By how much the view is larger than it was set up. */
    bool subpixel;
#if PLAT_COORD_BITS == 32
    plat_coord shown[2], shown_size[2]; /* The view a frame ago, and now, for smooth.h. */
#endif
} plat_camera_axis;
/** @endcond */

/** A camera. Read its fields freely; only the calls here write them. */
typedef struct plat_camera {
    plat_rect view; /**< The pixels of the map to show. */
    bool panning;   /**< Whether it is still on its way into new limits. */
    /** @cond */
    plat_camera_axis x, y;
    uint8_t shake_left, shake_frames;
    bool fitted;      /* Whether the axes are fitted to the dead zone and limits as they now are. */
    bool just_cut;    /* Whether there has been no frame since plat_camera_snap(). */
    bool upside_down; /* Whether the last body that it followed falls up. */
    plat_coord room;  /* Counted from 1, or 0 for none. */
    plat_coord ground_line;
    /** @endcond */
    plat_camera_def def; /**< What it was set up with. */
} plat_camera;

/** @cond */
#define plat_camera_init PLAT_CONFIGURED(plat_camera_init)
/** @endcond */

/** Sets up a camera that is limited to the map. Its first frame cuts to the subject. */
plat_status plat_camera_init(plat_camera *camera, const plat_map *map, const plat_camera_def *def);

/** Advances one frame. Call it after the body has moved, and before drawing. */
void plat_camera_follow(plat_camera *camera, const plat_body *body);

/** The same for any box of pixels: two players at once, or a place in a cut scene. */
void plat_camera_watch(plat_camera *camera, const plat_rect *box);

/**
 * Cuts to a body, centred in the dead zone: after a teleport. It ends any shake. New limits or a
 * new size are part of the cut if you give them before the next frame.
 */
void plat_camera_snap(plat_camera *camera, const plat_body *body);

/**
 * Keeps the view within a box of the map's pixels, such as a room, or within the map when `limits`
 * is null. Later frames take it there. Fails with ::PLAT_ERR_RANGE if the box misses the map.
 */
plat_status plat_camera_set_limits(plat_camera *camera, const plat_rect *limits);

/**
 * Sets the limits to the room that the middle of a box is in, and returns its index. Call it each
 * frame, before following. The camera keeps to its room until the box has left it or entered a room
 * within it. Outside every room, the limits are the map's and it returns -1.
 */
plat_coord plat_camera_use_rooms(plat_camera *camera, const plat_rect *rooms, plat_coord count,
                                 const plat_rect *box);

/**
 * Finds where a box's top-left pixel is in the view, the short way round a map that wraps. Returns
 * whether any of the box shows.
 */
bool plat_camera_to_screen(const plat_camera *camera, const plat_rect *box, plat_point *screen);

/** @name Effects
 * The first three do nothing without ::PLAT_WITH_EFFECTS.
 */
/** @{ */

/**
 * Changes the view's size from the next frame on: a new window, or a zoom. The subject keeps its
 * place on the screen as far as the limits allow, and the dead zone, look-ahead and ground line
 * grow with the view.
 */
plat_status plat_camera_resize(plat_camera *camera, plat_coord width, plat_coord height);

/**
 * Throws the view by `dx`, `dy` pixels, then to and fro, dying away over `frames`. It stays within
 * the limits along an axis where they leave it room to move.
 */
void plat_camera_shake(plat_camera *camera, int8_t dx, int8_t dy, uint8_t frames);

/** Moves at a steady speed until the limits stop it. An axis whose speed is 0 follows as usual. */
void plat_camera_auto_scroll(plat_camera *camera, plat_speed vx, plat_speed vy);

/** A constant as a parallax rate: 1 moves with the map, 0.5 half as fast, 0 not at all. */
#define PLAT_RATE(times) ((uint16_t)((times)*256 + 0.5))

/**
 * Finds the view of another layer, which moves at rates in 1/256 of the camera's. Give it to that
 * layer's own background. A layer that wraps repeats for ever.
 */
void plat_camera_parallax(const plat_camera *camera, const plat_map *layer, uint16_t rate_x,
                          uint16_t rate_y, plat_rect *view);

/** @} */

/** Returns `hash` with the camera's changing state mixed in. */
plat_hash plat_camera_hash(const plat_camera *camera, plat_hash hash);

/** @cond */
/* These are here so that they can be compiled into the caller; see PLAT_IN_CALLER_ in base.h. */
void plat_camera_fit_(plat_camera *camera, const plat_rect *box);
void plat_camera_locate_(const plat_camera *camera, const plat_rect *box, plat_point *screen);

/* Moves the target of a fitted axis by the least that puts the subject in the dead zone, as far as
 * the limits allow. Returns the target. */
PLAT_INLINE plat_coord plat_camera_aim_(plat_camera_axis *axis, plat_coord start)
{
    plat_coord target = start - axis->near_edge;
    if ((plat_ucoord)((plat_ucoord)target - (plat_ucoord)axis->target) > (plat_ucoord)axis->slack) {
        if (target > axis->target) {
            axis->target = target - axis->slack;
            if (axis->target > axis->max_target)
                axis->target = axis->max_target;
        } else {
            axis->target = target;
            if (target < axis->min_target)
                axis->target = axis->min_target;
        }
    }
    return axis->target;
}

/* A frame of a camera that has no effects, which fits it only when something has changed. */
PLAT_INLINE void plat_camera_frame_(plat_camera *camera, const plat_rect *box)
{
    if (!camera->fitted || box->width != camera->x.fitted_size ||
        box->height != camera->y.fitted_size)
        plat_camera_fit_(camera, box);
    camera->view.x = plat_camera_aim_(&camera->x, box->x);
    camera->view.y = plat_camera_aim_(&camera->y, box->y);
}

/* Whether any of a span shows, given where it starts in a view. */
#define PLAT_SHOWS_(start, size, view_size) \
    ((plat_ucoord)(start) < (plat_ucoord)(view_size) || ((start) < 0 && (start) + (size)-1 >= 0))

/* Its result is a byte, because LuaJIT cannot read `bool` after an attribute. */
PLAT_INLINE uint8_t plat_camera_to_screen_(const plat_camera *camera, const plat_rect *box,
                                           plat_point *screen)
{
    const plat_coord x = box->x, y = box->y;
    screen->x = (plat_coord)((plat_ucoord)x - (plat_ucoord)camera->view.x);
    screen->y = (plat_coord)((plat_ucoord)y - (plat_ucoord)camera->view.y);
    /* Only with a negative number can a difference be out of range. */
    if (PLAT_WITH_WRAP || (x | y | camera->view.x | camera->view.y) < 0)
        plat_camera_locate_(camera, box, screen);
    if (!PLAT_SHOWS_(screen->x, box->width, camera->view.width))
        return 0;
    if (!PLAT_SHOWS_(screen->y, box->height, camera->view.height))
        return 0;
    return 1;
}

#if PLAT_IN_CALLER_ && !PLAT_WITH_EFFECTS && !PLAT_WITH_WRAP
#define plat_camera_follow(camera, body) plat_camera_frame_(camera, &(body)->box)
#define plat_camera_to_screen(camera, box, screen) plat_camera_to_screen_(camera, box, screen)
#endif
/** @endcond */

PLAT_END_DECLS

#endif
