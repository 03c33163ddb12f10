// The formats that designers, translators and players type.
#include "target.h"

#include <string.h>

static void use_table(hgeStringTable *table)
{
    static const hgePlaceholder values[] = {{"count", NULL, 22}, {"name", "Zoë", 0}};
    int count = 0;
    for (const hgeNamedString *entry = hgeStringTable_GetFirst(table); entry && count++ < 50;
         entry = entry->next) {
        char text[64];
        touch(hgeStringTable_GetString(table, entry->name));
        touch(hgeStringTable_GetPlural(table, entry->name, count));
        touch(hgeStringTable_Format(table, entry->name, values, COUNT(values), text, sizeof text));
    }
}

// A table in any format with its translations, and a sheet or PO file to import into it.
bool strings_target(Input input)
{
    const char *name = unpack_files(input);
    if (!name || check_if_asked(name))
        return true;
    hgeStringTable *table = hgeStringTable_Create(name);
    if (!table)
        return false;
    use_table(table);
    hgeSystem_SetLanguage("ru-RU");
    use_table(table);
    hgeSystem_SetLanguage("en");
    hgeStringTable_Destroy(table);
    if (hgeResource_Exists("in.po"))
        return hgeStringTable_Import(name, "in.po", NULL) >= 0;
    if (hgeResource_Exists("in.csv"))
        return hgeStringTable_Import(name, "in.csv", NULL) >= 0;
    if (hgeResource_Exists("in.xlsx"))
        return hgeStringTable_Import(name, "in.xlsx", NULL) >= 0;
    if (hgeResource_Exists("out.csv"))
        return hgeStringTable_Export(name, "out.csv", "pl") &&
               hgeStringTable_Export(name, "out.xlsx", NULL) &&
               hgeStringTable_Export(name, "out.po", "ru") &&
               (is_named(name, ".csv") || hgeStringTable_WritePseudo(name));
    return true;
}

static bool use_ini(const char *name)
{
    if (!hgeIni_SetFile(name))
        return false;
    hgeIni_GetInt("video", "width", 0);
    hgeIni_GetFloat("sound", "volume", 0);
    if (!hgeIni_SetString("player", "name", " Ann; \"B\" "))
        return false;
    char *back = hgeIni_GetString("PLAYER", "Name", "");
    if (!error_count() && strcmp(back, " Ann; \"B\" ") != 0)
        broken("an ini value reads back as it was written");
    hgeResource_Free(back);
    return hgeIni_SetString("video", "width", NULL);
}

static bool use_replay(const char *name)
{
    if (!hgeSystem_Replay(name))
        return false;
    bool recorded = hgeSystem_Record("again.replay");
    for (int frame = 0; frame < 6; frame++) {
        hgeSystem_NextFrame();
        for (hgeInputEvent event; hgeInput_GetEvent(&event);)
            continue;
        touch(hgeInput_GetText());
        hgeResource_Free(hgeSystem_GetClipboard());
    }
    recorded = hgeSystem_Record(NULL) && recorded;
    bool was_clean = !error_count();
    if (recorded && !hgeSystem_Replay("again.replay") && was_clean &&
        !strstr(hgeSystem_GetErrorMessage(), "memory"))
        broken("a recording can be replayed");
    hgeSystem_Replay(NULL);
    return recorded;
}

static bool use_bindings(const char *name)
{
    static const hgeActionInfo defaults[] = {{"jump", {HGEK_SPACE}}, {"left", {HGEK_A}}};
    hgeActions *actions = hgeActions_Create(defaults, COUNT(defaults));
    bool loaded = actions && hgeActions_Load(actions, name);
    touch(hgeActions_GetLabel(actions, "jump", HGE_DEVICE_GAMEPAD));
    int first = hgeActions_GetBinding(actions, "jump", 0);
    if (loaded && hgeActions_Save(actions, name) && hgeActions_Load(actions, name) &&
        hgeActions_GetBinding(actions, "jump", 0) != first)
        broken("bindings load as they were saved");
    hgeActions_Destroy(actions);
    return loaded;
}

