#include "hge/gfx/residue.h"

#include "hge/base/bytes.h"
#include "hge/base/memory.h"

enum {
    RUN = 4096,    // texels for which room is made at a time
    MOST_BYTES = 4 // for one texel: a flag and 24 bits
};

// Up to 255 / alpha neighbouring values of a channel are premultiplied to the same one. This many
// of their lowest bits tell them apart.
static int bits_lost(uint32_t alpha)
{
    return alpha ? __builtin_clz(alpha) - 23 : 8;
}

static uint32_t lowest_source(uint32_t premultiplied, uint32_t alpha)
{
    return premultiplied ? (premultiplied * 255 - 127 + alpha - 1) / alpha : 0;
}

static void add_run(ResidueWriter *writer, const uint32_t *texels, size_t count)
{
    uint8_t *start = (uint8_t *)writer->bytes.data, *out = start + writer->bytes.length;
    uint64_t bits = writer->bits;
    int bit_count = writer->bit_count;
    uint32_t last = writer->color;
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = texels[i] >> 24, color = texels[i] & 0xFFFFFF;
        if (alpha == 255)
            continue;
        if (color != last) {
            const int width = bits_lost(alpha);
            const uint32_t mask = (1u << width) - 1;
            const uint64_t low =
                (color & mask) | (color >> 8 & mask) << width | (color >> 16 & mask) << 2 * width;
            bits |= (low << 1 | 1) << bit_count;
            bit_count += 3 * width;
            last = color;
        }
        if (++bit_count >= 32) {
            write_le32(out, (uint32_t)bits);
            out += 4;
            bits >>= 32;
            bit_count -= 32;
        }
    }
    writer->bytes.length = (size_t)(out - start);
    writer->bits = bits;
    writer->bit_count = bit_count;
    writer->color = last;
}

void hge_residue_add(ResidueWriter *writer, const uint32_t *texels, size_t count)
{
    for (size_t done = 0; done < count; done += RUN) {
        if (hge_buffer_reserve(&writer->bytes, (size_t)(RUN + 1) * MOST_BYTES))
            add_run(writer, texels + done, count - done < RUN ? count - done : RUN);
    }
}

uint8_t *hge_residue_take(ResidueWriter *writer, size_t *size)
{
    uint8_t rest[8] = {0}; // the reader looks a word ahead
    write_le32(rest, (uint32_t)writer->bits);
    hge_buffer_add(&writer->bytes, rest, sizeof rest);
    *size = writer->bytes.length;
    uint8_t *bytes = (uint8_t *)hge_buffer_take(&writer->bytes);
    uint8_t *fitted = bytes ? hge_realloc(bytes, *size, 1) : NULL;
    *writer = (ResidueWriter){0};
    return fitted ? fitted : bytes;
}

static uint32_t restored_color(uint32_t premultiplied, uint64_t low_bits, int width)
{
    const uint32_t alpha = premultiplied >> 24, mask = (1u << width) - 1;
    uint32_t color = 0;
    for (int shift = 0; shift < 24; shift += 8, low_bits >>= width) {
        const uint32_t lowest = alpha ? lowest_source(premultiplied >> shift & 255, alpha) : 0;
        color |= (lowest + (((uint32_t)low_bits - lowest) & mask)) << shift;
    }
    return color;
}

void hge_residue_apply(const uint8_t *residue, uint32_t *texels, size_t count)
{
    uint64_t bits = 0;
    int bit_count = 0;
    uint32_t color = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = texels[i] >> 24;
        if (alpha == 255)
            continue;
        if (bit_count < 32) {
            bits |= (uint64_t)read_le32(residue) << bit_count;
            residue += 4;
            bit_count += 32;
        }
        const int width = bits & 1 ? bits_lost(alpha) : 0;
        if (width)
            color = restored_color(texels[i], bits >> 1, width);
        bits >>= 1 + 3 * width;
        bit_count -= 1 + 3 * width;
        texels[i] = alpha << 24 | color;
    }
}
