#include "Check.h"
#include "zlib\zlib.h"
#include <png.h>

// The game has these libraries only as .lib files.
void CheckPackages()
{
	char text[9] = "";
	gzread(gzopen("data\\level.gz", "rb"), text, 8);
	CHECK(the_installed_zlib_stands_in, strcmp(text, "unpacked") == 0);

	png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
	png_infop info = png_create_info_struct(png);
	bool read = false;
	if (!setjmp(png_jmpbuf(png))) {
		png_init_io(png, fopen("Art\\BALL.png", "rb"));
		png_read_png(png, info, PNG_TRANSFORM_EXPAND | PNG_TRANSFORM_GRAY_TO_RGB | PNG_TRANSFORM_BGR, NULL);
		read = true;
	}
	HTEXTURE ball = hge->Texture_Load("art/ball.png");
	DWORD middle = hge->Texture_Lock(ball)[16 * hge->Texture_GetWidth(ball) + 16];
	hge->Texture_Unlock(ball);
	CHECK(so_does_libpng, read && png_get_image_width(png, info) == 32 && ((DWORD *)png_get_rows(png, info)[16])[16] == middle);
}
