// A growing run of bytes, always followed by a zero byte once anything has been added.
#pragma once

#include <hge/api.h>

// All zero is empty. After a failure, every further addition fails too, so one check will do.
typedef struct Buffer {
    char *data;
    size_t length, capacity;
    bool borrowed; // `data` is the caller's array, not the heap's
    bool failed;
} Buffer;

// Starts in a local array, and allocates only if it outgrows that.
#define BUFFER_ON(array) ((Buffer){.data = (array), .capacity = sizeof(array), .borrowed = true})

bool hge_buffer_reserve(Buffer *buffer, size_t more);
bool hge_buffer_add(Buffer *buffer, const void *bytes, size_t length);
bool hge_buffer_add_string(Buffer *buffer, const char *text);
bool hge_buffer_add_char(Buffer *buffer, char byte);
bool hge_buffer_add_utf8(Buffer *buffer, uint32_t character);
// Adds the bytes that base64 text stands for. False too, with no report, if it is not base64.
bool hge_buffer_add_base64(Buffer *buffer, const char *text);
bool hge_buffer_printf(Buffer *buffer, const char *format, ...) HGE_PRINTF(2, 3);
bool hge_buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) HGE_PRINTF(2, 0);
void hge_buffer_truncate(Buffer *buffer, size_t length);

// The content as a string; never NULL.
const char *hge_buffer_text(const Buffer *buffer);

// Hands the content over, to free with hge_free(), and leaves the buffer empty. NULL if it failed.
char *hge_buffer_take(Buffer *buffer);
void hge_buffer_free(Buffer *buffer);
