// An OpenGEX file's metrics, objects and tree of nodes.
#include "helpers/scene/opengex/import.h"

#include "hge/base/file.h"
#include "hge/resource/text_file.h"

#include <hge/opengex.h>

#include <string.h>

void hge_gex_skip(Import *import, const Ddl *structure, const char *what)
{
    if (!import->skipped.length)
        import->first_skipped = structure->place;
    if (!strstr(hge_buffer_text(&import->skipped), what))
        hge_buffer_printf(&import->skipped, "%s%s", import->skipped.length ? ", " : "", what);
}

static void note_unused(Import *import, const Ddl *structure)
{
    static const char *const unused[][2] = {{"Animation", "animation"}, {"Clip", "animation"},
                                            {"Skin", "skins"},          {"Morph", "morphs"},
                                            {"MorphWeight", "morphs"},  {"Spectrum", "spectra"}};
    for (const Ddl *child = structure->first_child; child; child = child->next) {
        for (int i = 0; i < COUNT_OF(unused); i++) {
            if (hge_ddl_is(child, unused[i][0]))
                hge_gex_skip(import, child, unused[i][1]);
        }
        if (hge_ddl_number(child, "morph", 0) != 0)
            hge_gex_skip(import, child, "morphs");
        note_unused(import, child);
    }
}

static bool read_metric(Import *import, const Ddl *metric, bool *y_is_up)
{
    const char *key = hge_ddl_text(metric, "key", "");
    float *unit = strcmp(key, "distance") == 0
                      ? &import->metres
                      : (strcmp(key, "angle") == 0 ? &import->radians : NULL);
    if (!unit && strcmp(key, "up") != 0)
        return true;
    const Ddl *data = hge_ddl_data(metric, unit ? DDL_FLOAT : DDL_STRING, 1);
    if (!data)
        return false;
    if (unit ? (*unit = data->numbers->real) > 0
             : (*y_is_up = strcmp(*data->texts, "y") == 0) || strcmp(*data->texts, "z") == 0)
        return true;
    hge_error_at(data->place, "the metric \"%s\" must be %s", key,
                 unit ? "above 0" : "\"y\" or \"z\"");
    return false;
}

static bool make_object(Import *import, Ddl *object)
{
    if (hge_ddl_is(object, "GeometryObject"))
        return hge_gex_make_geometry(import, object);
    if (hge_ddl_is(object, "Material"))
        return hge_gex_make_material(import, object);
    if (hge_ddl_is(object, "LightObject"))
        return hge_gex_make_light(import, object);
    return !hge_ddl_is(object, "CameraObject") || hge_gex_make_camera(import, object);
}

static const Ddl *follow_reference(const Import *import, const Ddl *holder, const char *type)
{
    const Ddl *data = hge_ddl_data(holder, DDL_REFERENCE, 1);
    const Ddl *object = data ? hge_ddl_resolve(&import->file, data) : NULL;
    if (!object || (hge_ddl_is(object, type) && object->parent == &import->file.root))
        return object;
    hge_error_at(data->place, "%.60s is a %.60s, but a %s at the top of the file is needed here",
                 *data->texts, object->type, type);
    return NULL;
}

// A node's own word overrides its object's.
static bool flag_of(const Ddl *node, const Ddl *object, const char *name)
{
    return hge_ddl_number(node, name, hge_ddl_number(object, name, 1)) != 0;
}

static bool attach_materials(const Import *import, const Ddl *source, hgeNode *node)
{
    for (const Ddl *child = source->first_child; child; child = child->next) {
        if (!hge_ddl_is(child, "MaterialRef"))
            continue;
        double slot = hge_ddl_number(child, "index", 0);
        if (slot < 0 || slot >= MATERIAL_SLOTS) {
            hge_error_at(child->place, "index %.0f is outside the limit of 0 to %d", slot,
                         MATERIAL_SLOTS - 1);
            return false;
        }
        const Ddl *material = follow_reference(import, child, "Material");
        if (!material || !hgeNode_SetMaterial(node, (int)slot, material->made))
            return false;
    }
    return true;
}

static bool attach_light(Import *import, const Ddl *source, const Ddl *object, hgeNode *node)
{
    hgeLight *light = object->made;
    bool casts = flag_of(source, object, "shadow");
    if (casts != light->casts_shadows) {
        if (!(light = hge_arena_alloc(&import->scene->objects, sizeof *light)))
            return false;
        *light = *(const hgeLight *)object->made;
        light->casts_shadows = casts;
    }
    hgeNode_SetLight(node, light);
    return true;
}

static bool has_object_transform(const Ddl *source)
{
    const Ddl *child = source->first_child;
    while (child && hge_ddl_number(child, "object", 0) == 0)
        child = child->next;
    return child != NULL;
}

