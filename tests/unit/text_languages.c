// Emoji, and the languages that need more than Unicode's rules. In square.ttf each character but
// the space is an em wide. The only installed fonts are three of fonts.py's, except on Windows.
#include "text_support.h"

static int append(char *text, int length, uint32_t character)
{
    static const unsigned char marks[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text[length++] = (char)(marks[more] | character >> 6 * more);
    while (more--)
        text[length++] = (char)(0x80 | (character >> 6 * more & 0x3F));
    text[length] = '\0';
    return length;
}

// fontconfig reads its configuration once, so the first test must do this.
TEST(a_borrowed_font_suits_the_language)
{
#ifdef _WIN32
    skip();
#else
    char configuration[4200];
    snprintf(configuration, sizeof configuration,
             "<fontconfig><dir>%s</dir><cachedir>cache</cachedir></fontconfig>",
             font_path("installed"));
    write_text("fonts.conf", configuration);
    char *path = hgeResource_MakePath("fonts.conf");
    setenv("FONTCONFIG_FILE", path, 1);
    hgeResource_Free(path);
    static const struct {
        const char *language;
        float width;
    } cases[] = {{"ja", 100},     {"zh-CN", 80}, {"zh-Hant", 60},    {"ja-JP", 100},
                 {"zh-Hans", 80}, {"zh-TW", 60}, {"zh-Hans-TW", 80}, {"zh", 80}};
    hgeFont *font = made_font("plain.ttf", (hgeFontOptions){.em = 100});
    hgeText *text = hgeText_Create(font, "直");
    for (int i = 0; i < COUNT(cases); i++) {
        hgeSystem_SetLanguage(cases[i].language);
        assert_near(width_in(font, "直"), cases[i].width, 0.01);
        assert_near(hgeText_GetWidth(text), cases[i].width, 0.01);
    }
    hgeSystem_SetLanguage("en");
    hgeText_Destroy(text);
    hgeFont_Destroy(font);
#endif
}

// `room` and `widest` are in ems.
static void assert_wraps(const char *string, float room, int lines, float widest)
{
    hgeFont *font = made_font("square.ttf", (hgeFontOptions){.em = 10});
    hgeText *text = hgeText_Create(font, string);
    hgeText_SetBox(text, room * 10, HGE_TEXT_LEFT);
    assert_int_equal(hgeText_GetLineCount(text), lines);
    assert_near(hgeText_GetWidth(text), widest * 10, 0.01);
    hgeText_Destroy(text);
    hgeFont_Destroy(font);
}

TEST(korean_keeps_a_word_whole_unless_it_is_wider_than_the_line)
{
    assert_wraps("모험가는 보물섬을 찾았어요", 7.5f, 3, 4);
    assert_wraps("금화 100골드를", 7.5f, 2, 6);
    assert_wraps("대한민국만세", 4.5f, 2, 4);
}

TEST(thai_wraps_between_words)
{
    const char *words = "แมวนอนบนถนน"; // of 3, 3, 2 and 3 letters
#ifdef HAS_THAI_WORDS
    assert_wraps(words, 7.5f, 2, 6);
    assert_wraps(words, 4.5f, 4, 3);
#else
    assert_wraps(words, 7.5f, 2, 7);
#endif
    assert_wraps("ກກກກກກ", 4.5f, 2, 4); // Lao has no dictionary, but stays in its box
}

TEST(an_emoji_sequence_is_one_character_and_is_never_broken)
{
    static const char *const sequences[] = {
        "🇳🇿",
        "👍🏽",
        "👩🏽\u200D🚀",
        "👨\u200D👩\u200D👧\u200D👦",
        "🏳\uFE0F\u200D🌈",
        "❤\uFE0F\u200D🔥",
        "⛹🏿\u200D♀\uFE0F",
        "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"};
    hgeFont *font = made_font("square.ttf", (hgeFontOptions){0});
    hgeText *text = hgeText_Create(font, "");
    hgeText_SetBox(text, 1, HGE_TEXT_LEFT);
    for (int i = 0; i < COUNT(sequences) + 26 * 26; i++) {
        char one[64] = "", three[200];
        int flag = i - COUNT(sequences);
        if (flag >= 0)
            append(one, append(one, 0, 0x1F1E6 + flag / 26), 0x1F1E6 + flag % 26);
        const char *each = flag < 0 ? sequences[i] : one;
        snprintf(three, sizeof three, "%s%s%s", each, each, each);
        hgeText_SetText(text, three);
        assert_int_equal(hgeText_GetCharacterCount(text), 3);
        assert_int_equal(hgeText_GetLineCount(text), 3);
    }
    hgeText_Destroy(text);
    hgeFont_Destroy(font);
}

TEST(every_code_point_lays_out)
{
    hgeFont *font = made_font("square.ttf", (hgeFontOptions){0});
    hgeText *text = hgeText_Create(font, "");
    hgeText_SetBox(text, 300, HGE_TEXT_LEFT);
    // Windows is slow to find that no font has a character, so it skips the empty planes.
#ifdef _WIN32
    const uint32_t end = 0x20000;
#else
    const uint32_t end = 0x110000;
#endif
    for (uint32_t first = 0; first < end; first += 256) {
        char string[256 * 5 + 1];
        int length = 0;
        for (uint32_t character = first; character < first + 256; character++) {
            length = append(string, length, character ? character : ' ');
            length = character % 3 ? length : append(string, length, ' ');
        }
        assert_true(hgeText_SetText(text, string));
        assert_in_range(hgeText_GetCharacterCount(text), 64, length);
        assert_true(isfinite(hgeText_GetWidth(text)));
    }
    hgeText_Destroy(text);
    hgeFont_Destroy(font);
    assert_quiet();
}

// clang-format off
RUN_TESTS(
    CASE(a_borrowed_font_suits_the_language),
    CASE(korean_keeps_a_word_whole_unless_it_is_wider_than_the_line),
    CASE(thai_wraps_between_words),
    CASE(an_emoji_sequence_is_one_character_and_is_never_broken),
    CASE(every_code_point_lays_out))
