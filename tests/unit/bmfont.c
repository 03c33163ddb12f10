// AngelCode's BMFont files.
#include "text_support.h"

static const char as_text[] =
    "info face=\"My Font\" size=8 charset=\"\" unicode=1 padding=0,0,0,0\r\n"
    "common lineHeight=10 base=8 scaleW=8 scaleH=8 pages=2 packed=0\r\n"
    "page id=0 file=\"red page.png\"\r\npage id=1 file=\"blue.png\"\r\nchars count=3\r\n"
    "char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15\r\n"
    "char id=65   x=0 y=0 width=4 height=6 xoffset=1 yoffset=2 xadvance=7 page=0 chnl=15\r\n"
    "char id=1046 x=0 y=0 width=5 height=8 xoffset=0 yoffset=0 xadvance=6 page=1 chnl=15\r\n"
    "kernings count=1\r\nkerning first=65 second=1046 amount=-2\r\n";

static const char as_xml[] =
    "\xEF\xBB\xBF<?xml version=\"1.0\"?>\n<!-- <char id='66'/> -->\n<font><info face='My Font'/>\n"
    "<common lineHeight=\"10\" base=\"8\"/><pages><page id=\"0\" file=\"red&#32;page.png\"/>\n"
    "<page id='1' file='blue.png'/></pages><chars>\n"
    "<char id='32' x='0' y='0' width='0' height='0' xadvance='3' letter=\"<\"/>\n"
    "<char id='65' x='0' y='0' width='4' height='6'\n xoffset='1' yoffset='2' xadvance='7'/>\n"
    "<char id='1046' x='0' y='0' width='5' height='8' xadvance='6' page='1'/></chars>\n"
    "<kernings><kerning first='65' second='1046' amount='-2'/></kernings></font>";

static const char as_binary[] = "BMF\3"
                                "\2\x0F\0\0\0\x0A\0\x08\0\x08\0\x08\0\2\0\0\0\0\0\0"
                                "\3\x16\0\0\0red page.png\0blue.png\0"
                                "\4\x3C\0\0\0"
                                " \0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\3\0\0\x0F"
                                "A\0\0\0\0\0\0\0\4\0\6\0\1\0\2\0\7\0\0\x0F"
                                "\x16\4\0\0\0\0\0\0\5\0\x08\0\0\0\0\0\6\0\1\x0F"
                                "\5\x0A\0\0\0A\0\0\0\x16\4\0\0\xFE\xFF";

static const struct {
    const char *bytes;
    size_t size;
} forms[] = {
    {as_text, sizeof as_text - 1}, {as_xml, sizeof as_xml - 1}, {as_binary, sizeof as_binary - 1}};

static void write_page(const char *name, uint32_t color)
{
    uint32_t pixels[8 * 8];
    for (int i = 0; i < COUNT(pixels); i++)
        pixels[i] = color;
    assert_true(hgeImage_Save(&(hgeImage){8, 8, pixels}, name));
}

static void prepare(void)
{
    start(40, 30);
    write_text("letters/my.fnt", as_text);
    write_page("letters/red page.png", RED);
    write_page("letters/blue.png", BLUE);
}

#define HEAD "common lineHeight=10 base=8\npage id=0 file=blue.png\n"
#define LETTER_A "char id=65 x=0 y=0 width=4 height=4 xadvance=5"

static int check(const char *name)
{
    char *folder = hgeResource_MakePath(""), *path = hgeResource_MakePath(name);
    const int files = hgeCheck_Path(path);
    hgeResource_SetFolder(folder);
    hgeResource_Free(folder);
    hgeResource_Free(path);
    return files;
}

static hgeFont *font_of(const char *text)
{
    write_text("letters/my.fnt", text);
    return hgeFont_Create("letters/my.fnt");
}

TEST(each_form_draws_with_its_offsets_pages_and_kerning)
{
    prepare();
    for (int i = 0; i < COUNT(forms); i++) {
        write_file("letters/my.fnt", forms[i].bytes, forms[i].size);
        hgeFont *font = hgeFont_Create("letters/my.fnt");
        assert_quiet();
        assert_exactly(hgeFont_GetHeight(font), 10);
        assert_exactly(width_in(font, "ЖA"), 13);
        assert_exactly(width_in(font, "AЖ"), 11);
        hgeRect red = show(font, "AЖ").bounds;
        assert_true(red.x1 == 1 && red.y1 == 2 && red.x2 == 5 && red.y2 == 8);
        assert_pixel(5, 0, BLUE);
        assert_int_equal(lit_pixels(), 4 * 6 + 5 * 8);
        hgeText *text = hgeText_Create(font, "AA AA");
        hgeText_SetBox(text, 20, HGE_TEXT_LEFT);
        assert_int_equal(hgeText_GetLineCount(text), 2);
        hgeText_Destroy(text);
        hgeFont_Destroy(font);
        assert_int_equal(check("letters/my.fnt"), 1);
        assert_quiet();
    }
}

