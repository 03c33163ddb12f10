// A game that does with its saves and settings what its arguments say, and prints what it reads.
#include <hge/hge.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool show(char *text)
{
    printf("%s ", text ? text : "-");
    hgeResource_Free(text);
    return true;
}

static bool write_keys(const char *start)
{
    bool written = true;
    for (int i = 0; i < 100; i++) {
        char name[32];
        snprintf(name, sizeof name, "%s%d", start, i);
        written &= hgeIni_SetInt("keys", name, i) && hgeSave_Write("slot", name, strlen(name));
    }
    return written;
}

// A word is "verb", "verb=name" or "verb=name=value".
static bool obey(char *verb, const char *program)
{
    const char *name = strtok(verb, "=") ? strtok(NULL, "=") : NULL, *value = strtok(NULL, "=");
    if (strcmp(verb, "named") == 0)
        return hgeSystem_Initiate(&(hgeConfig){.width = 8, .height = 8, .game_name = name});
    if (strcmp(verb, "titled") == 0)
        return hgeSystem_Initiate(&(hgeConfig){.width = 8, .height = 8, .title = name});
    if (strcmp(verb, "get") == 0)
        return show(hgeIni_GetString("keys", name, NULL));
    if (strcmp(verb, "set") == 0)
        return hgeIni_SetString("keys", name, value);
    if (strcmp(verb, "read") == 0)
        return show(hgeSave_Exists(name) ? hgeSave_Read(name, NULL) : NULL);
    if (strcmp(verb, "write") == 0)
        return value && hgeSave_Write(name, value, strlen(value));
    if (strcmp(verb, "delete") == 0)
        return hgeSave_Delete(name);
    if (strcmp(verb, "rename") == 0)
        return name && rename(program, name) == 0;
    return strcmp(verb, "many") == 0 && name && write_keys(name);
}

int main(int argc, char **argv)
{
    bool going = hgeIni_SetFile("settings.ini");
    for (int i = 1; going && i < argc; i++)
        going = obey(argv[i], argv[0]);
    hgeSystem_Shutdown();
    return going ? EXIT_SUCCESS : EXIT_FAILURE;
}
