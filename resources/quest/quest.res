; The pictures, sounds and words of The Last Lantern. A hot spot is where a thing stands.

StringTable words { filename = words.txt }

Font small   { filename = small.fnt }
Font heading { filename = heading.fnt }
Font logo    { filename = logo.fnt }

; One sheet, and three more that say how it takes the light.
Texture sprites   { filename = sprites.png }
Texture normals   { filename = sprites-normal.png }
Texture glow      { filename = sprites-glow.png }
Texture roughness { filename = sprites-rough.png }

Animation hero    { texture = sprites  rect = 0, 0, 16, 22  hotspot = 8, 19  frames = 12 }
Animation lantern { texture = sprites  rect = 192, 0, 7, 9  hotspot = 3, 11 }
Animation sconce  { texture = sprites  rect = 208, 0, 8, 10  hotspot = 4, 17 }
Animation shade   { texture = sprites  rect = 0, 24, 22, 22  hotspot = 11, 18  frames = 4 }
Animation watcher { texture = sprites  rect = 96, 24, 18, 24  hotspot = 9, 19  frames = 4 }
Animation brazier { texture = sprites  rect = 176, 24, 20, 22  hotspot = 10, 17  frames = 2 }
Animation pillar  { texture = sprites  rect = 224, 24, 18, 34  hotspot = 9, 28 }
Animation pot     { texture = sprites  rect = 0, 48, 16, 17  hotspot = 8, 12 }
Animation crystal { texture = sprites  rect = 16, 48, 24, 24  hotspot = 12, 20 }
Animation gem     { texture = sprites  rect = 40, 48, 12, 12  hotspot = 6, 6  frames = 4 }
Animation heart   { texture = sprites  rect = 88, 48, 11, 11  hotspot = 5, 5  frames = 2 }
Animation spikes  { texture = sprites  rect = 112, 48, 16, 16  hotspot = 8, 8  frames = 3 }
Animation gate    { texture = sprites  rect = 160, 48, 24, 28  hotspot = 12, 28 }
Animation flame   { texture = sprites  rect = 0, 80, 16, 24  hotspot = 8, 22  frames = 8 }
Animation gloom   { texture = sprites  rect = 0, 112, 60, 60  hotspot = 30, 46  frames = 4 }
Animation shadow  { texture = sprites  rect = 160, 80, 20, 8  hotspot = 10, 3 }
Animation panel   { texture = panel.png  rect = 0, 0, 24, 24 }

Sprite halo { texture = sprites  rect = 128, 80, 32, 32  hotspot = 16, 16  blendmode = ALPHAADD }

Particle blaze   { filename = blaze.psi  sprite = halo }
Particle embers  { filename = embers.psi  sprite = halo }
Particle glitter { filename = glitter.psi  sprite = halo }
Particle smoke   { filename = smoke.psi  sprite = halo }
Particle sparks  { filename = sparks.psi  sprite = halo }
Particle trail   { filename = trail.psi  sprite = halo }

Sound click   { filename = click.ogg }
Sound dash    { filename = dash.ogg }
Sound gate    { filename = gate.ogg }
Sound gem     { filename = gem.ogg }
Sound hit     { filename = hit.ogg }
Sound hurt    { filename = hurt.ogg }
Sound kindle  { filename = kindle.ogg }
Sound orb     { filename = orb.ogg }
Sound shatter { filename = shatter.ogg }
Sound throw   { filename = throw.ogg }
Sound vanish  { filename = vanish.ogg }

Stream keep  { filename = keep.ogg }
Stream gloom { filename = gloom.ogg }

Sprite frame { texture = panel.png  rect = 0, 0, 24, 24 }
MenuStyle keep {
    font = small  title_font = heading  panel_sprite = frame
    padding = 0.4  gap = 0.1  margin = 1
    text_color = #C8C4E0  disabled_color = #605C78  outline_color = #383050
    button_color = 00000000  track_color = #302848  accent_color = #FFB848
    focus_color = #702C38  focus_text_color = #FFE080  focus_outline_color = 00000000
    move_sound = click  choose_sound = click
}
