// What hge bundle and the library agree on about shaders.
#pragma once

// A file beside the program, with the compiled form of every shader that hge bundle found. Each
// follows its size, in four little-endian bytes, and is known by the hash of its source.
#define BUNDLED_SHADERS "hge-shaders.compiled"

// A program that has this text may put a shader together while it runs. The text is among its
// imports if it is linked to a shared library, and in a message of that function otherwise.
#define LOADS_SHADER_TEXT "hgeShader_LoadMemory"
