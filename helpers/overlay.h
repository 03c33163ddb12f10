// What is shown over any game: why a saved file could not be reloaded, and what frames cost.
#pragma once

void hge_overlay_draw(void *unused);
