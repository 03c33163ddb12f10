// A program as it would be written for HGE 1.8.1, built against the facade.
#include <hge.h>
#include <hgefont.h>
#include <hgeparticle.h>
#include <hgesprite.h>

static HGE *hge;
static hgeSprite *ship;
static hgeParticleSystem *exhaust;
static hgeFont *font;
static hgeVector position(400, 300), heading(1, 0);

static bool FrameFunc()
{
    float delta = hge->Timer_GetDelta();
    float turn = hge->Input_GetKeyState(HGEK_LEFT)
                     ? -3.0f
                     : (hge->Input_GetKeyState(HGEK_RIGHT) ? 3.0f : 1.0f);
    heading.Rotate(turn * delta);
    position += heading * 140 * delta;
    position = hgeVector(fmodf(position.x + 800, 800), fmodf(position.y + 600, 600));

    hgeVector tail = position - heading * 26;
    exhaust->info.fDirection = heading.Angle() - M_PI_2;
    exhaust->MoveTo(tail.x, tail.y);
    exhaust->Update(delta);
    return hge->Input_KeyDown(HGEK_ESCAPE);
}

static bool RenderFunc()
{
    hge->Gfx_BeginScene();
    hge->Gfx_Clear(ARGB(255, 10, 12, 30));
    exhaust->Render();
    ship->RenderEx(position.x, position.y, heading.Angle());
    font->printf(400, 20, HGETEXT_CENTER, "Left, Right: %d fps", hge->Timer_GetFPS());
    hge->Gfx_EndScene();
    return false;
}

static void play()
{
    hgeSprite hull(hge->Texture_Load("resources\\ship.png"), 0, 0, 64, 64);
    hgeSprite glow(hge->Texture_Load("resources\\glow.png"), 0, 0, 64, 64);
    hull.SetHotSpot(32, 32);
    glow.SetHotSpot(32, 32);
    glow.SetBlendMode(BLEND_COLORMUL | BLEND_ALPHAADD);
    ship = new hgeSprite(hull);
    font = new hgeFont("resources\\title.fnt");
    font->SetScale(0.5f);
    exhaust = new hgeParticleSystem("resources\\fire.psi", &glow);
    exhaust->info.fGravityMin = exhaust->info.fGravityMax = 0;
    exhaust->FireAt(position.x, position.y);

    hge->System_Start();

    delete exhaust;
    delete font;
    delete ship;
}

int main()
{
    hge = hgeCreate(HGE_VERSION);
    hge->System_SetState(HGE_TITLE, "Classic");
    hge->System_SetState(HGE_WINDOWED, true);
    hge->System_SetState(HGE_FPS, HGEFPS_VSYNC);
    hge->System_SetState(HGE_FRAMEFUNC, FrameFunc);
    hge->System_SetState(HGE_RENDERFUNC, RenderFunc);
    bool started = hge->System_Initiate();
    if (started)
        play();
    hge->System_Shutdown();
    hge->Release();
    return started ? 0 : 1;
}
