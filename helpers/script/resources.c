#include "helpers/script/resources.h"

#include <hge/resource.h>

static void style_sprite(hgeSprite *sprite, const Settings *settings)
{
    hgeSprite_SetColor(sprite, settings->color);
    hgeSprite_SetZ(sprite, settings->z);
    hgeSprite_SetBlendMode(sprite, settings->blend);
    hgeSprite_SetHotSpot(sprite, settings->hotspot[0], settings->hotspot[1]);
    hgeSprite_SetFlip(sprite, settings->flip[0], settings->flip[1], false);
}

static hgeAnimation make_animation(const Settings *settings, hgeTexture texture)
{
    const float *rect = settings->rect;
    hgeAnimation animation = hgeAnimation_Make(texture, settings->frames, settings->fps, rect[0],
                                               rect[1], rect[2], rect[3]);
    style_sprite(&animation.sprite, settings);
    hgeAnimation_SetMode(&animation, settings->mode);
    return animation;
}

static hgeFont *style_font(hgeFont *font, const Settings *settings)
{
    hgeFont_SetStyle(font, &(hgeFontStyle){.color = settings->color,
                                           .z = settings->z,
                                           .blend = settings->blend,
                                           .scale = settings->scale,
                                           .proportion = settings->proportion,
                                           .rotation = settings->rotation,
                                           .tracking = settings->tracking,
                                           .spacing = settings->spacing});
    return font;
}

static hgeDistortionMesh *style_mesh(hgeDistortionMesh *mesh, const Settings *settings,
                                     hgeTexture texture)
{
    const float *rect = settings->rect;
    hgeDistortionMesh_SetTexture(mesh, texture);
    hgeDistortionMesh_SetTextureRect(mesh, rect[0], rect[1], rect[2], rect[3]);
    hgeDistortionMesh_SetBlendMode(mesh, settings->blend);
    hgeDistortionMesh_Clear(mesh, settings->color, settings->z);
    return mesh;
}

static hgeMaterial with_maps(hgeMaterial material, const hgeTexture maps[MAP_COUNT])
{
    material.base_color.map = maps[MAP_BASE_COLOR];
    material.metallic.map = maps[MAP_METALLIC];
    material.roughness.map = maps[MAP_ROUGHNESS];
    material.normal.map = maps[MAP_NORMAL];
    material.specular.map = maps[MAP_SPECULAR];
    material.occlusion.map = maps[MAP_OCCLUSION];
    material.emission.map = maps[MAP_EMISSION];
    material.opacity.map = maps[MAP_OPACITY];
    return material;
}

void hge_resource_restyle(Resource *resource, const Ingredients *ingredients)
{
    const Settings *settings = &resource->declaration->settings;
    hgeAnimation old = resource->animation;
    switch (resource->declaration->type) {
    case HGE_RESOURCE_MUSIC:
        hgeMusic_SetAmplification((hgeMusic){resource->handle}, settings->amplify);
        break;
    case HGE_RESOURCE_SPRITE:
    case HGE_RESOURCE_ANIMATION:
        resource->animation = make_animation(settings, ingredients->texture);
        resource->animation.playing = old.playing;
        break;
    case HGE_RESOURCE_FONT:
        style_font(resource->object, settings);
        break;
    case HGE_RESOURCE_PARTICLES:
        hgeParticleSystem_GetInfo(resource->object)->sprite = ingredients->sprite;
        break;
    case HGE_RESOURCE_DISTORTION_MESH:
        style_mesh(resource->object, settings, ingredients->texture);
        break;
    case HGE_RESOURCE_MATERIAL:
        resource->material = with_maps(settings->material, ingredients->maps);
        break;
    case HGE_RESOURCE_LIGHT:
        resource->light = settings->light;
        break;
    case HGE_RESOURCE_CAMERA:
        resource->camera = settings->camera;
        break;
    default:
        break;
    }
}

