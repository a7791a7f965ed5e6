// One triangle over the whole of a framebuffer.

layout(location = 0) in vec2 corner;
layout(location = 1) in float which_step;

out vec2 uv;
flat out int step_number;

void main() {
    uv = corner * 0.5 + 0.5;
    step_number = int(which_step);
    gl_Position = vec4(corner, 0, 1);
}
