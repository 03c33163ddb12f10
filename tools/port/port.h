#pragma once

// `argv[0]` is "port".
int run_port(int argc, char **argv);
