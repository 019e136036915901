#include "platform/controls.h"

#include <SDL.h>

#include "base/arena.h"
#include "platform/stick.h"

enum {
    LEFT = 1,
    RIGHT = 2,
    FORWARD = 4,
    BACKWARD = 8
};

/* Keys go by position, so that WASD keeps its shape on every layout. */
static const struct {
    unsigned direction;
    SDL_Scancode arrow, letter;
    SDL_GameControllerButton button;
} directions[] = {
    {LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_A, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {FORWARD, SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {BACKWARD, SDL_SCANCODE_DOWN, SDL_SCANCODE_S, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
};

static unsigned key_direction(SDL_Scancode key) {
    for (size_t index = 0; index < TR_COUNT_OF(directions); index++) {
        if (key == directions[index].arrow || key == directions[index].letter) {
            return directions[index].direction;
        }
    }
    return 0;
}

/* Commands go by the letter on the key, or by position on a layout with no Latin letters. */
static unsigned key_command(SDL_Keysym key) {
    bool latin = key.sym < 128 || key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z;
    switch (latin ? key.sym : SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A)) {
    case SDLK_ESCAPE:
        return COMMAND_BACK;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE:
        return key.mod & KMOD_ALT ? COMMAND_FULLSCREEN : COMMAND_CONFIRM;
    case SDLK_r:
        return key_direction(key.scancode) ? 0 : COMMAND_RETRY;
    case SDLK_BACKSPACE:
        return COMMAND_RETRY;
    case SDLK_p:
    case SDLK_PAUSE:
        return COMMAND_PAUSE;
    case SDLK_F11:
        return COMMAND_FULLSCREEN;
    default:
        return 0;
    }
}

static unsigned button_command(Uint8 button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
        return COMMAND_CONFIRM;
    case SDL_CONTROLLER_BUTTON_Y:
        return COMMAND_RETRY;
    case SDL_CONTROLLER_BUTTON_START:
        return COMMAND_PAUSE;
    case SDL_CONTROLLER_BUTTON_BACK:
        return COMMAND_LEAVE;
    default:
        return 0;
    }
}

/* Returns the direction of a key that went down, so that a tap shorter than a frame counts. */
static unsigned handle_event(controls *self, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        self->commands |= COMMAND_QUIT;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            self->commands |= COMMAND_INTERRUPT;
        }
        break;
    case SDL_KEYDOWN:
        if (event->key.repeat) {
            break;
        }
        self->using_pad = false;
        self->commands |= key_command(event->key.keysym);
        return key_direction(event->key.keysym.scancode);
    case SDL_CONTROLLERBUTTONDOWN:
        self->using_pad = true;
        self->commands |= button_command(event->cbutton.button);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        self->commands |= self->using_pad ? COMMAND_INTERRUPT : 0;
        self->using_pad = false;
        break;
    default:
        break;
    }
    return 0;
}

/* On each axis, whichever device pushes further wins. */
static void merge(tr_input *stick, tr_input other) {
    if (SDL_abs(other.x) > SDL_abs(stick->x)) {
        stick->x = other.x;
    }
    if (SDL_abs(other.y) > SDL_abs(stick->y)) {
        stick->y = other.y;
    }
}

static tr_input digital_stick(unsigned held) {
    return (tr_input){.x = (int8_t)(TR_STICK_FULL * (!!(held & RIGHT) - !!(held & LEFT))),
                      .y = (int8_t)(TR_STICK_FULL * (!!(held & FORWARD) - !!(held & BACKWARD)))};
}

static tr_input pad_stick(SDL_GameController *pad) {
    unsigned held = 0;
    for (size_t index = 0; index < TR_COUNT_OF(directions); index++) {
        if (SDL_GameControllerGetButton(pad, directions[index].button)) {
            held |= directions[index].direction;
        }
    }
    tr_input stick = stick_shape(
        STICK_DEFAULT_RESPONSE, SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX) / 32767.0,
        SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY) / -32767.0);
    merge(&stick, digital_stick(held));
    return stick;
}

void controls_start(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void controls_poll(controls *self) {
    self->commands = 0;
    unsigned held = 0;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        held |= handle_event(self, &event);
    }
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    for (size_t index = 0; index < TR_COUNT_OF(directions); index++) {
        if (keys[directions[index].arrow] || keys[directions[index].letter]) {
            held |= directions[index].direction;
        }
    }
    self->stick = digital_stick(held);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
        tr_input stick = pad ? pad_stick(pad) : (tr_input){0};
        self->using_pad |= stick.x != 0 || stick.y != 0;
        merge(&self->stick, stick);
    }
}
