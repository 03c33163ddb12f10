#include "support.h"

#include "sandbox.h"

#include <locale.h>
#include <sys/stat.h>

static char log_text[1 << 16];
static int log_count;
static char *last_read;

static void collect(const hgeDiagnostic *diagnostic, void *user)
{
    (void)user;
    size_t length = strlen(log_text);
    snprintf(log_text + length, sizeof log_text - length, "%s\n", diagnostic->text);
    log_count++;
}

const char *logged(void)
{
    return log_text;
}

int logged_count(void)
{
    return log_count;
}

void forget_logged(void)
{
    log_text[0] = '\0';
    log_count = 0;
}

int enter_sandbox(void **state)
{
    (void)state;
    const char *sandbox = make_sandbox();
    if (!sandbox || !hgeResource_SetFolder(sandbox))
        return 1;
    hgeSystem_SetDiagnosticSink(collect, NULL);
    hgeSystem_SetLanguage("en");
    forget_logged();
    return 0;
}

int leave_sandbox(void **state)
{
    (void)state;
    static const char *const variables[] = {"HGE_FRAMES",   "HGE_SNAPSHOT",  "HGE_RECORD",
                                            "HGE_REPLAY",   "HGE_SIMD",      "HGE_THREADS",
                                            "HGE_HEADLESS", "HGE_AUDIO_OUT", "HGE_SAVE_FOLDER"};
    hgeSystem_Shutdown();
    hgeSystem_SetLogFile(NULL);
    hgeResource_EnableReload(false);
    hgeResource_SetDefaultEncoding(NULL);
    hgeSystem_SetFocusFunc(NULL, NULL);
    hgeSystem_SetCloseFunc(NULL, NULL);
    setlocale(LC_ALL, "C");
    for (int i = 0; i < COUNT(variables); i++)
        unsetenv(variables[i]);
    return !remove_sandbox();
}

void write_file(const char *path, const void *data, size_t size)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[256];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0777);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    fclose(file);
}

void write_text(const char *path, const char *text)
{
    write_file(path, text, strlen(text));
}

const char *read_text(const char *path)
{
    free(last_read);
    last_read = NULL;
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    struct stat status;
    assert_int_equal(fstat(fileno(file), &status), 0);
    last_read = calloc((size_t)status.st_size + 1, 1);
    assert_int_equal(fread(last_read, 1, (size_t)status.st_size, file), status.st_size);
    fclose(file);
    return last_read;
}

void start_with(hgeConfig config)
{
    config.headless = true;
    if (!hgeSystem_Initiate(&config))
        fail_msg("%s", hgeSystem_GetErrorMessage());
}

void start(int width, int height)
{
    start_with((hgeConfig){.width = width, .height = height});
}

void wait_a_frame(time_t since)
{
    if (time(NULL) > since + 30)
        fail_msg("waited in vain; the log has:\n%s", logged());
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    hgeSystem_NextFrame();
}

void begin(void)
{
    assert_true(hgeGfx_BeginScene(HGE_SCREEN));
    hgeGfx_Clear(0);
}

uint32_t pixel_at(int x, int y)
{
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(screen);
    uint32_t pixel = screen->pixels[y * screen->width + x];
    hgeImage_Destroy(screen);
    return pixel;
}

int channel_difference(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int difference = abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        most = difference > most ? difference : most;
    }
    return most;
}

int lit_pixels(void)
{
    hgeImage *screen = hgeTarget_Read(HGE_SCREEN);
    assert_non_null(screen);
    int count = 0;
    for (int i = 0; i < screen->width * screen->height; i++)
        count += screen->pixels[i] != 0xFF000000;
    hgeImage_Destroy(screen);
    return count;
}

hgeQuad box(float x, float y, float width, float height, uint32_t color, hgeTexture texture,
            int blend)
{
    return (hgeQuad){{{x, y, 0.5f, color, 0, 0},
                      {x + width, y, 0.5f, color, 1, 0},
                      {x + width, y + height, 0.5f, color, 1, 1},
                      {x, y + height, 0.5f, color, 0, 1}},
                     texture,
                     blend};
}

void draw_box(float x, float y, float width, float height, uint32_t color)
{
    hgeQuad quad = box(x, y, width, height, color, HGE_NO_TEXTURE, HGE_BLEND_ALPHA);
    hgeGfx_RenderQuad(&quad);
}

hgeTexture texture_of(int width, int height, const uint32_t *pixels)
{
    hgeTexture texture = hgeTexture_FromImage(&(hgeImage){width, height, (uint32_t *)pixels}, NULL);
    assert_true(texture.id);
    return texture;
}

size_t mutate(hgeRandom *random, void *data, size_t size)
{
    static const char awkward[] = "\"\\\n\r;=,{}:[] \xFF\x80\xC3-9";
    char *bytes = data;
    for (int changes = hgeRandom_NextInt(random, 1, 4); changes > 0 && size > 1; changes--) {
        size_t at = (size_t)hgeRandom_NextInt(random, 0, (int)size - 1);
        int kind = hgeRandom_NextInt(random, 0, 9);
        if (kind == 0)
            size = at + 1;
        else if (kind <= 2)
            memmove(bytes + at, bytes + at + 1, --size - at);
        else if (kind <= 6)
            bytes[at] = awkward[hgeRandom_NextInt(random, 0, COUNT(awkward) - 2)];
        else
            bytes[at] = (char)hgeRandom_NextInt(random, 0, 255);
    }
    return size;
}
