// PlaySound, and the MCI commands with which games played MP3 files.
#include "shim.h"

#include <algorithm>
#include <iomanip>
#include <map>
#include <sstream>
#include <utility>
#include <vector>

using hge_win32::Text;
using namespace hge_c;

namespace
{

const MCIERROR NO_SUCH_COMMAND = 261, NO_SUCH_DEVICE = 263, NO_SUCH_FILE = 275, ALIAS_IN_USE = 289;

struct Command {
    std::vector<std::string> words; // the verb, the device, and what is to be done

    explicit Command(const std::string &line)
    {
        std::istringstream in(line);
        for (std::string word; in >> std::quoted(word, '"', '\0');)
            words.push_back(word);
        words.resize(std::max<size_t>(words.size(), 2));
    }

    bool is(const char *verb) const { return lstrcmpi(words[0], verb) == 0; }

    // The word after this one, which may be empty; or null.
    const char *after(const char *word) const
    {
        for (size_t i = 2; i < words.size(); i++) {
            if (lstrcmpi(words[i], word) == 0)
                return i + 1 < words.size() ? words[i + 1].c_str() : "";
        }
        return nullptr;
    }

    int number_after(const char *word) const { return int(strtol(after(word), nullptr, 10)); }
};

struct Device {
    hgeStream stream;
    int volume;
    bool paused;

    hgeChannel channel() const { return {stream.id}; }
};

struct IgnoringCase {
    bool operator()(const std::string &a, const std::string &b) const { return lstrcmpi(a, b) < 0; }
};

auto &devices()
{
    static auto &open = *new std::map<std::string, Device, IgnoringCase>;
    return open;
}

MCIERROR open_device(const Command &command)
{
    const std::string &file = command.words[1];
    const std::string name = command.after("alias") ? command.after("alias") : file;
    if (devices().count(name))
        return ALIAS_IN_USE;
    const hgeStream stream = hgeStream_Load(shim::locate(file).c_str());
    if (stream.id)
        devices()[name] = {stream, 100, false};
    return stream.id ? 0 : NO_SUCH_FILE;
}

void close_devices(const std::string &name)
{
    for (auto device = devices().begin(); device != devices().end();) {
        const bool is_meant = lstrcmpi(name, "all") == 0 || lstrcmpi(name, device->first) == 0;
        if (is_meant)
            hgeStream_Free(device->second.stream);
        device = is_meant ? devices().erase(device) : std::next(device);
    }
}

// By its length, as the sound of a scripted run moves only with the frames.
void wait_for_end(hgeChannel channel, float start)
{
    Sleep(DWORD(std::max(hgeChannel_GetLength(channel) - start, 0.0f) * 1000));
}

auto &waiting()
{
    static auto &calls = *new std::vector<std::function<void()>>;
    return calls;
}

// It goes on from where it is, unless it has reached its end.
void play(Device &device, const Command &command)
{
    const bool goes_on = device.paused || hgeChannel_IsPlaying(device.channel());
    if (goes_on && !device.paused && !command.after("from"))
        return;
    const float start = command.after("from") ? float(command.number_after("from")) / 1000
                                              : (goes_on ? hgeChannel_GetPos(device.channel()) : 0);
    hgeStream_Play(device.stream, command.after("repeat") != nullptr, device.volume);
    hgeChannel_SetPos(device.channel(), start);
    device.paused = false;
    if (command.after("wait") && !command.after("repeat"))
        wait_for_end(device.channel(), start);
}

std::string status_of(const Device &device, const Command &command)
{
    if (command.after("mode"))
        return hgeChannel_IsPlaying(device.channel()) ? "playing"
                                                      : (device.paused ? "paused" : "stopped");
    if (command.after("volume"))
        return std::to_string(device.volume * 10);
    const auto measure = command.after("length") ? hgeChannel_GetLength : hgeChannel_GetPos;
    return std::to_string(lroundf(measure(device.channel()) * 1000));
}

MCIERROR control(Device &device, const Command &command)
{
    if (command.is("play")) {
        play(device, command);
    } else if (command.is("pause") || command.is("stop")) {
        device.paused |= hgeChannel_IsPlaying(device.channel());
        hgeChannel_Pause(device.channel());
    } else if (command.is("resume")) {
        if (device.paused)
            hgeChannel_Resume(device.channel());
        device.paused = false;
    } else if (command.is("seek") && command.after("to")) {
        hgeChannel_Pause(device.channel());
        hgeChannel_SetPos(device.channel(), float(command.number_after("to")) / 1000);
        device.paused = true;
    } else if (command.is("setaudio") && command.after("volume") && command.after("to")) {
        hgeChannel_SetVolume(device.channel(), device.volume = command.number_after("to") / 10);
    } else if (!command.is("set")) { // the time format, which is milliseconds
        return NO_SUCH_COMMAND;
    }
    return 0;
}

} // namespace

