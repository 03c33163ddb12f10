// gettext's PO files. An entry's msgctxt is the string's name.
#include "helpers/strings/exchange.h"

#include "hge/base/text.h"

#include <stdio.h>
#include <string.h>

typedef struct Catalogue {
    Scanner scanner;
    Buffer context, id, translation;
    char language[LANGUAGE_TAG_SIZE];
    bool fuzzy;
} Catalogue;

static void skip_comments(Catalogue *po)
{
    for (hge_scan_filler(&po->scanner); *po->scanner.at == '#'; hge_scan_filler(&po->scanner)) {
        char line[200];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(po->scanner.at, "\n"), po->scanner.at);
        // A flag above an obsolete entry is that entry's.
        po->fuzzy = line[1] != '~' && (po->fuzzy || (line[1] == ',' && strstr(line, "fuzzy")));
        hge_scan_rest_of_line(&po->scanner);
    }
}

static bool read_string(Scanner *scanner, Buffer *out)
{
    static const char letters[] = "ntrabfv", meanings[] = "\n\t\r\a\b\f\v";
    hge_scan_filler(scanner);
    if (*scanner->at != '"')
        return hge_scan_expected(scanner, "text in quotes");
    for (; hge_scan_accept(scanner, '"'); hge_scan_filler(scanner)) {
        for (; !hge_scan_accept(scanner, '"'); scanner->at++) {
            bool escaped = hge_scan_accept(scanner, '\\');
            if (*scanner->at == '\n' || !*scanner->at)
                return hge_scan_expected(scanner, "a closing quote");
            const char *letter = escaped ? strchr(letters, *scanner->at) : NULL;
            hge_buffer_add(out, letter ? &meanings[letter - letters] : scanner->at, 1);
        }
    }
    return !out->failed;
}

static bool read_field(Catalogue *po, const char *keyword, bool required, Buffer *out)
{
    hge_buffer_truncate(out, 0);
    Scanner ahead = po->scanner;
    if (hge_scan_word(&ahead, "\"") != strlen(keyword) ||
        strncmp(po->scanner.at, keyword, strlen(keyword)) != 0)
        return !required || hge_scan_expected(&po->scanner, keyword);
    po->scanner = ahead;
    return read_string(&po->scanner, out);
}

static void read_header(Catalogue *po)
{
    const char *header = hge_buffer_text(&po->translation);
    const char *line =
        strncmp(header, "Language:", 9) == 0 ? header : strstr(header, "\nLanguage:");
    const char *value = line ? strchr(line, ':') + 1 : "";
    value += strspn(value, " ");
    char name[LANGUAGE_TAG_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(value, " \n.@"), value);
    hge_language_tag(name, po->language);
}

static bool read_entry(Catalogue *po, StringVisitor visit, void *user)
{
    if (!read_field(po, "msgctxt", false, &po->context) || !read_field(po, "msgid", true, &po->id))
        return false;
    Place place = hge_scan_place(&po->scanner);
    if (!read_field(po, "msgstr", true, &po->translation))
        return false;
    if (!po->context.length && !po->id.length) {
        read_header(po);
    } else if (!po->context.length) {
        hge_error_at(place, "this entry has no msgctxt to give the string's name");
        return false;
    } else if (po->fuzzy && po->translation.length) {
        hge_warning_at(place, "'%s' is marked fuzzy, and is left as it is", po->context.data);
    } else if (po->translation.length) {
        return visit(&(StringEntry){place, po->context.data, po->translation.data,
                                    po->context.length, po->translation.length,
                                    .language = po->language},
                     user);
    }
    return true;
}

bool hge_po_parse(const char *file, const char *text, StringVisitor visit, void *user)
{
    Catalogue po = {.scanner = hge_scanner_make(file, text)};
    bool going = true;
    for (skip_comments(&po); going && *po.scanner.at; skip_comments(&po)) {
        going = read_entry(&po, visit, user);
        po.fuzzy = false;
    }
    hge_buffer_free(&po.context);
    hge_buffer_free(&po.id);
    hge_buffer_free(&po.translation);
    return going;
}
