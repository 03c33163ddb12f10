#include "helpers/script/sound_types.h"

#include "hge/base/suggest.h"

#include <math.h>

#define BUS_KEY KEY("bus", BUS, sound.bus, 1)

const Key hge_bus_keys[] = {
    KEY("parent", BUS, sound.bus, 1),          KEY("volume", PERCENT, sound.volume, 1),
    KEY("lowpass", AMOUNT, sound.low_pass, 1), KEY("reverb", PERCENT, sound.reverb, 1),
    KEY("decay", AMOUNT, sound.decay, 1),      KEY("ducked_by", BUS, sound.ducked_by, 1),
    KEY("duck", PERCENT, sound.duck, 1),       KEY("attack", AMOUNT, sound.attack, 1),
    KEY("release", AMOUNT, sound.release, 1),  {0},
};
const Key hge_effect_keys[] = {
    BUS_KEY,
    KEY("variations", SOUNDS, needs, 1),
    KEY("pitch", AMOUNT, sound.pitch, 2),
    KEY("range", AMOUNT, sound.range, 2),
    {0},
};
const Key hge_music_keys[] = {KEY("amplify", WHOLE, amplify, 1), BUS_KEY, {0}};
const Key hge_stream_keys[] = {BUS_KEY, {0}};

void hge_default_sound(Settings *settings)
{
    settings->sound = (SoundSettings){.volume = 100, .duck = 70, .pitch = {1, 1}};
}

static hgeBus bus_or(Reference named, hgeBus usual)
{
    const hgeBus bus = named.name ? hgeBus_Get(named.name) : usual;
    return bus.id ? bus : usual;
}

void hge_make_bus(Product *product, const Recipe *recipe)
{
    product->handle = hgeBus_Get(recipe->name).id;
}

void hge_style_bus(Product *product, const Recipe *recipe)
{
    const SoundSettings *sound = &recipe->settings->sound;
    const hgeBus bus = {product->handle};
    const hgeDucking ducking = {bus_or(sound->ducked_by, (hgeBus){0}), (int)lrintf(sound->duck),
                                sound->attack, sound->release};
    if (bus.id != HGE_BUS_MASTER.id || sound->bus.name)
        hgeBus_SetParent(bus, bus_or(sound->bus, HGE_BUS_MASTER));
    hgeBus_SetLevel(bus, (int)lrintf(sound->volume), 0);
    hgeBus_SetLowPass(bus, sound->low_pass, 0);
    hgeBus_SetReverb(bus, (int)lrintf(sound->reverb), sound->decay);
    hgeBus_SetDucking(bus, ducking.by.id && ducking.amount ? &ducking : NULL);
}

void hge_make_effect(Product *product, const Recipe *recipe)
{
    product->effect = hgeEffect_Load(recipe->settings->file.name);
}

bool hge_make_effect_later(hgeLoader *loader, Product *product, const Recipe *recipe)
{
    return hgeEffect_LoadLater(loader, recipe->settings->file.name, &product->effect);
}

void hge_free_effect(Product *product)
{
    hgeEffect_Free(product->effect);
}

void hge_style_effect(Product *product, const Recipe *recipe)
{
    const SoundSettings *sound = &recipe->settings->sound;
    const hgeEffect effect = {product->handle};
    hgeEffect others[MOST_NEEDS];
    int count = 0;
    for (int i = 0; i < MOST_NEEDS; i++) {
        if (recipe->handles[i])
            others[count++].id = recipe->handles[i];
    }
    hgeEffect_SetVariations(effect, others, count);
    hgeEffect_SetBus(effect, bus_or(sound->bus, HGE_BUS_EFFECTS));
    hgeEffect_SetPitchRange(effect, sound->pitch[0], sound->pitch[1]);
    hgeEffect_SetRange(effect, sound->range[0], sound->range[1]);
}

void hge_make_music(Product *product, const Recipe *recipe)
{
    product->music = hgeMusic_Load(recipe->settings->file.name);
}

bool hge_make_music_later(hgeLoader *loader, Product *product, const Recipe *recipe)
{
    return hgeMusic_LoadLater(loader, recipe->settings->file.name, &product->music);
}

void hge_free_music(Product *product)
{
    hgeMusic_Free(product->music);
}

void hge_style_music(Product *product, const Recipe *recipe)
{
    const hgeMusic music = {product->handle};
    hgeMusic_SetAmplification(music, recipe->settings->amplify);
    hgeMusic_SetBus(music, bus_or(recipe->settings->sound.bus, HGE_BUS_MUSIC));
}

void hge_make_stream(Product *product, const Recipe *recipe)
{
    product->stream = hgeStream_Load(recipe->settings->file.name);
}

bool hge_make_stream_later(hgeLoader *loader, Product *product, const Recipe *recipe)
{
    return hgeStream_LoadLater(loader, recipe->settings->file.name, &product->stream);
}

void hge_free_stream(Product *product)
{
    hgeStream_Free(product->stream);
}

void hge_style_stream(Product *product, const Recipe *recipe)
{
    hgeStream_SetBus((hgeStream){product->handle},
                     bus_or(recipe->settings->sound.bus, HGE_BUS_MUSIC));
}

static void check_bus(const Script *script, Reference *named, int *reported)
{
    if (!named->name || hge_map_get(&script->names[HGE_RESOURCE_BUS], named->name) ||
        hgeBus_Find(named->name).id)
        return;
    Suggestion suggestion = hge_suggestion_for(named->name);
    for (hgeBus bus = HGE_BUS_MASTER; bus.id <= HGE_BUS_VOICE.id; bus.id++)
        hge_suggestion_consider(&suggestion, hgeBus_GetName(bus));
    for (int i = 0; *reported < MOST_SUGGESTIONS && i < script->declarations.count; i++) {
        if (script->declarations.items[i]->type == HGE_RESOURCE_BUS)
            hge_suggestion_consider(&suggestion, script->declarations.items[i]->name);
    }
    ++*reported;
    hge_error_at(named->place, "the script declares no Bus '%s'%s", named->name, suggestion.text);
    *named = (Reference){0};
}

// This also rules out cycles.
static void check_variation(const Script *script, Reference *named)
{
    const Declaration *variation =
        named->name ? hge_map_get(&script->names[HGE_RESOURCE_EFFECT], named->name) : NULL;
    for (int i = 0; variation && i < MOST_NEEDS; i++) {
        if (!variation->settings.needs[i].name)
            continue;
        hge_error_at(named->place, "'%s' has variations of its own, so it cannot be one",
                     named->name);
        *named = (Reference){0};
        return;
    }
}

void hge_check_sound_references(Script *script)
{
    int reported = 0;
    for (int i = 0; i < script->declarations.count; i++) {
        Declaration *declaration = script->declarations.items[i];
        if (hge_resource_types[declaration->type].set_defaults != hge_default_sound)
            continue;
        check_bus(script, &declaration->settings.sound.bus, &reported);
        check_bus(script, &declaration->settings.sound.ducked_by, &reported);
        for (int need = 0; need < MOST_NEEDS; need++)
            check_variation(script, &declaration->settings.needs[need]);
    }
}
