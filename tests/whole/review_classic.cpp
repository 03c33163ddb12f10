// A game written for HGE, for review.py: review_classic TABLE FONT. It ends by calling exit().
#include <hge.h>
#include <hgefont.h>
#include <hgestrings.h>

#include <cstdlib>

namespace
{

HGE *hge;
hgeFont *font;
hgeStringTable *strings;

bool frame()
{
    hge->Gfx_BeginScene();
    hge->Gfx_Clear(0);
    font->printfb(20, 20, 200, 80, HGETEXT_LEFT, "%s", strings->GetString("boxed"));
    font->printf(20, 200, HGETEXT_LEFT, strings->GetString("score"), 7);
    hge->Gfx_EndScene();
    if (hge->Input_KeyDown(HGEK_ESCAPE))
        std::exit(0);
    return false;
}

} // namespace

int main(int argc, char **argv)
{
    hge = hgeCreate(HGE_VERSION);
    hge->System_SetState(HGE_FRAMEFUNC, frame);
    hge->System_SetState(HGE_WINDOWED, true);
    if (argc != 3 || !hge->System_Initiate())
        return 1;
    strings = new hgeStringTable(argv[1]);
    font = new hgeFont(argv[2]);
    hge->System_Start();
    return 1;
}
