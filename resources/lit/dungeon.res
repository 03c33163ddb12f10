; The "dungeon" example. Start it with HGE_RELOAD=1 and change any of this while it runs.

Texture sheet { filename = lit/dungeon.png }

Sprite floor   { texture = sheet  rect = 2, 2, 32, 32  hotspot = 16, 16 }
Sprite wall    : floor { rect = 146, 2, 32, 32 }
Sprite pillar  : floor { rect = 182, 2, 32, 32 }
Sprite brazier : floor { rect = 218, 2, 32, 32 }
Sprite knight  : floor { rect = 254, 2, 32, 32 }

; One map holds three channels.
Material stone {
    color_map = sheet
    normal_map = lit/dungeon_normal.png
    occlusion_map = lit/dungeon_finish.png  occlusion_from = RED
    roughness_map = lit/dungeon_finish.png  roughness_from = GREEN
    metallic_map  = lit/dungeon_finish.png  metallic_from  = BLUE
}

Light fire    { color = #FFB070  intensity = 3  far = 300  fade = 1  shadows = true }
Light wisp    { color = #70B8FF  intensity = 1.6  far = 110  fade = 1 }
Light lantern : fire { kind = SPOT  color = #FFF4D8  intensity = 7  far = 480  cone = 70  penumbra = 20 }
