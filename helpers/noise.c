// Perlin's gradient noise, with a hash in place of his table so that it has seeds and no period.
#include <hge/noise.h>

#include "hge/base/common.h"

#include <math.h>

static uint32_t mix(uint32_t bits)
{
    bits = (bits ^ bits >> 16) * 0x7FEB352Du;
    bits = (bits ^ bits >> 15) * 0x846CA68Bu;
    return bits ^ bits >> 16;
}

static double noise_at(uint32_t seed, const double point[3])
{
    // Off the lattice, where the noise is 0, so that whole numbers give noise too.
    static const double shifts[] = {0.377, 0.291, 0.613};
    uint32_t cell[3];
    double within[3], fade[3];
    for (int axis = 0; axis < 3; axis++) {
        double place = point[axis] + shifts[axis], whole = floor(place), t = place - whole;
        cell[axis] = (uint32_t)(int64_t)clamp_double(whole, -1e18, 1e18);
        within[axis] = t;
        fade[axis] = t * t * t * (t * (t * 6 - 15) + 10);
    }
    double sum = 0;
    for (uint32_t corner = 0; corner < 8; corner++) {
        uint32_t hash = mix(seed);
        for (int axis = 0; axis < 3; axis++)
            hash = mix(hash + cell[axis] + (corner >> axis & 1));
        // The gradient points at one of a cube's twelve edges.
        double weight = 1, slope = 0;
        for (uint32_t axis = 0; axis < 3; axis++) {
            uint32_t side = corner >> axis & 1;
            weight *= side ? fade[axis] : 1 - fade[axis];
            if (axis != (hash >> 3) % 3)
                slope += hash >> axis & 1 ? within[axis] - side : side - within[axis];
        }
        sum += weight * slope;
    }
    return sum;
}

float hgeNoise_GetFractal(int seed, float x, float y, float z, int octaves)
{
    if (!isfinite(x) || !isfinite(y) || !isfinite(z))
        return 0;
    double sum = 0, total = 0;
    for (int octave = 0; octave < clamp_int(octaves, 1, 16); octave++) {
        double scale = 1 << octave;
        double point[] = {(double)x * scale, (double)y * scale, (double)z * scale};
        sum += noise_at((uint32_t)seed + (uint32_t)octave * 0x9E3779B9u, point) / scale;
        total += 1 / scale;
    }
    return (float)clamp_double(sum / total, -1, 1);
}

float hgeNoise_Get(int seed, float x, float y, float z)
{
    return hgeNoise_GetFractal(seed, x, y, z, 1);
}