void shim::start_waiting_sounds()
{
    for (const auto &call : std::exchange(waiting(), {}))
        call();
}

MCIERROR mciSendString(Text line, hge_win32::TextBuffer answer, UINT size, HWND)
{
    const Command command(line.bytes());
    const std::string &name = command.words[1];
    if (!hgeSystem_IsInitiated()) {
        if (command.is("status") || (command.is("open") && !PathFileExists(name)))
            return command.is("open") ? NO_SUCH_FILE : NO_SUCH_DEVICE;
        waiting().emplace_back([text = line.bytes()] { mciSendString(text, nullptr, 0, nullptr); });
        return 0;
    }
    shim::start_waiting_sounds();
    if (command.is("close")) {
        close_devices(name);
        return 0;
    }
    if (command.is("open"))
        return open_device(command);
    if (command.is("play") && !devices().count(name))
        open_device(command);
    if (!devices().count(name))
        return NO_SUCH_DEVICE;
    if (!command.is("status"))
        return control(devices()[name], command);
    answer.put(status_of(devices()[name], command), size);
    return 0;
}

// `bytes` are a file's name, or with SND_MEMORY its content.
static BOOL play_sound(const std::string &bytes, DWORD flags)
{
    static auto &loaded = *new std::map<std::string, hgeEffect>;
    static hgeChannel playing;
    if (!hgeSystem_IsInitiated()) {
        waiting().emplace_back([=] { play_sound(bytes, flags); });
        return TRUE;
    }
    shim::start_waiting_sounds();
    if (flags & SND_NOSTOP && hgeChannel_IsPlaying(playing))
        return FALSE;
    hgeChannel_Stop(playing);
    if (bytes.empty())
        return TRUE;
    if (!loaded.count(bytes))
        loaded[bytes] = flags & SND_MEMORY
                            ? hgeEffect_LoadMemory(bytes.data(), bytes.size(), nullptr)
                            : hgeEffect_Load(bytes.c_str());
    const hgeEffect effect = loaded[bytes];
    if (!effect.id)
        return FALSE;
    playing = hgeEffect_PlayEx(effect, 100, 0, 1, flags & SND_LOOP);
    if (!(flags & (SND_ASYNC | SND_LOOP)))
        wait_for_end(playing, 0);
    return TRUE;
}

BOOL PlaySound(Text name, HMODULE, DWORD flags)
{
    if (name.is_null() || !(flags & SND_MEMORY))
        return play_sound(name.is_null() ? "" : shim::locate(name), flags);
    const auto *wave = static_cast<const char *>(name.address());
    DWORD size; // of what follows it
    memcpy(&size, wave + 4, sizeof size);
    return play_sound(std::string(wave, size + 8), flags);
}

// The game waits while it sounds.
BOOL Beep(DWORD hertz, DWORD milliseconds)
{
    if (hertz < 37 || hertz > 32767)
        return FALSE;
    const DWORD rate = 44100, count = DWORD(std::min<DWORD>(milliseconds, 60000) * 441 / 10);
    // A WAV file's header, for one channel of 16 bits.
    const DWORD header[] = {MAKEFOURCC('R', 'I', 'F', 'F'),
                            36 + 2 * count,
                            MAKEFOURCC('W', 'A', 'V', 'E'),
                            MAKEFOURCC('f', 'm', 't', ' '),
                            16,
                            0x10001,
                            rate,
                            2 * rate,
                            0x100002,
                            MAKEFOURCC('d', 'a', 't', 'a'),
                            2 * count};
    std::vector<short> file(sizeof header / 2);
    memcpy(file.data(), header, sizeof header);
    for (DWORD i = 0; i < count; i++) {
        const double fade = std::min(std::min(i, count - i) / 100.0, 1.0); // against clicks
        file.push_back(short(8000 * fade * sin(2 * shim::PI * hertz * i / rate)));
    }
    HGE *hge = hgeCreate(HGE_VERSION);
    const HEFFECT tone =
        count && hgeSystem_IsInitiated()
            ? hge->Effect_Load(reinterpret_cast<const char *>(file.data()), DWORD(2 * file.size()))
            : 0;
    if (tone)
        hge->Effect_Play(tone);
    Sleep(milliseconds);
    if (tone)
        hge->Effect_Free(tone);
    hge->Release();
    return TRUE;
}
