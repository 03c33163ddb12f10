; The pictures, sounds and words of Moth Hollow. Group 1 loads behind the loading screen.
; The pictures are twice as large as they are drawn, so that the camera can zoom in.

StringTable words { filename = words.txt }

Font title   { height = 104  color = #FFE9A0  outline = 5  outlinecolor = #2A1250 }
Font speech  { height = 44  outline = 2  outlinecolor = #120E2C }
Font numbers { height = 46  outline = 4  outlinecolor = #2A1250 }

Sound click { filename = click.ogg }

MenuStyle menu {
    title_font = title  text_height = 46  radius = 0.5  gap = 0.3
    panel_color = D8120E2C  outline_color = #8A76B8  title_color = #FFE9A0
    button_color = #352E6C  track_color = #231E48  accent_color = #3FD3A0
    focus_color = #F58A3C  focus_text_color = #2A1A33  focus_outline_color = #FFE9A0
    move_sound = click  choose_sound = click
}

Texture sky   { filename = sky.png    resgroup = 1 }
Texture fox   { filename = fox.png    resgroup = 1 }
Texture moth  { filename = moth.png   resgroup = 1 }
Texture spark { filename = spark.png  resgroup = 1 }
Texture owl   { filename = owl.png    resgroup = 1 }
Texture gem   { filename = gem.png    resgroup = 1 }

Sprite sky   { texture = sky    rect = 0, 0, 1920, 1080 }
Sprite spark { texture = spark  rect = 0, 0, 128, 128  hotspot = 64, 64  blendmode = ALPHAADD }
Sprite owl   { texture = owl    rect = 0, 0, 192, 186  hotspot = 96, 100 }
Sprite gem   { texture = gem    rect = 0, 0, 128, 128  hotspot = 64, 64 }

Animation standing           { texture = fox  rect = 0, 0, 256, 256  hotspot = 128, 246  frames = 8 }
Animation running : standing { rect = 0, 256, 256, 256 }
Animation leaping : standing { rect = 0, 512, 256, 256  frames = 2 }
Animation moth               { texture = moth  rect = 0, 0, 128, 128  hotspot = 64, 66  frames = 8 }

Particle flash           { filename = flash.psi  sprite = spark  resgroup = 1 }
Particle dust : flash    { filename = dust.psi }
Particle glitter : flash { filename = glitter.psi }
Particle blast : flash   { filename = blast.psi }

Sound jump        { filename = jump.ogg  pitch = 0.9, 1.1  resgroup = 1 }
Sound shot : jump { filename = shot.ogg }
Sound pop : jump  { filename = pop.ogg  pitch = 0.7, 1.3 }
Sound hurt : jump { filename = hurt.ogg }
Sound thud : jump { filename = thud.ogg }
Sound boom : jump { filename = boom.ogg }
Sound gem         { filename = gem.ogg  resgroup = 1 }
Sound lit : gem   { filename = lit.ogg }

Stream calm  { filename = calm.ogg   resgroup = 1 }
Stream swarm { filename = swarm.ogg  resgroup = 1 }
