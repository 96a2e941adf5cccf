#include "shell.h"

#include <SDL.h>

enum { RATE = 48000, FRAME_SAMPLES = RATE / 60, VOLUME = 2500 };

static SDL_AudioDeviceID device;

void beeper_open(void)
{
    SDL_AudioSpec wanted = {.freq = RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
    device = SDL_InitSubSystem(SDL_INIT_AUDIO) ? 0 : SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device)
        SDL_PauseAudioDevice(device, 0);
}

void beeper_play(const game_sound *sound)
{
    if (!sound || !device)
        return;
    SDL_ClearQueuedAudio(device);
    int64_t length = sound->frames * FRAME_SAMPLES;
    for (int64_t at = 0; at < length;) {
        int16_t samples[FRAME_SAMPLES];
        for (int i = 0; i < FRAME_SAMPLES; i++, at++) {
            int64_t level = VOLUME * (length - at) / length;
            samples[i] = (int16_t)(at * 2 * sound->hertz / RATE % 2 ? level : -level);
        }
        SDL_QueueAudio(device, samples, sizeof samples);
    }
}
