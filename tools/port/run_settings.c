// How a port is given its settings: by its run script, or on a page by a source.
#include "output.h"

#include <string.h>

// clang-format off
static const char run_start[] =
    "#!/bin/sh\n"
    "# usage: run [--fps N] [--no-tolerance] [--debug] [--] [the game's own arguments]\n"
    "#   --fps N          frames a second, whatever the game asks for; 0 is as many as can be\n"
    "#   --no-tolerance   an ordinary allocator, to find the game's faults with\n"
    "#   --debug          runs it in gdb\n"
    "# What the game writes is in files/.\n"
    "set -a\n"
    "here=$(dirname \"$(readlink -f \"$0\")\")\n"
    "HGE_PORT_FILES=$here/files\n"
    "HGE_PORT_UNPLAYED=$here/unplayed\n";

static const char run_end[] =
    "debugger=\n"
    "while [ $# -gt 0 ]; do\n"
    "    case $1 in\n"
    "    --fps) HGE_PORT_FPS=${2:?needs a number} HGE_PORT_FORCE_FPS=1; shift 2 ;;\n"
    "    --fps=*) HGE_PORT_FPS=${1#*=} HGE_PORT_FORCE_FPS=1; shift ;;\n"
    "    --no-tolerance) HGE_PORT_TOLERANCE=0; shift ;;\n"
    "    --debug) debugger='gdb --args'; shift ;;\n"
    "    --help) sed -n '2,6s/^# //p' \"$0\"; exit ;;\n"
    "    --) shift; break ;;\n"
    "    *) break ;;\n"
    "    esac\n"
    "done\n"
    "exec $debugger \"$here/build/game\" \"$@\"\n";
// clang-format on

void make_run_script(const Port *port, Buffer *text)
{
    hge_buffer_printf(text, "%sHGE_PORT_FOLDER=%s\n", run_start, shell_quoted(port->run_folder));
    if (port->other_folder)
        hge_buffer_printf(text, "HGE_PORT_OTHER_FOLDER=%s\n", shell_quoted(port->other_folder));
    hge_buffer_printf(text, "HGE_PAD_TEXTURES=${HGE_PAD_TEXTURES:-%d}\n", port->pads_textures);
    hge_buffer_printf(text, "HGE_PORT_DEBUG_HEAP=${HGE_PORT_DEBUG_HEAP:-%d}\n",
                      port->has_debug_heap);
    hge_buffer_printf(text,
                      "HGE_PORT_CODE_PAGE=%d\n"
                      "HGE_PORT_FPS=${HGE_PORT_FPS:-%d} # if the game sets none\n"
                      "HGE_PORT_TOLERANCE=${HGE_PORT_TOLERANCE:-%d}\n%s",
                      port->game.code_page, port->frame_rate, port->tolerant, run_end);
}

static void add_page_setting(Buffer *text, const char *name, const char *value)
{
    hge_buffer_printf(text, "    \"%s\", \"", name);
    for (; *value; value++)
        hge_buffer_printf(text, strchr("\"\\?", *value) || *value < ' ' ? "\\%03o" : "%c",
                          (unsigned char)*value);
    hge_buffer_printf(text, "\",\n");
}

void make_page_settings(const Port *port, Buffer *text)
{
    hge_buffer_printf(text, "// What the run script sets, for a web page.\n"
                            "extern \"C\" const char *const hge_port_settings[] = {\n");
    add_page_setting(text, "HGE_PORT_FOLDER", port->run_folder);
    if (port->other_folder)
        add_page_setting(text, "HGE_PORT_OTHER_FOLDER", port->other_folder);
    add_page_setting(text, "HGE_PAD_TEXTURES", port->pads_textures ? "1" : "0");
    add_page_setting(text, "HGE_PORT_DEBUG_HEAP", port->has_debug_heap ? "1" : "0");
    add_page_setting(text, "HGE_PORT_CODE_PAGE", kept_printf("%d", port->game.code_page));
    add_page_setting(text, "HGE_PORT_FPS", kept_printf("%d", port->frame_rate));
    add_page_setting(text, "HGE_PORT_TOLERANCE", port->tolerant ? "1" : "0");
    hge_buffer_printf(text, "    nullptr};\n");
}
