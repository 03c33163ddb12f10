// The hge command: its parts, their options and their help.
#include "host.h"
#include "shaders.h"
#include "tool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Command *const commands[] = {
    &new_command,   &check_command,     &view_command, &strings_command, &font_command,
    &atlas_command, &particles_command, &pack_command, &bundle_command,
#ifdef HGE_HAS_PORT
    &port_command,
#endif
};

static const Command *chosen;

int usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("hge: ", stderr);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\nTry 'hge %s%s--help'.\n", chosen ? chosen->name : "", chosen ? " " : "");
    va_end(arguments);
    return EXIT_USAGE;
}

static void print_overview(FILE *output)
{
    fputs("usage: hge COMMAND ...\n\n", output);
    for (int i = 0; i < COUNT_OF(commands); i++)
        fprintf(output, "  hge %-10s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n'hge COMMAND --help' tells more, and 'hge --version' the version.\n", output);
}

static void print_help(const Command *command)
{
    for (const char *form = command->usage; *form;) {
        int length = (int)strcspn(form, "\n");
        printf("%s hge %s %.*s\n", form == command->usage ? "usage:" : "      ", command->name,
               length, form);
        form += length + (form[length] == '\n');
    }
    printf("\n%s\n\n", command->details);
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const Option *known = &command->options[i];
        printf("  --%-18s %s\n",
               kept_printf("%s %s", known->name, known->value ? known->value : ""), known->help);
    }
}

static int find_option(const Command *command, const char *name, size_t length)
{
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        if (strncmp(command->options[i].name, name, length) == 0 &&
            !command->options[i].name[length])
            return i;
    }
    return -1;
}

const char *option(const Arguments *arguments, const char *name)
{
    for (int i = arguments->names.count - 1; i >= 0; i--) {
        if (strcmp(arguments->names.items[i], name) == 0)
            return arguments->values.items[i];
    }
    return NULL;
}

bool int_option(const Arguments *arguments, const char *name, int low, int high, int *value)
{
    const char *text = option(arguments, name);
    if (!text)
        return true;
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < low || number > high) {
        usage_error("--%s takes a whole number from %d to %d, not '%s'", name, low, high, text);
        return false;
    }
    *value = (int)number;
    return true;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

// Gives an exit status, or -1 to go on.
static int read_arguments(char **word, Arguments *arguments)
{
    for (bool only_words = false; *word; word++) {
        if (only_words || **word != '-') {
            arguments->words[arguments->word_count++] = *word;
            continue;
        }
        if ((only_words = strcmp(*word, "--") == 0))
            continue;
        if (asks_for_help(*word)) {
            print_help(chosen);
            return 0;
        }
        size_t length = strcspn(*word, "=");
        const char *name = *word, *value = name[length] ? name + length + 1 : NULL;
        int index = starts_with(name, "--") ? find_option(chosen, name + 2, length - 2) : -1;
        if (index < 0)
            return usage_error("%s has no option %.*s", chosen->name, (int)length, name);
        const Option *known = &chosen->options[index];
        if (!known->value && value)
            return usage_error("--%s takes no value", known->name);
        if (known->value && !value && !(value = *++word))
            return usage_error("--%s needs its %s", known->name, known->value);
        list_add(&arguments->names, known->name);
        list_add(&arguments->values, value ? value : "");
    }
    return -1;
}

static int run(char **words)
{
    static Arguments arguments;
    arguments.words = words;
    int status = read_arguments(words, &arguments);
    if (status >= 0)
        return status;
    const char *language = option(&arguments, "language");
    const char *encoding = option(&arguments, "encoding");
    if ((language && !hgeSystem_SetLanguage(language)) ||
        (encoding && !hgeResource_SetDefaultEncoding(encoding)))
        return EXIT_USAGE;
    report_start(option(&arguments, "json"), chosen == &check_command);
    offer_shader_compiler();
    status = chosen->run(&arguments);
    report_finish();
    hgeSystem_Shutdown();
    return status;
}

static void give_up(void)
{
    fail(NULL, "the command cannot go on without more memory");
    exit(EXIT_FAULTS);
}

int main(int argc, char **argv)
{
#ifdef _WIN32
    prepare_terminal();
#endif
    hge_on_out_of_memory(give_up);
    if (argc < 2 || asks_for_help(argv[1])) {
        print_overview(argc < 2 ? stderr : stdout);
        return argc < 2 ? EXIT_USAGE : 0;
    }
    if (strcmp(argv[1], "--version") == 0)
        return puts("hge " HGE_PROJECT_VERSION) < 0;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i]->name) == 0)
            chosen = commands[i];
    }
    if (!chosen)
        return usage_error("there is no command '%s'", argv[1]);
    return run(argv + 2);
}
