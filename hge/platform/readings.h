// What a game asks about the world outside it: real times, dates, and how far its sounds have got.
// The answers can steer it, so recordings must hold them.
#pragma once

#include <hge/timer.h>

// Given what a clock says, returns what the game is to be told.
typedef int64_t (*ReadingFilter)(int64_t actual);

// What else a game can ask that differs from one run or machine to the next.
typedef enum Topic {
    ASKED_PLAYING,
    ASKED_SLIDING,
    ASKED_POSITION,
    ASKED_LENGTH,
    ASKED_ORDER,
    ASKED_ROW,
    ASKED_PEAK,
    ASKED_FULLSCREEN,
    ASKED_DISPLAYS,
    ASKED_POWER,
    TOPIC_COUNT
} Topic;

typedef float (*AnswerFilter)(Topic topic, float actual);

// For hge/system, which records and replays them.
void hge_readings_set_filters(ReadingFilter readings, AnswerFilter answers);

// These give what the game is to be told.
int64_t hge_reading(int64_t actual);
float hge_answer(Topic topic, float actual);

static inline int hge_whole_answer(Topic topic, int actual)
{
    return (int)hge_answer(topic, (float)actual);
}

// The local date of a moment, in seconds since 1970. The moment and the time zone are readings.
hgeDate hge_read_date(int64_t actual);
