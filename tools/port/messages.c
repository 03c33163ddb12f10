#include "messages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ERRORS_SHOWN = 20
};

const char *quoted_part(const Message *message, int index)
{
    const char *start = strchr(message->text, '\''), *end = start ? strchr(start + 1, '\'') : NULL;
    for (; end && index > 0; index--)
        end = (start = strchr(end + 1, '\'')) ? strchr(start + 1, '\'') : NULL;
    return end ? kept_printf("%.*s", (int)(end - start - 1), start + 1) : "";
}

static int read_number(const char **at)
{
    char *end;
    long number = strtol(*at + 1, &end, 10);
    *at = end;
    return (int)number;
}

// From "path:line:column:{line:column-line:column}", of which the end may be missing.
static void read_place(const Port *port, const char *place, Message *message)
{
    const char *at = place;
    while ((at = strchr(at, ':')) && (at[1] < '0' || at[1] > '9'))
        at++;
    if (!at)
        return;
    message->path = kept_printf("%.*s", (int)(at - place), place);
    // The compiler runs in DIR/build.
    const char *copies = kept_printf("%s/src/", port->out);
    const char *copy = real_path(
        *place == '/' ? message->path : kept_printf("%s/build/%s", port->out, message->path));
    if (copy && starts_with(copy, copies))
        message->file = game_file(&port->game, copy + strlen(copies));
    message->line = read_number(&at);
    if (!message->file || !message->file->source) {
        message->file = NULL;
        return;
    }
    const Source *source = message->file->source;
    message->at = token_at(source, message->line, *at == ':' ? read_number(&at) : 1);
    while (message->range_count < COUNT_OF(message->ranges) && (at = strchr(at, '{'))) {
        int numbers[4] = {0};
        for (int i = 0; i < 4 && *at; i++)
            numbers[i] = read_number(&at);
        message->ranges[message->range_count++] = (Range){
            token_at(source, numbers[0], numbers[1]), token_at(source, numbers[2], numbers[3] - 1)};
    }
    // In the body of a macro, every range is the whole of its use.
    if (message->range_count == 2 && message->ranges[0].first == message->ranges[1].first)
        message->range_count = 0;
}

static bool read_message(Port *port, const char *line, Message *message)
{
    static const char *const kinds[] = {
        ": note: ", ": warning: ", ": error: ", ": fatal error: ", ": undefined reference to `"};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        const char *found = strstr(line, kinds[kind]);
        if (!found)
            continue;
        const char *text = found + strlen(kinds[kind]);
        *message = (Message){
            .port = port, .text = keep(text, NULL), .is_note = kind == 0, .is_error = kind >= 2};
        if (kind == COUNT_OF(kinds) - 1) {
            message->symbol = kept_printf("%.*s", (int)strcspn(text, "'"), text);
            message->text = kept_printf("nothing defines '%s'", message->symbol);
        }
        read_place(port, kept_printf("%.*s", (int)(found - line), line), message);
        return true;
    }
    return false;
}

Messages read_messages(Port *port, const char *output)
{
    Messages messages = {0};
    for (int owner = -1; *output; output += strspn(output, "\n")) {
        size_t length = strcspn(output, "\n");
        Message message;
        if (*output != ' ' &&
            read_message(port, kept_printf("%.*s", (int)length, output), &message) &&
            (owner >= 0 || !message.is_note)) {
            if ((messages.count & (messages.count - 1)) == 0)
                messages.items =
                    hge_realloc(messages.items, 2 * (size_t)messages.count + 1, sizeof message);
            if (message.is_note)
                messages.items[owner].note_count++;
            else
                owner = messages.count;
            messages.items[messages.count++] = message;
        }
        output += length;
    }
    return messages;
}

