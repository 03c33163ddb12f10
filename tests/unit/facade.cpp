// What the facade promises beyond the conformance recordings, and each of HGE's bugs, which it must
// not have.

// Games declare these ahead of the headers.
class HGE;
class hgeAnimation;
class hgeColorRGB;
class hgeDistortionMesh;
class hgeFont;
class hgeGUI;
class hgeGUIObject;
class hgeParticleManager;
class hgeParticleSystem;
class hgeRect;
class hgeResourceManager;
class hgeSprite;
class hgeStringTable;
class hgeVector;
struct hgeParticleSystemInfo;
struct hgeQuad;

#include <hgeguictrls.h>
#include <hgeresource.h>

#include "support.h"

namespace
{

const DWORD RED = 0xFFFF0000, GREEN = 0xFF00FF00, BLACK = 0xFF000000;

// A running HGE, for as long as this lives.
struct Running {
    HGE *hge;
    explicit Running(const char *replay = "") : hge(hgeCreate(HGE_VERSION))
    {
        write_text("run.txt", replay);
        setenv("HGE_HEADLESS", "1", 1);
        setenv("HGE_REPLAY", "run.txt", 1);
        hge->System_SetState(HGE_SCREENWIDTH, 16);
        hge->System_SetState(HGE_SCREENHEIGHT, 16);
        hge->System_SetState(HGE_ZBUFFER, true);
        assert_true(hge->System_Initiate());
    }
    ~Running() { hge->Release(); }
    HGE *operator->() const { return hge; }
};

void fill(DWORD color, float z, int blend)
{
    hgeSprite square(0, 0, 0, 16, 16);
    square.SetColor(color);
    square.SetZ(z);
    square.SetBlendMode(blend);
    square.Render(0, 0);
}

struct Slanted : hgeSprite {
    Slanted() : hgeSprite(0, 0, 0, 4, 4) {}
    float draw()
    {
        width = 8;
        hotX = -2;
        quad.v[0].col = quad.v[1].col = quad.v[2].col = quad.v[3].col = GREEN;
        Render(1, 0);
        hge->Gfx_RenderQuad(&quad);
        return quad.v[2].x;
    }
};

struct Counter : hgeGUIObject {
    static int alive, drawn;
    explicit Counter(int number)
    {
        id = number;
        bStatic = false;
        bVisible = bEnabled = true;
        rect.Set(0, 0, 16, 16);
        alive++;
    }
    ~Counter() { alive--; }
    void Render() { drawn = drawn * 10 + id; }
    bool MouseLButton(bool down) { return down; }
    bool KeyClick(int, int chr) { return chr == 'a'; }
};

int Counter::alive, Counter::drawn;

struct LoudButton : hgeGUIButton {
    int clicks;
    LoudButton() : hgeGUIButton(7, 0, 0, 4, 4, 0, 0, 0), clicks(0) {}
    bool MouseLButton(bool down)
    {
        bool clicked = hgeGUIButton::MouseLButton(down);
        clicks += clicked;
        return clicked;
    }
};

char calls[16];

bool note(char call, bool result)
{
    calls[strlen(calls)] = call;
    return result;
}

bool second_frame()
{
    return note('G', true);
}

bool first_frame()
{
    return note('F', false);
}

bool render()
{
    return note('R', true);
}

bool lose_focus()
{
    return note('L', true);
}

bool veto_exit()
{
    HGE *hge = hgeCreate(HGE_VERSION);
    hge->System_SetState(HGE_FRAMEFUNC, second_frame);
    hge->Release();
    return note('X', false);
}

// The first game ends itself, and the second goes on until the window is closed.
bool menu_frame()
{
    HGE *hge = hgeCreate(HGE_VERSION);
    hge->System_SetState(HGE_FRAMEFUNC, *calls ? first_frame : second_frame);
    note('(', false);
    hge->System_Start();
    hge->System_SetState(HGE_FRAMEFUNC, menu_frame);
    hge->Release();
    return note(')', false);
}

} // namespace

