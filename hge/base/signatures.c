#include "hge/base/signatures.h"

#include "hge/base/common.h"
#include "hge/base/error.h"

#include <string.h>

typedef struct Signature {
    size_t offset, length;
    const char *bytes;
    const char *format;
    const char *advice; // NULL if some part of hge reads it
} Signature;

#define AT(offset, bytes) offset, sizeof(bytes) - 1, bytes
#define AS_IMAGE "export it as PNG"
#define AS_DRAWING "export it as SVG or PNG"
#define AS_SOUND "export it as OGG, FLAC or WAV"

// The first that matches counts.
static const Signature signatures[] = {
    {AT(0, "8BPS"), "a Photoshop document (PSD)", AS_IMAGE},
    {AT(0, "gimp xcf"), "a GIMP document (XCF)", AS_IMAGE},
    {AT(38, "application/x-kr"), "a Krita document (KRA)", AS_IMAGE},
    {AT(38, "image/openraster"), "an OpenRaster document (ORA)", AS_IMAGE},
    {AT(0, "PDN3"), "a Paint.NET document (PDN)", AS_IMAGE},
    {AT(0, "CSFCHUNK"), "a Clip Studio Paint document", AS_IMAGE},
    {AT(0, "\0\xFFKA"), "an Affinity document", AS_DRAWING},
    {AT(0, "fig-kiwi"), "a Figma document", AS_DRAWING},
    {AT(0, "%PDF-"), "a PDF or Illustrator document", AS_DRAWING},
    {AT(0, "%!PS"), "a PostScript drawing (EPS)", AS_DRAWING},
    {AT(0, "\xC5\xD0\xD3\xC6"), "a PostScript drawing (EPS)", AS_DRAWING},
    {AT(0, "\x1F\x8B\x08"), "a gzip file, such as SVGZ", "unpack it, or save it uncompressed"},
    {AT(0, "BLENDER"), "a Blender document", "render it to PNG, or export it as OpenGEX"},
    {AT(0, "II*\0"), "a TIFF image", AS_IMAGE},
    {AT(0, "MM\0*"), "a TIFF image", AS_IMAGE},
    {AT(0, "II+\0"), "a TIFF image", AS_IMAGE},
    {AT(4, "ftypavi"), "an AVIF image", AS_IMAGE},
    {AT(4, "ftyphe"), "an HEIC image", AS_IMAGE},
    {AT(4, "ftypmif1"), "an HEIC or AVIF image", AS_IMAGE},
    {AT(4, "ftypmsf1"), "an HEIC or AVIF image", AS_IMAGE},
    {AT(0, "\xFF\x0A"), "a JPEG XL image", AS_IMAGE},
    {AT(4, "JXL \r\n"), "a JPEG XL image", AS_IMAGE},
    {AT(4, "jP  \r\n"), "a JPEG 2000 image", AS_IMAGE},
    {AT(0, "\xFF\x4F\xFF\x51"), "a JPEG 2000 image", AS_IMAGE},
    {AT(0, "\x76\x2F\x31\x01"), "an OpenEXR image", AS_IMAGE},
    {AT(0, "#?RADIANCE"), "a Radiance HDR image", AS_IMAGE},
    {AT(0, "\xABKTX"), "a KTX texture", "export it as PNG or DDS"},
    {AT(0, "PVR\3"), "a PVR texture", "export it as PNG or DDS"},
    {AT(0, "\0\0\1\0"), "a Windows icon (ICO)", AS_IMAGE},
    {AT(0, "icns"), "a macOS icon (ICNS)", AS_IMAGE},
    {AT(0, "\x0A\x05\x01"), "a PCX image", AS_IMAGE},
    {AT(8, "ILBM"), "an IFF image (LBM)", AS_IMAGE},
    {AT(8, "PBM "), "an IFF image (LBM)", AS_IMAGE},
    {AT(0, "P5\n"), "a Netpbm image (PGM)", AS_IMAGE},
    {AT(0, "P6\n"), "a Netpbm image (PPM)", AS_IMAGE},
    {AT(12, "CgBI"), "a PNG image in Apple's own variant (CgBI)", "use the original PNG"},

    {AT(0, "MThd"), "a MIDI file", "it has notes but no instruments, so " AS_SOUND},
    {AT(8, "RMID"), "a MIDI file", "it has notes but no instruments, so " AS_SOUND},
    {AT(4, "ftypM4A"), "an M4A sound (AAC or ALAC)", AS_SOUND},
    {AT(4, "ftyp"), "an MP4, M4A or QuickTime file", AS_SOUND},
    {AT(0, "\xFF\xF1"), "an AAC sound", AS_SOUND},
    {AT(0, "\xFF\xF9"), "an AAC sound", AS_SOUND},
    {AT(0, "\x30\x26\xB2\x75\x8E\x66\xCF\x11"), "a Windows Media file (WMA)", AS_SOUND},
    {AT(8, "XWMA"), "an xWMA sound", AS_SOUND},
    {AT(0, "\x1A\x45\xDF\xA3"), "a WebM or Matroska file", AS_SOUND},
    {AT(8, "AVI "), "an AVI video", AS_SOUND},
    {AT(0, "caff"), "a Core Audio file (CAF)", AS_SOUND},
    {AT(0, ".snd"), "a Sun audio file (AU)", AS_SOUND},
    {AT(0, "Creative Voice"), "a Creative Voice file (VOC)", AS_SOUND},
    {AT(0, "wvpk"), "a WavPack sound", AS_SOUND},
    {AT(0, "MAC "), "a Monkey's Audio sound (APE)", AS_SOUND},
    {AT(0, "\x0B\x77"), "an AC-3 sound", AS_SOUND},
    {AT(0, "#!AMR"), "an AMR sound", AS_SOUND},
    {AT(0, "RF64"), "a 64-bit WAV sound (RF64)", AS_SOUND},
    {AT(0, "RIFX"), "a big-endian WAV sound (RIFX)", AS_SOUND},
    {AT(0, "riff\x2E\x91\xCF\x11"), "a Wave64 sound (W64)", AS_SOUND},
    {AT(28, "Speex "), "a Speex sound", AS_SOUND},
    {AT(28, "\x80theora"), "a Theora video", AS_SOUND},
    {AT(0, "FSB5"), "an FMOD sound bank", AS_SOUND},
    {AT(0, "FLhd"), "an FL Studio project", AS_SOUND},
    {AT(68, "AUDY"), "an Audacity project", AS_SOUND},
    {AT(0, "NESM\x1A"), "an NES music file (NSF)", AS_SOUND},
    {AT(8, "sfbk"), "a SoundFont", "export the music that uses it as OGG, FLAC or WAV"},

    {AT(0, "\x89PNG"), "a PNG image", NULL},
    {AT(0, "\xFF\xD8\xFF"), "a JPEG image", NULL},
    {AT(0, "GIF8"), "a GIF image", NULL},
    {AT(8, "WEBP"), "a WebP image", NULL},
    {AT(0, "qoif"), "a QOI image", NULL},
    {AT(0, "DDS |"), "a DDS image", NULL},
    {AT(4, "\xE0\xA5"), "an Aseprite document (for hgeAseprite_Create() or a Sheet)", NULL},
    {AT(8, "WAVE"), "a WAV sound", NULL},
    {AT(8, "AIF"), "an AIFF sound", NULL},
    {AT(0, "OggS"), "an OGG sound", NULL},
    {AT(0, "fLaC"), "a FLAC sound", NULL},
    {AT(0, "Extended Module"), "tracker music (XM)", NULL},
    {AT(0, "IMPM"), "tracker music (IT)", NULL},
    {AT(44, "SCRM"), "tracker music (S3M)", NULL},
};

