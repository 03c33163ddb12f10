#include "hge/resource/programs.h"

#include "hge/base/draft.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/utf8.h"
#include "hge/resource/folders.h"
#include "hge/resource/paths.h"
#include "hge/resource/program_list.h"

#include <string.h>

enum {
    SHORTEST_CLUE = 4 // any executable contains most shorter texts
};

static struct {
    char *title;         // NULL until the game has started without a name
    char *data, *folder; // the latest answer, and the data folder that it is in
    bool is_current;     // the title has not changed since
    bool is_listed;      // the list has that answer
    bool is_own;         // the folder is no other program's, and was not named by a game
    bool was_ever_named; // by an earlier run
    bool name_is_listed;
} self;

// One look at the list. Its texts last until it ends.
typedef struct Inquiry {
    const char *data;
    const char *own_path;
    ProgramList list;
    Draft draft;
    Arena texts;
    bool failed;
    char *executable; // its content, once that has been needed
    size_t executable_size;
} Inquiry;

HGE_PRINTF(2, 3)
static char *text_of(Inquiry *inquiry, const char *format, ...)
{
    static char nothing[1];
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    char *kept = hge_buffer_vprintf(&text, format, arguments)
                     ? hge_arena_copy_text(&inquiry->texts, text.data, text.length)
                     : NULL;
    va_end(arguments);
    hge_buffer_free(&text);
    inquiry->failed |= !kept;
    return kept ? kept : nothing;
}

static const char *path_of(Inquiry *inquiry, const char *folder)
{
    return text_of(inquiry, "%s/%s/", inquiry->data, folder);
}

// Tabs and line breaks would break the list's lines.
static char *without_controls(char *text)
{
    for (char *at = text; *at; at++)
        *at = (char)((unsigned char)*at < ' ' ? ' ' : *at);
    return text;
}

// Returns whether the list can be written. If it cannot, the game must still find a folder.
static bool begin(Inquiry *inquiry, const char *data, bool will_write)
{
    *inquiry = (Inquiry){.data = data};
    inquiry->own_path =
        without_controls(text_of(inquiry, "%s%s", hge_executable_folder(), hge_executable_name()));
    const char *path = text_of(inquiry, "%s/hge-programs/%s.txt", data, hge_executable_name());
    Attempt locking = {.quiet = true};
    hge_attempt_begin(&locking);
    const bool locked = will_write && !inquiry->failed && hge_folder_create(path, true) &&
                        hge_draft_open(&inquiry->draft, path);
    hge_attempt_end(&locking);
    inquiry->failed |= !hge_program_list_read(path, &inquiry->list);
    return locked && !inquiry->failed;
}

static void write_list(Inquiry *inquiry)
{
    Buffer text = {0};
    Attempt writing = {.quiet = true}; // the write that the game asked for will name the cause
    hge_attempt_begin(&writing);
    if (!inquiry->failed && hge_program_list_format(&inquiry->list, &text))
        hge_draft_commit(&inquiry->draft, text.data, text.length, true);
    hge_attempt_end(&writing);
    hge_buffer_free(&text);
}

static void end(Inquiry *inquiry)
{
    hge_draft_close(&inquiry->draft);
    hge_program_list_free(&inquiry->list);
    hge_arena_free(&inquiry->texts);
    hge_free(inquiry->executable);
}

#define FOR_EACH_PROGRAM(program, inquiry) /* the newest first */                                  \
    for (int at = (inquiry)->list.programs.count; at-- > 0;)                                       \
        for (Program * (program) = &(inquiry)->list.programs.items[at]; program; (program) = NULL)

static Program *own_entry(Inquiry *inquiry, bool is_named)
{
    FOR_EACH_PROGRAM(program, inquiry)
    {
        if (program->is_named == is_named && strcmp(program->path, inquiry->own_path) == 0)
            return program;
    }
    return NULL;
}

static Program *owner_of(Inquiry *inquiry, const char *folder)
{
    Program *oldest = NULL;
    FOR_EACH_PROGRAM(program, inquiry)
    oldest = hge_equal_ignoring_case(program->folder, folder) ? program : oldest;
    return oldest;
}