TEST(a_frame_may_run_a_loop_of_its_own)
{
    Running hge("6 close");
    hge->System_SetState(HGE_FRAMEFUNC, menu_frame);
    assert_true(hge->System_Start());
    assert_string_equal(calls, "(G)(FF)");
    memset(calls, 0, sizeof calls);
}

TEST(callbacks_run_in_hges_order_and_may_be_swapped)
{
    Running hge("2 blur\n3 close");
    assert_false(hge->System_Start());
    hge->System_SetState(HGE_FRAMEFUNC, first_frame);
    hge->System_SetState(HGE_RENDERFUNC, render);
    hge->System_SetState(HGE_FOCUSLOSTFUNC, lose_focus);
    hge->System_SetState(HGE_EXITFUNC, veto_exit);
    hge->System_SetState(HGE_SCREENWIDTH, 99);
    assert_true(hge->System_Start());
    assert_string_equal(calls, "FRLFRXG");
    assert_int_equal(hge->System_GetState(HGE_SCREENWIDTH), 16);
}

TEST(a_helper_keeps_the_instance_and_the_last_release_shuts_down)
{
    hgeSprite *sprite = 0;
    {
        Running hge;
        hgeSprite first(hge->Texture_Create(2, 2), 0, 0, 2, 2);
        sprite = new hgeSprite(first);
        hge->System_SetState(
            HGE_ICON, reinterpret_cast<const char *>(101)); // NOLINT(performance-no-int-to-ptr)
    }
    assert_true(hge_c::hgeSystem_IsInitiated());
    delete sprite;
    assert_false(hge_c::hgeSystem_IsInitiated());
}

TEST(a_subclass_draws_from_its_protected_members)
{
    Running hge;
    begin();
    assert_exactly(Slanted().draw(), 11);
    assert_int_equal(lit_pixels(), 32);
    assert_pixel(3, 0, GREEN);
}

TEST(a_controls_public_members_are_the_truth)
{
    Running hge("1 move 5 5\n1 down LBUTTON\n2 up LBUTTON\n2 down A\n3 move 12 12\n3 down "
                "LBUTTON\n3 up LBUTTON");
    {
        hgeGUI gui;
        Counter *one = new Counter(1), *two = new Counter(2), *three = new Counter(3);
        gui.AddCtrl(one);
        gui.AddCtrl(two);
        gui.AddCtrl(three);
        assert_true(one->next == two && three->prev == two && two->gui == &gui);
        one->next = three; // the game brings the second to the front
        three->prev = one;
        three->next = two;
        two->prev = three;
        two->next = 0;
        two->id = 4;
        gui.Render();
        assert_int_equal(Counter::drawn, 134);
        two->rect.x1 = 10;
        for (int frame = 0; frame < 2; frame++) {
            hge_c::hgeSystem_NextFrame();
            assert_int_equal(gui.Update(0), 3);
        }
        LoudButton *button = new LoudButton;
        gui.AddCtrl(button);
        button->rect.Set(10, 10, 14, 14);
        hge_c::hgeSystem_NextFrame();
        assert_int_equal(gui.Update(0), 7);
        assert_int_equal(button->clicks, 1);
    }
    assert_int_equal(Counter::alive, 0);
}

TEST(particle_systems_and_meshes_are_copied_whole_and_info_is_live)
{
    hgeParticleSystemInfo info = hgeParticleSystemInfo();
    info.fLifetime = -1;
    info.fParticleLifeMin = info.fParticleLifeMax = 9;
    hgeParticleManager manager;
    hgeParticleSystem *spawned = manager.SpawnPS(&info, 0, 0);
    spawned->info.nEmission = 10;
    manager.Update(1);
    hgeParticleSystem copy(*spawned);
    manager.KillAll();
    copy.Update(1);
    assert_int_equal(copy.GetParticlesAlive(), 20);

    hgeDistortionMesh mesh(3, 3), other(2, 2);
    mesh.SetColor(2, 2, RED);
    other = mesh;
    mesh.Clear();
    assert_int_equal(other.GetColor(2, 2), RED);
}

