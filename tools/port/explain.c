// Why a game cannot be built: each cause once, at its place in the original, with advice.
#include "messages.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_ERRORS_SHOWN = 12,
    MOST_NAMES_SHOWN = 4
};

typedef struct Account {
    const Port *port;
    List told;        // features, places and texts
    int errors_shown; // of those with no known cause
    int others;       // errors that are not shown
} Account;

// False the second time.
static bool is_news(Account *account, const char *what)
{
    const bool is_new = !list_has(&account->told, what);
    list_add_once(&account->told, what);
    return is_new;
}

static const char *without(const char *text, const char *ours, const char *theirs)
{
    for (const char *at; (at = strstr(text, ours));)
        text = kept_printf("%.*s%s%s", (int)(at - text), text, theirs, at + strlen(ours));
    return text;
}

// Without what the port and this system's library have renamed.
static const char *in_games_names(const char *text)
{
    static const char *const names[][2] = {{"_of_game", ""},
                                           {"LONG32", "long"},
                                           {"hge_win32::TextBuffer", "LPTSTR"},
                                           {"hge_win32::Text", "LPCTSTR"},
                                           {"hge_win32::String", "CStringT"},
                                           {"hge_win32::", ""},
                                           {"hge_exception", "std::exception"},
                                           {"hge_sort", "sort"},
                                           {"std::hge_", "std::"},
                                           {"__cxx11::", ""},
                                           {"[abi:cxx11]", ""},
                                           {"__gnu_cxx::__normal_", ""}};
    for (const char *at, *end; (at = strstr(text, " (aka '")) && (end = strstr(at, "')"));)
        text = kept_printf("%.*s%s", (int)(at - text), text, end + 2);
    for (int i = 0; i < COUNT_OF(names); i++)
        text = without(text, names[i][0], names[i][1]);
    return text;
}

// An error inside a template is the fault of whoever asked for it. NULL if that is not known.
static const char *place_of(const Message *message)
{
    for (const Message *place = message; place <= message + message->note_count; place++) {
        if (place->file)
            return kept_printf("%s:%d", short_path(place->file->path), place->line);
    }
    return NULL;
}

static const char *some_of(const List *names)
{
    const char *text = "";
    for (int i = 0; i < names->count && i < MOST_NAMES_SHOWN; i++)
        text = kept_printf("%s%s%s", text, !i ? "" : (i + 1 == names->count ? " and " : ", "),
                           names->items[i]);
    return names->count > MOST_NAMES_SHOWN
               ? kept_printf("%s and %d more", text, names->count - MOST_NAMES_SHOWN)
               : text;
}

static void tell_feature(Account *account, const Feature *feature, const char *place,
                         const char *text)
{
    if (is_news(account, feature->name))
        fail(place, "%s; the game seems to use %s, which a port does not have; %s", text,
             feature->name, feature->advice);
}

// Gives whether any is of a library, and not of Windows.
static bool tell_lost_headers(Account *account)
{
    const List *lost = &account->port->lost_headers;
    List headers = {0};
    const char *first_place = NULL;
    for (int i = 0; i + 1 < lost->count; i += 2) {
        const char *header = lost->items[i + 1];
        const Feature *feature = feature_of(lower_case(header));
        if (feature) {
            tell_feature(account, feature, lost->items[i],
                         kept_printf("there is no header %s", header));
        } else {
            first_place = first_place ? first_place : lost->items[i];
            list_add(&headers, header);
        }
    }
    if (headers.count)
        fail(first_place, "there %s %s", headers.count > 1 ? "are no headers" : "is no header",
             some_of(&headers));
    for (int i = 0; i < headers.count; i++) {
        const char *package = package_with(account->port, headers.items[i]);
        if (package && is_news(account, package))
            fprintf(stderr, "Install the package that has %s (%s on Debian), and port again.\n",
                    headers.items[i], package);
    }
    list_free(&headers);
    return first_place != NULL;
}

// Those that no source defines, or that a lost header may have declared. Gives whether there are
// any.
static bool tell_lacked_names(Account *account, const Messages *messages)
{
    List names = {0};
    const Message *first = NULL;
    for (int i = 0; i < messages->count; i++) {
        const Message *message = &messages->items[i];
        if (!message->lacked || feature_behind(message) ||
            !(message->symbol || account->port->lost_headers.count))
            continue;
        first = first ? first : message;
        list_add_once(&names, kept_printf("'%s'", in_games_names(message->lacked)));
    }
    if (first && first->symbol)
        fail(place_of(first), "nothing defines %s", some_of(&names));
    else if (first)
        fail(place_of(first), "nothing declares %s, probably for lack of a header",
             some_of(&names));
    list_free(&names);
    return first != NULL;
}

static void tell_error(Account *account, const Message *message, bool may_follow)
{
    const char *place = place_of(message), *text = in_games_names(message->text);
    const Feature *feature = feature_behind(message);
    if (feature) {
        tell_feature(account, feature, place, text);
    } else if (place && !message->symbol && is_news(account, place) && is_news(account, text)) {
        if (may_follow || account->errors_shown++ >= MOST_ERRORS_SHOWN)
            account->others += !message->lacked || !may_follow;
        else
            fail(place, "%s%s", text, message->file ? "" : ", in a template that this line uses");
    }
}

static void advise_on_libraries(const Game *game)
{
    List compiled = {0};
    for (const File *file = game->files; file && file < game->files + game->file_count; file++) {
        const char *name = file_name(file->key);
        if (has_extension(name, ".lib") && !starts_with(name, "hge") && !feature_of(name))
            list_add_once(&compiled, file_name(file->name));
    }
    if (compiled.count)
        fprintf(stderr, "The game ships %s, compiled for Windows, which a port cannot link.\n",
                some_of(&compiled));
    fputs("If the game used a library whose sources are not in its folder, give them with "
          "--with FOLDER.\n",
          stderr);
    list_free(&compiled);
}

void explain(const Port *port, const Messages *messages)
{
    Account account = {.port = port};
    const Message *end = messages->count ? messages->items + messages->count : messages->items;
    const bool needs_headers = is_ruled_out(port, messages);
    bool lacks_library = needs_headers && tell_lost_headers(&account);
    const bool lacks_names = tell_lacked_names(&account, messages);
    for (const Message *message = messages->items; message < end; message++) {
        lacks_library |= message->symbol && !feature_behind(message);
        if (message->is_error)
            tell_error(&account, message, lacks_names);
    }
    for (const Message *message = messages->items; message < end; message++) {
        if (message->is_error && !lacks_names && !account.told.count && is_news(&account, "any"))
            fail(NULL, "%s", in_games_names(message->text));
    }
    const char *out = short_path(port->out);
    fail(NULL, "%s cannot be built; the compiler's own words%s are in %s/build.log",
         port->program.name,
         account.others
             ? kept_printf(", with %d more error%s,", account.others, plural(account.others))
             : "",
         out);
    if (lacks_library)
        advise_on_libraries(&port->game);
    else
        fprintf(stderr, "Change those lines in a copy of the game, and port that.\n");
    list_free(&account.told);
}

void tell_of_unneeded_headers(const Port *port)
{
    for (int i = 0; i + 1 < port->lost_headers.count; i += 2)
        warn(port->lost_headers.items[i], "there is no header %s, but nothing needed it",
             port->lost_headers.items[i + 1]);
}
