// Code pages, and Microsoft's string functions.
#include "shim.h"

#include <algorithm>
#include <iconv.h>
#include <map>
#include <vector>

using hge_win32::Text;

namespace
{

std::wstring widen(const std::string &text, UINT code_page)
{
    const std::string bytes = shim::convert(text, shim::encoding_name(code_page), "WCHAR_T");
    std::wstring wide(bytes.size() / sizeof(wchar_t), 0);
    memcpy(&wide[0], bytes.data(), bytes.size());
    return wide;
}

std::string narrow_to(const std::wstring &text, UINT code_page)
{
    const std::string bytes(reinterpret_cast<const char *>(text.data()),
                            text.size() * sizeof(wchar_t));
    return shim::convert(bytes, "WCHAR_T", shim::encoding_name(code_page));
}

template <class Char> std::basic_string<Char> counted(const Char *text, int length)
{
    return length < 0 ? std::basic_string<Char>(text)
                      : std::basic_string<Char>(text, size_t(length));
}

// As MultiByteToWideChar() and its inverse give their results.
template <class Char> int give(std::basic_string<Char> text, bool with_end, Char *to, int size)
{
    text.append(with_end, 0);
    const int length = int(text.size());
    if (to && size > 0)
        text.copy(to, size_t(std::min(length, size)));
    return size == 0 || length <= size ? length : 0;
}

// As mbstowcs() and its inverse do.
template <class Char> size_t give_as_c(const std::basic_string<Char> &text, Char *to, size_t size)
{
    if (to)
        std::copy_n(text.c_str(), std::min(text.size() + 1, size), to);
    return to ? std::min(text.size(), size) : text.size();
}

char *write_digits(unsigned long long value, char *text, int radix)
{
    char *end = text;
    const auto base = unsigned(radix >= 2 && radix <= 36 ? radix : 10);
    do {
        *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[value % base];
    } while (value /= base);
    *end = 0;
    return _strrev(text);
}

// A page's C library reads the double-byte code pages, but does not write them.
std::string narrow_by_table(const std::wstring &text)
{
    static const auto &pairs = *[] {
        auto *made = new std::map<wchar_t, std::string>;
        for (int code = 0x8140; code < 0xFF00; code++) {
            const std::string pair = {char(code >> 8), char(code)};
            const std::wstring wide = widen(pair, CP_ACP);
            if (wide.size() == 1)
                made->emplace(wide[0], pair);
        }
        return made;
    }();
    std::string bytes;
    for (const wchar_t character : text) {
        const auto found = pairs.find(character);
        bytes += character < 0x80 ? std::string(1, char(character))
                                  : (found != pairs.end() ? found->second : "?");
    }
    return bytes;
}

} // namespace

std::string shim::encoding_name(UINT code_page)
{
    code_page = code_page <= CP_THREAD_ACP ? GetACP() : code_page;
    if (code_page == 936)
        return "GBK"; // which more C libraries know
    return code_page == CP_UTF8 ? "UTF-8" : "CP" + std::to_string(code_page);
}

// What cannot be converted becomes a question mark.
std::string shim::convert(const std::string &text, const std::string &from, const std::string &to)
{
    static auto &converters = *new std::map<std::string, iconv_t>;
    iconv_t &converter = converters[from + " " + to];
    if (!converter)
        converter = iconv_open(to.c_str(), from.c_str());
    if (intptr_t(converter) == -1 && to == encoding_name(CP_ACP) && IsDBCSLeadByte(0x81)) {
        const std::string wide = from == "WCHAR_T" ? text : convert(text, from, "WCHAR_T");
        return narrow_by_table(
            {reinterpret_cast<const wchar_t *>(wide.data()), wide.size() / sizeof(wchar_t)});
    }
    if (intptr_t(converter) == -1)
        return to == "WCHAR_T" ? convert(text, "ISO-8859-1", to) : text;
    const size_t in_unit = from == "WCHAR_T" ? sizeof(wchar_t) : 1;
    const size_t out_unit = to == "WCHAR_T" ? sizeof(wchar_t) : 1;
    std::string made(text.size() * sizeof(wchar_t), 0);
    char *in = const_cast<char *>(text.data()), *out = &made[0];
    size_t left = text.size(), room = made.size();
    while (iconv(converter, &in, &left, &out, &room) == size_t(-1) && left >= in_unit) {
        in += in_unit;
        left -= in_unit;
        if (from == "UTF-8")
            for (; left && (*in & 0xC0) == 0x80; left--)
                in++;
        memcpy(out, out_unit == 1 ? "?" : static_cast<const void *>(L"?"), out_unit);
        out += out_unit;
        room -= out_unit;
    }
    iconv(converter, nullptr, nullptr, &out, &room);
    made.resize(made.size() - room);
    return made;
}

std::string Text::bytes(int length) const
{
    return broad ? narrow_to(counted(broad, length), CP_ACP)
                 : (narrow ? counted(narrow, length) : "");
}

std::wstring Text::wide(int length, unsigned code_page) const
{
    return broad ? counted(broad, length) : widen(bytes(length), code_page);
}

std::string Text::utf8() const
{
    return narrow_to(wide(), CP_UTF8);
}

