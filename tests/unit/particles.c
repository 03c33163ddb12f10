// Particle systems, their manager and the distortion mesh.
#include "support.h"

static hgeSprite dot;

static hgeParticleSystemInfo steady(void)
{
    dot = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 2, 2);
    return (hgeParticleSystemInfo){.sprite = &dot,
                                   .emission = 64,
                                   .lifetime = -1,
                                   .particle_life = {1, 1},
                                   .size = {1, 1, 0},
                                   .color_start = {1, 1, 1, 1},
                                   .color_end = {1, 1, 1, 1}};
}

static hgeParticleSystem *fired(hgeParticleSystemInfo info, float x, float y)
{
    hgeParticleSystem *system = hgeParticleSystem_Create(&info);
    hgeParticleSystem_SetRandom(system, hgeRandom_Make(1));
    hgeParticleSystem_FireAt(system, x, y);
    return system;
}

static void advance(hgeParticleSystem *system, int steps)
{
    for (int i = 0; i < steps; i++)
        hgeParticleSystem_Update(system, 1.0f / 64);
}

TEST(emission_carries_its_fraction_and_ends_with_the_lifetime)
{
    hgeParticleSystemInfo info = steady();
    info.emission = 16;
    info.lifetime = 0.5f;
    hgeParticleSystem *system = fired(info, 0, 0);
    advance(system, 16);
    assert_int_equal(hgeParticleSystem_GetParticlesAlive(system), 4);
    assert_exactly(hgeParticleSystem_GetAge(system), 0.25);
    advance(system, 32);
    assert_int_equal(hgeParticleSystem_GetParticlesAlive(system), 7);
    assert_exactly(hgeParticleSystem_GetAge(system), -2);
    advance(system, 64);
    assert_true(hgeParticleSystem_IsFinished(system));
    hgeParticleSystem_Destroy(system);
}

TEST(a_particle_flies_by_its_speed_and_gravity)
{
    hgeParticleSystemInfo info = steady();
    info.direction = 1.5707963f;
    info.speed = (hgeRange){100, 100};
    info.gravity = (hgeRange){128, 128};
    hgeParticleSystem *system = fired(info, 10, 20);
    advance(system, 1);
    hgeParticleSystem_Stop(system, false);
    hgeRect start = hgeParticleSystem_GetBoundingBox(system);
    advance(system, 32);
    hgeRect end = hgeParticleSystem_GetBoundingBox(system);
    assert_near(start.x1, 10, 2);
    assert_near(end.x1 - start.x1, 50, 1e-3);
    assert_near(end.y1 - start.y1, 16.5, 1e-3);
    hgeParticleSystem_Destroy(system);
}

TEST(a_particle_is_drawn_in_the_colour_of_its_age)
{
    start(32, 32);
    hgeParticleSystemInfo info = steady();
    info.size = (hgeRamp){8, 8, 0};
    info.color_end = hgeColor_Make(1, 0, 0, 1);
    hgeSprite_SetHotSpot(&dot, 1, 1);
    hgeParticleSystem *system = fired(info, 0, 0);
    hgeParticleSystem_Transpose(system, 16, 16);
    advance(system, 1);
    hgeParticleSystem_Stop(system, false);
    advance(system, 32);
    begin();
    hgeParticleSystem_Render(system);
    assert_pixel(16, 16, 0xFFFF7F7F);
    assert_int_equal(lit_pixels(), 256);
    hgeParticleSystem_Destroy(system);
}

TEST(a_system_with_its_own_generator_leaves_the_games_alone_and_copies_exactly)
{
    hgeRandom_Seed(77);
    hgeParticleSystemInfo info = steady();
    info.spread = 6;
    info.speed = info.radial = (hgeRange){90, 10};
    hgeParticleSystem *system = fired(info, 0, 0);
    advance(system, 40);
    hgeParticleSystem *copy = hgeParticleSystem_Copy(system);
    advance(system, 40);
    advance(copy, 40);
    assert_int_equal(hgeRandom_GetShared()->state, 77);
    assert_exactly(hgeParticleSystem_GetBoundingBox(copy).x2,
                   hgeParticleSystem_GetBoundingBox(system).x2);
    hgeParticleSystem_Destroy(system);
    hgeParticleSystem_Destroy(copy);
}

