/** @file
 * A feel: the numbers that say how buttons move a body.
 *
 * It is plain data for the one controller in control.h. Start from a preset and change any field,
 * also between frames. No field is negative, and zero turns a field off.
 */
#ifndef PLATCORE_FEEL_H
#define PLATCORE_FEEL_H

#include <platcore/base.h>

PLAT_BEGIN_DECLS

/**
 * How a character moves. Speeds are in 1/256 pixel per frame, and accelerations, frictions and
 * gravity in 1/256 pixel per frame per frame: write either as `PLAT_SPEED(1.5)`.
 *
 * The fields from `ground_accel` to `drag` need ::PLAT_WITH_INERTIA, `max_step` needs
 * ::PLAT_WITH_SHAPES, and those from `max_nudge` on need ::PLAT_WITH_ASSISTS. Those from
 * `run_accel` to `ramp_speed`, and from `start_frames` to `slope_jump`, need ::PLAT_WITH_STYLES
 * too. plat_control_init() refuses a feel that needs a switch that is off. Without
 * ::PLAT_WITH_TRAITS no tile is a ladder, water or ice, so the fields for those are accepted and
 * never used.
 */
typedef struct plat_feel {
    plat_speed walk_speed;      /**< Top speed sideways. */
    plat_speed run_speed;       /**< Top speed with run held. At 0 that button does nothing. */
    plat_speed ground_accel;    /**< Gained toward the held direction. At 0, all at once. */
    plat_speed ground_friction; /**< Taken off speed that is not asked for. At 0, all at once. */
    plat_speed air_accel;       /**< As `ground_accel`, in the air. */
    plat_speed air_friction;    /**< As `ground_friction`, in the air. */
    /** Replaces both frictions: speed is capped at the top, and then loses this in every frame. */
    plat_speed drag;
    plat_speed gravity;    /**< Added to the downward speed after each frame in the air. */
    plat_speed max_fall;   /**< Gravity takes the downward speed no further. */
    plat_speed start_fall; /**< Downward speed at spawn and after a floor or ceiling. */
    plat_speed jump_speed; /**< Upward speed at take-off; see plat_feel_set_jump(). */
    uint8_t rise_frames;   /**< Frames for which a jump keeps that speed, free of gravity. */
    bool auto_jump;        /**< Whether holding jump jumps again on landing. */
    bool y_first;          /**< Whether the body moves vertically before horizontally. */
    uint8_t max_step;      /**< Step-up: pixels climbed per pixel sideways. Slopes need 1. */

    uint8_t max_nudge;          /**< Corner correction: pixels a rise may slip sideways. */
    uint8_t coyote_frames;      /**< A jump still works this many frames late, off a ledge. */
    uint8_t buffer_frames;      /**< A jump pressed this many frames early is kept for landing. */
    uint8_t air_jumps;          /**< Further jumps allowed before landing. */
    bool keep_rise;             /**< Whether a rise goes on along a ceiling, and does not end. */
    uint8_t wall_jump_frames;   /**< Frames for which a wall jump ignores left and right. */
    uint8_t dash_frames;        /**< Frames that a dash lasts. */
    uint8_t dash_wait_frames;   /**< Frames from the end of a dash until another may begin. */
    uint8_t knock_frames;       /**< Frames for which a knock ignores the buttons. */
    bool keep_momentum;         /**< Whether it leaves a platform or conveyor with that speed. */
    plat_speed jump_cut;        /**< Variable jump: letting go slows the rise to this speed. */
    int16_t fall_boost;         /**< Heavier fall: 1/256 of `gravity` added on the way down. */
    plat_speed wall_slide;      /**< Top falling speed while pushing against a wall. */
    plat_speed wall_jump_speed; /**< Upward speed of a jump off a wall. */
    plat_speed wall_jump_push;  /**< Its speed away from the wall. */
    plat_speed dash_speed;      /**< Speed of a level dash. One is allowed before landing. */
    plat_speed knock_speed;     /**< Sideways speed given by plat_control_knock(). */
    plat_speed knock_lift;      /**< Upward speed given by it. */
    plat_speed climb_speed;     /**< Speed on a ladder. At 0 ladders cannot be climbed. */
    plat_speed ice_accel;       /**< Acceleration and friction on ice. At 0 ice is just ground. */
    plat_speed swim_speed;      /**< Top speed any way in water. At 0 water is just air. */
    plat_speed swim_accel;      /**< Acceleration and friction in water. At 0, all at once. */
    plat_speed sink_speed;      /**< Downward speed in water with neither up nor down held. */
    plat_speed stroke_speed;    /**< Upward speed that jump gives under water. */

    plat_speed run_accel;   /**< As `ground_accel`, with run held. At 0, the same. */
    plat_speed air_speed;   /**< As `walk_speed`, in the air. At 0, the same. */
    plat_speed ground_turn; /**< Braking, against the motion. At 0, friction and `ground_accel`. */
    plat_speed air_turn;    /**< As `ground_turn`, in the air. */
    plat_speed turn_speed;  /**< A brake on the ground that passes 0 leaves this speed. */
    plat_speed ground_overspeed; /**< Lost above the top while that way is held. At 0, friction. */
    plat_speed air_overspeed;    /**< As `ground_overspeed`, in the air. */
    int16_t rise_drag; /**< 1/256 of the sideways speed lost in each frame of a slow rise. */
    plat_speed rise_drag_speed;  /**< A rise is slow below this speed. */
    plat_speed jump_push;        /**< Sideways speed that a jump adds in the held direction. */
    plat_speed jump_boost_every; /**< Sideways speed that earns each of the next three. */
    plat_speed jump_boost_1;     /**< Added to `jump_speed` from once that speed. */
    plat_speed jump_boost_2;     /**< Added instead from twice that speed. */
    plat_speed jump_boost_3;     /**< Added instead from three times that speed. */
    plat_speed jump_cut_above;   /**< `jump_cut` slows only a rise that is faster than this. */
    plat_speed hold_gravity;     /**< Replaces `gravity` while it rises with jump held. */
    plat_speed hold_above;       /**< `hold_gravity` lasts while the rise is faster than this. */
    plat_speed apex_gravity;     /**< Apex hang: the gravity near the top, with jump held. */
    plat_speed apex_speed;       /**< Near the top is slower than this, up or down. */
    plat_speed fast_fall;        /**< Replaces `max_fall` while down is held. */
    plat_speed slope_speed; /**< Times a slope's sine: top speed gained downhill, or lost uphill. */
    plat_speed slope_accel; /**< Times a slope's sine: the pull downhill on a body that moves. */
    plat_speed slip_speed;  /**< Top speed of the slide down a slope steeper than `max_slope`. */
    plat_speed ramp_speed;  /**< From this speed sideways, the top of a slope launches it. */

    int16_t crouch_height;         /**< 1/256 of its height that a crouch leaves. */
    plat_speed crawl_speed;        /**< Top speed sideways in a crouch. */
    plat_speed slide_speed;        /**< Speed of a slide along the ground, from a crouch. */
    plat_speed wall_climb_speed;   /**< Speed up a wall that it holds. */
    plat_speed wall_descend_speed; /**< Speed down that wall. At 0, the same. */
    int16_t climb_cost;      /**< Stamina that a frame of climbing up takes, in 1/256 percent. */
    int16_t cling_cost;      /**< The same for a frame of holding still. */
    int16_t climb_jump_cost; /**< The same for a jump up the wall. */
    plat_speed aimed_dash_speed; /**< Speed of a dash in any of eight directions. */
    plat_speed dash_end_speed;   /**< The speed that it ends with. At 0, `walk_speed`. */
    plat_speed glide_fall;       /**< Top falling speed in a glide. */
    plat_speed glide_speed;      /**< Top speed sideways in it. At 0, as in any fall. */
    plat_speed pound_speed;      /**< Downward speed of a ground pound. */
    plat_speed pound_jump_speed; /**< Upward speed of a jump from its rest. At 0, as any jump. */

    uint8_t start_frames;    /**< Frames for which it stays still before it walks. */
    bool no_ground_friction; /**< Whether speed is never lost on the ground unless it brakes. */
    bool no_air_friction;    /**< The same, in the air. */
    bool no_air_control;     /**< Whether left and right do nothing in the air. */
    bool keep_overspeed;     /**< Whether speed above the top lasts while that way is held. */
    bool air_takeoff;        /**< Whether a jump's first frame steers as in the air. */
    bool gravity_first;      /**< Whether gravity acts before each move, and not after. */
    bool constant_friction;  /**< Whether friction always acts, and a gain may pass the top. */
    /** For rates finer than 1/256: divides those of ground and air, and the limit of 127 on `vx`.
     */
    uint8_t rate_divisor;
    bool slope_jump;    /**< Whether a jump leaves a slope at right angles to it. */
    bool down_jumps;    /**< Whether down with jump jumps where it cannot drop. */
    uint8_t wall_reach; /**< Pixels from a wall at which a wall jump still works. */
    uint8_t max_slope;  /**< The steepest slope it walks up, in degrees. At 0, any it can step. */
    uint8_t hazard_margin; /**< Pixels by which it may overhang a hazard from safe ground. */
    uint8_t spring_frames; /**< Frames for which a spring's sideways speed is kept. At 0, 16. */
    bool jump_flips;       /**< Whether a jump turns gravity over. It needs ::PLAT_WITH_FORCES. */
    bool overhead;         /**< Whether it walks in eight directions, seen from above. Likewise. */

    uint8_t slide_frames;       /**< Frames that a slide lasts. */
    uint8_t ledge_reach;        /**< Pixels below a ledge from which it is still grabbed. */
    uint8_t pull_up_frames;     /**< Frames that pulling up onto a ledge takes. */
    uint8_t dash_charges;       /**< Aimed dashes allowed before landing. */
    uint8_t pound_pause_frames; /**< Frames for which a ground pound first hangs in the air. */
    uint8_t pound_rest_frames;  /**< Frames for which it stays where it has landed. */
} plat_feel;

