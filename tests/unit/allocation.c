// Counts every allocation in the process, SDL's and the C library's too.
#include "sample_menu.h"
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

// Plays some frames to let every buffer grow, and then counts.
static void assert_steady(void (*draw)(void *user), void *user)
{
    for (int frame = 0; frame < 90; frame++) {
        if (frame == 30)
            allocations = 0;
        assert_true(hgeSystem_NextFrame());
        begin();
        draw(user);
        hgeGfx_EndScene();
    }
    assert_int_equal(allocations, 0);
    assert_true(lit_pixels() > 100);
    assert_quiet();
}

static void use_menu(void *user)
{
    Sample *sample = user;
    hgeMenu_Select(sample->menu, TABS, (int)hgeTimer_GetFrame() % 2);
    hgeMenu_SetValue(sample->menu, PROGRESS, (float)hgeTimer_GetTime());
    hgeMenu_SetText(sample->menu, OTHER, hgeTimer_GetFrame() % 2 ? "Other" : "Else");
    hgeMenu_Update(sample->menu, hgeTimer_GetDelta());
    hgeMenu_Render(sample->menu);
}

TEST(a_menu_allocates_nothing)
{
    write_text("input.txt", "40 down DOWN\n50 move 160 120\n60 wheel -1\n100 end");
    start(320, 240);
    assert_true(hgeSystem_Replay("input.txt"));
    Sample sample = sample_make(NULL);
    assert_steady(use_menu, &sample);
    sample_free(&sample);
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

typedef struct Words {
    hgeFont *font;
    hgeText *speech;
    hgeStringTable *strings;
} Words;

static void draw_words(void *user)
{
    const Words *words = user;
    const int frame = (int)hgeTimer_GetFrame();
    hgeFont_Render(words->font, 0, 0, HGE_TEXT_LEFT,
                   "Waffle \u05E9\u05DC\u05D5\u05DD \u0645\u0631\u062D\u0628\u0627 \u65E5\u672C");
    hgeFont_Printf(words->font, 0, 20, HGE_TEXT_LEFT, "Score %06d", frame * 1237);
    hgeFont_PrintfBox(words->font, 0, 40, 120, 60, HGE_TEXT_CENTER, "%s %.2f s left to play",
                      hgeStringTable_GetString(words->strings, "time"), 9 - hgeTimer_GetTime());
    assert_true(hgeFont_GetStringWidth(words->font, frame % 2 ? "Yes" : "No", false) > 0);
    hgeText_Reveal(words->speech, frame);
    hgeText_Render(words->speech, 0, 120);
}

TEST(steady_truetype_text_allocates_nothing_even_as_its_numbers_change)
{
    write_text("strings.txt", "[HGESTRINGTABLE] time = \"Time\"");
    start(320, 240);
    Words words = {hgeFont_Create("DejaVu Sans"), NULL, hgeStringTable_Create("strings.txt")};
    words.speech = hgeText_Create(words.font, "Ho ho ho ho ho ho ho ho ho ho ho ho ho ho ho ho ho");
    hgeText_SetBox(words.speech, 200, HGE_TEXT_LEFT);
    hgeText_AddSpan(words.speech, 3, 8, 0xFFFF0000);
    assert_steady(draw_words, &words);
    hgeText_Destroy(words.speech);
    hgeFont_Destroy(words.font);
    hgeStringTable_Destroy(words.strings);
}

static void play_on_map(void *map)
{
    const float along = (float)(hgeTimer_GetFrame() % 20);
    hgeTileMap_Update(map, hgeTimer_GetDelta());
    const hgeMapLayer *ground = hgeTileMap_FindLayer(map, "ground");
    hgeTileMap_SetTile(map, ground, 1, 1,
                       along < 10 ? hgeTileMap_GetTile(map, ground, 0, 3, NULL) : NULL, 0);
    hgeMapMove move = hgeTileMap_MoveBox(map, hgeRect_Make(along, 17, along + 4, 21), 3, 30, NULL);
    assert_exactly(move.moved.y, 3);
    hgeCamera camera = {.position = {along, 16}, .zoom = 0.5f + along / 8};
    hgeCamera_Begin(&camera);
    hgeTileMap_Render(map, hgeCamera_GetVisible(&camera));
    hgeCamera_End();
}

TEST(drawing_and_moving_through_a_map_allocates_nothing)
{
    start(64, 64);
    uint32_t texels[16 * 8];
    memset(texels, 0xFF, sizeof texels);
    assert_true(hgeImage_Save(&(hgeImage){16, 8, texels}, "tiles.png"));
    char text[16384] =
        "<map orientation='orthogonal' width='4' height='4' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='2' columns='2'>"
        "<image source='tiles.png' width='16' height='8'/><tile id='1'><animation>"
        "<frame tileid='0' duration='50'/><frame tileid='1' "
        "duration='50'/></animation></tile></tileset>"
        "<imagelayer name='sky' repeatx='1' parallaxx='0.5'><image "
        "source='tiles.png'/></imagelayer>"
        "<layer name='ground' width='4' height='4'>"
        "<properties><property name='solid' type='bool' value='true'/></properties>"
        "<data encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,0,1,2,1,2</data></layer><objectgroup "
        "name='things'>";
    // Enough objects that sorting them with glibc's qsort() would allocate.
    for (int i = 1; i <= 200; i++)
        snprintf(text + strlen(text), sizeof text - strlen(text),
                 "<object id='%d' gid='2' x='%d' y='%d' width='8' height='8'/>%s", i, i % 24,
                 8 + i * 7 % 9, i == 200 ? "</objectgroup></map>" : "");
    write_text("a.tmx", text);
    hgeTileMap *map = hgeTileMap_Create("a.tmx");
    assert_steady(play_on_map, map);
    hgeTileMap_Destroy(map);
}

static void light_sprites(void *lighting)
{
    const float along = (float)(hgeTimer_GetFrame() % 20);
    hgeSprite tile = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 8, 8);
    hgeLight lamp = hgeLight_MakeLamp(0xFFFFFFFF, 2, 60);
    lamp.casts_shadows = true;
    for (int row = 0; row < 8; row++) {
        for (int column = 0; column < 8; column++) {
            float x = (float)column * 8, y = (float)row * 8;
            hgeRect pillar = hgeRect_Make(x, y, x + 1, y + 1);
            hgeLighting_AddSprite(lighting, &tile, NULL, x, y);
            hgeLighting_AddOccluderRect(lighting, &pillar, row == 0 && column < 2 ? 4 : 0);
        }
    }
    hgeLighting_AddLight(lighting, &lamp, 20 + along, 29, 10);
    hgeLighting_Render(lighting);
}

