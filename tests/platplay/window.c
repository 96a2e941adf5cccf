/* The desktop shell and the editor's controls, on SDL's drivers that need no devices. */
#include "folder.h"

#include "canvas.h"
#include "desktop.h"
#include "edit_screen.h"
#include "shortcut.h"

#include <stdlib.h>

static plat_picture canvas;

static void start(void)
{
    folder_enter();
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "sound.raw", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    canvas_resize(&canvas, &(plat_rect){0, 0, 256, 192});
}

TestSuite(window, .init = start, .fini = folder_leave);

static const plat_picture *draw(void)
{
    return &canvas;
}

/* Each step presses something for the next, and the shell is paused between them. */
static desktop_app app;

static const game_sound *press_next(plat_buttons buttons)
{
    static SDL_Joystick *pad;
    static int stage;
    (void)buttons;
    if (stage == 0) {
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                         SDL_CONTROLLER_AXIS_MAX,
                                                         SDL_CONTROLLER_BUTTON_MAX, 0));
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_C}}});
    } else if (stage == 2) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    } else if (stage == 3) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
    stage++;
    return NULL;
}

static const plat_picture *draw_and_allow_a_step(void)
{
    app.single_steps = 1;
    return &canvas;
}

Test(window, a_script_then_the_keyboard_and_a_gamepad_are_played_and_recorded)
{
    app = (desktop_app){.title = "",
                        .frames_per_second = 60,
                        .step = press_next,
                        .draw = draw_and_allow_a_step,
                        .paused = true};
    desktop_options options = {.record = "a.keys", .scale = 1};
    plat_keys_add(&options.keys, PLAT_BUTTON_UP, 1);
    cr_assert_eq(desktop_run(&app, &options), 0);
    expect_file("a.keys", "U X . LJ\n");
}

static bool has_sounded(void)
{
    FILE *file = fopen("sound.raw", "rb");
    int byte = 0;
    while (file && byte == 0)
        byte = fgetc(file);
    return file && fclose(file) == 0 && byte != EOF;
}

static const game_sound *beep_until_heard(plat_buttons buttons)
{
    static const game_sound beep = {660, 8};
    static int frames;
    (void)buttons;
    if (has_sounded() || ++frames == 600)
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return frames == 1 ? &beep : NULL;
}

Test(window, a_beep_reaches_the_sound_device)
{
    app =
        (desktop_app){.title = "", .frames_per_second = 60, .step = beep_until_heard, .draw = draw};
    cr_assert_eq(desktop_run(&app, &(desktop_options){.scale = 1}), 0);
    cr_assert(has_sounded());
}

static void click(edit_screen *screen, Uint8 button, int x, int y)
{
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = x, .y = y}};
    edit_screen_event(screen, &event);
    event.type = SDL_MOUSEBUTTONUP;
    edit_screen_event(screen, &event);
}

Test(window, the_mouse_chooses_paints_picks_and_erases)
{
    open_level("a.txt", "tile: 16 16\n....\nP...\n####\n");
    display *d = display_new(&s);
    edit_screen screen = {.view = {0, 0, 128, 96}}; /* 32 to a cell. */
    editor_init(&screen.editor, &s);
    edit_screen_draw(&screen, &canvas, d);
    click(&screen, SDL_BUTTON_LEFT, 4 * 12 + 6, 186); /* The fifth brush. */
    click(&screen, SDL_BUTTON_LEFT, 32, 0);
    click(&screen, SDL_BUTTON_MIDDLE, 0, 64);
    click(&screen, SDL_BUTTON_LEFT, 95, 31);
    click(&screen, SDL_BUTTON_RIGHT, 96, 64);
    edit_screen_event(&screen, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "E"}});
    click(&screen, SDL_BUTTON_LEFT, 96, 32);
    click(&screen, SDL_BUTTON_LEFT, 96, 0);
    edit_screen_event(&screen, &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                                    .keysym = {.sym = SDLK_z, .mod = KMOD_LCTRL}}});
    cr_assert(session_save(&s, AS_TEXT));
    expect_file("a.txt", "tile: 16 16\n.H#.\nP..E\n###.\n");
    editor_free(&screen.editor);
    display_free(d);
}

static SDL_Keycode shortcut(SDL_Scancode place, SDL_Keycode key)
{
    return shortcut_key(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = key}}});
}

Test(window, a_shortcut_goes_by_its_letter_or_else_by_its_place)
{
    cr_expect_eq(shortcut(SDL_SCANCODE_S, 0x044B), SDLK_s, "Russian");
    cr_expect_eq(shortcut(SDL_SCANCODE_Y, SDLK_z), SDLK_z, "German");
    cr_expect_eq(shortcut(SDL_SCANCODE_Z, SDLK_SEMICOLON), SDLK_SEMICOLON, "Dvorak");
    cr_expect_eq(shortcut(SDL_SCANCODE_F1, SDLK_F1), SDLK_F1);
}
