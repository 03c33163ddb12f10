// Counts every allocation in the process, SDL's and the C library's too.
#include "sound.h"

#include <stdatomic.h>

static atomic_int allocations;

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
void __sanitizer_malloc_hook(const volatile void *memory, size_t size)
{
    (void)memory, (void)size;
    allocations++;
}
#else
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t nmemb, size_t size);
void *__libc_realloc(void *ptr, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    allocations++;
    return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    allocations++;
    return __libc_realloc(ptr, size);
}
#endif

typedef struct Game {
    hgeFont *font;
    hgeStringTable *strings;
    hgeAnimation animation;
    hgeTarget target;
    hgeParticleSystem *particles;
    hgeGUI *gui;
    hgeResourceManager *resources;
    hgeEffect effect;
} Game;

static void play_frame(Game *game)
{
    assert_true(hgeSystem_NextFrame());
    for (hgeInputEvent event; hgeInput_GetEvent(&event);)
        continue;
    hgeAnimation_Update(&game->animation, hgeTimer_GetDelta());
    hgeTexture_Lock(game->animation.sprite.texture, false)[0] = (uint32_t)hgeRandom_Int(0, 1 << 30);
    hgeTexture_Unlock(game->animation.sprite.texture);
    hgeGfx_BeginScene(game->target);
    hgeGfx_RenderLine(0, 0, 30, hgeRandom_Float(0, 30), 0xFFFFFFFF, 0.5f);
    hgeGfx_EndScene();
    begin();
    for (int i = 0; i < 2000; i++) {
        float x = hgeRandom_Float(-20, 320), y = hgeRandom_Float(-20, 240);
        hgeSprite_RenderEx(&game->animation.sprite, x, y, (float)(i % 2), 1, 1);
    }
    hgeParticleSystem_Update(game->particles, hgeTimer_GetDelta());
    hgeParticleSystem_Render(game->particles);
    hgeDistortionMesh_Render(hgeResourceManager_GetDistortionMesh(game->resources, "water"), 0, 0);
    hgeGUIText_Printf(hgeGUI_GetCtrl(game->gui, 1), "%f", hgeTimer_GetTime());
    hgeGUI_Update(game->gui, hgeTimer_GetDelta());
    hgeGUI_Render(game->gui);
    hgeEffect_Play(game->effect);
    hgeSprite picture = hgeSprite_FromTexture(hgeTarget_GetTexture(game->target));
    hgeSprite_Render(&picture, 0, 0);
    hgeFont_PrintfBox(game->font, 0, 0, 100, 100, HGE_TEXT_MIDDLE, "%s %f %s",
                      hgeStringTable_GetString(game->strings, "time"), hgeTimer_GetTime(),
                      hgeInput_GetText());
    hgeGfx_EndScene();
}

TEST(a_steady_frame_allocates_nothing)
{
    write_text("strings.txt", "[HGESTRINGTABLE] time = \"Time\"");
    write_text("input.txt", "20 down A\n20 text \"a\"\n21 move 5 5\n22 up A\n100 end");
    write_text("game.res", "Distortion water { rect=0,0,50,50 mesh=4,4 }");
    write_tone("a.wav", 440, 0.2);
    start(320, 240);
    assert_true(hgeSystem_Replay("input.txt"));
    allocations = 0;
    Game game = {hgeFont_CreateBuiltIn(16),
                 hgeStringTable_Create("strings.txt"),
                 hgeAnimation_Make(hgeTexture_Create(32, 8), 4, 30, 0, 0, 8, 8),
                 hgeTarget_Create(32, 32, NULL),
                 NULL,
                 hgeGUI_Create(NULL),
                 hgeResourceManager_Create("game.res"),
                 hgeEffect_Load("a.wav")};
    hgeStream_Play(hgeStream_Load("a.wav"), true, 100);
    game.particles = hgeParticleSystem_Create(
        &(hgeParticleSystemInfo){&game.animation.sprite, 600, -1, .particle_life = {0.02f, 0.05f}});
    hgeParticleSystem_Fire(game.particles);
    hgeGUI_AddCtrl(game.gui, hgeGUIText_Create(1, 0, 0, 99, 20, game.font));
    hgeAnimation_Play(&game.animation);
    for (int frame = 0; frame < 10; frame++)
        play_frame(&game);
    assert_true(allocations > 0); // the counting works

    allocations = 0;
    for (int frame = 0; frame < 60; frame++)
        play_frame(&game);
    assert_int_equal(allocations, 0);
    hgeResourceManager_Destroy(game.resources);
    hgeGUI_Destroy(game.gui);
    hgeParticleSystem_Destroy(game.particles);
    hgeFont_Destroy(game.font);
    hgeStringTable_Destroy(game.strings);
}

// clang-format off
RUN_TESTS(
    CASE(a_steady_frame_allocates_nothing))
