// In place of the system's XInput: one pad, whose left stick is forward while the file "pad"
// exists.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <xinput.h>

DWORD WINAPI XInputGetCapabilities(DWORD pad, DWORD flags, XINPUT_CAPABILITIES *out) {
    *out = (XINPUT_CAPABILITIES){XINPUT_DEVTYPE_GAMEPAD, XINPUT_DEVSUBTYPE_GAMEPAD};
    return pad == 0 ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}

DWORD WINAPI XInputGetState(DWORD pad, XINPUT_STATE *out) {
    *out = (XINPUT_STATE){0};
    if (GetFileAttributesA("pad") != INVALID_FILE_ATTRIBUTES) out->Gamepad.sThumbLY = MAXSHORT;
    return pad == 0 ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}
