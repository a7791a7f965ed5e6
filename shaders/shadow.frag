// A shadow map holds only depths, so all there is to do is to cut leaves out of their cards.

in vec2 base_uv;
centroid in vec4 shade;

void main() {
    if (CUTOUT && shade.a * (BASE ? texture(base, base_uv).a : 1.0) < alpha_cutoff) discard;
}
