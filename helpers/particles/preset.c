// .psi files: 32 little-endian fields of four bytes.
#include <hge/particles.h>

#include "hge/base/bytes.h"
#include "hge/base/error.h"
#include "hge/base/file.h"

#include <hge/resource.h>

#include <math.h>
#include <string.h>

enum {
    FIELDS = 32,
    PRESET_SIZE = FIELDS * 4,
    EDITOR_FIELD = 0,
    EMISSION_FIELD = 1,
    RELATIVE_FIELD = 7, // one byte, then three of junk
};

// NULL for the three fields that are not floats.
static float *float_field(hgeParticleSystemInfo *info, int index)
{
    float *const fields[FIELDS] = {NULL,
                                   NULL,
                                   &info->lifetime,
                                   &info->particle_life.min,
                                   &info->particle_life.max,
                                   &info->direction,
                                   &info->spread,
                                   NULL,
                                   &info->speed.min,
                                   &info->speed.max,
                                   &info->gravity.min,
                                   &info->gravity.max,
                                   &info->radial.min,
                                   &info->radial.max,
                                   &info->tangential.min,
                                   &info->tangential.max,
                                   &info->size.start,
                                   &info->size.end,
                                   &info->size.variation,
                                   &info->spin.start,
                                   &info->spin.end,
                                   &info->spin.variation,
                                   &info->color_start.r,
                                   &info->color_start.g,
                                   &info->color_start.b,
                                   &info->color_start.a,
                                   &info->color_end.r,
                                   &info->color_end.g,
                                   &info->color_end.b,
                                   &info->color_end.a,
                                   &info->color_variation,
                                   &info->alpha_variation};
    return fields[index];
}

bool hgeParticleSystemInfo_LoadMemory(hgeParticleSystemInfo *info, const void *data, size_t size,
                                      const char *name)
{
    const char *file = name ? name : "(particle preset in memory)";
    if (!hge_require(info, "the particle info") || !hge_require(data, "the preset's data"))
        return false;
    if (size != PRESET_SIZE) {
        hge_error_in(file, "a particle preset has %d bytes, but this file has %zu", PRESET_SIZE,
                     size);
        return false;
    }
    hgeParticleSystemInfo read = {.sprite = info->sprite};
    for (int i = 0; i < FIELDS; i++) {
        uint32_t bits = read_le32((const uint8_t *)data + (ptrdiff_t)i * 4);
        float *field = float_field(&read, i);
        if (field)
            memcpy(field, &bits, sizeof bits);
        else if (i == EDITOR_FIELD)
            read.editor_data = bits;
        else if (i == EMISSION_FIELD)
            read.emission = (int32_t)bits;
        else
            read.relative = bits & 0xFF;
        if (field && !isfinite(*field)) {
            hge_error_in(file, "the particle preset is damaged: byte %d starts no number", i * 4);
            return false;
        }
    }
    *info = read;
    return true;
}

bool hgeParticleSystemInfo_Load(hgeParticleSystemInfo *info, const char *filename)
{
    size_t size = 0;
    void *data = hgeResource_Load(filename, &size);
    bool loaded = data && hgeParticleSystemInfo_LoadMemory(info, data, size, filename);
    hgeResource_Free(data);
    return loaded;
}

bool hgeParticleSystemInfo_Save(const hgeParticleSystemInfo *info, const char *path)
{
    if (!hge_require(info, "the particle info") || !hge_require(path, "the preset's path"))
        return false;
    hgeParticleSystemInfo copy = *info;
    const uint32_t others[FIELDS] = {[EDITOR_FIELD] = info->editor_data,
                                     [EMISSION_FIELD] = (uint32_t)info->emission,
                                     [RELATIVE_FIELD] = info->relative};
    uint8_t bytes[PRESET_SIZE];
    for (int i = 0; i < FIELDS; i++) {
        uint32_t bits = others[i];
        const float *field = float_field(&copy, i);
        if (field)
            memcpy(&bits, field, sizeof bits);
        write_le32(bytes + (ptrdiff_t)i * 4, bits);
    }
    return hge_file_replace(path, bytes, sizeof bytes);
}
