#include "support.h"

#include <hge/wrappers.h>

#include <locale.h>

static hgeResourceManager *manager;

static void load(const char *text)
{
    hgeResourceManager_Destroy(manager);
    forget_logged();
    write_text("game.res", text);
    manager = hgeResourceManager_Create("game.res");
    assert_non_null(manager);
}

static hgeSprite *sprite(const char *name)
{
    hgeSprite *found = hgeResourceManager_GetSprite(manager, name);
    assert_non_null(found);
    return found;
}

static void write_image(const char *path)
{
    write_text(path, "");
    assert_true(hgeImage_Save(&(hgeImage){2, 1, (uint32_t[]){1, 2}}, path));
}

TEST(a_base_gives_the_defaults_and_modes_apply_over_it)
{
    assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
    load("\xEF\xBB\xBFSprite a{rect=1,2,3,4.5 blendmode=ALPHAADD,ZWRITE zorder=.25f}\r\n"
         "Sprite \"b c\" : a ; a comment {\r\n{ blendmode = NOZWRITE flip = false, true }\r\n"
         "Animation a { frames=3 mode=REVERSE,NOLOOP }");
    assert_quiet();
    hgeSprite *child = sprite("b c");
    assert_true(child->th == 4.5f && child->z[3] == 0.25f && child->blend == HGE_BLEND_ADD &&
                child->flip_y);
    assert_int_equal(hgeResourceManager_GetAnimation(manager, "a")->frame, 2);
    assert_ptr_equal(sprite("b c"), child);
}

TEST(a_bare_word_may_start_with_a_keyword_or_a_digit)
{
    start(4, 4);
    write_image("textures/a.png");
    load("Sprite sizebar { texture=textures\\a.png color=80FF4020 }\nSprite 2up { color=#102030 }");
    assert_int_equal(sprite("sizebar")->color[0], 0x80FF4020);
    assert_int_equal(hgeTexture_GetWidth(sprite("sizebar")->texture), 2);
    assert_int_equal(sprite("2up")->color[0], 0xFF102030);
    assert_quiet();
}

