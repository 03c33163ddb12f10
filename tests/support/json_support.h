// JSON for tests, written with single quotes.
#pragma once

#include "support.h"

static inline void write_json(const char *path, const char *text)
{
    char json[8000];
    assert_true(snprintf(json, sizeof json, "%s", text) < (int)sizeof json);
    for (char *quote; (quote = strchr(json, '\''));)
        *quote = '"';
    write_text(path, json);
}
