#include "effects.h"

#include "art.h"

enum { PARTICLES = 48, LONGEST_TUNE = 8 };

static const game_sound tunes[][LONGEST_TUNE + 1] = {
    [SOUND_LAND] = {{98, 2}},
    [SOUND_JUMP] = {{262, 2}, {330, 2}, {415, 2}, {523, 3}},
    [SOUND_THROW] = {{392, 2}, {294, 3}},
    [SOUND_BOUNCE] = {{131, 2}, {196, 2}, {294, 2}, {440, 2}, {659, 2}, {880, 5}},
    [SOUND_GEM] = {{1319, 3}, {1976, 9}},
    [SOUND_STOMP] = {{196, 2}, {131, 2}, {392, 2}, {784, 4}},
    [SOUND_BLAST] = {{147, 1}, {73, 2}, {123, 1}, {65, 2}, {104, 2}, {69, 2}, {87, 3}, {64, 14}},
    [SOUND_HURT] = {{622, 3}, {440, 3}, {311, 3}, {220, 8}},
    [SOUND_EXIT] = {{523, 6}, {659, 6}, {784, 6}, {1047, 10}, {784, 5}, {1047, 20}},
    [SOUND_OVER] = {{392, 14}, {370, 14}, {349, 14}, {330, 40}},
};

/* Speeds are in 1/16 pixel per frame. */
static const struct burst {
    uint8_t count, frames, speed, lift, gravity;
    uint8_t pictures; /* It goes through this many, from `look` on. */
    uint8_t size;
    uint32_t look;
} bursts[] = {
    [BURST_DUST] = {2, 14, 2, 3, 0, 2, 8, SPECK(ART_DUST)},
    [BURST_SPARKS] = {5, 16, 4, 0, 0, 2, 8, SPECK(ART_SPARK)},
    [BURST_PEBBLES] = {7, 44, 7, 36, 3, 1, 8, SPECK(ART_PEBBLE)},
    [BURST_FIRE] = {8, 20, 6, 0, 0, 4, 16, FIGURE(ART_BLAST)},
};

typedef struct particle {
    const struct burst *burst; /* Null when it is over. */
    int32_t x, y;              /* In 1/16 pixel. */
    int vx, vy, age;
} particle;

static particle particles[PARTICLES];
static int oldest;

static const game_sound *next_note;
static int playing, note_wait;

void effects_clear_particles(void)
{
    for (int i = 0; i < PARTICLES; i++)
        particles[i].burst = NULL;
    oldest = 0;
}

void effects_silence(void)
{
    next_note = NULL;
}

void effects_sound(int sound)
{
    if (next_note && sound < playing)
        return;
    playing = sound;
    next_note = tunes[sound];
    note_wait = 0;
}

void effects_burst(int burst, plat_point from)
{
    static const int8_t ways[8][2] = {{-4, 0}, {4, 0},   {0, -4}, {-2, 3},
                                      {2, 3},  {-3, -3}, {3, -3}, {0, 0}};
    const struct burst *b = &bursts[burst];
    for (int i = 0; i < b->count; i++, oldest = (oldest + 1) % PARTICLES)
        particles[oldest] = (particle){
            b, from.x * 16, from.y * 16, ways[i][0] * b->speed, ways[i][1] * b->speed - b->lift, 0};
}

static const game_sound *step_tune(void)
{
    if (!next_note || --note_wait > 0)
        return NULL;
    note_wait = next_note->frames;
    if (note_wait)
        return next_note++;
    effects_silence();
    return NULL;
}

const game_sound *effects_step(void)
{
    for (particle *p = particles; p < particles + PARTICLES; p++) {
        if (!p->burst)
            continue;
        p->x += p->vx;
        p->y += p->vy;
        p->vy += p->burst->gravity;
        if (++p->age == p->burst->frames)
            p->burst = NULL;
    }
    return step_tune();
}

void effects_show(video_sprites *sprites, const plat_camera *camera)
{
    for (const particle *p = particles; p < particles + PARTICLES; p++) {
        const struct burst *b = p->burst;
        if (!b)
            continue;
        int tiles_on = p->age * b->pictures / b->frames * (b->size * b->size / 64);
        video_add_sprite(sprites, p->x / 16 - b->size / 2 - camera->view.x,
                         p->y / 16 - b->size / 2 - camera->view.y,
                         (b->look + (uint32_t)tiles_on) | VIDEO_OVER(LAYER_ROCK));
    }
}