// Removes the entry `old`, unless that is NULL, and adds `fresh` likewise.
static void replace_entry(Inquiry *inquiry, Program *old, const Program *fresh)
{
    ProgramList *list = &inquiry->list;
    if (old) {
        const Program *last = &list->programs.items[--list->programs.count];
        memmove(old, old + 1, (size_t)(last - old) * sizeof *old);
    }
    inquiry->failed |= fresh && !ARRAY_PUSH(list->programs, *fresh);
}

static const char *executable_at(Inquiry *inquiry, const char *path)
{
    return hge_file_kind(path) == FILE_PLAIN ? path : text_of(inquiry, "%s.exe", path);
}

static bool has_gone(Inquiry *inquiry, const Program *program)
{
    return hge_file_kind(executable_at(inquiry, program->path)) == FILE_MISSING;
}

// Before Initiate, a new copy of a game has told neither its name nor its title. But they are
// nearly always in its executable, as string literals.
static bool executable_contains(Inquiry *inquiry, const char *text, size_t length)
{
    if (strlen(text) < SHORTEST_CLUE)
        return false;
    if (!inquiry->executable) {
        const char *path = executable_at(inquiry, inquiry->own_path);
        Attempt reading = {.quiet = true};
        hge_attempt_begin(&reading);
        inquiry->executable = hge_file_read(path, path, MAX_FILE_SIZE, &inquiry->executable_size);
        hge_attempt_end(&reading);
    }
    for (size_t at = 0; at + length <= inquiry->executable_size; at++) {
        if (inquiry->executable[at] == *text && memcmp(inquiry->executable + at, text, length) == 0)
            return true;
    }
    return false;
}

static Program *named_entry(Inquiry *inquiry)
{
    Program *own = own_entry(inquiry, true);
    if (own || own_entry(inquiry, false))
        return own;
    FOR_EACH_PROGRAM(program, inquiry)
    {
        if (program->is_named &&
            executable_contains(inquiry, program->folder, strlen(program->folder) + 1))
            return program;
    }
    return NULL;
}

// Another entry that seems to be this game's: a copy of it, or the place that it was moved from.
static Program *same_game(Inquiry *inquiry, const Program *own)
{
    Program *untitled = NULL;
    FOR_EACH_PROGRAM(program, inquiry)
    {
        const char *title = program->title;
        if (program->is_named || program == own)
            continue;
        if (*title && (self.title ? strcmp(title, self.title) == 0
                                  : executable_contains(inquiry, title, strlen(title))))
            return program;
        if (!*title && !own && !untitled && has_gone(inquiry, program))
            untitled = program;
    }
    return untitled;
}

static bool note_newest(const char *name, const FileStatus *status, void *newest)
{
    (void)name;
    if (status->changed > *(uint64_t *)newest)
        *(uint64_t *)newest = status->changed;
    return true;
}

static const char *unused_folder(Inquiry *inquiry)
{
    for (int number = 2;; number++) {
        const char *folder = text_of(inquiry, "%s (%d)", hge_executable_name(), number);
        if (inquiry->failed ||
            (!owner_of(inquiry, folder) && hge_file_kind(path_of(inquiry, folder)) == FILE_MISSING))
            return folder;
    }
}

typedef struct Choice {
    Program entry;
    Program *replaced;  // the entry that it takes the place of, or NULL
    const char *source; // a folder whose files it starts with, or NULL
    uint64_t newest;    // of those files
    bool is_own;
} Choice;

static Choice choose(Inquiry *inquiry)
{
    Program *named = self.title ? NULL : named_entry(inquiry);
    if (named)
        return (Choice){.entry = *named, .replaced = named};
    Program *own = own_entry(inquiry, false);
    Choice choice = {.entry = {.title = ""}, .replaced = own, .newest = UINT64_MAX, .is_own = true};
    const bool learns_title = own && !*own->title && self.title;
    Program *same = !own || learns_title ? same_game(inquiry, own) : NULL;
    const Program *first = owner_of(inquiry, hge_executable_name());
    if (own) {
        choice.entry = *own;
        choice.source = same ? same->folder : NULL;
    } else if (same && has_gone(inquiry, same)) {
        choice = (Choice){.entry = *same, .replaced = same};
    } else if (!first) {
        choice.entry.folder = hge_executable_name();
    } else {
        // Before there was a list, every program of this name used the first one's folder.
        choice.entry =
            (Program){.folder = unused_folder(inquiry), .title = same ? same->title : ""};
        choice.source = same ? same->folder : (first->inherited ? first->folder : NULL);
        choice.newest = same ? UINT64_MAX : first->inherited;
        choice.is_own = !same;
    }
    choice.entry.path = inquiry->own_path;
    choice.entry.title = self.title && *self.title ? self.title : choice.entry.title;
    return choice;
}