void hge_resource_make(Resource *resource, const Ingredients *ingredients)
{
    const Settings *settings = &resource->declaration->settings;
    const char *file = settings->file.name;
    switch (resource->declaration->type) {
    case HGE_RESOURCE_DATA:
        resource->object = hgeResource_Load(file, &resource->size);
        break;
    case HGE_RESOURCE_TEXTURE:
        resource->handle =
            hgeTexture_LoadEx(file, &(hgeTextureOptions){.mipmap = settings->mipmap}).id;
        break;
    case HGE_RESOURCE_EFFECT:
        resource->handle = hgeEffect_Load(file).id;
        break;
    case HGE_RESOURCE_MUSIC:
        resource->handle = hgeMusic_Load(file).id;
        if (resource->handle)
            hgeMusic_SetAmplification((hgeMusic){resource->handle}, settings->amplify);
        break;
    case HGE_RESOURCE_STREAM:
        resource->handle = hgeStream_Load(file).id;
        break;
    case HGE_RESOURCE_STRING_TABLE:
        resource->object = hgeStringTable_CreateEx(
            file, &(hgeStringTableOptions){.raw_bytes = ingredients->raw_bytes});
        break;
    case HGE_RESOURCE_TARGET:
        resource->handle = hgeTarget_Create(settings->size[0], settings->size[1],
                                            &(hgeTargetOptions){.zbuffer = settings->zbuffer,
                                                                .alpha = settings->alpha})
                               .id;
        break;
    case HGE_RESOURCE_SPRITE:
    case HGE_RESOURCE_ANIMATION:
        resource->animation = make_animation(settings, ingredients->texture);
        resource->object = &resource->animation; // which starts with its sprite
        break;
    case HGE_RESOURCE_FONT:
        resource->object =
            style_font(hgeFont_CreateEx(file, &(hgeFontOptions){.mipmap = settings->mipmap,
                                                                .raw_bytes = ingredients->raw_bytes,
                                                                .height = settings->height}),
                       settings);
        break;
    case HGE_RESOURCE_PARTICLES:
        resource->object = hgeParticleSystem_Load(file, ingredients->sprite);
        break;
    case HGE_RESOURCE_DISTORTION_MESH:
        resource->object =
            style_mesh(hgeDistortionMesh_Create(settings->mesh[0], settings->mesh[1]), settings,
                       ingredients->texture);
        break;
    default:
        hge_resource_restyle(resource, ingredients);
        resource->object = &resource->material; // where a light or a camera is too
    }
}

void hge_resource_free(Resource *resource)
{
    switch (resource->declaration->type) {
    case HGE_RESOURCE_DATA:
        hgeResource_Free(resource->object);
        break;
    case HGE_RESOURCE_TEXTURE:
        hgeTexture_Free((hgeTexture){resource->handle});
        break;
    case HGE_RESOURCE_EFFECT:
        hgeEffect_Free((hgeEffect){resource->handle});
        break;
    case HGE_RESOURCE_MUSIC:
        hgeMusic_Free((hgeMusic){resource->handle});
        break;
    case HGE_RESOURCE_STREAM:
        hgeStream_Free((hgeStream){resource->handle});
        break;
    case HGE_RESOURCE_STRING_TABLE:
        hgeStringTable_Destroy(resource->object);
        break;
    case HGE_RESOURCE_TARGET:
        hgeTarget_Free((hgeTarget){resource->handle});
        break;
    case HGE_RESOURCE_FONT:
        hgeFont_Destroy(resource->object);
        break;
    case HGE_RESOURCE_PARTICLES:
        hgeParticleSystem_Destroy(resource->object);
        break;
    case HGE_RESOURCE_DISTORTION_MESH:
        hgeDistortionMesh_Destroy(resource->object);
        break;
    default:
        break;
    }
    resource->handle = 0;
    resource->object = NULL;
    resource->size = 0;
}