bool hge_refuse_by_signature(const char *name, const void *bytes, size_t size, const char *wanted)
{
    for (const Signature *known = signatures; known < signatures + COUNT_OF(signatures); known++) {
        if (size < known->offset + known->length ||
            memcmp((const char *)bytes + known->offset, known->bytes, known->length) != 0)
            continue;
        if (known->advice)
            hge_error_in(name, "this is %s, which hge does not read; %s", known->format,
                         known->advice);
        else if (wanted)
            hge_error_in(name, "this is %s, not %s", known->format, wanted);
        return known->advice || wanted;
    }
    return false;
}

bool hge_has_mark(const void *bytes, size_t size, size_t offset, const char *mark)
{
    return size >= offset + strlen(mark) &&
           memcmp((const char *)bytes + offset, mark, strlen(mark)) == 0;
}

bool hge_is_gif(const void *bytes, size_t size)
{
    return hge_has_mark(bytes, size, 0, "GIF8");
}

bool hge_is_webp(const void *bytes, size_t size)
{
    return hge_has_mark(bytes, size, 0, "RIFF") && hge_has_mark(bytes, size, 8, "WEBP");
}

bool hge_is_xml(const void *bytes, size_t size)
{
    const char *text = bytes;
    size_t at = hge_has_mark(bytes, size, 0, "\xEF\xBB\xBF") ? 3 : 0;
    while (at < size && text[at] && strchr(" \t\r\n", text[at]))
        at++;
    return hge_has_mark(bytes, size, at, "<") || hge_has_mark(bytes, size, 0, "\xFF\xFE<") ||
           (hge_has_mark(bytes, size, 0, "\xFE\xFF") && hge_has_mark(bytes, size, 3, "<"));
}

static bool is_ogg(const void *bytes, size_t size)
{
    return hge_has_mark(bytes, size, 0, "OggS");
}

bool hge_is_flac(const void *bytes, size_t size)
{
    return hge_has_mark(bytes, size, 0, "fLaC") ||
           (is_ogg(bytes, size) && hge_has_mark(bytes, size, 29, "FLAC"));
}

bool hge_is_opus(const void *bytes, size_t size)
{
    return is_ogg(bytes, size) && hge_has_mark(bytes, size, 28, "Opus");
}

bool hge_is_vorbis(const void *bytes, size_t size)
{
    return is_ogg(bytes, size) && !hge_is_flac(bytes, size) && !hge_is_opus(bytes, size);
}