/** @name Presets
 * In a build without ::PLAT_WITH_SHAPES they have a `max_step` of 0. A call that returns a status
 * gives ::PLAT_ERR_UNSUPPORTED if the preset needs another switch that is off, but still fills it.
 */
/** @{ */

/**
 * The default: acceleration, variable jump, coyote time, a jump buffer and corner correction, with
 * ladders, ice and water. It is scaled to tiles 1 to 256 pixels high, and jumps three and a half.
 */
plat_status plat_feel_modern(plat_feel *feel, int16_t tile_size);

/** A blank slate: gravity 0.25, top fall 4, jump 4, walk 1 and run 2 at once, and no assists. */
void plat_feel_plain(plat_feel *feel);

/** The DSi tutorial's: a floaty jump of 26 pixels, and a walk of 0.9 or a run of 1.9. */
void plat_feel_dsi(plat_feel *feel);

/** The calculator tutorial's: a pixel a frame every way, and a jump of 10 that repeats. */
void plat_feel_calc(plat_feel *feel);

/** Slow to start and to stop, with a jump that grows with speed. It is made for 16 pixel tiles. */
plat_status plat_feel_plumber(plat_feel *feel, int16_t tile_size);

/** Quick and exact, with an apex hang, fast fall and wall jumps. It is made for 8 pixel tiles. */
plat_status plat_feel_climber(plat_feel *feel, int16_t tile_size);

