#include "platform/devices.h"

/* Shares of an axis's travel. They differ so that a stick at the edge does not chatter. */
#define AXIS_DOWN 0.55F
#define AXIS_UP 0.35F

static void set_control(input *self, control_set *set, int control, bool down, input_frame *frame) {
    if (down && !set->down[control]) {
        set->hit[control] = true;
        self->away = false;
        self->device = control_device(control);
        frame->first_hit = frame->first_hit ? frame->first_hit : control;
    }
    set->down[control] = down;
}

static void tap_control(input *self, int control, input_frame *frame) {
    set_control(self, &self->desk, control, true, frame);
    set_control(self, &self->desk, control, false, frame);
}

static bool writes(SDL_Scancode key) {
    return (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) || key == SDL_SCANCODE_BACKSPACE ||
           (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_SLASH) ||
           (key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_NONUSBACKSLASH);
}

static void add_text(input_frame *frame, const char *text) {
    size_t length = SDL_strlen(frame->typed);
    SDL_utf8strlcpy(frame->typed + length, text, sizeof frame->typed - length);
}

static void handle_typing(SDL_Keysym key, input_frame *frame) {
    if (key.scancode == SDL_SCANCODE_BACKSPACE) {
        add_text(frame, "\b");
    } else if (key.sym == SDLK_v && key.mod & KMOD_CTRL) {
        char *pasted = SDL_GetClipboardText();
        add_text(frame, pasted ? pasted : "");
        SDL_free(pasted);
    }
}

static void handle_key(input *self, const SDL_KeyboardEvent *event, input_frame *frame) {
    SDL_Scancode key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    key = key == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : key;
    if (down && self->typing && writes(key)) {
        self->device = DEVICE_KEYBOARD;
        handle_typing(event->keysym, frame);
    } else if (down && key == SDL_SCANCODE_RETURN && event->keysym.mod & KMOD_LALT) {
        frame->pressed[ACTION_FULLSCREEN] |= !event->repeat;
    } else if (!event->repeat && key > 0 && (int)key < CONTROL_PAD) {
        set_control(self, &self->desk, (int)key, down, frame);
    }
}

static vec2s window_share(Uint32 window_id, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_Window *handle = SDL_GetWindowFromID(window_id);
    if (handle) {
        SDL_GetWindowSize(handle, &width, &height);
    }
    return (vec2s){{(float)x / (float)SDL_max(width, 1), (float)y / (float)SDL_max(height, 1)}};
}

static void handle_motion(input *self, const SDL_MouseMotionEvent *event, input_frame *frame) {
    self->pointer = window_share(event->windowID, event->x, event->y);
    /* A window that opens under a resting pointer gets an event with no motion. */
    if (event->xrel != 0 || event->yrel != 0) {
        frame->pointer.motion = glms_vec2_add(
            frame->pointer.motion, window_share(event->windowID, event->xrel, event->yrel));
        frame->pointer.moved = true;
        self->device = DEVICE_MOUSE;
    }
}

static void handle_click(input *self, const SDL_MouseButtonEvent *event, input_frame *frame) {
    if (event->button >= SDL_BUTTON_LEFT && event->button <= SDL_BUTTON_X2) {
        self->pointer = window_share(event->windowID, event->x, event->y);
        set_control(self, &self->desk, CONTROL_MOUSE + event->button - SDL_BUTTON_LEFT,
                    event->state == SDL_PRESSED, frame);
    }
}

static void handle_wheel(input *self, const SDL_MouseWheelEvent *event, input_frame *frame) {
    frame->pointer.wheel += event->preciseY;
    if (event->y != 0) {
        tap_control(self, event->y > 0 ? CONTROL_WHEEL_UP : CONTROL_WHEEL_DOWN, frame);
    }
}

