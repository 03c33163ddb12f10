// Writes the compiled form beside each shader that is named by its full path.
#include <hge/hge.h>

#include <stdio.h>

static bool compile(const char *path)
{
    char name[4096];
    size_t size = 0;
    void *bytes = hgeShader_Compile(path, &size);
    snprintf(name, sizeof name, "%s.compiled", path);
    FILE *file = bytes ? fopen(name, "wb") : NULL;
    bool written = file && fwrite(bytes, 1, size, file) == size;
    written = file && fclose(file) == 0 && written;
    hgeResource_Free(bytes);
    return written;
}

int main(int count, char **paths)
{
    bool good = true;
    for (int i = 1; i < count; i++)
        good &= compile(paths[i]);
    return !good;
}