// A save is the game's own bytes, but its name may be a player's.
static bool use_save(const char *name_file)
{
    char *name = hgeResource_Load(name_file, NULL);
    if (name)
        name[strcspn(name, "\n")] = '\0';
    bool written = name && hgeSave_Write(name, "gold", 4);
    char *back = written ? hgeSave_Read(name, NULL) : NULL;
    if (back && strcmp(back, "gold") != 0)
        broken("a save reads back as it was written");
    hgeResource_Free(hgeSave_Enum(name));
    hgeResource_Free(back);
    hgeResource_Free(name);
    return back;
}

// An ini file, a replay, key bindings or a save's name.
bool settings_target(Input input)
{
    const char *name = unpack_files(input);
    if (!name || check_if_asked(name))
        return true;
    if (is_named(name, ".ini"))
        return use_ini(name);
    if (is_named(name, ".save"))
        return use_save(name);
    return is_named(name, ".replay") ? use_replay(name) : use_bindings(name);
}

static void use_font(hgeFont *font)
{
    hgeFont_Render(font, 5, 5, HGE_TEXT_CENTER, "AB \"Ж?\n\xFF");
    hgeFont_RenderBox(font, 0, 0, 30, 30, HGE_TEXT_MIDDLE, "A B AB");
}

static void use_particles(hgeParticleSystem *system)
{
    hgeParticleSystem_SetLimit(system, 40);
    hgeParticleSystem_FireAt(system, 20, 20);
    for (int i = 0; i < 3; i++)
        hgeParticleSystem_Update(system, 0.1f);
    hgeParticleSystem_Render(system);
    hgeParticleSystem_GetBoundingBox(system);
}

static void use_resource(hgeResourceManager *manager, hgeResourceType type, const char *name)
{
    if (type == HGE_RESOURCE_SPRITE) {
        const hgeSprite *sprite = hgeResourceManager_GetSprite(manager, name);
        if (sprite)
            hgeSprite_RenderEx(sprite, 9, 9, 1, 1, 1);
    } else if (type == HGE_RESOURCE_ANIMATION) {
        hgeAnimation *animation = hgeResourceManager_GetAnimation(manager, name);
        if (!animation)
            return;
        hgeAnimation_Play(animation);
        for (int i = 0; i < 3; i++)
            hgeAnimation_Update(animation, 0.7f);
        hgeSprite_Render(&animation->sprite, 9, 9);
    } else if (type == HGE_RESOURCE_FONT) {
        use_font(hgeResourceManager_GetFont(manager, name));
    } else if (type == HGE_RESOURCE_PARTICLES) {
        use_particles(hgeResourceManager_GetParticleSystem(manager, name));
    } else if (type == HGE_RESOURCE_DISTORTION_MESH) {
        const hgeDistortionMesh *mesh = hgeResourceManager_GetDistortionMesh(manager, name);
        if (hgeDistortionMesh_GetCols(mesh) * hgeDistortionMesh_GetRows(mesh) < 1000)
            hgeDistortionMesh_Render(mesh, 0, 0);
    }
}

static bool use_script(const char *script)
{
    hgeResourceManager *manager = hgeResourceManager_Create(script);
    bool made = manager && hgeResourceManager_Precache(manager, 0);
    hgeResourceType type;
    const char *name;
    for (int i = 0; i < 30 && (name = hgeResourceManager_GetName(manager, i, &type)); i++)
        use_resource(manager, type, name);
    hgeResourceManager_Purge(manager, 1);
    hgeResourceManager_Destroy(manager);
    return made;
}

// A resource script with what it names, a bitmap font or a particle preset.
bool script_target(Input input)
{
    const char *name = unpack_files(input);
    if (!name || check_if_asked(name))
        return true;
    bool loaded;
    hgeGfx_BeginScene(HGE_SCREEN);
    if (is_named(name, ".fnt")) {
        hgeFont *font = hgeFont_Create(name);
        loaded = font;
        use_font(font);
        hgeFont_Destroy(font);
    } else if (is_named(name, ".psi")) {
        hgeSprite sprite = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 4, 4);
        hgeParticleSystem *system = hgeParticleSystem_Load(name, &sprite);
        loaded = system;
        use_particles(system);
        hgeParticleSystem_Destroy(system);
    } else {
        loaded = use_script(name);
    }
    hgeGfx_EndScene();
    return loaded;
}