unsigned hge_win32::TextBuffer::put(Text text, size_t size) const
{
    if (!size)
        return 0;
    if (broad)
        copy(broad, size, text.wide().c_str());
    else
        copy(narrow, size, text.bytes().c_str());
    return unsigned(broad ? lstrlen(broad) : lstrlen(narrow));
}

unsigned hge_win32::TextBuffer::put_whole(Text text, size_t size) const
{
    const size_t length = broad ? text.wide().size() : text.bytes().size();
    return length < size ? put(text, size) : unsigned(length + 1);
}

unsigned hge_win32::TextBuffer::put_new(Text text) const
{
    const size_t size = text.bytes().size() + 1;
    void *block = calloc(size, sizeof(wchar_t));
    memcpy(broad ? static_cast<void *>(broad) : narrow, &block, sizeof block);
    if (!block)
        return 0;
    return broad ? TextBuffer(static_cast<wchar_t *>(block)).put(text, size)
                 : TextBuffer(static_cast<char *>(block)).put(text, size);
}

std::wstring shim::from_utf8(const std::string &text)
{
    std::wstring wide(text.size(), 0);
    wide.resize(size_t(MultiByteToWideChar(CP_UTF8, 0, text.data(), int(text.size()), &wide[0],
                                           int(wide.size()))));
    return wide;
}

UINT GetACP()
{
    return shim::settings().code_page;
}

BOOL IsDBCSLeadByteEx(UINT code_page, BYTE byte)
{
    code_page = code_page <= CP_THREAD_ACP ? GetACP() : code_page;
    if (code_page == 932)
        return (byte >= 0x81 && byte <= 0x9F) || (byte >= 0xE0 && byte <= 0xFC);
    return (code_page == 936 || code_page == 949 || code_page == 950) && byte >= 0x81 &&
           byte < 0xFF;
}

BOOL IsDBCSLeadByte(BYTE byte)
{
    return IsDBCSLeadByteEx(CP_ACP, byte);
}

int MultiByteToWideChar(UINT code_page, DWORD, LPCSTR from, int length, LPWSTR to, int size)
{
    return from ? give(widen(counted(from, length), code_page), length < 0, to, size) : 0;
}

int WideCharToMultiByte(UINT code_page, DWORD, LPCWSTR from, int length, LPSTR to, int size, LPCSTR,
                        LPBOOL substituted)
{
    if (substituted)
        *substituted = FALSE;
    return from ? give(narrow_to(counted(from, length), code_page), length < 0, to, size) : 0;
}

int lstrcmp(Text first, Text second)
{
    return first.wide().compare(second.wide());
}

int lstrcmpi(Text first, Text second)
{
    return wcscasecmp(first.wide().c_str(), second.wide().c_str());
}

extern "C" {

// Windows' names of locales mean nothing here. Games set one to convert text, as the next two do.
char *__wrap_setlocale(int, const char *)
{
    static char name[] = "C";
    return name;
}

size_t __wrap_mbstowcs(wchar_t *to, const char *from, size_t size)
{
    return give_as_c(Text(from).wide(), to, size);
}

size_t __wrap_wcstombs(char *to, const wchar_t *from, size_t size)
{
    return give_as_c(Text(from).bytes(), to, size);
}

char *_ultoa(unsigned value, char *text, int radix)
{
    return write_digits(value, text, radix);
}

char *_ui64toa(unsigned long long value, char *text, int radix)
{
    write_digits(value, text, radix);
    return text;
}

int isleadbyte(int byte)
{
    return IsDBCSLeadByte(BYTE(byte));
}

unsigned char *_mbsinc(const unsigned char *text)
{
    return const_cast<unsigned char *>(text) + (IsDBCSLeadByte(*text) && text[1] ? 2 : 1);
}

size_t _mbslen(const unsigned char *text)
{
    size_t count = 0;
    for (; *text; text = _mbsinc(text))
        count++;
    return count;
}

char *_i64toa(long long value, char *text, int radix)
{
    const bool has_sign = value < 0 && radix == 10;
    *text = '-';
    write_digits(has_sign ? 0 - ULONGLONG(value) : ULONGLONG(value), text + has_sign, radix);
    return text;
}

char *_itoa(int value, char *text, int radix)
{
    return radix == 10 ? _i64toa(value, text, radix) : _ultoa(unsigned(value), text, radix);
}

wchar_t *_itow(int value, wchar_t *text, int radix)
{
    char digits[34];
    hge_win32::TextBuffer(text).put(_itoa(value, digits, radix), sizeof digits);
    return text;
}

char *_strlwr(char *text)
{
    std::transform(text, text + strlen(text), text, [](BYTE byte) { return char(tolower(byte)); });
    return text;
}

char *_strupr(char *text)
{
    std::transform(text, text + strlen(text), text, [](BYTE byte) { return char(toupper(byte)); });
    return text;
}

wchar_t *_wcslwr(wchar_t *text)
{
    std::transform(text, text + wcslen(text), text, towlower);
    return text;
}

wchar_t *_wcsupr(wchar_t *text)
{
    std::transform(text, text + wcslen(text), text, towupper);
    return text;
}

char *_strrev(char *text)
{
    std::reverse(text, text + strlen(text));
    return text;
}

} // extern "C"
