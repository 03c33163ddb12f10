// Finding resources by name, and making each once.
#include "helpers/script/manager.h"

#include "hge/base/file.h"
#include "hge/base/suggest.h"

#include <hge/resource.h>
#include <hge/system.h>

#include <string.h>

static bool may_be_a_file_name(hgeResourceType type)
{
    return type <= HGE_RESOURCE_STRING_TABLE;
}

static bool needs_file(hgeResourceType type)
{
    return may_be_a_file_name(type) || type == HGE_RESOURCE_FONT || type == HGE_RESOURCE_PARTICLES;
}

static bool stays_in_place(hgeResourceType type)
{
    return type == HGE_RESOURCE_SPRITE || type == HGE_RESOURCE_ANIMATION;
}

static bool is_wrapped(const hgeResourceManager *manager, hgeResourceType type)
{
    return manager->options.wrappers &&
           (type == HGE_RESOURCE_STRING_TABLE ||
            (type >= HGE_RESOURCE_SPRITE && type <= HGE_RESOURCE_DISTORTION_MESH));
}

static void suggest_declared(const Script *script, hgeResourceType type, Suggestion *suggestion)
{
    for (int i = 0; i < script->declarations.count; i++) {
        const Declaration *declaration = script->declarations.items[i];
        if (declaration->type == type && declaration->place.file)
            hge_suggestion_consider(suggestion, declaration->name);
    }
}

static Suggestion suggest_file(const char *filename)
{
    int folder = (int)hge_folder_length(filename);
    Suggestion suggestion = hge_suggestion_for(filename + folder);
    char wildcard[1024];
    snprintf(wildcard, sizeof wildcard, "%.*s*", folder, filename);
    char **names = hgeResource_EnumFiles(wildcard);
    for (char **name = names; name && *name; name++)
        hge_suggestion_consider(&suggestion, *name);
    hgeResource_Free(names);
    return suggestion;
}

void hge_manager_report_undeclared(const Script *script, hgeResourceType type, Reference wanted,
                                   bool suggest)
{
    Suggestion suggestion = hge_suggestion_for(wanted.name);
    if (suggest)
        suggest_declared(script, type, &suggestion);
    hge_error_at(wanted.place, "the script declares no %s '%s'%s", hge_resource_type_name(type),
                 wanted.name, suggestion.text);
}

static const Declaration *find(hgeResourceManager *manager, hgeResourceType type, Reference wanted,
                               int group)
{
    Declaration *declaration = hge_map_get(&manager->script.names[type], wanted.name);
    if (declaration)
        return declaration;
    if (may_be_a_file_name(type)) {
        declaration = hge_resource_script_declare(&manager->script, type, wanted.name);
        if (declaration) {
            declaration->settings.file = (Reference){declaration->name, wanted.place};
            declaration->settings.group = group;
        }
    } else if (!hge_map_get(&manager->unknown[type], wanted.name)) {
        hge_manager_report_undeclared(&manager->script, type, wanted,
                                      manager->unknown[type].count < MOST_SUGGESTIONS);
        const char *name = hge_manager_keep_name(manager, wanted.name);
        if (name)
            hge_map_put(&manager->unknown[type], name, (void *)name);
    }
    return declaration;
}

const char *hge_manager_keep_name(hgeResourceManager *manager, const char *name)
{
    char *kept = name ? hge_map_get(&manager->kept_names, name) : NULL;
    if (name && !kept && (kept = hge_arena_copy_text(&manager->kept_memory, name, strlen(name))))
        hge_map_put(&manager->kept_names, kept, kept);
    return kept;
}

Resource **hge_manager_slot(hgeResourceManager *manager, const Declaration *declaration)
{
    while (manager->resources.count <= declaration->index) {
        if (!ARRAY_PUSH(manager->resources, NULL))
            return NULL;
    }
    return &manager->resources.items[declaration->index];
}