TEST(there_is_no_small_limit_unless_one_is_set)
{
    hgeParticleSystemInfo info = steady();
    info.emission = 6400000;
    hgeParticleSystem *system = fired(info, 0, 0);
    advance(system, 1);
    assert_int_equal(hgeParticleSystem_GetParticlesAlive(system), 100000);
    hgeParticleSystem_SetLimit(system, 100001);
    hgeParticleSystem_GetInfo(system)->emission = INT32_MAX;
    advance(system, 1);
    hgeParticleSystem_Update(system, NAN);
    assert_int_equal(hgeParticleSystem_GetParticlesAlive(system), 100001);
    hgeParticleSystem_Destroy(system);
}

TEST(in_a_crowd_of_any_size_each_particle_dies_on_time_and_moves_once_a_step)
{
    hgeRandom random = hgeRandom_Make(7);
    for (int round = 0; round < 30; round++) {
        hgeParticleSystemInfo info = steady();
        info.direction = 1.5707963f;
        info.speed = (hgeRange){6400, 6400};
        info.emission = 0;
        hgeParticleSystem *system = fired(info, 0, 0);
        int born[40], last_step[40];
        for (int step = 0; step < 40; step++) {
            born[step] = hgeRandom_NextInt(&random, 1, 1 + round * 20);
            last_step[step] = step + hgeRandom_NextInt(&random, 0, 12);
            const float life = ((float)(last_step[step] - step) + 0.5f) / 64;
            hgeParticleSystem_GetInfo(system)->emission = 64 * born[step];
            hgeParticleSystem_GetInfo(system)->particle_life = (hgeRange){life, life};
            advance(system, 1);
            int alive = 0, oldest = step;
            for (int i = step; i >= 0; i--) {
                alive += last_step[i] >= step ? born[i] : 0;
                oldest = last_step[i] >= step ? i : oldest;
            }
            assert_int_equal(hgeParticleSystem_GetParticlesAlive(system), alive);
            assert_near(hgeParticleSystem_GetBoundingBox(system).x2, 100 * (step - oldest), 2.1);
        }
        hgeParticleSystem_Destroy(system);
    }
}

TEST(the_manager_keeps_any_number_and_drops_the_finished)
{
    hgeParticleManager *manager = hgeParticleManager_Create();
    hgeParticleSystemInfo info = steady();
    hgeParticleManager_Transpose(manager, 3, 4);
    hgeParticleSystem *endless = hgeParticleManager_Spawn(manager, &info, 0, 0);
    info.lifetime = 0.5f;
    for (int i = 0; i < 500; i++)
        assert_non_null(hgeParticleManager_Spawn(manager, &info, 0, 0));
    assert_exactly(hgeParticleSystem_GetTransposition(endless).y, 4);
    for (int i = 0; i < 8; i++)
        hgeParticleManager_Update(manager, 0.25f);
    assert_int_equal(hgeParticleManager_GetCount(manager), 1);
    assert_true(hgeParticleManager_IsAlive(manager, endless));
    hgeParticleManager_Kill(manager, endless);
    assert_int_equal(hgeParticleManager_GetCount(manager), 0);
    hgeParticleManager_Destroy(manager);
}

TEST(any_preset_is_saved_as_it_was_read)
{
    hgeRandom random = hgeRandom_Make(3);
    for (int round = 0; round < 50; round++) {
        uint32_t fields[32];
        for (int i = 0; i < 32; i++)
            fields[i] = (uint32_t)hgeRandom_NextInt(&random, INT32_MIN, INT32_MAX) & 0xFF7FFFFF;
        fields[7] = (uint32_t)round % 2;
        hgeParticleSystemInfo info = steady();
        assert_true(hgeParticleSystemInfo_LoadMemory(&info, fields, sizeof fields, NULL));
        assert_true(hgeParticleSystemInfo_Save(&info, "saved.psi"));
        assert_memory_equal(read_text("saved.psi"), fields, sizeof fields);
        hgeParticleSystem *system = hgeParticleSystem_Load("saved.psi", &dot);
        hgeParticleSystem_SetLimit(system, 100);
        hgeParticleSystem_Fire(system);
        advance(system, 3);
        hgeParticleSystem_Destroy(system);
    }
}

TEST(a_short_or_damaged_preset_is_refused)
{
    uint8_t bytes[128];
    memset(bytes, 0xFF, sizeof bytes);
    write_file("short.psi", bytes, 100);
    assert_null(hgeParticleSystem_Load("short.psi", NULL));
    assert_logged("short.psi: error: a particle preset has 128 bytes, but this file has 100");
    write_file("junk.psi", bytes, 128);
    assert_null(hgeParticleSystem_Load("junk.psi", NULL));
    assert_logged("junk.psi: error: the particle preset is damaged");
}

