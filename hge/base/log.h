#pragma once

// Does nothing if there is no log file.
void hge_log_to_file(const char *line);