static gamepad *find_pad(input *self, SDL_JoystickID id) {
    for (gamepad *pad = self->pads; pad < self->pads + INPUT_MAX_PADS; pad++) {
        if (pad->handle && pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

static void add_pad(input *self, int index, input_frame *frame) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    for (int place = 0; place < INPUT_MAX_PADS && !find_pad(self, id); place++) {
        if (!self->pads[place].handle) {
            self->pads[place] = (gamepad){.handle = SDL_GameControllerOpen(index), .id = id};
            frame->pads_added += self->pads[place].handle != NULL;
        }
    }
}

static void remove_pad(input *self, gamepad *pad, input_frame *frame) {
    if (!pad) {
        return;
    }
    if (self->device == DEVICE_PAD && pad == &self->pads[self->pad]) {
        frame->interrupted = true;
        self->device = DEVICE_KEYBOARD;
    }
    SDL_GameControllerClose(pad->handle);
    *pad = (gamepad){0};
    frame->pads_removed++;
}

static void set_pad_control(input *self, gamepad *pad, int control, bool down, input_frame *frame) {
    self->pad = down ? (int)(pad - self->pads) : self->pad;
    set_control(self, &pad->controls, control, down, frame);
}

static void handle_button(input *self, const SDL_ControllerButtonEvent *event, input_frame *frame) {
    gamepad *pad = find_pad(self, event->which);
    if (pad && event->button < CONTROL_PAD_AXIS - CONTROL_PAD) {
        set_pad_control(self, pad, CONTROL_PAD + event->button, event->state == SDL_PRESSED, frame);
    }
}

static void handle_axis(input *self, const SDL_ControllerAxisEvent *event, input_frame *frame) {
    gamepad *pad = find_pad(self, event->which);
    if (!pad || event->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return;
    }
    pad->axes[event->axis] = fmaxf((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1);
    for (int half = 0; half < 2; half++) {
        int control = CONTROL_PAD_AXIS + 2 * event->axis + half;
        float travel = pad->axes[event->axis] * (half ? 1.0F : -1.0F);
        bool down = travel > (pad->controls.down[control] ? AXIS_UP : AXIS_DOWN);
        set_pad_control(self, pad, control, down, frame);
    }
}

static void handle_window(input *self, const SDL_WindowEvent *event, input_frame *frame) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        frame->interrupted = self->away = true;
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        self->away = false;
    }
}

static void handle_event(input *self, const SDL_Event *event, input_frame *frame) {
    switch (event->type) {
    case SDL_QUIT:
        frame->quit = true;
        break;
    case SDL_WINDOWEVENT:
        handle_window(self, &event->window, frame);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(self, &event->key, frame);
        break;
    case SDL_TEXTINPUT:
        add_text(frame, self->typing ? event->text.text : "");
        break;
    case SDL_MOUSEMOTION:
        handle_motion(self, &event->motion, frame);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_click(self, &event->button, frame);
        break;
    case SDL_MOUSEWHEEL:
        handle_wheel(self, &event->wheel, frame);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_button(self, &event->cbutton, frame);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_axis(self, &event->caxis, frame);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(self, event->cdevice.which, frame);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        remove_pad(self, find_pad(self, event->cdevice.which), frame);
        break;
    case SDL_DROPFILE:
        SDL_strlcpy(frame->dropped, event->drop.file, sizeof frame->dropped);
        SDL_free(event->drop.file);
        break;
    default:
        break;
    }
}

/* In menus a frame takes one press, so that quick presses on a slow machine keep their order and
 * none is lost. Steering takes all at once. */
static bool frame_is_full(const input *self, const input_frame *frame) {
    bool pressed = frame->first_hit != CONTROL_NONE && frame->first_hit < CONTROL_WHEEL_UP;
    return (pressed && !self->steering) || *frame->dropped;
}

void devices_poll(input *self, input_frame *frame) {
    SDL_zeroa(self->desk.hit);
    for (int place = 0; place < INPUT_MAX_PADS; place++) {
        SDL_zeroa(self->pads[place].controls.hit);
    }
    SDL_PumpEvents();
    for (SDL_Event event;
         !frame_is_full(self, frame) &&
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        handle_event(self, &event, frame);
    }
    frame->pointer.position = self->pointer;
    frame->device = self->device;
    frame->pad = self->pad;
    frame->away = self->away;
}
