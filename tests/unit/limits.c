// The limits that a game meets through the API. tests/whole/refusals.py has those of files.
#include "support.h"

TEST(a_system_stops_emitting_at_four_million_particles)
{
    hgeParticleSystem *system = hgeParticleSystem_Create(
        &(hgeParticleSystemInfo){.emission = 2000000000, .lifetime = -1, .particle_life = {9, 9}});
    hgeParticleSystem_Fire(system);
    for (int i = 0; i < 2; i++) {
        hgeParticleSystem_Update(system, 0.01f);
        assert_int_equal(hgeParticleSystem_GetParticlesAlive(system), 4000000);
    }
    hgeParticleSystem_Destroy(system);
}

TEST(too_large_a_window_or_mesh_is_refused)
{
    assert_false(hgeSystem_Initiate(&(hgeConfig){.width = 16385, .headless = true}));
    assert_contains(hgeSystem_GetErrorMessage(), "limit of 1 to 16384");
    assert_null(hgeDistortionMesh_Create(4000, 4001));
    assert_contains(hgeSystem_GetErrorMessage(), "limit");
    assert_null(hgeMesh_Create(&(hgeMeshVertex){0}, 16000001));
    assert_contains(hgeSystem_GetErrorMessage(), "limit of 1 to 16000000");
}

TEST(lights_past_the_limit_are_left_out)
{
    start(8, 8);
    hgeLighting *lighting = hgeLighting_Create();
    hgeSprite floor = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 8, 8);
    hgeLight lamp = hgeLight_MakeLamp(0xFFFFFFFF, 1, 50);
    for (int count = 1024; count <= 1025; count++) {
        assert_quiet();
        begin();
        hgeLighting_AddSprite(lighting, &floor, NULL, 0, 0);
        for (int i = 0; i < count; i++)
            hgeLighting_AddLight(lighting, &lamp, 4, 4, 9);
        hgeLighting_Render(lighting);
        assert_int_equal(lit_pixels(), 64);
        hgeGfx_EndScene();
    }
    assert_logged("lights past the limit of 1024 in one view are left out");
    hgeLighting_Destroy(lighting);
}

// clang-format off
RUN_TESTS(
    CASE(a_system_stops_emitting_at_four_million_particles),
    CASE(too_large_a_window_or_mesh_is_refused),
    CASE(lights_past_the_limit_are_left_out))