TEST(code_page_bytes_pass_through_tables_and_fonts)
{
    Running hge;
    write_text("text.txt", "[HGESTRINGTABLE]\nword = \"\xC3\xA9\xFF\"");
    write_text("font.fnt", "[HGEFONT]\nBitmap=font.png\nChar=C3,0,0,1,1,0,0\nChar=A9,0,0,2,1,0,"
                           "0\nChar=FF,0,0,4,1,0,0");
    begin();
    hge->Gfx_Clear(0xFFFFFFFF);
    hge->System_Snapshot("font.png");
    hgeResourceManager resources;
    const char *word = resources.GetStringTable("text.txt")->GetString("word");
    assert_string_equal(word, "\xC3\xA9\xFF");
    hgeFont font("font.fnt");
    assert_exactly(font.GetStringWidth(word), 7);
    font.SetColor(RED);
    font.GetSprite('\xFF')->SetColor(GREEN);
    font.printf(0, 0, HGETEXT_LEFT, "%s", word);
    assert_pixel(2, 0, RED);
    assert_pixel(3, 0, GREEN);
    assert_quiet();
}

TEST(a_new_texture_may_be_filled_through_a_read_only_lock)
{
    Running hge;
    HTEXTURE texture = hge->Texture_Create(1, 1);
    DWORD *texel = hge->Texture_Lock(texture);
    hge->Texture_Unlock(texture);
    *texel = ARGB(255.0f, 0, 255.9, 0);
    begin();
    hgeSprite(texture, 0, 0, 1, 1).Render(0, 0);
    assert_pixel(0, 0, GREEN);
}

TEST(stray_blend_bits_are_ignored_but_a_script_may_multiply)
{
    write_text("shade.res", "Sprite shade { rect=0,0,16,16 color=FF00FF00 blendmode=MULTIPLY }");
    Running hge;
    hge->Gfx_BeginScene();
    fill(RED, 0.5f, BLEND_DEFAULT);
    fill(GREEN, 0.5f, 0xB8); // as the particle editor leaves it in .psi files
    hge->Gfx_EndScene();
    assert_pixel(8, 8, RED | GREEN);
    hgeResourceManager manager("shade.res");
    hge->Gfx_BeginScene();
    manager.GetSprite("shade")->Render(0, 0);
    hge->Gfx_EndScene();
    assert_pixel(8, 8, GREEN);
}

TEST(an_effect_has_four_voices_and_a_stream_is_its_own_channel)
{
    Running hge;
    assert_int_equal(system("sox -n a.wav synth 1 sine 440"), 0);
    DWORD size;
    void *bytes = hge->Resource_Load("a.wav", &size);
    HEFFECT effect = hge->Effect_Load(static_cast<char *>(bytes), size);
    hge->Resource_Free(bytes);
    HCHANNEL first = hge->Effect_Play(effect);
    for (int i = 1; i < 5; i++) {
        assert_true(hge->Channel_IsPlaying(first));
        hge->Effect_Play(effect);
    }
    assert_false(hge->Channel_IsPlaying(first));
    HSTREAM stream = hgeResourceManager().GetStream("absent.ogg");
    assert_int_equal(stream, 0);
    stream = hge->Stream_Load("a.wav");
    assert_int_equal(hge->Stream_Play(stream, true), stream);
    hge->Channel_SlideTo(stream, 1, 0);
    assert_true(hge->Channel_IsSliding(stream));
    hge->System_SetState(HGE_MUSVOLUME, 30);
    assert_int_equal(hge_c::hgeMusic_GetMasterVolume(), 30);
}

TEST(with_sound_off_loading_succeeds_and_getters_give_minus_one)
{
    Running hge;
    hge->System_SetState(HGE_USESOUND, false);
    HMUSIC music = hge->Music_Load("absent.it");
    assert_true(music && hge->Effect_Load("absent.wav"));
    assert_int_equal(hge->Music_Play(music, true), 0);
    assert_int_equal(hge->Music_GetLength(music), -1);
    assert_exactly(hge->Channel_GetPos(music), -1);
    hge->Music_Free(music);
    assert_quiet();
}