TEST(a_grey_page_or_one_channel_is_how_much_is_covered)
{
    prepare();
    write_page("letters/blue.png", 0xFF808080);
    hgeFont *grey = font_of(HEAD LETTER_A);
    write_page("letters/blue.png", 0x00FF4000);
    hgeFont *packed =
        font_of("common lineHeight=10 packed=1\npage id=0 file=blue.png\n" LETTER_A " chnl=2");
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_Clear(RED);
    hgeFont_Render(grey, 0, 0, HGE_TEXT_LEFT, "A");
    hgeFont_Render(packed, 10, 0, HGE_TEXT_LEFT, "A");
    hgeGfx_EndScene();
    assert_pixel(1, 1, 0xFFFF8080);
    assert_pixel(11, 1, 0xFFFF4040);
    hgeFont_Destroy(grey);
    hgeFont_Destroy(packed);
}

TEST(a_bad_record_is_named_and_costs_only_itself)
{
    prepare();
    hgeFont *font =
        font_of(HEAD "char id=66 x=0 y=zero width=4 height=4 xadvance=5\n"
                     "char id=67 x=0 y=0 width=4 height=4\n"
                     "char id=68 x=0 y=0 width=4 height=4 xadvance=5 page=3\n" LETTER_A);
    assert_logged("my.fnt:3:18: error: 'y' must be a number, not 'zero'");
    assert_logged("my.fnt:4:1: error: this 'char' has no 'xadvance'");
    assert_logged("my.fnt:5: error: the font names no page 3");
    assert_exactly(width_in(font, "ABCD"), 5);
    hgeFont_Destroy(font);
    assert_null(font_of("common lineHeight=10\npage id=0 file=lost.png\n" LETTER_A));
    assert_logged("my.fnt:2: error: the font's image, letters/lost.png, is missing");
    assert_null(font_of(HEAD "distanceField fieldType=msdf\n"));
    assert_logged("this is a distance-field font");
}

TEST(the_check_knows_one_by_its_content_and_finds_a_glyph_outside_its_page)
{
    prepare();
    write_text("letters/my.xml", as_xml);
    write_text("letters/my.txt", HEAD "char id=65 x=6 y=0 width=4 height=4 xadvance=5");
    write_text("letters/notes.txt", "Info about the font: common sense");
    write_text("letters/page.xml", "<html><font color='red'>Hello</font></html>");
    assert_int_equal(hgeCheck_Identify("letters/my.xml"), HGE_FILE_FONT);
    assert_int_equal(hgeCheck_Identify("letters/notes.txt"), HGE_FILE_UNKNOWN);
    assert_int_equal(hgeCheck_Identify("letters/page.xml"), HGE_FILE_UNKNOWN);
    check("letters/my.txt");
    assert_logged("my.txt:3:1: error: this glyph reaches outside the font's image of 8x8");
}

TEST(a_saved_font_or_page_shows_at_once)
{
    hgeResource_EnableReload(true);
    prepare();
    hgeFont *font = font_of(as_text);
    write_text("letters/my.fnt", HEAD LETTER_A);
    WAIT_UNTIL(width_in(font, "A") == 5);
    write_page("letters/blue.png", RED);
    WAIT_UNTIL(show(font, "A").full == 16);
    hgeFont_Destroy(font);
    hgeResource_EnableReload(false);
}

TEST(a_damaged_file_draws_or_is_refused_with_a_reason)
{
    prepare();
    hgeRandom random = hgeRandom_Make(3);
    for (int round = 0; round < 600; round++) {
        char bytes[1024];
        size_t size = forms[round % COUNT(forms)].size;
        memcpy(bytes, forms[round % COUNT(forms)].bytes, size);
        write_file("letters/my.fnt", bytes, mutate(&random, bytes, size));
        forget_logged();
        hgeFont *font = hgeFont_Create("letters/my.fnt");
        if (!font)
            assert_logged(" error: ");
        assert_true(isfinite(width_in(font, "AЖ ?")));
        show(font, "AЖ ?");
        hgeFont_Destroy(font);
    }
}

// clang-format off
RUN_TESTS(
    CASE(each_form_draws_with_its_offsets_pages_and_kerning),
    CASE(a_grey_page_or_one_channel_is_how_much_is_covered),
    CASE(a_bad_record_is_named_and_costs_only_itself),
    CASE(the_check_knows_one_by_its_content_and_finds_a_glyph_outside_its_page),
    CASE(a_saved_font_or_page_shows_at_once),
    CASE(a_damaged_file_draws_or_is_refused_with_a_reason))
