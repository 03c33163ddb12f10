#include "hge/resource/program_list.h"

#include "hge/base/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIELD_COUNT = 5,
    MAX_LIST_SIZE = 16 << 20
};

static bool read_line(char *line, ProgramList *list)
{
    char *fields[FIELD_COUNT] = {line};
    for (int i = 1; i < FIELD_COUNT; i++) {
        char *tab = strchr(fields[i - 1], '\t');
        if (!tab)
            return true;
        *tab = '\0';
        fields[i] = tab + 1;
    }
    const char *folder = fields[1];
    if (!folder[strspn(folder, ".")] || strpbrk(folder, "/\\"))
        return true;
    return ARRAY_PUSH(list->programs,
                      (Program){strcmp(line, "named") == 0, folder, strtoull(fields[2], NULL, 10),
                                fields[3], fields[4]});
}

bool hge_program_list_read(const char *path, ProgramList *list)
{
    if (hge_file_kind(path) == FILE_MISSING)
        return true;
    size_t size = 0;
    bool read = (list->text = hge_file_read(path, path, MAX_LIST_SIZE, &size)) != NULL;
    for (char *line = list->text, *end; read && line < list->text + size; line = end + 1) {
        end = line + strcspn(line, "\r\n");
        *end = '\0';
        read = read_line(line, list);
    }
    return read;
}

bool hge_program_list_format(const ProgramList *list, Buffer *out)
{
    hge_buffer_add_string(out, "; Where the hge games with this program name keep their saves.\n");
    for (int i = 0; i < list->programs.count; i++) {
        const Program *program = &list->programs.items[i];
        hge_buffer_printf(out, "%s\t%s\t%" PRIu64 "\t%s\t%s\n",
                          program->is_named ? "named" : "given", program->folder,
                          program->inherited, program->title, program->path);
    }
    return !out->failed;
}

void hge_program_list_free(ProgramList *list)
{
    ARRAY_FREE(list->programs);
    hge_free(list->text);
    list->text = NULL;
}
