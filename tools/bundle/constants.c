#include "bundle/constants.h"

#include <string.h>

enum {
    HEADER_SIZE = 8,
    DATA_SECTION = 11,
    IS_PASSIVE = 1, // flags of a segment
    NAMES_MEMORY = 2
};

typedef struct Span {
    const char *at, *end;
} Span;

// In LEB128: seven bits to a byte, from the lowest, while the eighth is set.
static size_t take_number(Span *span)
{
    uint64_t number = 0;
    for (int shift = 0; span->at < span->end && shift < 64; shift += 7) {
        const uint8_t byte = (uint8_t)*span->at++;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            break;
    }
    return (size_t)number;
}

// A size, and that many bytes.
static Span take_bytes(Span *span)
{
    const size_t size = take_number(span);
    const char *start = span->at;
    span->at = size < (size_t)(span->end - start) ? start + size : span->end;
    return (Span){start, span->at};
}

static void read_segments(Span section, Buffer *constants)
{
    take_number(&section); // their count
    while (section.at < section.end) {
        const size_t flags = take_number(&section);
        // Its address is three numbers: an instruction, its operand, and the end of the expression.
        for (int left = flags & IS_PASSIVE ? 0 : (flags & NAMES_MEMORY ? 4 : 3); left; left--)
            take_number(&section);
        const Span bytes = take_bytes(&section);
        hge_buffer_add(constants, bytes.at, (size_t)(bytes.end - bytes.at));
        hge_buffer_add(constants, "", 1);
    }
}

void read_wasm_constants(const Buffer *object, Buffer *constants)
{
    if (object->length < HEADER_SIZE || memcmp(object->data, "\0asm", 4) != 0)
        return;
    for (Span rest = {object->data + HEADER_SIZE, object->data + object->length};
         rest.at < rest.end;) {
        const size_t kind = take_number(&rest);
        const Span section = take_bytes(&rest);
        if (kind == DATA_SECTION)
            read_segments(section, constants);
    }
}