// By the start of a header's name or an identifier.
static const char *feature_of(const char *name)
{
    static const char *const features[][2] = {
        {"Direct3D", "d3d D3D IDirect3D LPDIRECT3D LPD3D ID3D Direct3D"},
        {"DirectInput's keyboard and mouse", "DIK_ GUID_Sys c_dfDI DIMOUSE"},
        {"DirectDraw", "ddraw IDirectDraw LPDIRECTDRAW"},
        {"DirectSound", "dsound IDirectSound LPDIRECTSOUND DirectSound DSBUFFER"},
        {"DirectShow", "dshow IGraphBuilder IMediaControl"},
        {"MFC or ATL", "afx Afx atl CWinApp CWnd CDialog CFile CArray"},
        {"Winsock", "winsock ws2 WSA SOCKET SOCKADDR sockaddr closesocket"},
        {"the BASS sound library", "bass BASS_"},
        {"the FMOD sound library", "fmod FMOD FSOUND_"},
        {"MCI's commands by number", "mciSendCommand MCI_"},
        {"the registry", "RegOpen RegCreate RegQuery RegSet RegClose HKEY"},
        {"Windows DLLs", "LoadLibrary GetProcAddress FreeLibrary"},
        {"resources in the executable", "FindResource LoadResource LockResource LoadString"},
        {"input method calls", "Imm WM_IME_ COMPOSITIONFORM CANDIDATE"},
        {"more of GDI than text in memory",
         "BitBlt StretchBlt CreatePen CreateCompatibleBitmap EnumFont ENUMLOGFONT"},
        {"GDI+", "gdiplus Gdiplus"},
        {"COM", "objbase comdef ole2 CoCreate IUnknown BSTR"},
        {"windows and dialogs of its own",
         "CreateWindow RegisterClass WNDCLASS DialogBox CreateDialog "
         "GetMessage PeekMessage DispatchMessage GWL_ GWLP_ MSG WM_ "
         "commdlg OPENFILENAME"},
        {"more of the clipboard than text", "CF_"},
        {"x86 assembly", "__asm _asm"},
        {"the Boost libraries", "boost"},
    };
    const char *feature = NULL;
    for (int i = 0; !feature && i < COUNT_OF(features); i++) {
        List starts = split_words(features[i][1], " ");
        for (int start = 0; start < starts.count; start++) {
            if (starts_with(name, starts.items[start]))
                feature = features[i][0];
        }
        list_free(&starts);
    }
    return feature;
}

static const char *cause_of(const char *feature)
{
    return feature ? kept_printf("; the game uses %s, which a port does not have", feature) : "";
}

void explain(const Port *port, const Messages *messages)
{
    for (int i = 0; i + 1 < port->lost_headers.count; i += 2) {
        const char *header = port->lost_headers.items[i + 1];
        fail(port->lost_headers.items[i], "there is no header %s%s", header,
             cause_of(feature_of(lower_case(header))));
    }
    List told = {0};
    bool lacks_library = false;
    for (int i = 1; i < port->lost_headers.count; i += 2)
        lacks_library |= !feature_of(lower_case(port->lost_headers.items[i]));
    for (const Message *message = messages->items; message < messages->items + messages->count;
         message++) {
        // An error inside a template is the fault of whoever asked for it.
        const Message *place = message;
        while (!place->file && place < message + message->note_count)
            place++;
        if (!message->is_error || !(place->path || message->symbol) ||
            list_has(&told, message->text))
            continue;
        list_add(&told, message->text);
        const char *feature = feature_of(quoted_part(message, 0));
        lacks_library |= message->symbol && !feature;
        if (starts_with(message->text, "no member") &&
            starts_with(lower_case(quoted_part(message, 1)), "hge"))
            feature = "a changed or later HGE";
        for (const Token *token = place->at; !feature && token && token > place->at - 3; token--)
            feature = feature_of(token->text);
        const char *path = place->file ? short_path(place->file->path) : place->path;
        if (told.count <= MOST_ERRORS_SHOWN)
            fail(path ? kept_printf("%s:%d", path, place->line) : NULL, "%s%s", message->text,
                 cause_of(feature));
    }
    fail(NULL, "%s cannot be built%s; the compiler's own words are in %s/build.log",
         port->program.name,
         told.count > MOST_ERRORS_SHOWN
             ? kept_printf(", for %d more reasons", told.count - MOST_ERRORS_SHOWN)
             : "",
         short_path(port->out));
    if (lacks_library)
        fputs("If the game used a library that is not in its folder, give the sources of that with "
              "--with FOLDER.\n",
              stderr);
    list_free(&told);
}