/** No inertia, a pause before each walk, and a sharp cut. It is made for 16 pixel tiles. */
plat_status plat_feel_blaster(plat_feel *feel, int16_t tile_size);

/** A long, floaty jump that is hard to steer. It is made for 16 pixel tiles. */
plat_status plat_feel_explorer(plat_feel *feel, int16_t tile_size);

/** Builds up to a great speed, which slopes and ramps act on. It is made for 16 pixel tiles. */
plat_status plat_feel_speedster(plat_feel *feel, int16_t tile_size);

/** Jump turns gravity over, from a floor or a ceiling. It is made for 8 pixel tiles. */
plat_status plat_feel_flipper(plat_feel *feel, int16_t tile_size);

/** Seen from above: eight directions at one speed, sliding round corners. It is made for 16. */
plat_status plat_feel_overhead(plat_feel *feel, int16_t tile_size);

/** @} */

/**
 * Sets `gravity` and `jump_speed`, and clears `rise_frames`, so that a held jump rises exactly
 * `height` pixels. The rise takes `frames`, 1 to 120, or as near as a whole `gravity` allows: it is
 * exact whenever `gravity` comes out at least as large as `frames`. Fails
 * with ::PLAT_ERR_RANGE, and changes nothing, when it would be too fast or too slow to represent.
 * It also clears `hold_above` and `apex_gravity`, and keeps any `hold_gravity` in proportion.
 */
