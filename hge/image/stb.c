#include "hge/image/stb.h"

#include <hge/image.h>

#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_MAX_DIMENSIONS HGE_MAX_IMAGE_SIDE
#define STBI_ASSERT(condition) ((void)0)
#ifndef __clang_analyzer__ // the linter is for our own code
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

uint8_t *hge_stb_load(const uint8_t *bytes, int size, int *width, int *height)
{
    return stbi_load_from_memory(bytes, size, width, height, NULL, 4);
}

const char *hge_stb_failure(void)
{
    return stbi_failure_reason();
}

void hge_stb_free(uint8_t *rgba)
{
    stbi_image_free(rgba);
}
