#include "forge/cast/sculpture.h"

#include "core/random.h"

#define BOXY_EXPONENT 0.42F
#define UNSEEN_SHARE 0.12F

static bool ring_is_tip(const Ring *ring) {
    return ring->width == 0 && ring->depth == 0;
}

static vec3s ring_axis(const Part *part, const Ring *ring) {
    static const vec3s AXES[] = {
        [AXIS_X] = {{1, 0, 0}}, [AXIS_Y] = {{0, 1, 0}}, [AXIS_Z] = {{0, 0, 1}}};
    if (part->axis != AXIS_PATH) return AXES[part->axis];
    const Ring *before = ring == part->rings ? ring : ring - 1;
    const Ring *after = ring[1].past_end ? ring : ring + 1;
    return glms_vec3_normalize(glms_vec3_sub(after->at, before->at));
}

// The direction of each ring's depth. Along a path it is carried from ring to ring, so that a horn
// can curl any way without twisting.
static vec3s ring_front(const Part *part, const Ring *ring) {
    bool lies_along_z = fabsf(ring_axis(part, part->rings).z) > 0.8F;
    vec3s front = lies_along_z ? vec3_of(0, 1, 0) : vec3_of(0, 0, 1);
    for (const Ring *on = part->rings; on <= ring; on++) {
        vec3s axis = ring_axis(part, on);
        front = glms_vec3_crossn(glms_vec3_cross(axis, front), axis);
    }
    return front;
}

// Round the unit circle, or a square, starting at the back, where the seam is least seen.
static vec2s outline_at(const Part *part, int side) {
    float angle = TAU * ((float)side + (part->boxy ? 0.5F : 0)) / (float)part->sides;
    float exponent = !part->boxy ? 1 : part->sides == 4 ? 0 : BOXY_EXPONENT;
    float x = sinf(angle), y = -cosf(angle);
    return vec2_of(copysignf(powf(fabsf(x), exponent), x), copysignf(powf(fabsf(y), exponent), y));
}

static vec3s ring_point(const Part *part, const Ring *ring, int side) {
    vec3s axis = ring_axis(part, ring), front = ring_front(part, ring);
    vec2s unit = outline_at(part, side);
    float odd = (float)(side % 2);
    vec3s point = glms_vec3_muladds(glms_vec3_cross(axis, front), unit.x * ring->width, ring->at);
    point = glms_vec3_muladds(
        front, unit.y * ring->depth + unit.x * unit.x * ring->curl - odd * ring->pleat, point);
    point = glms_vec3_muladds(axis, unit.y * ring->lean + odd * ring->jag, point);
    for (uint32_t i = 0; i < 3; i++)
        point.raw[i] +=
            part->rough * (2 * unit_of_bits(hash_cell((int)(ring - part->rings), side, i)) - 1);
    return point;
}

static void point_bind(Point *point, const Part *part, const Build *build, bool left) {
    int bone = left ? skeleton_left(part->bone) : (int)part->bone;
    float y = point->built.y, leg = build->hips - build->ankle;
    point->bones[0] = point->bones[1] = bone;
    if (part->flex == FLEX_JOINT) {
        bool is_trunk = part->bone <= BONE_CHEST;
        point->bones[0] = is_trunk ? BONE_HIPS : bone;
        point->bones[1] = point->bones[0] + 1;
        float joint = skeleton_joint(build, point->bones[1]).y;
        float reach = is_trunk ? build->hips - build->waist : build->upper_arm / 5;
        point->share = smoothstep(joint + reach, joint - reach, y);
    } else if (part->flex == FLEX_SKIRT) {
        point->bones[1] = point->built.x < 0 ? skeleton_left(BONE_THIGH) : BONE_THIGH;
        point->share = 0.9F * smoothstep(build->hips + leg / 7, build->hips - leg / 4, y) *
                       smoothstep(0, build->leg_spread * 0.7F, fabsf(point->built.x));
    } else if (part->flex == FLEX_CAPE) {
        point->bones[1] = BONE_CAPE;
        point->share = smoothstep(build->shoulder.y + leg / 8, build->hips - leg / 4, y);
        point->hang = max_float(build->shoulder.y - y, 0) / build->shoulder.y;
    }
}

static Point point_of(const Part *part, vec3s local, const Build *build, bool left) {
    Point point = {.local = local};
    vec3s scaled = glms_vec3_scale(local, part->scale > 0 ? part->scale : 1);
    point.built = glms_vec3_add(glms_mat4_mulv3(turn_matrix(part->turn), scaled, 0),
                                glms_vec3_add(part->at, skeleton_joint(build, (int)part->bone)));
    if (left) point.built.x = -point.built.x;
    point_bind(&point, part, build, left);
    return point;
}

