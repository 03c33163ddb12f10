// Real times and dates that a game asks for. They can steer it, so recordings must hold them.
#pragma once

#include <hge/timer.h>

// Given what a clock says, returns what the game is to be told.
typedef int64_t (*ReadingFilter)(int64_t actual);

// For hge/system, which records and replays them.
void hge_readings_set_filter(ReadingFilter filter);
int64_t hge_reading(int64_t actual);

// The local date of a moment, in seconds since 1970. The moment and the time zone are readings.
hgeDate hge_read_date(int64_t actual);
