/* File streams over the shim's fopen(), so that they find files and treat text as it does. */
#pragma once

#include "msvc_text.h"

#include <fstream>

namespace hge_win32
{

const int NO_REPLACE = 0x4000;

FILE *open_stream(Text name, std::ios::openmode mode);

/* Wide characters are single bytes in the file, as in Microsoft's "C" locale. */
template <class Char> class FileBuffer : public std::basic_streambuf<Char>
{
    using Traits = std::char_traits<Char>;
    using Int = typename Traits::int_type;

public:
    FileBuffer() = default;
    FileBuffer(FileBuffer &&other) noexcept { std::swap(file, other.file); }
    FileBuffer &operator=(FileBuffer &&other) noexcept
    {
        std::swap(file, other.file);
        return *this;
    }
    ~FileBuffer() override { close(); }

    bool is_open() const { return file != nullptr; }

    FileBuffer *open(Text name, int mode)
    {
        return !file && (file = open_stream(name, std::ios::openmode(mode))) ? this : nullptr;
    }

    FileBuffer *close()
    {
        FILE *closing = file;
        file = nullptr;
        return closing && fclose(closing) == 0 ? this : nullptr;
    }

protected:
    Int uflow() override
    {
        last = file ? getc(file) : EOF;
        return last == EOF ? Traits::eof() : Int(last);
    }

    Int underflow() override
    {
        const int next = file ? ungetc(getc(file), file) : EOF;
        return next == EOF ? Traits::eof() : Int(next);
    }

    Int pbackfail(Int back) override
    {
        const int byte = back == Traits::eof() ? last : int(back);
        return file && ungetc(byte, file) != EOF ? Int(byte) : Traits::eof();
    }

    Int overflow(Int next) override
    {
        const bool done = file && (next == Traits::eof() || putc(int(next), file) != EOF);
        return done ? Traits::not_eof(next) : Traits::eof();
    }

    std::streamsize xsgetn(Char *to, std::streamsize count) override
    {
        return file && sizeof(Char) == 1 ? std::streamsize(fread(to, 1, size_t(count), file))
                                         : std::basic_streambuf<Char>::xsgetn(to, count);
    }

    std::streamsize xsputn(const Char *from, std::streamsize count) override
    {
        return file && sizeof(Char) == 1 ? std::streamsize(fwrite(from, 1, size_t(count), file))
                                         : std::basic_streambuf<Char>::xsputn(from, count);
    }

    int sync() override { return file ? fflush(file) : 0; }

    std::streampos seekoff(std::streamoff offset, std::ios::seekdir from,
                           std::ios::openmode) override
    {
        const int whence =
            from == std::ios::beg ? SEEK_SET : (from == std::ios::cur ? SEEK_CUR : SEEK_END);
        return file && fseek(file, offset, whence) == 0 ? ftell(file) : -1;
    }

    std::streampos seekpos(std::streampos place, std::ios::openmode mode) override
    {
        return seekoff(place, std::ios::beg, mode);
    }

private:
    FILE *file = nullptr;
    int last = EOF;
};

template <class Stream, int Always> class FileStream : public Stream
{
    using Buffer = FileBuffer<typename Stream::char_type>;
    enum {
        USUAL = Always ? Always : int(std::ios::in) | int(std::ios::out)
    };

public:
    FileStream() : Stream(nullptr) { Stream::rdbuf(&buffer); }
    explicit FileStream(Text name, int mode = USUAL, int = 0) : FileStream() { open(name, mode); }

    FileStream(FileStream &&other) noexcept : FileStream() { *this = std::move(other); }

    FileStream &operator=(FileStream &&other) noexcept
    {
        Stream::swap(other);
        buffer = std::move(other.buffer);
        return *this;
    }

    Buffer *rdbuf() const { return &buffer; }
    bool is_open() const { return buffer.is_open(); }

    void open(Text name, int mode = USUAL, int /* sharing */ = 0)
    {
        this->clear(buffer.open(name, mode | Always) ? std::ios::goodbit : std::ios::failbit);
    }

    void close()
    {
        if (!buffer.close())
            this->setstate(std::ios::failbit);
    }

    /* Where to seek from was a number, the same as fseek()'s. */
    template <class Self = Stream> auto &seekg(std::streamoff offset, int from = SEEK_SET)
    {
        return static_cast<Self *>(this)->seekg(offset, std::ios::seekdir(from));
    }

    template <class Self = Stream> auto &seekp(std::streamoff offset, int from = SEEK_SET)
    {
        return static_cast<Self *>(this)->seekp(offset, std::ios::seekdir(from));
    }

    /* Before C++11 a stream could be compared with NULL, or returned as a bool. */
    operator void *() const { return this->fail() ? nullptr : &buffer; }

private:
    mutable Buffer buffer;
};

} // namespace hge_win32

namespace std
{
template <class Char, class = void>
using hge_basic_ifstream = hge_win32::FileStream<basic_istream<Char>, ios::in>;
template <class Char, class = void>
using hge_basic_ofstream = hge_win32::FileStream<basic_ostream<Char>, ios::out>;
template <class Char, class = void>
using hge_basic_fstream = hge_win32::FileStream<basic_iostream<Char>, 0>;
using hge_filebuf = hge_win32::FileBuffer<char>;
using hge_ifstream = hge_basic_ifstream<char>;
using hge_ofstream = hge_basic_ofstream<char>;
using hge_fstream = hge_basic_fstream<char>;
using hge_wifstream = hge_basic_ifstream<wchar_t>;
using hge_wofstream = hge_basic_ofstream<wchar_t>;
using hge_wfstream = hge_basic_fstream<wchar_t>;
} // namespace std

/* These follow ios::. An input stream never creates its file anyway. */
#define _Nocreate in
// NOLINTNEXTLINE(bugprone-macro-parentheses): it follows ios::
#define _Noreplace out | std::ios::openmode(hge_win32::NO_REPLACE)

#define basic_ifstream hge_basic_ifstream
#define basic_ofstream hge_basic_ofstream
#define basic_fstream hge_basic_fstream
#define filebuf hge_filebuf
#define ifstream hge_ifstream
#define ofstream hge_ofstream
#define fstream hge_fstream
#define wifstream hge_wifstream
#define wofstream hge_wofstream
#define wfstream hge_wfstream