static Resource *resource_of(hgeResourceManager *manager, const Declaration *declaration)
{
    Resource **slot = hge_manager_slot(manager, declaration);
    if (!slot)
        return NULL;
    if (!*slot && (*slot = hge_arena_alloc(&manager->kept_memory, sizeof **slot)))
        **slot = (Resource){.manager = manager, .declaration = declaration};
    return *slot;
}

static bool check_file(const Script *script, Resource *resource)
{
    const Declaration *declaration = resource->declaration;
    Reference file = declaration->settings.file;
    const char *type = hge_resource_type_name(declaration->type);
    if (!file.name) {
        hge_error_at(declaration->place, "%s '%s' has no filename", type, declaration->name);
        return false;
    }
    resource->file_lost =
        !(declaration->type == HGE_RESOURCE_FONT ? hgeFont_Exists : hgeResource_Exists)(file.name);
    if (!resource->file_lost)
        return true;
    Suggestion suggestion = suggest_file(file.name);
    if (declaration->place.file) {
        hge_error_at(file.place, "the file of %s '%s', %s, is missing%s", type, declaration->name,
                     file.name, suggestion.text);
    } else {
        suggest_declared(script, declaration->type, &suggestion);
        hge_error_at(file.place, "'%s' is neither a declared %s nor a file%s", file.name, type,
                     suggestion.text);
    }
    return false;
}

void hge_manager_load(const Script *script, Resource *resource, const Ingredients *ingredients)
{
    const Declaration *declaration = resource->declaration;
    if (needs_file(declaration->type) && !check_file(script, resource))
        return;
    Attempt attempt = {.origin = declaration->place.file ? declaration->place
                                                         : declaration->settings.file.place};
    hge_attempt_begin(&attempt);
    hge_resource_make(resource, ingredients);
    hge_attempt_end(&attempt);
}

static const Resource *obtain(hgeResourceManager *manager, hgeResourceType type, Reference wanted,
                              int group);

// A wrapper has its own copy of a preset. The system's watch is the older, so that is reloaded
// first.
static void rewrap_preset(const char *filename, void *user)
{
    (void)filename;
    Resource *resource = user;
    resource->outdated = true;
    hge_manager_make_once(resource->manager, resource->declaration);
}

static void make(hgeResourceManager *manager, Resource *resource)
{
    hgeResourceType type = resource->declaration->type;
    const Settings *settings = &resource->declaration->settings;
    const Resource *texture =
        obtain(manager, HGE_RESOURCE_TEXTURE, settings->texture, settings->group);
    const Resource *sprite = obtain(manager, HGE_RESOURCE_SPRITE, settings->sprite, 0);
    Ingredients ingredients = {.texture = {texture->handle},
                               .sprite = sprite->object,
                               .raw_bytes = manager->options.raw_bytes};
    bool has_maps = true;
    for (int i = 0; i < MAP_COUNT; i++) {
        ingredients.maps[i].id =
            obtain(manager, HGE_RESOURCE_TEXTURE, settings->maps[i], settings->group)->handle;
        has_maps &= ingredients.maps[i].id || !settings->maps[i].name;
    }
    if (resource->outdated && resource_exists(resource)) {
        hge_resource_restyle(resource, &ingredients);
    } else {
        hge_resource_free(resource);
        hge_manager_load(&manager->script, resource, &ingredients);
        if (!resource_exists(resource))
            hge_manager_await(resource);
    }
    resource->outdated = false;
    resource->complete = resource_exists(resource) && has_maps &&
                         (!settings->texture.name || texture->complete) &&
                         (!settings->sprite.name || sprite->complete);
    // What failed only for being asked for too early gets another chance.
    resource->made = resource->complete || resource->file_lost || hgeSystem_IsInitiated();
    if (is_wrapped(manager, type) && type == HGE_RESOURCE_PARTICLES && !resource->wrapper)
        hgeResource_Watch(settings->file.name, rewrap_preset, resource);
    if (is_wrapped(manager, type))
        resource->wrapper = manager->options.wrappers->wrap(type, resource->object, sprite->wrapper,
                                                            resource->wrapper);
}