plat_status plat_feel_set_jump(plat_feel *feel, plat_coord height, uint8_t frames);

/**
 * Scales a feel from tiles of one size to another, 1 to 256 pixels, so that it moves the same when
 * measured in tiles. Fails with ::PLAT_ERR_RANGE, and changes nothing, if a field would not fit.
 */
plat_status plat_feel_scale_size(plat_feel *feel, int16_t from, int16_t to);

/**
 * Scales a feel from one number of steps a second to another, 1 to 256, so that it moves the same
 * when measured in seconds. Its jumps keep their height. The presets are made for 60. Fails as
 * plat_feel_scale_size() does.
 */
plat_status plat_feel_scale_rate(plat_feel *feel, int16_t from, int16_t to);

/** @name By name
 * For level files, consoles and tuning menus. A game that uses none of this links none of it.
 */
/** @{ */

/** Sets a preset by its name, such as `modern`. Another name is ::PLAT_ERR_RANGE. */
plat_status plat_feel_preset(plat_feel *feel, const char *name, int16_t tile_size);

/** The name of each preset in turn, from 0, and then null. */
const char *plat_feel_preset_name(size_t index);

/** The values of plat_feel_field::kind. */
enum {
    PLAT_FIELD_FIXED, /**< In 1/256: written as a decimal. */
    PLAT_FIELD_COUNT, /**< Whole frames, pixels or jumps. */
    PLAT_FIELD_FLAG   /**< 0 or 1. */
};

/** The values of plat_feel_field::unit, which say how a field scales. */
enum {
    PLAT_UNIT_NONE,         /**< A flag, a count or a ratio. */
    PLAT_UNIT_PIXELS,       /**< A length. */
    PLAT_UNIT_FRAMES,       /**< A time. */
    PLAT_UNIT_SPEED,        /**< Pixels per frame. */
    PLAT_UNIT_ACCEL,        /**< Pixels per frame per frame. */
    PLAT_UNIT_SHARE_A_FRAME /**< A ratio per frame. */
};

/** Describes one field of ::plat_feel. */
typedef struct plat_feel_field {
    const char *name; /**< As it is spelt in the struct. */
    uint8_t kind;     /**< A `PLAT_FIELD_` value. */
    uint8_t offset;   /**< Bytes from the start of the struct. */
    int16_t max;      /**< Its largest value. The smallest is 0. */
    uint8_t unit;     /**< A `PLAT_UNIT_` value. */
} plat_feel_field;

/** Entries in ::plat_feel_fields. */
#define PLAT_FEEL_FIELD_COUNT 100

/** Every field, in the struct's order. */
extern const plat_feel_field plat_feel_fields[PLAT_FEEL_FIELD_COUNT];

/** Reads a field. */
int16_t plat_feel_get(const plat_feel *feel, const plat_feel_field *field);

/** Writes a field. Fails with ::PLAT_ERR_RANGE, and changes nothing, outside its range. */
plat_status plat_feel_set(plat_feel *feel, const plat_feel_field *field, int32_t value);

/** @} */

PLAT_END_DECLS

#endif
