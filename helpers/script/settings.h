// What the `key = value` lines of a declaration say.
#pragma once

#include "hge/base/error.h"

#include <hge/resource_manager.h>

// The name of a file or of another resource, and where the script gives it.
typedef struct Reference {
    const char *name; // NULL if none is given
    Place place;
    hgeResourceType type; // of the other resource
} Reference;

// How many other resources one can be made from. A material needs this many textures.
enum {
    MOST_NEEDS = 8,
    MOST_UNIFORM_KEYS = 256 // of a Shader, with its bases
};

// Of a bus, or of a sound.
typedef struct SoundSettings {
    Reference bus, ducked_by; // `bus` is the one that it plays into
    float volume, low_pass, reverb, decay, duck, attack, release;
    float pitch[2], range[2];
} SoundSettings;

// The keys of all types together. Each type uses some.
typedef struct Settings {
    int group;
    Reference file;
    Reference needs[MOST_NEEDS]; // the resources that it is made from
    bool mipmap, zbuffer, alpha, follow_screen, repeat;
    hgeWrap wrap;
    int amplify;
    int size[2], mesh[2];
    float rect[4], hotspot[2];
    bool flip[2];
    int blend;
    uint32_t color;
    float z;
    int frames;
    float fps;
    int mode;
    float height, em, scale, proportion, tracking, spacing, rotation;
    int weight;
    bool italic;
    float angle, outline, shadow[2];
    uint32_t outline_color, shadow_color;
    int ready_shader;                    // an hgeReadyShader plus 1, instead of a file; or 0
    const struct UniformValue *uniforms; // the last one
    int uniform_count;
    union {
        hgeMaterial material;
        hgeLight light;
        hgeSceneCamera camera;
        hgeMenuStyle menu_style;
        SoundSettings sound;
    };
} Settings;

typedef enum ValueKind {
    VALUE_FILE,
    VALUE_TEXTURE, // the name of a declared texture, or of an image file
    VALUE_SPRITE,
    VALUE_FONT,
    VALUE_EFFECT,
    VALUE_BUS,
    VALUE_SOUNDS, // up to MOST_NEEDS names of declared sounds, or of files
    VALUE_SWITCH,
    VALUE_WHOLE,
    VALUE_NUMBER,
    VALUE_COLOR,
    VALUE_BLEND,
    VALUE_MODE,
    VALUE_SHARE,   // from 0 to 1
    VALUE_PERCENT, // from 0 to 100
    VALUE_AMOUNT,  // not negative
    VALUE_DEGREES, // kept as radians
    // The rest are one word out of a list, which read_choice() in keys.c has in this order.
    VALUE_COMPONENT,
    VALUE_LIGHT_KIND,
    VALUE_ATTENUATION,
    VALUE_PROJECTION,
    VALUE_WRAP
} ValueKind;

typedef struct Key {
    const char *name; // NULL ends a list of keys
    ValueKind kind;
    size_t offset, size; // of its field in Settings
    int count;           // of values, between commas
    bool remakes;        // live reload cannot apply a change to it in place
} Key;

// What a Shader's declaration gives one uniform. A base's are shared with what is based on it.
typedef struct UniformValue {
    const char *name;
    Place place;
    ValueKind kind; // VALUE_NUMBER, VALUE_COLOR or VALUE_TEXTURE
    const float *numbers;
    int count;
    uint32_t color;
    int need; // the texture's place among the needs
    const struct UniformValue *earlier;
} UniformValue;
