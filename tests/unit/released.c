// Files that earlier releases wrote or read. Neither they nor these expectations may change.
#include "support.h"

// Copies a sample to the test's folder, and makes that the player's folder too.
static const char *sample_of(int version, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/formats-%d/%s", getenv("RELEASED_FOLDER"), version, name);
    size_t size = 0;
    char *data = hgeResource_Load(path, &size);
    assert_non_null(data);
    write_file(name, data, size);
    hgeResource_Free(data);
    setenv("HGE_SAVE_FOLDER", ".", 1);
    return name;
}

static const char *sample(const char *name)
{
    return sample_of(1, name);
}

TEST(a_save)
{
    static const char expected[] = "level 3\0\xFF\r\n\x1A end";
    size_t size = 0;
    char *data = hgeSave_Read(sample("slot"), &size);
    assert_int_equal(size, sizeof expected - 1);
    assert_memory_equal(data, expected, sizeof expected);
    hgeResource_Free(data);
    assert_quiet();
}

TEST(key_bindings)
{
    static const hgeActionInfo defaults[] = {{"jump", {HGEK_SPACE}}, {"fire", {HGEK_X}}};
    static const int jump[] = {HGEK_W, HGEK_RBUTTON, HGE_PAD_NORTH, HGE_PAD_LSTICK_UP, 0};
    hgeActions *actions = hgeActions_Create(defaults, COUNT(defaults));
    assert_true(hgeActions_Load(actions, sample("controls.txt")));
    for (int i = 0; i < COUNT(jump); i++)
        assert_int_equal(hgeActions_GetBinding(actions, "jump", i), jump[i]);
    assert_int_equal(hgeActions_GetBinding(actions, "fire", 0), 0);
    hgeActions_Destroy(actions);
    assert_quiet();
}

TEST(settings)
{
    assert_true(hgeIni_SetFile(sample("settings.ini")));
    assert_int_equal(hgeIni_GetInt("sound", "volume", 0), 70);
    assert_exactly(hgeIni_GetFloat("sound", "pitch", 0), 1.25);
    char *name = hgeIni_GetString("player", "name", NULL);
    assert_string_equal(name, " Zoë ");
    hgeResource_Free(name);
    hgeIni_SetFile(NULL);
    assert_quiet();
}

TEST(a_replay)
{
    start(64, 64);
    assert_true(hgeSystem_Replay(sample("game.replay")) && hgeSystem_NextFrame());
    assert_int_equal(hgeRandom_GetShared()->state, 7);
    assert_exactly(hgeTimer_GetDelta(), 0.02f);
    hgeInputEvent event;
    assert_true(hgeInput_GetEvent(&event) && event.x == 10.5f && event.y == 20);
    assert_int_equal(event.flags, HGE_INPUT_CAPSLOCK);
    assert_true(hgeInput_KeyDown(HGEK_Z) && hgeInput_PhysicalKeyDown(HGEK_W));
    assert_string_equal(hgeInput_GetText(), "z\"é\\");

    assert_true(hgeSystem_NextFrame() && hgeInput_GetKey() == HGEK_Z);
    assert_int_equal(hgeInput_GetMouseWheel(), -2);
    assert_string_equal(hgeInput_GetComposition(), "か");
    char *clipboard = hgeSystem_GetClipboard();
    assert_string_equal(clipboard, "a\nb\t");
    hgeResource_Free(clipboard);

    assert_true(hgeSystem_NextFrame() && hgeInput_KeyUp(HGEK_Z) && !hgeInput_IsMouseOver());
    assert_string_equal(hgePad_GetName(2), "A pad");
    assert_string_equal(hgePad_GetButtonName(2, HGE_PAD_SOUTH), "Cross");
    assert_true(hgePad_ButtonDown(2, HGE_PAD_SOUTH));
    assert_exactly(hgePad_GetAxis(2, HGE_AXIS_LEFT_X), -1);

    assert_true(hgeSystem_NextFrame() && hgePad_WasUnplugged(2) && !hgeSystem_HasFocus());
    assert_true(hgeSystem_NextFrame() && hgeSystem_HasFocus());
    assert_false(hgeSystem_NextFrame());
    assert_quiet();
}

TEST(what_scripts_add_to_hges)
{
    hgeResourceManager *manager = hgeResourceManager_Create(sample("scene.res"));
    const hgeMaterial *brass = hgeResourceManager_GetMaterial(manager, "brass");
    assert_true(brass && brass->base_color.color == 0xFFC8A040 && brass->metallic.value == 1 &&
                brass->roughness.value == 0.25f && brass->one_sided);
    const hgeLight *torch = hgeResourceManager_GetLight(manager, "torch");
    assert_true(torch && torch->kind == HGE_LIGHT_SPOT && torch->far_clip == 200 &&
                torch->casts_shadows);
    assert_near(hgeLight_GetIntensityAt(torch, 2), 3 / 5.0, 1e-6);
    assert_near(torch->cone_angle, M_PI / 2, 1e-6);
    const hgeSceneCamera *plan = hgeResourceManager_GetCamera(manager, "plan");
    assert_true(plan && plan->projection == HGE_ORTHOGONAL && plan->size == 40 &&
                plan->near_clip == 1 && plan->far_clip == 50);
    hgeResourceManager_Destroy(manager);
    assert_quiet();
}

TEST(what_string_tables_add_to_hges)
{
    const hgeStringTableOptions german = {.language = "de"};
    hgeStringTable *table = hgeStringTable_CreateEx(sample("words.txt"), &german);
    hgeStringTable *sheet = hgeStringTable_CreateEx(sample("words.csv"), &german);
    const hgePlaceholder values[] = {{"name", "Zoë", 0}, {"count", NULL, 2}};
    char line[100];
    assert_string_equal(hgeStringTable_Format(table, "coins", values, 2, line, sizeof line),
                        "Zoë has 2 coins");
    assert_string_equal(hgeStringTable_GetString(sheet, "code"), "=1+1");
    assert_string_equal(hgeStringTable_GetString(sheet, "tab"), "a\tb");
    hgeStringTable_Destroy(table);
    hgeStringTable_Destroy(sheet);
    assert_quiet();
}

TEST(a_replay_that_carries_files)
{
    start(64, 64);
    assert_true(hgeSystem_Replay(sample_of(2, "game.replay")) && hgeSystem_NextFrame());
    assert_true(hgeInput_KeyDown(HGEK_SPACE) && hgeIni_SetFile("settings.ini"));
    size_t size = 0;
    char *name = hgeIni_GetString("player", "name", NULL), *save = hgeSave_Read("slot", NULL),
         *previous = hgeSave_ReadPrevious("slot", &size);
    assert_string_equal(name, "Zoë");
    assert_string_equal(save, "123456789");
    assert_int_equal(size, 5);
    assert_memory_equal(previous, "\0\\\xFF\r\n", 5);
    hgeResource_Free(name);
    hgeResource_Free(save);
    hgeResource_Free(previous);
    assert_true(hgeSystem_NextFrame() && hgeInput_KeyUp(HGEK_SPACE));
    assert_quiet();
}

// clang-format off
RUN_TESTS(
    CASE(a_save),
    CASE(key_bindings),
    CASE(settings),
    CASE(a_replay),
    CASE(what_scripts_add_to_hges),
    CASE(what_string_tables_add_to_hges),
    CASE(a_replay_that_carries_files))
