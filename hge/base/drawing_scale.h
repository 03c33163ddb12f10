// What helpers need to know of the transform, which has no public getter.
#pragma once

// The most real pixels that a game unit covers in the open scene. The core keeps it up to date.
extern float hge_drawing_scale;
