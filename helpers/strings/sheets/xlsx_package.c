#include "helpers/strings/sheets/xlsx_package.h"

#include "hge/base/error.h"
#include "hge/base/file.h"

#include <expat.h>
#include <string.h>
#include <zip.h>

enum {
    CHUNK_SIZE = 1 << 16
};

bool hge_package_open(Package *package, const char *file, const void *bytes, size_t size)
{
    *package = (Package){.file = file, .bytes_left = MAX_TEXT_SIZE};
    if (size >= 4 && memcmp(bytes, "\xD0\xCF\x11\xE0", 4) == 0) {
        hge_error_in(file, "this is an old .xls workbook, or one with a password; save it as .xlsx "
                           "without one");
        return false;
    }
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(bytes, size, 0, &error);
    package->archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!package->archive) {
        hge_error_in(file, "this is no .xlsx workbook, or is cut short: %s",
                     zip_error_strerror(&error));
        zip_source_free(source);
    } else if (zip_name_locate(package->archive, "content.xml", 0) >= 0) {
        hge_error_in(file, "this is an OpenDocument file; save it as .xlsx");
        hge_package_close(package);
    }
    zip_error_fini(&error);
    return package->archive != NULL;
}

void hge_package_close(Package *package)
{
    if (package->archive)
        zip_discard(package->archive);
    package->archive = NULL;
}

static const char *local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *hge_xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (strcmp(local_name(attributes[0]), name) == 0)
            return attributes[1];
    }
    return "";
}

typedef struct Parsing {
    XML_Parser parser;
    XmlVisitor visitor;
    void *user;
    Buffer text;
    bool stopped;
} Parsing;

static void go_on_if(Parsing *parsing, bool condition)
{
    hge_buffer_truncate(&parsing->text, 0);
    if (!condition && !parsing->stopped)
        XML_StopParser(parsing->parser, XML_FALSE);
    parsing->stopped |= !condition;
}

static void open_element(void *user, const char *name, const char **attributes)
{
    Parsing *parsing = user;
    go_on_if(parsing, !parsing->stopped &&
                          parsing->visitor.open(local_name(name), attributes, parsing->user));
}

static void close_element(void *user, const char *name)
{
    Parsing *parsing = user;
    go_on_if(parsing, !parsing->stopped && !parsing->text.failed &&
                          (!parsing->visitor.close ||
                           parsing->visitor.close(local_name(name), hge_buffer_text(&parsing->text),
                                                  parsing->user)));
}

static void add_text(void *user, const char *text, int length)
{
    hge_buffer_add(&((Parsing *)user)->text, text, (size_t)length);
}

static bool report_size(const Package *package)
{
    hge_error_in(package->file, "unpacked, this workbook is larger than the limit of %zu MiB",
                 MAX_TEXT_SIZE >> 20);
    return false;
}

static bool parse_part(Package *package, const char *part, zip_file_t *file, Parsing *parsing)
{
    for (zip_int64_t size = 1; size;) {
        void *chunk = XML_GetBuffer(parsing->parser, CHUNK_SIZE);
        size = chunk ? zip_fread(file, chunk, CHUNK_SIZE) : 0;
        if (size < 0) {
            hge_error_in(package->file, "its part %s is damaged: %s", part,
                         zip_file_strerror(file));
            return false;
        }
        if ((size_t)size > package->bytes_left)
            return report_size(package);
        package->bytes_left -= (size_t)size;
        if (!chunk || XML_ParseBuffer(parsing->parser, (int)size, !size) != XML_STATUS_OK) {
            if (!parsing->stopped)
                hge_error_in(package->file, "its part %s is not valid XML: %s", part,
                             XML_ErrorString(XML_GetErrorCode(parsing->parser)));
            return false;
        }
    }
    return true;
}

bool hge_package_read(Package *package, const char *part, XmlVisitor visitor, void *user)
{
    zip_stat_t about;
    zip_file_t *file = zip_stat(package->archive, part, ZIP_FL_NOCASE, &about) == 0
                           ? zip_fopen_index(package->archive, about.index, 0)
                           : NULL;
    if (!file) {
        hge_error_in(package->file,
                     "this is no whole .xlsx workbook; its part %s cannot be read: %s", part,
                     zip_strerror(package->archive));
        return false;
    }
    Parsing parsing = {.parser = XML_ParserCreate(NULL), .visitor = visitor, .user = user};
    bool parsed = false;
    if (parsing.parser) {
        XML_SetUserData(parsing.parser, &parsing);
        XML_SetElementHandler(parsing.parser, open_element, close_element);
        XML_SetCharacterDataHandler(parsing.parser, add_text);
        parsed = about.size > package->bytes_left ? report_size(package)
                                                  : parse_part(package, part, file, &parsing);
        XML_ParserFree(parsing.parser);
    } else {
        hge_error_in(package->file, "out of memory");
    }
    hge_buffer_free(&parsing.text);
    zip_fclose(file);
    return parsed;
}

static bool add_part(zip_t *archive, Part part)
{
    zip_source_t *source = zip_source_buffer(archive, part.text, strlen(part.text), 0);
    const zip_int64_t index = source ? zip_file_add(archive, part.name, source, 0) : -1;
    if (index < 0)
        zip_source_free(source);
    // libzip's own level, 9, takes several times as long.
    return index >= 0 &&
           zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_DEFLATE, 5) == 0;
}

static bool copy_source(zip_source_t *source, Buffer *out)
{
    if (zip_source_open(source) != 0)
        return false;
    zip_int64_t size = 1;
    for (char chunk[4096]; size > 0 && !out->failed;) {
        size = zip_source_read(source, chunk, sizeof chunk);
        hge_buffer_add(out, chunk, size > 0 ? (size_t)size : 0);
    }
    zip_source_close(source);
    return size == 0;
}

bool hge_package_write(const char *file, const Part *parts, int count, Buffer *out)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    bool written = archive != NULL;
    if (archive)
        zip_source_keep(memory);
    for (int i = 0; written && i < count; i++)
        written = add_part(archive, parts[i]);
    written = written && zip_close(archive) == 0;
    if (archive && !written)
        zip_discard(archive);
    written = written && copy_source(memory, out);
    zip_source_free(memory);
    if (!written)
        hge_error_in(file, "out of memory while packing the workbook");
    return written;
}