TEST(live_reload_reaches_the_facades_copies)
{
    Running hge;
    hge_c::hgeResource_EnableReload(true);
    hge_c::hgeParticleSystemInfo preset = hge_c::hgeParticleSystemInfo();
    hge_c::hgeParticleSystemInfo_Save(&preset, "a.psi");
    write_text("game.res", "Sprite s { rect=0,0,1,1 } Particle p { filename=a.psi sprite=s }");
    hgeResourceManager resources("game.res");
    hgeParticleSystem own("a.psi", 0), *managed = resources.GetParticleSystem("p");
    write_text("game.res", "Sprite s { rect=0,0,5,1 } Particle p { filename=a.psi sprite=s }");
    WAIT_UNTIL(managed->info.sprite->GetWidth() == 5);
    preset.emission = 7;
    hge_c::hgeParticleSystemInfo_Save(&preset, "a.psi");
    WAIT_UNTIL(own.info.nEmission == 7 && managed->info.nEmission == 7);
}

TEST(no_bug_nozwrite_writes_no_depth)
{
    Running hge;
    begin();
    fill(RED, 0.1f, BLEND_DEFAULT);
    fill(GREEN, 0.9f, BLEND_DEFAULT);
    assert_pixel(0, 0, GREEN);
}

TEST(no_bug_clear_does_not_overtake_and_a_clip_off_screen_clips_all)
{
    Running hge;
    begin();
    fill(RED, 0.5f, BLEND_DEFAULT);
    hge->Gfx_Clear(GREEN);
    hge->Gfx_SetClipping(-50, -50, 10, 10);
    fill(RED, 0.5f, BLEND_DEFAULT);
    hge->Gfx_EndScene();
    assert_pixel(0, 0, GREEN);
}

TEST(no_bug_a_created_texture_has_its_original_size)
{
    Running hge;
    assert_int_equal(hge->Texture_GetWidth(hge->Texture_Create(5, 3), true), 5);
}

TEST(no_bug_vector_lengths_are_exact)
{
    hgeVector vector(3, 4);
    assert_exactly(vector ^ (vector * 2), 0);
    assert_near(vector.Normalize()->Length(), 1, 1e-6);
}

TEST(no_bug_colours_neither_spill_nor_lose_a_step)
{
    assert_int_equal(hgeColor(0, 0, 1.5f, 1).GetHWColor(), 0xFF0000FF);
    for (DWORD color = BLACK; color < 0xFFFFF000; color += 1021)
        assert_int_equal(hgeColorHSV(color).GetHWColor(), color);
}

TEST(no_bug_a_table_survives_a_mark_an_error_and_a_long_value)
{
    static char text[20100];
    snprintf(text, sizeof text, "\xEF\xBB\xBF[HGESTRINGTABLE]\nbad\nlong = \"%020000d\"", 0);
    write_text("text.txt", text);
    hgeStringTable table("text.txt");
    assert_non_null(table.GetString("long"));
    assert_int_equal(strlen(table.GetString("long")), 20000);
    assert_logged("text.txt:2:4: error");
}

TEST(no_bug_the_hot_spot_follows_the_new_flip)
{
    hgeSprite sprite(0, 0, 0, 10, 10);
    sprite.SetHotSpot(2, 3);
    sprite.SetFlip(true, false, true);
    float x, y;
    sprite.GetHotSpot(&x, &y);
    assert_true(x == 8 && y == 3);
}

TEST(no_bug_a_displacement_from_the_centre_has_its_own_y)
{
    hgeDistortionMesh mesh(3, 3);
    mesh.SetTextureRect(0, 0, 40, 20);
    mesh.SetDisplacement(1, 1, 5, -7, HGEDISP_CENTER);
    float x, y;
    mesh.GetDisplacement(1, 1, &x, &y, HGEDISP_CENTER);
    assert_true(x == 5 && y == -7);
}