static bool changes_list(const Choice *choice)
{
    const Program *old = choice->replaced;
    return !old || strcmp(old->path, choice->entry.path) != 0 ||
           strcmp(old->title, choice->entry.title) != 0;
}

static void enter(Inquiry *inquiry, Choice *choice)
{
    const char *folder = path_of(inquiry, choice->entry.folder);
    if (!choice->replaced)
        hge_folder_walk(folder, note_newest, &choice->entry.inherited);
    if (choice->source && !inquiry->failed)
        hge_folder_inherit(path_of(inquiry, choice->source), folder, choice->newest);
    replace_entry(inquiry, choice->replaced, &choice->entry);
}

static bool settle(const char *data, bool will_write)
{
    Inquiry inquiry;
    const bool locked = begin(&inquiry, data, will_write);
    Choice choice = choose(&inquiry);
    self.was_ever_named |= own_entry(&inquiry, true) != NULL;
    const bool changes = changes_list(&choice);
    const bool is_stale = self.title && own_entry(&inquiry, true); // the game has dropped its name
    const bool must_write = changes && (choice.source || (choice.replaced && self.title));
    if (locked && (changes || is_stale)) {
        enter(&inquiry, &choice);
        replace_entry(&inquiry, is_stale ? own_entry(&inquiry, true) : NULL, NULL);
        write_list(&inquiry);
    }
    self.is_own = choice.is_own;
    self.is_listed = will_write || (!changes && !is_stale);
    self.is_current = !inquiry.failed && hge_replace_string(&self.folder, choice.entry.folder);
    end(&inquiry);
    return must_write && !will_write ? settle(data, true) : self.is_current;
}

const char *hge_program_folder(const char *data, bool will_write)
{
    if (!self.data || strcmp(self.data, data) != 0) {
        self.is_current = self.was_ever_named = false;
        if (!hge_replace_string(&self.data, data))
            return NULL;
    }
    const bool known = self.is_current && (self.is_listed || !will_write);
    return known || settle(data, will_write) ? self.folder : NULL;
}

// What usually stays the same from one version to the next: "Comet" of "Comet v1.2 (beta)".
void hge_program_set_title(const char *title)
{
    title = title ? title : "";
    size_t length = *title ? 1 + strcspn(title + 1, "0123456789([") : 0;
    if (length > 2 && title[length] && title[length - 2] == ' ' && strchr("vV", title[length - 1]))
        length--;
    while (length && strchr(" -:,", title[length - 1]))
        length--;
    hge_free(self.title);
    self.title = hge_copy_text(title, length);
    if (self.title)
        without_controls(self.title);
    self.is_current = false;
}

// `used` is the folder that this run has had so far, or NULL.
static void list_name(const char *data, const char *name, const char *used)
{
    Inquiry inquiry;
    const bool locked = begin(&inquiry, data, true);
    const Program *named = own_entry(&inquiry, true);
    if (locked && !(named && strcmp(named->folder, name) == 0)) {
        const char *from = used ? path_of(&inquiry, used) : NULL;
        if (from && self.is_own && !self.was_ever_named && hge_file_kind(from) == FILE_FOLDER) {
            if (!hge_equal_ignoring_case(used, name))
                hge_folder_inherit(from, path_of(&inquiry, name), UINT64_MAX);
            if (!own_entry(&inquiry, false))
                enter(&inquiry, &(Choice){.entry = {false, used, 0, "", inquiry.own_path}});
        }
        replace_entry(&inquiry, own_entry(&inquiry, true),
                      &(Program){true, name, 0, "", inquiry.own_path});
        write_list(&inquiry);
    }
    end(&inquiry);
    self.name_is_listed = true;
}

void hge_program_set_name(const char *name)
{
    self.name_is_listed = false;
    if (!self.folder || !self.data)
        return;
    list_name(self.data, name, self.folder);
    self.is_current = false;
    hge_replace_string(&self.folder, NULL);
}

void hge_program_will_write_as(const char *data, const char *name)
{
    if (!self.name_is_listed)
        list_name(data, name, NULL);
}