TEST(a_mistake_is_one_error_with_its_place_and_the_rest_still_loads)
{
    static const char *const cases[][2] = {
        {"Sprite a { rcet=1,2,3,4 zorder=1 }",
         "game.res:2:12: error: Sprite has no key 'rcet'; its keys are resgroup, texture, rect"},
        {"Sprite a { rect=1,2,3 zorder=1 }",
         "game.res:2:12: error: 'rect' takes 4 values between commas, not 3"},
        {"Sprite a { rect=1,two,3,4 zorder=1 }",
         "game.res:2:19: error: expected a number, not 'two'"},
        {"Sprite a { hotspot=1,5,2,5 zorder=1 }",
         "game.res:2:23: error: expected a key or '}', not ','"},
        {"Sprite a { color=red zorder=1 }", "game.res:2:18: error: expected a colour as AARRGGBB"},
        {"Sprite a { color=FF0000 zorder=1 }",
         "game.res:2:18: warning: this colour is invisible; write FFFF0000"},
        {"Sprite a { flip true zorder=1 }", "game.res:2:17: error: expected '=', not 'true'"},
        {"Sprite a { texture= zorder=1 }", "game.res:2:21: error: expected a name"},
        {"Sprite a { texture=\"x.png zorder=1 }", "game.res:2:20: error: this quote is not closed"},
        {"Sprite a { blendmode=GLOW zorder=1 }", "game.res:2:22: error: expected COLORMUL"},
        {"Sprite a { zorder=1", "game.res:2:10: error: this '{' is never closed"},
        {"Sprite a zorder=1 }", "game.res:2:10: error: expected '{', not 'zorder'"},
        {"Sprite a : a { zorder=1 }", "game.res:2:12: error: 'a' cannot be its own base"},
        {"Sprite a : b { zorder=1 } Sprite b : a { }",
         "game.res:2:12: error: the base, Sprite 'b', must be declared before 'a'"},
        {"Sprite a { zorder=1 } Sprite a { }",
         "game.res:2:23: warning: Sprite 'a' is already declared at game.res:2"},
        {"sprite b { } Sprite a { zorder=1 }",
         "game.res:2:1: error: 'sprite' must be spelled 'Sprite'"},
        {"Picture b { x=1 } Sprite a { zorder=1 }",
         "game.res:2:1: error: expected Include or a type"},
        {"Include lost.res Sprite a { zorder=1 }",
         "game.res:2:1: error: the included script, lost.res, is missing"},
        {"Include .\\GAME.res Sprite a { zorder=1 }",
         "game.res:2:1: error: .\\GAME.res includes itself"},
        {"Distortion m { mesh=99999,99999 } Sprite a { zorder=1 }",
         "game.res:2:16: error: a mesh of 99999x99999"},
        {"Target t { size=20000,1 } Sprite a { zorder=1 }",
         "game.res:2:12: error: a size of 20000x1"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char text[200];
        snprintf(text, sizeof text, "Sprite first { }\n%s\nSprite last { zorder=0 }", cases[i][0]);
        load(text);
        assert_logged(cases[i][1]);
        assert_int_equal(logged_count(), 1);
        assert_true(sprite("a")->z[0] == 1 && sprite("last")->z[0] == 0);
    }
}

TEST(a_script_included_twice_is_read_once_and_depth_is_limited)
{
    for (int i = 0; i < 300; i++) {
        char name[16], text[80];
        snprintf(name, sizeof name, "%d.res", i);
        snprintf(text, sizeof text, "Include %d.res\nSprite s%d { }", i + 1, i);
        write_text(name, text);
    }
    load("Include 0.res Include 1.res");
    assert_logged("254.res:1:1: error: includes are nested beyond the limit of 256");
    assert_int_equal(logged_count(), 1);
    assert_true(hgeResourceManager_Has(manager, HGE_RESOURCE_SPRITE, "s254"));
}

TEST(what_is_missing_is_reported_once_at_the_line_that_names_it)
{
    start(4, 4);
    load("Texture t { filename=lost.png }\nSprite s { texture=typo }\nFont f { }");
    for (int i = 0; i < 3; i++) {
        assert_false(hgeResourceManager_GetTexture(manager, "t", 0).id);
        assert_false(sprite("s")->texture.id);
        assert_null(hgeResourceManager_GetFont(manager, "f"));
        assert_null(hgeResourceManager_GetAnimation(manager, "s"));
    }
    assert_logged("game.res:1:22: error: the file of Texture 't', lost.png, is missing");
    assert_logged("game.res:2:20: error: 'typo' is neither a declared Texture nor a file");
    assert_logged("game.res:3:1: error: Font 'f' has no filename");
    assert_logged("the script declares no Animation 's'");
    assert_int_equal(logged_count(), 4);
    assert_false(hgeResourceManager_Precache(manager, 0));
    write_image("lost.png");
    assert_true(hgeResourceManager_GetTexture(manager, "t", 0).id);
    assert_null(hgeResourceManager_Create("absent.res"));
}

TEST(groups_are_made_and_freed_together)
{
    write_image("a.png");
    write_text("notes.txt", "hello");
    assert_true(hgeParticleSystemInfo_Save(&(hgeParticleSystemInfo){.emission = 9}, "p.psi"));
    load("Texture one { filename=a.png resgroup=1 } Texture two { filename=a.png resgroup=2 }\n"
         "Sprite s { texture=one resgroup=1 } Particle p { filename=p.psi sprite=s resgroup=2 } "
         "Target t { size=3,5 }");
    assert_false(hgeResourceManager_GetTexture(manager, "one", 0).id); // too early
    start(4, 4);
    assert_true(hgeResourceManager_Precache(manager, 0));
    hgeTexture one = hgeResourceManager_GetTexture(manager, "one", 0),
               two = hgeResourceManager_GetTexture(manager, "two", 0);
    const hgeParticleSystemInfo *info =
        hgeParticleSystem_GetInfo(hgeResourceManager_GetParticleSystem(manager, "p"));
    hgeResourceManager_Purge(manager, 1);
    assert_true(hgeTexture_IsValid(info->sprite->texture) && hgeTexture_IsValid(two));
    const hgeSprite *pointed_to = info->sprite;
    hgeResourceManager_Purge(manager, 2);
    assert_false(hgeTexture_IsValid(one) || hgeTexture_IsValid(two));
    assert_ptr_equal(sprite("s"), pointed_to);
    assert_true(hgeTexture_IsValid(pointed_to->texture));
    two = hgeResourceManager_GetTexture(manager, "two", 0);
    assert_int_equal(
        hgeTexture_GetHeight(hgeTarget_GetTexture(hgeResourceManager_GetTarget(manager, "t"))), 5);
    size_t size;
    assert_string_equal(hgeResourceManager_GetResource(manager, "NOTES.txt", 3, &size), "hello");
    assert_int_equal(size, 5);
    assert_true(hgeResourceManager_ChangeScript(manager, NULL));
    assert_false(hgeTexture_IsValid(two) ||
                 hgeResourceManager_Has(manager, HGE_RESOURCE_SPRITE, "s"));
}

TEST(a_texture_lasts_until_the_last_group_that_uses_it_is_purged)
{
    static const char *const scripts[] = {
        "Sprite a { texture=a.png resgroup=1 } Sprite b { texture=a.png resgroup=2 }",
        "Texture t { filename=a.png resgroup=1 } Sprite a { texture=t resgroup=1 }"
        "Distortion b { texture=t resgroup=2 }",
        "Sprite a { texture=a.png resgroup=1 } Material b { normal_map=a.png resgroup=2 }",
        "Sprite a { texture=a.png resgroup=1 } Particle b { filename=p.psi sprite=a resgroup=2 }",
    };
    start(4, 4);
    write_image("a.png");
    assert_true(hgeParticleSystemInfo_Save(&(hgeParticleSystemInfo){0}, "p.psi"));
    for (int i = 0; i < COUNT(scripts) * 4; i++) {
        int loaded_first = 1 + i % 2, purged_first = 1 + i / 2 % 2;
        load(scripts[i / 4]);
        assert_true(hgeResourceManager_Precache(manager, loaded_first));
        assert_true(hgeResourceManager_Precache(manager, 3 - loaded_first));
        hgeTexture texture = sprite("a")->texture;
        hgeResourceManager_Purge(manager, purged_first);
        assert_true(hgeTexture_IsValid(texture));
        hgeResourceManager_Purge(manager, 3 - purged_first);
        assert_false(hgeTexture_IsValid(texture));
        assert_true(hgeTexture_IsValid(sprite("a")->texture));
        assert_quiet();
    }
}

TEST(a_file_belongs_to_every_group_that_asked_for_it)
{
    start(4, 4);
    write_image("a.png");
    load("Texture t { filename=a.png resgroup=1 }");
    for (int declared = 0; declared < 2; declared++) {
        const char *name = declared ? "t" : "a.png";
        hgeTexture texture = hgeResourceManager_GetTexture(manager, name, 1);
        assert_int_equal(hgeResourceManager_GetTexture(manager, name, 2).id, texture.id);
        hgeResourceManager_Purge(manager, 1);
        assert_true(hgeTexture_IsValid(texture));
        hgeResourceManager_Purge(manager, 2);
        assert_false(hgeTexture_IsValid(texture));
    }
    assert_true(hgeResourceManager_Precache(manager, 2));
    assert_int_equal(remove("a.png"), 0);
    hgeTexture cached = hgeResourceManager_GetTexture(manager, "a.png", 0);
    hgeResourceManager_Purge(manager, 2);
    assert_true(hgeTexture_IsValid(cached));
    hgeResourceManager_Purge(manager, 0);
    assert_false(hgeTexture_IsValid(cached));
}

static int wrappers_alive;

static void *wrap_and_destroy(hgeResourceType type, void *object, void *its_sprite, void *old)
{
    (void)type, (void)its_sprite, (void)old;
    wrappers_alive++;
    assert_false(hgeResourceManager_ChangeScript(manager, NULL));
    hgeResourceManager_Destroy(manager);
    return object;
}

static void unwrap_and_destroy(hgeResourceType type, void *wrapper)
{
    (void)type, (void)wrapper;
    wrappers_alive--;
    hgeResourceManager_Destroy(manager);
}

TEST(a_wrappers_methods_may_destroy_the_manager)
{
    static const hgeResourceWrapperMethods methods = {wrap_and_destroy, unwrap_and_destroy};
    load("Sprite a { } Distortion b { }");
    hgeResourceManager_Destroy(manager);
    for (int precaches = 0; precaches < 2; precaches++) {
        manager = hgeResourceManager_CreateWrapping(NULL, &methods);
        assert_true(hgeResourceManager_ChangeScript(manager, "game.res"));
        if (precaches)
            assert_false(hgeResourceManager_Precache(manager, 0));
        else
            assert_null(hgeResourceManager_GetWrapper(manager, HGE_RESOURCE_SPRITE, "a", 0));
        assert_logged("cannot change its script while it is loading");
        assert_int_equal(wrappers_alive, 0);
    }
    manager = NULL;
}

TEST(damage_never_costs_the_declarations_before_it)
{
    hgeRandom random = hgeRandom_Make(5);
    start(4, 4);
    for (int round = 0; round < 1000; round++) {
        char text[] = "Sprite a { }\nAnimation b : c { rect=0,0,8,8 frames=4 mode=LOOP "
                      "color=FF00FF00 }\nInclude \"x y\"\n"
                      "Distortion d { mesh=3,3 texture=t } Font f { filename=f scale=2 } Target t "
                      "{ size=8,8 }";
        size_t size = 13 + mutate(&random, text + 13, sizeof text - 14);
        text[size] = '\0';
        load(text);
        hgeResourceManager_Precache(manager, 0);
        sprite("a");
    }
}

TEST(a_purge_before_a_second_initiate_brings_live_handles)
{
    start(8, 8);
    write_image("a.png");
    load("Sprite s { texture=a.png }");
    assert_true(hgeTexture_IsValid(sprite("s")->texture));
    hgeSystem_Shutdown();
    assert_false(hgeTexture_IsValid(sprite("s")->texture));
    hgeResourceManager_Purge(manager, 0);
    start(8, 8);
    assert_true(hgeTexture_IsValid(sprite("s")->texture));
    assert_quiet();
}

TEST(what_does_not_load_names_its_declaration)
{
    start(8, 8);
    write_text("bad.png", "no image");
    write_text("worse.png", "no image");
    load("Font f { filename=\"DejaVu Sans\" height=1000 }\n"
         "Texture t { filename=bad.png }\n"
         "Sprite s { texture=worse.png }");
    assert_false(hgeResourceManager_Precache(manager, 0));
    assert_logged("game.res:1:1: error: a font's height must be from 4 to 256, not 1000");
    assert_logged("game.res:2:1)");
    assert_logged("game.res:3:20)");
    assert_null(hgeFont_CreateBuiltIn(1));
    assert_logged("hge: error: a font's height must be from 4 to 256, not 1\n");
}

TEST(raw_bytes_are_passed_on_to_a_managers_string_tables)
{
    write_text("old.txt", "[HGESTRINGTABLE] drink = \"caf\xE9\"");
    write_text("game.res", "StringTable words { filename = old.txt }");
    hgeResourceManager *raw =
        hgeResourceManager_CreateEx("game.res", &(hgeResourceManagerOptions){.raw_bytes = true});
    hgeStringTable *table = hgeResourceManager_GetStringTable(raw, "words", 0);
    assert_string_equal(hgeStringTable_GetString(table, "drink"), "caf\xE9");
    assert_quiet();
    hgeResourceManager_Destroy(raw);
}

// clang-format off
TEST(a_font_with_a_height_and_no_file_is_the_built_in_one)
{
    write_text("game.res", "Font big { height = 40  outline = 2 }");
    hgeResourceManager *manager = hgeResourceManager_Create("game.res");
    hgeFont *font = hgeResourceManager_GetFont(manager, "big");
    assert_true(hgeFont_GetHeight(font) == 40 && hgeFont_GetStyle(font).outline == 2);
    assert_quiet();
    hgeResourceManager_Destroy(manager);
}

RUN_TESTS(CASE(a_font_with_a_height_and_no_file_is_the_built_in_one),
    CASE(a_base_gives_the_defaults_and_modes_apply_over_it),
    CASE(a_bare_word_may_start_with_a_keyword_or_a_digit),
    CASE(a_mistake_is_one_error_with_its_place_and_the_rest_still_loads),
    CASE(a_script_included_twice_is_read_once_and_depth_is_limited),
    CASE(what_is_missing_is_reported_once_at_the_line_that_names_it),
    CASE(groups_are_made_and_freed_together),
    CASE(a_texture_lasts_until_the_last_group_that_uses_it_is_purged),
    CASE(a_file_belongs_to_every_group_that_asked_for_it),
    CASE(a_wrappers_methods_may_destroy_the_manager),
    CASE(damage_never_costs_the_declarations_before_it),
    CASE(a_purge_before_a_second_initiate_brings_live_handles),
    CASE(what_does_not_load_names_its_declaration),
    CASE(raw_bytes_are_passed_on_to_a_managers_string_tables))