static bool attach_object(Import *import, const Ddl *source, const char *type, hgeNode *node)
{
    const Ddl *holder = hge_ddl_child(source, "ObjectRef");
    if (!holder)
        hge_error_at(source->place, "this %s has no ObjectRef", source->type);
    const Ddl *object = holder ? follow_reference(import, holder, type) : NULL;
    hgeMatrix own;
    if (!object || !hge_gex_transform(import, source, true, &own))
        return false;
    // What is for the object alone must not reach the nodes below.
    bool visible = flag_of(source, object, "visible");
    if (has_object_transform(source) || !visible) {
        if (!(node = hgeNode_Create(node, NULL)))
            return false;
        hgeNode_SetTransform(node, own);
        hgeNode_SetVisible(node, visible);
    }
    if (hge_ddl_is(object, "LightObject"))
        return attach_light(import, source, object, node);
    if (hge_ddl_is(object, "CameraObject")) {
        hgeNode_SetCamera(node, object->made);
        return true;
    }
    hgeNode_SetMesh(node, object->made);
    hgeNode_SetCastsShadows(node, flag_of(source, object, "shadow"));
    return attach_materials(import, source, node);
}

// `outer` goes before the node's own transform.
static bool make_node(Import *import, const Ddl *source, hgeNode *parent, hgeMatrix outer)
{
    static const char *const types[][2] = {{"Node", NULL},
                                           {"BoneNode", NULL},
                                           {"GeometryNode", "GeometryObject"},
                                           {"LightNode", "LightObject"},
                                           {"CameraNode", "CameraObject"}};
    int type = 0;
    while (type < COUNT_OF(types) && !hge_ddl_is(source, types[type][0]))
        type++;
    if (type == COUNT_OF(types))
        return true;
    const Ddl *holder = hge_ddl_child(source, "Name"),
              *name = holder ? hge_ddl_data(holder, DDL_STRING, 1) : NULL;
    hgeMatrix transform;
    if ((holder && !name) || !hge_gex_transform(import, source, false, &transform))
        return false;
    hgeNode *node =
        hgeNode_Create(parent, name ? *name->texts : (source->name ? source->name + 1 : NULL));
    hgeNode_SetTransform(node, hgeMatrix_Multiply(outer, transform));
    bool going = node && (!types[type][1] || attach_object(import, source, types[type][1], node));
    for (const Ddl *child = source->first_child; going && child; child = child->next)
        going = make_node(import, child, node, hgeMatrix_Identity());
    return going;
}

static bool build(Import *import)
{
    Ddl *first = import->file.root.first_child;
    bool going = true, y_is_up = false;
    note_unused(import, &import->file.root);
    for (const Ddl *metric = first; going && metric; metric = metric->next)
        going = !hge_ddl_is(metric, "Metric") || read_metric(import, metric, &y_is_up);
    for (Ddl *object = first; going && object; object = object->next)
        going = make_object(import, object);
    const float metres = import->metres;
    const hgeMatrix from_y_up = {
        {{metres, 0, 0, 0}, {0, 0, metres, 0}, {0, -metres, 0, 0}, {0, 0, 0, 1}}};
    for (const Ddl *node = first; going && node; node = node->next)
        going = make_node(import, node, &import->scene->root,
                          y_is_up ? from_y_up
                                  : hgeMatrix_Scaling((hgeVector3){metres, metres, metres}));
    if (going && import->skipped.length)
        hge_warning_at(import->first_skipped, "left out, as hge has no use for them: %s",
                       import->skipped.data);
    return going;
}

// Takes over the text.
static hgeScene *import_text(const char *name, char *text)
{
    Import import = {
        .scene = text ? hgeScene_Create() : NULL, .filename = name, .metres = 1, .radians = 1};
    if (import.scene && !(hge_ddl_parse(&import.file, name, text) && build(&import))) {
        hgeScene_Destroy(import.scene);
        import.scene = NULL;
    }
    hge_ddl_free(&import.file);
    hge_map_free(&import.textures);
    hge_buffer_free(&import.skipped);
    hge_free(text);
    return import.scene;
}

// Exporters write names in whatever code page their tool uses, which must not cost the scene.
hgeScene *hgeScene_LoadOpenGEX(const char *filename)
{
    return import_text(filename, hge_text_load(filename, true, NULL));
}

hgeScene *hgeScene_LoadOpenGEXMemory(const void *data, size_t size, const char *name)
{
    name = name ? name : "scene";
    return import_text(name, hge_require(data, "the scene's text")
                                 ? hge_text_decode(name, data, size, true, NULL)
                                 : NULL);
}