TEST(lit_sprites_with_shadows_allocate_nothing)
{
    start(64, 64);
    hgeLighting *lighting = hgeLighting_Create();
    assert_steady(light_sprites, lighting);
    hgeLighting_Destroy(lighting);
}

static void turn_scene(void *scene)
{
    hgeNode_SetRotation(hgeScene_FindNode(scene, "table"), (hgeVector3){0, 0, 1},
                        (float)(hgeTimer_GetFrame() % 20));
    hgeScene_Render(scene, hgeScene_FindNode(scene, "eye"));
}

TEST(a_scene_of_many_meshes_allocates_nothing)
{
    start(64, 64);
    hgeScene *scene = hgeScene_Create();
    hgeMesh *cube = hgeMesh_CreateBox((hgeVector3){1, 1, 1});
    hgeSceneCamera camera = hgeSceneCamera_MakePerspective(1, 1, 100);
    hgeLight sun = hgeLight_Make(HGE_LIGHT_SKY, 0xFFFFFFFF, 1);
    sun.casts_shadows = true;
    hgeNode *table = hgeNode_Create(hgeScene_GetRoot(scene), "table"),
            *eye = hgeNode_Create(hgeScene_GetRoot(scene), "eye");
    for (int i = 0; i < 100; i++) {
        hgeNode *node = hgeNode_Create(table, NULL);
        hgeNode_SetMesh(node, cube);
        hgeNode_SetPosition(node,
                            (hgeVector3){(float)(i % 10) - 5, (float)i / 10 - 5, (float)(i % 3)});
    }
    hgeNode_SetPosition(eye, (hgeVector3){0, 0, 20});
    hgeNode_SetCamera(eye, &camera);
    hgeNode_SetLight(eye, &sun);
    hgeScene_SetShadowSize(scene, 64);
    assert_steady(turn_scene, scene);
    hgeScene_Destroy(scene);
    hgeMesh_Destroy(cube);
}