TEST(no_bug_deleting_the_focused_control_and_unknown_ids_are_harmless)
{
    Running hge("1 down A");
    hgeGUI gui;
    gui.AddCtrl(new Counter(1));
    gui.SetFocus(1);
    gui.DelCtrl(1);
    hge_c::hgeSystem_NextFrame();
    assert_int_equal(gui.Update(0) + gui.GetFocus(), 0);
    gui.MoveCtrl(9, 0, 0);
    gui.ShowCtrl(9, true);
    gui.EnableCtrl(9, true);
    hgeSliderSetValue(&gui, 9, 1);
    assert_false(hgeButtonGetState(&gui, 9));
}

TEST(no_bug_a_scripts_bare_words_are_not_split)
{
    write_text("textures/a.txt", "whole");
    write_text("game.res",
               "Resource sizebar { filename=textures\\a.txt } Sprite s { color=80FF4020 }");
    hgeResourceManager resources("game.res");
    assert_string_equal(static_cast<char *>(resources.GetResource("sizebar")), "whole");
    assert_int_equal(resources.GetSprite("s")->GetColor(), 0x80FF4020);
}

static int closers_alive;

// Deletes its GUI, or itself, from one of its methods.
struct Closer : hgeGUIObject {
    explicit Closer(int control_id) { id = control_id, closers_alive++; }
    ~Closer() { closers_alive--; }
    void Render() { delete gui; }
    void Update(float)
    {
        if (id == 2)
            delete this;
    }
};

TEST(a_control_may_delete_itself_or_its_gui)
{
    hgeGUI *gui = new hgeGUI;
    for (int id = 1; id <= 4; id++)
        gui->AddCtrl(new Closer(id));
    gui->Update(0);
    assert_null(gui->GetCtrl(2));
    delete gui->GetCtrl(4);
    gui->AddCtrl(new Closer(5));
    assert_int_equal(gui->GetCtrl(1)->next->next->id, 5);
    assert_int_equal(closers_alive, 3);
    gui->Render();
    assert_int_equal(closers_alive, 0);
}

TEST(a_word_in_an_ini_file_is_0_as_in_windows)
{
    write_text("game.ini", "[a]\nword=true\nnumber=5\n");
    Running hge;
    hge->System_SetState(HGE_INIFILE, "game.ini");
    assert_int_equal(hge->Ini_GetInt("a", "word", 7), 0);
    assert_exactly(hge->Ini_GetFloat("a", "word", 7), 0);
    assert_int_equal(hge->Ini_GetInt("a", "number", 7), 5);
}

// clang-format off
RUN_TESTS(
    CASE(a_word_in_an_ini_file_is_0_as_in_windows),
    CASE(a_frame_may_run_a_loop_of_its_own),
    CASE(callbacks_run_in_hges_order_and_may_be_swapped),
    CASE(a_helper_keeps_the_instance_and_the_last_release_shuts_down),
    CASE(a_subclass_draws_from_its_protected_members),
    CASE(a_controls_public_members_are_the_truth),
    CASE(particle_systems_and_meshes_are_copied_whole_and_info_is_live),
    CASE(code_page_bytes_pass_through_tables_and_fonts),
    CASE(a_new_texture_may_be_filled_through_a_read_only_lock),
    CASE(stray_blend_bits_are_ignored_but_a_script_may_multiply),
    CASE(an_effect_has_four_voices_and_a_stream_is_its_own_channel),
    CASE(with_sound_off_loading_succeeds_and_getters_give_minus_one),
    CASE(live_reload_reaches_the_facades_copies),
    CASE(no_bug_nozwrite_writes_no_depth),
    CASE(no_bug_clear_does_not_overtake_and_a_clip_off_screen_clips_all),
    CASE(no_bug_a_created_texture_has_its_original_size),
    CASE(no_bug_vector_lengths_are_exact),
    CASE(no_bug_colours_neither_spill_nor_lose_a_step),
    CASE(no_bug_a_table_survives_a_mark_an_error_and_a_long_value),
    CASE(no_bug_the_hot_spot_follows_the_new_flip),
    CASE(no_bug_a_displacement_from_the_centre_has_its_own_y),
    CASE(no_bug_deleting_the_focused_control_and_unknown_ids_are_harmless),
    CASE(no_bug_a_scripts_bare_words_are_not_split),
    CASE(a_control_may_delete_itself_or_its_gui))
