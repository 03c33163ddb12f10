#include "bundle/dlls.h"

#include "host.h"
#include "tool.h"

#include <string.h>

enum {
    HEADER_POINTER = 0x3C,
    FILE_HEADER_SIZE = 24,
    SECTION_SIZE = 40,
    IMPORT_SIZE = 20,
    MAGIC_64_BITS = 0x20B,
    MOST_SECTIONS = 96,
    MOST_IMPORTS = 4096,
    LONGEST_NAME = 255
};

typedef struct Image {
    Buffer file;
    uint64_t sections, section_count;
    bool is_damaged;
} Image;

static uint64_t number_at(Image *image, uint64_t at, unsigned size)
{
    image->is_damaged |= at + size > image->file.length;
    uint64_t number = 0;
    while (!image->is_damaged && size--)
        number = number << 8 | (uint8_t)image->file.data[at + size];
    return number;
}

// Where in the file an address of the loaded program is.
static uint64_t place_of(Image *image, uint64_t address)
{
    for (uint64_t i = 0; i < image->section_count; i++) {
        uint64_t section = image->sections + i * SECTION_SIZE,
                 start = number_at(image, section + 12, 4);
        if (address >= start && address - start < number_at(image, section + 16, 4))
            return number_at(image, section + 20, 4) + address - start;
    }
    image->is_damaged = true;
    return 0;
}

// A name becomes a file in the bundle, so it must have no folder.
static void add_name(Image *image, uint64_t at, List *names)
{
    const char *name = number_at(image, at, 1) ? image->file.data + at : "";
    size_t length = strnlen(name, LONGEST_NAME + 1);
    image->is_damaged |=
        length == 0 || length > LONGEST_NAME || *name == '.' || strpbrk(name, "/\\:");
    if (!image->is_damaged)
        list_add(names, name);
}

static const char *processor_of(uint64_t machine)
{
    return machine == 0x8664   ? "x86_64"
           : machine == 0x14C  ? "x86"
           : machine == 0xAA64 ? "arm64"
                               : NULL;
}

bool read_imports(const char *path, List *names, const char **processor)
{
    Image image = {0};
    if (!read_file(path, &image.file)) {
        hge_buffer_free(&image.file);
        return false;
    }
    uint64_t header = number_at(&image, HEADER_POINTER, 4), options = header + FILE_HEADER_SIZE;
    *processor = processor_of(number_at(&image, header + 4, 2));
    image.section_count = number_at(&image, header + 6, 2);
    image.sections = options + number_at(&image, header + 20, 2);
    image.is_damaged |= !starts_with(image.file.data, "MZ") || !*processor ||
                        number_at(&image, header, 4) != ('P' | 'E' << 8) ||
                        image.section_count > MOST_SECTIONS;
    uint64_t directories = options + (number_at(&image, options, 2) == MAGIC_64_BITS ? 112 : 96),
             table = number_at(&image, directories + 8, 4);
    for (uint64_t i = 0, name;
         table && (name = number_at(&image, place_of(&image, table) + i * IMPORT_SIZE + 12, 4));
         i++) {
        add_name(&image, place_of(&image, name), names);
        image.is_damaged |= i == MOST_IMPORTS;
    }
    hge_buffer_free(&image.file);
    return !image.is_damaged ||
           fail(short_path(path), "this is not a Windows program or DLL, or is damaged");
}

bool is_system_dll(const char *name)
{
    static const char known[] =
        " advapi32 avrt bcrypt cfgmgr32 comctl32 comdlg32 crypt32 d2d1 d3d11 d3d12 d3d9 dbghelp "
        "dinput8 "
        "dsound dwmapi dwrite dxgi gdi32 gdiplus glu32 hid imm32 iphlpapi kernel32 mfplat msimg32 "
        "msvcrt ncrypt ntdll ole32 oleaut32 opengl32 powrprof psapi rpcrt4 secur32 setupapi shcore "
        "shell32 shlwapi ucrtbase user32 userenv usp10 uxtheme version winhttp wininet winmm "
        "winspool wldap32 ws2_32 wsock32 xinput1_4 xinput9_1_0 ";
    const char *plain = lower_case(without_extension(name));
    return starts_with(plain, "api-ms-win-") || strstr(known, kept_printf(" %s ", plain));
}
