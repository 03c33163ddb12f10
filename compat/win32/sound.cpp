// PlaySound, and the MCI commands with which games played MP3 files.
#include "shim.h"

#include <algorithm>
#include <iomanip>
#include <map>
#include <sstream>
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

MCIERROR mciSendString(Text line, hge_win32::TextBuffer answer, UINT size, HWND)
{
    const Command command(line.bytes());
    const std::string &name = command.words[1];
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

BOOL PlaySound(Text name, HMODULE, DWORD flags)
{
    static auto &loaded = *new std::map<std::string, hgeEffect>;
    static hgeChannel playing;
    if (!hgeSystem_IsInitiated() || (flags & SND_NOSTOP && hgeChannel_IsPlaying(playing)))
        return FALSE;
    hgeChannel_Stop(playing);
    if (name.is_null())
        return TRUE;
    const std::string path = shim::locate(name);
    if (!loaded.count(path))
        loaded[path] = hgeEffect_Load(path.c_str());
    if (loaded[path].id)
        playing = hgeEffect_PlayEx(loaded[path], 100, 0, 1, flags & SND_LOOP);
    return loaded[path].id != 0;
}
