StringTable strings { filename = strings.txt }

Sprite ship { texture = ship.png  rect = 0, 0, 64, 64  hotspot = 32, 32 }
Animation gem { texture = gem.png  rect = 0, 0, 48, 48  hotspot = 24, 24  frames = 8  fps = 14 }

Sprite glow { texture = glow.png  rect = 0, 0, 64, 64  hotspot = 32, 32  blendmode = ALPHAADD }
Particle burst { filename = burst.psi  sprite = glow }

Sound chime { filename = chime.wav }

MenuStyle menus { accent_color = #58E0B0 }