TEST(a_mesh_draws_its_nodes_where_they_are_put)
{
    start(32, 32);
    hgeDistortionMesh *mesh = hgeDistortionMesh_Create(3, 2);
    hgeDistortionMesh_SetTexture(mesh, texture_of(2, 1, (uint32_t[]){0xFFFF0000, 0xFF0000FF}));
    hgeDistortionMesh_SetTextureRect(mesh, 0, 0, 2, 1);
    for (int node = 0; node < 6; node++) {
        static const float x[] = {0, 4, 20};
        hgeDistortionMesh_SetDisplacement(mesh, node % 3, node / 3, x[node % 3], node < 3 ? 0 : 10,
                                          HGE_FROM_TOP_LEFT);
    }
    hgeGfx_SetTextureFilter(false);
    begin();
    hgeDistortionMesh_Render(mesh, 2, 2);
    assert_int_equal(lit_pixels(), 200);
    assert_pixel(5, 5, 0xFFFF0000);
    assert_pixel(6, 5, 0xFF0000FF);
    hgeVector from_center = hgeDistortionMesh_GetDisplacement(mesh, 2, 1, HGE_FROM_CENTER);
    assert_true(from_center.x == 19 && from_center.y == 9.5f);
    hgeDistortionMesh_Destroy(mesh);
}

TEST(a_mesh_of_absurd_size_is_refused)
{
    assert_null(hgeDistortionMesh_Create(100000, 100000));
    assert_logged("a mesh of 100000x100000 nodes is outside the limits of 2x2 and 16 million");
    assert_null(hgeDistortionMesh_Create(1, 5));
    assert_null(hgeDistortionMesh_Create(-4, -4));
}

TEST(a_spawned_system_that_has_gone_never_stands_for_a_later_one)
{
    const hgeParticleSystemInfo info = {.emission = 600, .lifetime = -1, .particle_life = {9, 9}};
    hgeParticleManager *manager = hgeParticleManager_Create(), *other = hgeParticleManager_Create();
    hgeParticleSystem *gone = hgeParticleManager_Spawn(manager, &info, 1, 2);
    hgeParticleSystem *kept = hgeParticleManager_Spawn(manager, &info, 3, 4);
    hgeParticleManager_Kill(manager, gone);
    for (int i = 0; i < 1000; i++) {
        hgeParticleSystem *later = hgeParticleManager_Spawn(manager, &info, 5, 6);
        assert_false(hgeParticleManager_IsAlive(manager, gone));
        assert_false(hgeParticleManager_IsAlive(other, later));
        hgeParticleSystem_MoveTo(gone, 9, 9, true);
        hgeParticleManager_Kill(manager, gone);
        assert_exactly(hgeParticleSystem_GetPosition(later).x, 5);
        assert_true(hgeParticleManager_IsAlive(manager, later));
        hgeParticleManager_Kill(manager, later);
    }
    assert_true(hgeParticleSystem_IsFinished(gone));
    assert_null(hgeParticleSystem_GetInfo(gone));
    assert_exactly(hgeParticleSystem_GetPosition(kept).y, 4);
    hgeParticleSystem_Destroy(kept);
    hgeParticleManager_Update(manager, 0);
    assert_int_equal(hgeParticleManager_GetCount(manager), 0);
    hgeParticleManager_Destroy(manager);
    hgeParticleManager_Destroy(other);
}

TEST(a_scale_moves_and_enlarges_what_is_drawn)
{
    start(64, 64);
    hgeParticleSystem *system = fired(steady(), 10, 10);
    advance(system, 1);
    assert_exactly(hgeParticleSystem_GetScale(system), 1);
    hgeRect before = hgeParticleSystem_GetBoundingBox(system);
    hgeParticleSystem_SetScale(system, 4);
    assert_exactly(hgeParticleSystem_GetScale(system), 4);
    assert_exactly(hgeParticleSystem_GetBoundingBox(system).x1, before.x1 * 4);
    begin();
    hgeParticleSystem_Render(system);
    assert_int_equal(lit_pixels(), 64);
    assert_pixel((int)(before.x1 * 4) + 4, (int)(before.y1 * 4) + 4, 0xFFFFFFFF);
    hgeParticleSystem_Destroy(system);
}