static void draw_with_shaders(void *user)
{
    const hgeShader *chain = user;
    hgeShader_SetFloat(chain[1], "curvature", hgeRandom_Float(0, 1));
    hgeGfx_SetShader(chain[0]);
    draw_box(0, 0, 20, 20, 0xFFFFFFFF);
    hgeGfx_ApplyShaders(chain, 2);
}

TEST(shaders_and_their_chains_allocate_nothing)
{
    start(64, 48);
    assert_steady(draw_with_shaders, (hgeShader[]){hgeShader_CreateReady(HGE_SHADER_BLOOM),
                                                   hgeShader_CreateReady(HGE_SHADER_CRT)});
}

typedef struct Crowd {
    hgeWorld *world;
    hgePaths *paths;
    hgeTweens *tweens;
    hgeDrawQueue *queue;
    hgeBody bullet;
    float flash;
} Crowd;

static void play_with_crowd(void *user)
{
    Crowd *crowd = user;
    const hgeVector goal = {(float)(hgeTimer_GetFrame() % 20) * 3, 9};
    hgeBody_Remove(crowd->bullet);
    crowd->bullet = hgeWorld_Add(
        crowd->world, &(hgeBodyInfo){.collider = hgeCollider_Circle(0, 0, 9), .position = goal});
    hgeWorld_Step(crowd->world, hgeTimer_GetDelta());
    assert_true(hgeWorld_CastRay(crowd->world, goal, (hgeVector){30, 99}, NULL, NULL));
    hgePaths_SetGoals(crowd->paths, 0, &goal, 1);
    assert_true(hgePaths_Find(crowd->paths, (hgeVector){1, 60}, goal, NULL, 0) > 1);
    hgeTweens_To(crowd->tweens, &crowd->flash, goal.x, 1, HGE_CURVE_SINE);
    hgeTweens_Update(crowd->tweens, hgeTimer_GetDelta());
    hgeSprite dot = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 2, 2);
    for (int i = 0; i < 300; i++)
        hgeDrawQueue_Add(crowd->queue, hgeRandom_Float(0, 1), &dot, crowd->flash, 0, 0, 1, 1);
    hgeDrawQueue_Render(crowd->queue);
    hgeWorld_RenderDebug(crowd->world, crowd->paths);
}

TEST(a_world_with_paths_tweens_and_a_queue_allocates_nothing)
{
    start(64, 64);
    const hgePathsInfo grid = {
        .area = hgeRect_Make(0, 0, 64, 64), .cell_width = 8, .cell_height = 8};
    Crowd crowd = {.world = hgeWorld_Create(NULL, 0, 900),
                   hgePaths_Create(&grid),
                   hgeTweens_Create(),
                   hgeDrawQueue_Create()};
    hgeWorld_Add(crowd.world,
                 &(hgeBodyInfo){HGE_BODY_SOLID, .collider = hgeCollider_Box(-99, 20, 300, 9)});
    for (int i = 0; i < 6; i++)
        hgeWorld_Add(crowd.world,
                     &(hgeBodyInfo){i % 2 ? HGE_BODY_RIGID : HGE_BODY_CHARACTER,
                                    .collider = hgeCollider_Box((float)i * 10, 10, 8, 8)});
    assert_steady(play_with_crowd, &crowd);
    hgeDrawQueue_Destroy(crowd.queue);
    hgeTweens_Destroy(crowd.tweens);
    hgePaths_Destroy(crowd.paths);
    hgeWorld_Destroy(crowd.world);
}

// clang-format off
RUN_TESTS(
    CASE(a_world_with_paths_tweens_and_a_queue_allocates_nothing),
    CASE(shaders_and_their_chains_allocate_nothing),
    CASE(a_steady_frame_allocates_nothing),
    CASE(a_menu_allocates_nothing),
    CASE(steady_truetype_text_allocates_nothing_even_as_its_numbers_change),
    CASE(drawing_and_moving_through_a_map_allocates_nothing),
    CASE(lit_sprites_with_shadows_allocate_nothing),
    CASE(a_scene_of_many_meshes_allocates_nothing))