const Resource *hge_manager_make_once(hgeResourceManager *manager, const Declaration *declaration)
{
    static const Resource nothing;
    Resource *resource = declaration ? resource_of(manager, declaration) : NULL;
    if (resource && (!resource->made || resource->outdated ||
                     (resource->file_lost && hgeResource_Exists(declaration->settings.file.name))))
        make(manager, resource);
    return resource ? resource : &nothing;
}

// Never NULL.
static const Resource *obtain(hgeResourceManager *manager, hgeResourceType type, Reference wanted,
                              int group)
{
    return hge_manager_make_once(
        manager, manager && wanted.name ? find(manager, type, wanted, group) : NULL);
}

static const Resource *get(hgeResourceManager *manager, hgeResourceType type, const char *name,
                           int group)
{
    return obtain(manager, type, (Reference){.name = name}, group);
}

bool hgeResourceManager_Precache(hgeResourceManager *manager, int group)
{
    bool complete = manager != NULL;
    for (int i = 0; manager && i < manager->script.declarations.count; i++) {
        const Declaration *declaration = manager->script.declarations.items[i];
        if (!group || declaration->settings.group == group)
            complete &= hge_manager_make_once(manager, declaration)->complete;
    }
    return complete;
}

static void release(const hgeResourceManager *manager, Resource *resource, bool for_good)
{
    hgeResourceType type = resource->declaration->type;
    if (resource->wrapper && (for_good || !stays_in_place(type))) {
        manager->options.wrappers->destroy(type, resource->wrapper);
        resource->wrapper = NULL;
    }
    hgeResource_Unwatch(resource);
    hge_resource_free(resource);
    resource->made = resource->awaited = false;
}

static void purge(hgeResourceManager *manager, int group, bool for_good)
{
    for (int i = 0; manager && i < manager->resources.count; i++) {
        Resource *resource = manager->resources.items[i];
        if (resource && (!group || resource->declaration->settings.group == group))
            release(manager, resource, for_good);
    }
}

void hgeResourceManager_Purge(hgeResourceManager *manager, int group)
{
    purge(manager, group, false);
}

bool hgeResourceManager_ChangeScript(hgeResourceManager *manager, const char *script)
{
    if (!manager)
        return false;
    hge_manager_unwatch(manager);
    purge(manager, 0, true);
    for (int i = 0; i < manager->old_resources.count; i++)
        release(manager, manager->old_resources.items[i], true);
    for (int i = 0; i < manager->old_scripts.count; i++)
        hge_resource_script_free(&manager->old_scripts.items[i]);
    ARRAY_FREE(manager->resources);
    ARRAY_FREE(manager->old_resources);
    ARRAY_FREE(manager->old_scripts);
    for (int type = 0; type < HGE_RESOURCE_TYPE_COUNT; type++)
        hge_map_free(&manager->unknown[type]);
    hge_map_free(&manager->kept_names);
    hge_arena_free(&manager->kept_memory);
    hge_resource_script_free(&manager->script);
    manager->script.raw_bytes = manager->options.raw_bytes;
    bool was_read = !script || hge_resource_script_read(&manager->script, script);
    hge_manager_watch(manager);
    return was_read;
}

const char *hgeResourceManager_GetName(const hgeResourceManager *manager, int index,
                                       hgeResourceType *type)
{
    const Declaration *declaration =
        manager && index >= 0 && index < manager->script.declarations.count
            ? manager->script.declarations.items[index]
            : NULL;
    if (!declaration || !declaration->place.file)
        return NULL;
    if (type)
        *type = declaration->type;
    return hge_manager_keep_name((hgeResourceManager *)manager, declaration->name);
}

hgeResourceManager *hgeResourceManager_CreateEx(const char *script,
                                                const hgeResourceManagerOptions *options)
{
    hgeResourceManager *manager = NEW(hgeResourceManager);
    if (manager && options)
        manager->options = *options;
    if (hgeResourceManager_ChangeScript(manager, script))
        return manager;
    hgeResourceManager_Destroy(manager);
    return NULL;
}

