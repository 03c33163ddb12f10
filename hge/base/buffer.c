#include "hge/base/buffer.h"

#include "hge/base/memory.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

bool hge_buffer_reserve(Buffer *buffer, size_t more)
{
    size_t wanted = buffer->length + more + 1;
    if (buffer->failed || wanted <= buffer->capacity)
        return !buffer->failed;
    size_t room = buffer->capacity * 2 + 64;
    room = room < wanted ? wanted : room;
    char *data = hge_realloc(buffer->borrowed ? NULL : buffer->data, room, 1);
    buffer->failed = !data;
    if (!data)
        return false;
    if (buffer->borrowed)
        memcpy(data, buffer->data, buffer->length);
    data[buffer->length] = '\0';
    *buffer = (Buffer){.data = data, .length = buffer->length, .capacity = room};
    return true;
}

bool hge_buffer_add(Buffer *buffer, const void *bytes, size_t length)
{
    if (!hge_buffer_reserve(buffer, length))
        return false;
    if (length)
        memcpy(buffer->data + buffer->length, bytes, length);
    hge_buffer_truncate(buffer, buffer->length + length);
    return true;
}

bool hge_buffer_add_string(Buffer *buffer, const char *text)
{
    return hge_buffer_add(buffer, text, strlen(text));
}

bool hge_buffer_add_char(Buffer *buffer, char byte)
{
    return hge_buffer_add(buffer, &byte, 1);
}

bool hge_buffer_add_utf8(Buffer *buffer, uint32_t character)
{
    char bytes[4];
    return hge_buffer_add(buffer, bytes, hge_utf8_encode(character, bytes));
}

bool hge_buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    if (!hge_buffer_reserve(buffer, 0))
        return false;
    size_t room = buffer->capacity - buffer->length;
    va_list trial;
    va_copy(trial, arguments);
    int written = vsnprintf(buffer->data + buffer->length, room, format, trial);
    va_end(trial);
    size_t length = written < 0 ? 0 : (size_t)written;
    if (length >= room) {
        if (!hge_buffer_reserve(buffer, length))
            return false;
        vsnprintf(buffer->data + buffer->length, length + 1, format, arguments);
    }
    hge_buffer_truncate(buffer, buffer->length + length);
    return true;
}

bool hge_buffer_add_base64(Buffer *buffer, const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    for (int bit_count = 0; *(text += strspn(text, " \t\r\n=")); text++) {
        const char *digit = strchr(digits, *text);
        if (!digit)
            return false;
        bits = bits << 6 | (uint32_t)(digit - digits);
        if ((bit_count += 6) >= 8)
            hge_buffer_add_char(buffer, (char)(bits >> (bit_count -= 8)));
    }
    return !buffer->failed;
}

bool hge_buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool added = hge_buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
    return added;
}

void hge_buffer_truncate(Buffer *buffer, size_t length)
{
    if (!buffer->data)
        return;
    buffer->length = length;
    buffer->data[length] = '\0';
}

const char *hge_buffer_text(const Buffer *buffer)
{
    return buffer->length ? buffer->data : "";
}

char *hge_buffer_take(Buffer *buffer)
{
    char *text = buffer->data;
    if (buffer->failed || buffer->borrowed || !text) {
        text = buffer->failed ? NULL : hge_copy_text(hge_buffer_text(buffer), buffer->length);
        hge_buffer_free(buffer);
    }
    *buffer = (Buffer){0};
    return text;
}

void hge_buffer_free(Buffer *buffer)
{
    if (!buffer->borrowed)
        hge_free(buffer->data);
    *buffer = (Buffer){0};
}
