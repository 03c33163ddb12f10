// What a project tells the compiler, for all of its sources or for one.
#include "game.h"

#include <string.h>

static const char *name_in(const char *define)
{
    return kept_printf("%.*s", (int)strcspn(define, "="), define);
}

static bool has_name(const List *defines, const char *name)
{
    for (int i = 0; i < defines->count; i++) {
        if (name_in(defines->items[i]) == name)
            return true;
    }
    return false;
}

void settings_add_define(Settings *settings, const char *define)
{
    size_t length =
        strspn(define, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    const char *name = kept_printf("%.*s", (int)length, define), *rest = define + length;
    if (!length || (*name >= '0' && *name <= '9') || (*rest && *rest != '=') ||
        strpbrk(rest, "\n") || strstr(rest, "$("))
        return;
    if (starts_with(rest, "='\"") && rest[strlen(rest) - 1] == '\'') // quoted for a shell
        define = kept_printf("%s=%.*s", name, (int)strlen(rest) - 3, rest + 2);
    settings->is_debug |= is_among(name, "_DEBUG");
    settings->has_ndebug |= is_among(name, "NDEBUG");
    if (!is_among(name, "_DEBUG NDEBUG WIN32 _WIN32 __GNUWIN32__"))
        list_add_once(&settings->defines, define);
}

void settings_add_options(const Game *game, Settings *settings, const char *folder,
                          const char *options)
{
    List words = split_words(options, " \t");
    for (int i = 0; i < words.count; i++) {
        const char *word = words.items[i] + 1;
        if (!strchr("/-", word[-1]))
            continue;
        if (is_among(word, "TC TP"))
            settings->language = word[1] == 'C' ? LANGUAGE_C : LANGUAGE_CPP;
        if (starts_with(word, "std") && strstr(word, "++"))
            settings->standard = is_among(strrchr(word, '+') + 1, "98 03 0x 11 1y 14") ? 14 : 17;
        const size_t length = starts_with(word, "FI")     ? strlen("FI")
                              : is_among(word, "include") ? strlen("include")
                                                          : *word && strchr("DIU", *word);
        if (!length)
            continue;
        const char *value = word[length] || i + 1 == words.count ? word + length : words.items[++i];
        if (*word == 'D')
            settings_add_define(settings, value);
        else if (*word == 'U')
            list_add_once(&settings->undefines, value);
        else if (*word == 'I')
            settings_add_folder(game, settings, folder, value);
        else
            list_add_once(&settings->forced_includes, value);
    }
    list_free(&words);
}

void settings_subtract(Settings *settings, const Settings *taken)
{
    for (int i = 0; i < taken->defines.count; i++)
        list_add_once(&settings->undefines, name_in(taken->defines.items[i]));
}

Settings *own_settings(Program *program, const char *unit)
{
    Part *part = part_with(program, unit);
    if (!part) {
        part = add_part(program, (Part){0});
        list_add(&part->units, unit);
    }
    return &part->settings;
}

Part *add_part(Program *program, Part part)
{
    program->parts = hge_realloc(program->parts, (size_t)program->part_count + 1, sizeof part);
    program->parts[program->part_count] = part;
    return &program->parts[program->part_count++];
}

Part *part_with(const Program *program, const char *name)
{
    for (int index = 0; index < program->part_count; index++) {
        Part *part = &program->parts[index];
        if (list_has(&part->units, name) || list_has(&part->headers, name))
            return part;
    }
    return NULL;
}

const Settings *settings_for(const Program *program, const char *name)
{
    const Part *part = part_with(program, name);
    return part ? &part->settings : &program->settings;
}

bool is_compiled_as_c(const Program *program, const char *name)
{
    if (list_has(&program->cpp_in_c_files, name))
        return false;
    const Language language = is_unit(name) ? settings_for(program, name)->language : LANGUAGE_CPP;
    return language == LANGUAGE_BY_NAME ? has_extension(name, ".c") : language == LANGUAGE_C;
}

const char *compiled_name(const Program *program, const char *unit)
{
    const bool is_c = is_compiled_as_c(program, unit);
    const bool is_plain = is_c == has_extension(unit, ".c");
    return is_plain ? unit : kept_printf("%s.as.%s", unit, is_c ? "c" : "cpp");
}

// Those of `own`, over those that it inherits. Only the include folders stay its own alone.
static Settings combined(const Settings *inherited, const Settings *own)
{
    Settings all = {.include_folders = own->include_folders,
                    .standard = own->standard ? own->standard : inherited->standard,
                    .language = own->language ? own->language : inherited->language};
    for (int i = 0; i < inherited->defines.count; i++) {
        const char *name = name_in(inherited->defines.items[i]);
        if ((!own->drops_defines || is_among(name, "UNICODE _UNICODE")) &&
            !has_name(&own->defines, name) && !list_has(&own->undefines, name))
            list_add(&all.defines, inherited->defines.items[i]);
    }
    for (int i = 0; i < own->defines.count; i++) {
        if (!list_has(&own->undefines, name_in(own->defines.items[i])))
            list_add(&all.defines, own->defines.items[i]);
    }
    if (!own->drops_forced_includes)
        list_add_all(&all.forced_includes, &inherited->forced_includes);
    list_add_all(&all.forced_includes, &own->forced_includes);
    return all;
}

// The program has just one of these two, and a source may differ.
static void add_debug_macros(Settings *all, const Settings *own, bool is_debug)
{
    const char *programs = is_debug ? "_DEBUG" : "NDEBUG";
    if (is_debug ? own->has_ndebug : own->is_debug)
        list_add(&all->defines, is_debug ? "NDEBUG" : "_DEBUG");
    if (list_has(&own->undefines, programs))
        list_add(&all->undefines, programs);
}

static bool has_all(const List *list, const List *items)
{
    for (int i = 0; i < items->count; i++) {
        if (!list_has(list, items->items[i]))
            return false;
    }
    return true;
}

static bool covers(const Settings *first, const Settings *second)
{
    return has_all(&first->defines, &second->defines) &&
           has_all(&first->undefines, &second->undefines) &&
           has_all(&first->include_folders, &second->include_folders) &&
           has_all(&first->forced_includes, &second->forced_includes) &&
           first->standard == second->standard && first->language == second->language;
}

static bool are_alike(const Settings *first, const Settings *second)
{
    return covers(first, second) && covers(second, first);
}

void resolve_settings(Program *program)
{
    const Settings given = program->settings;
    Settings shared = combined(&(Settings){0}, &given);
    shared.include_folders = (List){0};
    Part *const owners = program->parts;
    const int count = program->part_count;
    program->part_count = 0; // the parts that remain are written over those that have been read
    for (int i = 0; i < count; i++) {
        Part owner = owners[i];
        const char *unit = owner.units.items[0];
        Settings all = combined(&shared, &owner.settings);
        add_debug_macros(&all, &owner.settings, given.is_debug);
        if (all.language == (has_extension(unit, ".c") ? LANGUAGE_C : LANGUAGE_CPP) &&
            !shared.language)
            all.language = LANGUAGE_BY_NAME;
        if (!list_has(&program->units, unit) || are_alike(&all, &shared))
            continue;
        Part *part = owners;
        while (part < owners + program->part_count && !are_alike(&all, &part->settings))
            part++;
        if (part == owners + program->part_count)
            owners[program->part_count++] = (Part){.settings = all};
        list_add(&part->units, unit);
    }
    program->settings = shared;
    program->settings.include_folders = given.include_folders;
    program->settings.is_debug = given.is_debug;
}