hgeResourceManager *hgeResourceManager_Create(const char *script)
{
    return hgeResourceManager_CreateEx(script, NULL);
}

void hgeResourceManager_Destroy(hgeResourceManager *manager)
{
    hgeResourceManager_ChangeScript(manager, NULL);
    hge_free(manager);
}

bool hgeResourceManager_Has(const hgeResourceManager *manager, hgeResourceType type,
                            const char *name)
{
    const Declaration *declaration = manager && name && type < HGE_RESOURCE_TYPE_COUNT
                                         ? hge_map_get(&manager->script.names[type], name)
                                         : NULL;
    return declaration && declaration->place.file;
}

void *hgeResourceManager_GetResource(hgeResourceManager *manager, const char *name, int group,
                                     size_t *size)
{
    const Resource *resource = get(manager, HGE_RESOURCE_DATA, name, group);
    if (size)
        *size = resource->size;
    return resource->object;
}

hgeTexture hgeResourceManager_GetTexture(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeTexture){get(manager, HGE_RESOURCE_TEXTURE, name, group)->handle};
}

hgeEffect hgeResourceManager_GetEffect(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeEffect){get(manager, HGE_RESOURCE_EFFECT, name, group)->handle};
}

hgeMusic hgeResourceManager_GetMusic(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeMusic){get(manager, HGE_RESOURCE_MUSIC, name, group)->handle};
}

hgeStream hgeResourceManager_GetStream(hgeResourceManager *manager, const char *name, int group)
{
    return (hgeStream){get(manager, HGE_RESOURCE_STREAM, name, group)->handle};
}

hgeStringTable *hgeResourceManager_GetStringTable(hgeResourceManager *manager, const char *name,
                                                  int group)
{
    return get(manager, HGE_RESOURCE_STRING_TABLE, name, group)->object;
}

hgeTarget hgeResourceManager_GetTarget(hgeResourceManager *manager, const char *name)
{
    return (hgeTarget){get(manager, HGE_RESOURCE_TARGET, name, 0)->handle};
}

hgeSprite *hgeResourceManager_GetSprite(hgeResourceManager *manager, const char *name)
{
    return get(manager, HGE_RESOURCE_SPRITE, name, 0)->object;
}

hgeAnimation *hgeResourceManager_GetAnimation(hgeResourceManager *manager, const char *name)
{
    return get(manager, HGE_RESOURCE_ANIMATION, name, 0)->object;
}

hgeFont *hgeResourceManager_GetFont(hgeResourceManager *manager, const char *name)
{
    return get(manager, HGE_RESOURCE_FONT, name, 0)->object;
}

hgeParticleSystem *hgeResourceManager_GetParticleSystem(hgeResourceManager *manager,
                                                        const char *name)
{
    return get(manager, HGE_RESOURCE_PARTICLES, name, 0)->object;
}

hgeDistortionMesh *hgeResourceManager_GetDistortionMesh(hgeResourceManager *manager,
                                                        const char *name)
{
    return get(manager, HGE_RESOURCE_DISTORTION_MESH, name, 0)->object;
}

hgeMaterial *hgeResourceManager_GetMaterial(hgeResourceManager *manager, const char *name)
{
    return get(manager, HGE_RESOURCE_MATERIAL, name, 0)->object;
}

hgeLight *hgeResourceManager_GetLight(hgeResourceManager *manager, const char *name)
{
    return get(manager, HGE_RESOURCE_LIGHT, name, 0)->object;
}

hgeSceneCamera *hgeResourceManager_GetCamera(hgeResourceManager *manager, const char *name)
{
    return get(manager, HGE_RESOURCE_CAMERA, name, 0)->object;
}

void *hgeResourceManager_GetWrapper(hgeResourceManager *manager, hgeResourceType type,
                                    const char *name, int group)
{
    return type < HGE_RESOURCE_TYPE_COUNT ? get(manager, type, name, group)->wrapper : NULL;
}