int piece_point(const Piece *piece, Knot knot) {
    int start = piece->ring_starts[knot.ring], count = piece->ring_starts[knot.ring + 1] - start;
    return start + (knot.side + count) % count;
}

void piece_triangle(const Piece *piece, Knot cell, int half, Knot out[3]) {
    const Knot quad[] = {cell,
                         {cell.ring, cell.side + 1},
                         {cell.ring + 1, cell.side + 1},
                         {cell.ring + 1, cell.side}};
    int first = 2 * half + (cell.side * 2 >= piece->part->sides);
    for (int i = 0; i < 3; i++) out[piece->inside_out ? 2 - i : i] = quad[(first + i) % 4];
}

// Finds the piece's lengths, and by the sign of its volume which way it was wound.
static void piece_measure(Piece *piece, const Point *points) {
    int sides = piece->part->sides;
    vec3s middle = glms_vec3_center(points[piece_point(piece, (Knot){1, 0})].built,
                                    points[piece_point(piece, (Knot){1, sides / 2})].built);
    float volume = 0;
    for (int ring = 0; ring < piece->ring_count; ring++) {
        float girth = 0, step = 0;
        int last = max_int(ring - 1, 0);
        for (int side = 0; side < sides; side++) {
            const Knot knots[] = {{ring, side}, {ring, side + 1}, {last, side}, {last, side + 1}};
            const Point *at[4];
            for (int i = 0; i < 4; i++) at[i] = &points[piece_point(piece, knots[i])];
            girth += glms_vec3_distance(at[0]->local, at[1]->local);
            step += glms_vec3_distance(at[0]->local, at[2]->local) / (float)sides;
            vec3s area = glms_vec3_cross(glms_vec3_sub(at[1]->built, at[2]->built),
                                         glms_vec3_sub(at[0]->built, at[3]->built));
            volume += glms_vec3_dot(area, glms_vec3_sub(at[0]->built, middle));
        }
        piece->girth = max_float(piece->girth, girth);
        const Ring *rings = piece->part->rings;
        if (rings[ring].unseen || rings[last].unseen) step *= UNSEEN_SHARE;
        piece->distances[ring] = piece->distances[last] + step;
    }
    piece->inside_out = volume < 0;
}

static bool add_piece(Sculpture *sculpture, const Part *part, const Build *build, bool left,
                      Error *error) {
    if (sculpture->piece_count == SCULPTURE_MAX_PIECES) return FAIL(error, "too many parts");
    if (part->sides < 3 || part->sides > PART_MAX_SIDES)
        return FAIL(error, "a part has %d sides", part->sides);
    Piece *piece = &sculpture->pieces[sculpture->piece_count++];
    *piece = (Piece){.part = part,
                     .twin = left && part->side == SIDE_BOTH,
                     .ring_starts = {sculpture->point_count}};
    for (const Ring *ring = part->rings; !ring->past_end; ring++) {
        int count = ring_is_tip(ring) ? 1 : part->sides;
        if (piece->ring_count == PART_MAX_RINGS) return FAIL(error, "a part has too many rings");
        if (sculpture->point_count + count > COUNT_OF(sculpture->points))
            return FAIL(error, "too many points");
        for (int side = 0; side < count; side++)
            sculpture->points[sculpture->point_count++] =
                point_of(part, ring_point(part, ring, side), build, left);
        piece->ring_starts[++piece->ring_count] = sculpture->point_count;
    }
    if (piece->ring_count < 2) return FAIL(error, "a part needs two rings");
    piece_measure(piece, sculpture->points);
    return true;
}

bool sculpture_loft(const Part *parts, const Build *build, Sculpture *out, Error *error) {
    out->piece_count = out->point_count = 0;
    for (const Part *part = parts; part->rings; part++) {
        if (part->side != SIDE_LEFT && !add_piece(out, part, build, false, error)) return false;
        if (part->side != SIDE_RIGHT && !add_piece(out, part, build, true, error)) return false;
    }
    return true;
}

// A wave runs down a cape and across it, and grows towards the hem. It only lifts, or the cape
// would pass through the legs.
static vec3s flutter_of(const Point *point, const Skeleton *skeleton) {
    float wave = 1 + sinf(skeleton->flutter_phase - 8 * point->hang + 0.05F * point->built.x);
    return vec3_of(0, 0, -skeleton->flutter * point->hang * wave);
}

void sculpture_pose(const Sculpture *sculpture, const Skeleton *skeleton, vec3s *out) {
    for (int i = 0; i < sculpture->point_count; i++) {
        const Point *point = &sculpture->points[i];
        vec3s built = glms_vec3_add(point->built, flutter_of(point, skeleton));
        out[i] = glms_vec3_lerp(glms_mat4_mulv3(skeleton->bones[point->bones[0]], built, 1),
                                glms_mat4_mulv3(skeleton->bones[point->bones[1]], built, 1),
                                point->share);
    }
}