TEST(a_manager_draws_its_systems_at_its_offset_until_they_are_killed)
{
    start(64, 64);
    hgeParticleSystemInfo info = steady(), loaded = {.sprite = &dot};
    info.size = (hgeRamp){5, 5, 0};
    assert_true(hgeParticleSystemInfo_Save(&info, "dots.psi"));
    assert_true(hgeParticleSystemInfo_Load(&loaded, "dots.psi"));
    assert_false(hgeParticleSystemInfo_Load(&loaded, "absent.psi"));
    hgeParticleManager *manager = hgeParticleManager_Create();
    hgeParticleManager_Spawn(manager, &loaded, 5, 5);
    hgeParticleManager_Transpose(manager, 30, 0);
    hgeParticleManager_Spawn(manager, &loaded, 5, 40);
    assert_true(hgeVector_Equal(hgeParticleManager_GetTransposition(manager), (hgeVector){30, 0}));
    hgeParticleManager_Update(manager, 1.0f / 64);
    begin();
    hgeParticleManager_Render(manager);
    assert_int_equal(lit_pixels(), 200);
    assert_pixel(40, 10, 0xFFFFFFFF);
    assert_pixel(40, 45, 0xFFFFFFFF);
    hgeParticleManager_KillAll(manager);
    hgeGfx_Clear(0xFF000000);
    hgeParticleManager_Render(manager);
    assert_int_equal(lit_pixels(), 0);
    hgeParticleManager_Destroy(manager);
}

TEST(a_copy_of_a_mesh_has_its_settings_and_nodes_of_its_own)
{
    start(16, 16);
    hgeTexture texture = texture_of(1, 1, (uint32_t[]){0xFFFFFFFF});
    hgeDistortionMesh *mesh = hgeDistortionMesh_Create(3, 2);
    assert_int_equal(hgeDistortionMesh_GetBlendMode(mesh), HGE_BLEND_ZWRITE);
    hgeDistortionMesh_SetTexture(mesh, texture);
    hgeDistortionMesh_SetTextureRect(mesh, 1, 2, 8, 4);
    hgeDistortionMesh_SetBlendMode(mesh, HGE_BLEND_ADD);
    hgeDistortionMesh_SetZ(mesh, 2, 1, 0.25f);
    hgeDistortionMesh_SetColor(mesh, 2, 1, 0xFF123456);
    hgeDistortionMesh_SetColor(mesh, 3, 0, 0xFF654321); // outside, not the next row's first
    hgeDistortionMesh *copy = hgeDistortionMesh_Copy(mesh);
    hgeDistortionMesh_Clear(mesh, 0xFF004000, 0.75f);

    assert_true(hgeDistortionMesh_GetCols(copy) == 3 && hgeDistortionMesh_GetRows(copy) == 2);
    assert_int_equal(hgeDistortionMesh_GetTexture(copy).id, texture.id);
    float x, y, height;
    hgeDistortionMesh_GetTextureRect(copy, &x, &y, NULL, &height);
    assert_true(x == 1 && y == 2 && height == 4);
    assert_exactly(hgeDistortionMesh_GetZ(copy, 2, 1), 0.25);
    assert_exactly(hgeDistortionMesh_GetZ(mesh, 2, 1), 0.75);
    assert_int_equal(hgeDistortionMesh_GetColor(copy, 2, 1), 0xFF123456);
    assert_int_equal(hgeDistortionMesh_GetColor(copy, 0, 1), 0xFFFFFFFF);
    begin();
    hgeDistortionMesh_Render(mesh, 0, 0);
    hgeDistortionMesh_Render(mesh, 0, 0);
    assert_pixel(6, 3, 0xFF008000);
    hgeDistortionMesh_Destroy(copy);
    hgeDistortionMesh_Destroy(mesh);
}

// clang-format off
RUN_TESTS(
    CASE(emission_carries_its_fraction_and_ends_with_the_lifetime),
    CASE(a_particle_flies_by_its_speed_and_gravity),
    CASE(a_particle_is_drawn_in_the_colour_of_its_age),
    CASE(a_system_with_its_own_generator_leaves_the_games_alone_and_copies_exactly),
    CASE(there_is_no_small_limit_unless_one_is_set),
    CASE(in_a_crowd_of_any_size_each_particle_dies_on_time_and_moves_once_a_step),
    CASE(the_manager_keeps_any_number_and_drops_the_finished),
    CASE(any_preset_is_saved_as_it_was_read),
    CASE(a_short_or_damaged_preset_is_refused),
    CASE(a_mesh_draws_its_nodes_where_they_are_put),
    CASE(a_mesh_of_absurd_size_is_refused),
    CASE(a_spawned_system_that_has_gone_never_stands_for_a_later_one),
    CASE(a_scale_moves_and_enlarges_what_is_drawn),
    CASE(a_manager_draws_its_systems_at_its_offset_until_they_are_killed),
    CASE(a_copy_of_a_mesh_has_its_settings_and_nodes_of_its_own))
