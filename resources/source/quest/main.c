// Makes the game's pictures, fonts, particle presets, levels and sounds. make.sh runs it.
#include "canvas.h"
#include "quest.h"

#include <stdio.h>

static bool make_burst(const char *path, int count, float speed, float size, uint32_t from,
                       uint32_t to)
{
    const hgeParticleSystemInfo burst = {.emission = count * 20,
                                         .lifetime = 0.05f,
                                         .particle_life = {0.3f, 0.8f},
                                         .spread = TURN,
                                         .speed = {speed / 4, speed},
                                         .gravity = {-40, 20},
                                         .radial = {-speed, -speed / 2},
                                         .size = {size, size / 3, 0.5f},
                                         .color_start = hgeColor_FromHWColor(from),
                                         .color_end = hgeColor_FromHWColor(to),
                                         .color_variation = 0.3f};
    return hgeParticleSystemInfo_Save(&burst, path);
}

static bool make_presets(void)
{
    const hgeParticleSystemInfo embers = {.emission = 12,
                                          .lifetime = -1,
                                          .particle_life = {0.8f, 1.8f},
                                          .spread = 1.3f,
                                          .speed = {12, 34},
                                          .gravity = {-14, -4},
                                          .tangential = {-14, 14},
                                          .size = {0.24f, 0.12f, 0.5f},
                                          .color_start = {1, 0.85f, 0.4f, 1},
                                          .color_end = {1, 0.3f, 0.1f, 0.3f}};
    return hgeParticleSystemInfo_Save(&embers, "embers.psi") &&
           make_burst("sparks.psi", 14, 90, 0.25f, 0xFFFFE080, 0x40FF4010) &&
           make_burst("blaze.psi", 70, 150, 0.4f, 0xFFFFE8A0, 0x20FF3010) &&
           make_burst("smoke.psi", 40, 80, 0.55f, 0xE0B080FF, 0x003010A0) &&
           make_burst("glitter.psi", 16, 60, 0.25f, 0xFFC0FFD0, 0x4020D080) &&
           make_burst("trail.psi", 2, 14, 0.3f, 0xFFFFC060, 0x00FF3010);
}

int main(void)
{
    bool made = make_tiles() && make_sprites() && make_interface() && make_fonts() &&
                make_presets() && make_levels() && make_sounds();
    if (!made)
        perror("make_quest");
    return made ? 0 : 1;
}
