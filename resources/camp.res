; What the "script" example draws.

Texture ship { filename = ship.png }
Font title { filename = title.fnt  tracking = 2 }

; A texture may also be given by its file. A rectangle larger than it repeats it.
Sprite ground { texture = tiles.png  rect = 0, 0, 800, 600  repeat = true  color = FF606070 }

Sprite ship {
    texture = ship
    rect    = 0, 0, 64, 64
    hotspot = 32, 32
}

; Like "ship", but for what is said here.
Sprite visitor : ship { flip = true, false  color = FF80FFC0 }

Animation gem {
    texture = gem.png
    rect    = 0, 0, 48, 48
    hotspot = 24, 24
    frames  = 8
    fps     = 14
}

Sprite glow { texture = glow.png  rect = 0, 0, 64, 64  hotspot = 32, 32  blendmode = ALPHAADD }
Particle fire { filename = fire.psi  sprite = glow }
