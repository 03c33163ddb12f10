// The defaults that a Tiled project's classes give.
#include "support.h"

static const char project[] =
    "{\"propertyTypes\": [\n"
    "{\"type\": \"enum\", \"name\": \"Mood\", \"values\": [\"calm\"]},\n"
    "{\"type\": \"class\", \"name\": \"Stats\", \"useAs\": [\"property\"], \"members\": [\n"
    " {\"name\": \"hp\", \"type\": \"int\", \"value\": 1},\n"
    " {\"name\": \"speed\", \"type\": \"float\", \"value\": 2.5}]},\n"
    "{\"type\": \"class\", \"name\": \"Enemy\", \"useAs\": [\"object\", \"tile\"], \"members\": [\n"
    " {\"name\": \"stats\", \"type\": \"class\", \"propertyType\": \"Stats\", \"value\": {\"hp\": "
    "5}},\n"
    " {\"name\": \"mood\", \"type\": \"string\", \"propertyType\": \"Mood\", \"value\": "
    "\"calm\"},\n"
    " {\"name\": \"cry\", \"type\": \"file\", \"value\": \"sounds/cry.wav\"}]},\n"
    "{\"type\": \"class\", \"name\": \"Place\", \"members\": [\n"
    " {\"name\": \"mood\", \"type\": \"string\", \"value\": \"eerie\"}]},\n"
    "{\"type\": \"class\", \"name\": \"Loop\", \"members\": [\n"
    " {\"name\": \"again\", \"type\": \"class\", \"propertyType\": \"Loop\", \"value\": {}}]}]}";

static hgeTileMap *load(const char *objects)
{
    char text[1500];
    snprintf(text, sizeof text,
             "<map class='Place' orientation='orthogonal' width='1' height='1' tilewidth='1' "
             "tileheight='1'><tileset firstgid='1' name='a' tilewidth='1' tileheight='1'>"
             "<image source='../../a.png'/><tile id='0' type='Enemy'><properties>"
             "<property name='size' value='big'/></properties></tile></tileset>"
             "<objectgroup name='all' class='Place'>%s</objectgroup></map>",
             objects);
    write_text("game/levels/a.tmx", text);
    assert_true(hgeImage_Save(&(hgeImage){1, 1, (uint32_t[]){0xFFFFFFFF}}, "a.png"));
    return hgeTileMap_Create("game/levels/a.tmx");
}

static const char *text_of(const hgeTileMap *map, const char *object, const char *property)
{
    return hgeProperties_GetString(hgeTileMap_FindObject(map, object)->properties, property,
                                   "none");
}

TEST(what_has_a_class_starts_from_its_defaults)
{
    start(1, 1);
    write_text("game/game.tiled-project", project);
    hgeTileMap *map =
        load("<object name='plain' type='Enemy'/><object name='tile' gid='1'/>"
             "<object name='recast' gid='1' type='Place'/><object name='misused' type='Stats'/>"
             "<object name='own' type='Enemy'><properties><property name='mood' value='wild'/>"
             "<property name='extra' type='class' propertytype='Stats'><properties>"
             "<property name='speed' type='float' "
             "value='9'/></properties></property></properties></object>");
    assert_quiet();
    static const char *const cases[][3] = {{"plain", "stats.hp", "5"},
                                           {"plain", "stats.speed", "2.5"},
                                           {"plain", "cry", "game/sounds/cry.wav"},
                                           {"tile", "mood", "calm"},
                                           {"tile", "size", "big"},
                                           {"recast", "mood", "eerie"},
                                           {"recast", "size", "big"},
                                           {"recast", "cry", "none"},
                                           {"misused", "hp", "none"},
                                           {"own", "mood", "wild"},
                                           {"own", "extra.hp", "1"},
                                           {"own", "extra.speed", "9"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(text_of(map, cases[i][0], cases[i][1]), cases[i][2]);
    assert_string_equal(hgeProperties_GetString(hgeTileMap_GetInfo(map)->properties, "mood", ""),
                        "eerie");
    assert_string_equal(
        hgeProperties_GetString(hgeTileMap_FindLayer(map, "all")->properties, "mood", ""), "eerie");
    hgeTileMap_Destroy(map);
}

TEST(a_class_that_holds_itself_is_refused_and_a_damaged_project_does_no_harm)
{
    start(1, 1);
    write_text("game/game.tiled-project", project);
    assert_null(load("<object type='Loop'/>"));
    assert_logged("game/game.tiled-project:12:");
    assert_logged("the class 'Loop' holds itself");
    hgeRandom random = hgeRandom_Make(1);
    for (int round = 0; round < 200; round++) {
        char damaged[sizeof project];
        memcpy(damaged, project, sizeof project);
        write_file("game/game.tiled-project", damaged,
                   mutate(&random, damaged, sizeof project - 1));
        forget_logged();
        hgeTileMap *map = load("<object type='Enemy'/>");
        assert_true(map || strstr(logged(), "game.tiled-project"));
        hgeTileMap_Destroy(map);
    }
}

TEST(a_project_that_would_not_be_shipped_is_pointed_out)
{
    start(1, 1);
    write_text("game.tiled-project", project);
    write_text("resources/a.tmx",
               "<map class='Place' orientation='orthogonal' width='1' height='1' "
               "tilewidth='1' tileheight='1'/>");
    char *folder = hgeResource_MakePath("resources");
    hgeResource_SetFolder(folder);
    hgeResource_Free(folder);
    hgeTileMap_Destroy(hgeTileMap_Create("a.tmx"));
    assert_logged("warning: the classes of ../game.tiled-project are not read");
}

// clang-format off
RUN_TESTS(
    CASE(what_has_a_class_starts_from_its_defaults),
    CASE(a_class_that_holds_itself_is_refused_and_a_damaged_project_does_no_harm),
    CASE(a_project_that_would_not_be_shipped_is_pointed_out))
