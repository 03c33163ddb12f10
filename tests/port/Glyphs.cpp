#include "Check.h"
#include <hgesprite.h>

static hgeSprite *glyph;

void CheckText()
{
	wchar_t wide[8];
	char narrow[8];
	CHECK(the_code_page_is_guessed, GetACP() == 950);
	CHECK(text_converts_both_ways, MultiByteToWideChar(CP_ACP, 0, "\xA4\xA4", -1, wide, 8) == 2 && wide[0] == 0x4E2D &&
		WideCharToMultiByte(CP_UTF8, 0, wide, -1, narrow, 8, NULL, NULL) == 4 && strcmp(narrow, "\xE4\xB8\xAD") == 0);

	HDC dc = CreateCompatibleDC(GetDC(NULL));
	SelectObject(dc, CreateFont(-32, 0, 0, 0, FW_NORMAL, 0, 0, 0, DEFAULT_CHARSET, 0, 0, 0, 0, "No Such Font"));
	TEXTMETRIC metrics;
	GetTextMetrics(dc, &metrics);
	GLYPHMETRICS box, latin;
	MAT2 same = {{0, 1}, {0, 0}, {0, 0}, {0, 1}};
	DWORD size = GetGlyphOutlineW(dc, 0x4E00, GGO_GRAY8_BITMAP, &box, 0, NULL, &same);
	BYTE *levels = new BYTE[size];
	GetGlyphOutlineW(dc, 0x4E00, GGO_GRAY8_BITMAP, &box, size, levels, &same);
	GetGlyphOutlineA(dc, 'W', GGO_METRICS, &latin, 0, NULL, &same);
	CHECK(glyphs_are_measured_as_by_gdi, metrics.tmHeight == 32 && box.gmCellIncX == 32 && latin.gmCellIncX == 16);
	CHECK(the_character_one_is_a_bar, box.gmBlackBoxX > 24 && box.gmBlackBoxY < 8 && *std::max_element(levels, levels + size) == 64 &&
		size == (box.gmBlackBoxX + 3) / 4 * 4 * box.gmBlackBoxY);
	CHECK(glyphs_come_in_one_bit_too, GetGlyphOutlineA(dc, 0xA440, GGO_BITMAP, &box, 0, NULL, &same) == 4 * box.gmBlackBoxY);

	BITMAPINFO format = {{sizeof format, 32, -32, 1, 32, BI_RGB}};
	DWORD *drawn;
	SelectObject(dc, CreateDIBSection(dc, &format, DIB_RGB_COLORS, (void **)&drawn, NULL, 0));
	SetTextColor(dc, RGB(255, 0, 0));
	SetBkColor(dc, 0);
	RECT room = {0, 0, 70, 0}, all = {0, 0, 32, 32};
	DrawText(dc, L"ab cd\n\x4E00\x4E00\x4E00", -1, &room, DT_CALCRECT | DT_WORDBREAK);
	CHECK(text_is_broken_into_lines, room.right == 64 && room.bottom == 4 * 32);
	FillRect(dc, &all, CreateSolidBrush(RGB(1, 2, 3)));
	CHECK(rectangles_are_filled, GetPixel(dc, 31, 31) == RGB(1, 2, 3) && drawn[0] == 0x010203);
	TextOut(dc, 0, 0, "\xA4\xA4", 2);
	HTEXTURE texture = hge->Texture_Create(32, 32);
	DWORD *pixels = hge->Texture_Lock(texture, false);
	for (int i = 0; i < 32 * 32; i++)
		pixels[i] = drawn[i] | 0xFF000000;
	hge->Texture_Unlock(texture);
	glyph = new hgeSprite(texture, 0, 0, 32, 32);
}

void DrawGlyphs()
{
	glyph->Render(50, 50);
}
