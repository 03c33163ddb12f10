#include "hge/platform/readings.h"

#include <time.h>

enum {
    DAY = 24 * 60 * 60
};

static ReadingFilter reading_filter;
static AnswerFilter answer_filter;

void hge_readings_set_filters(ReadingFilter readings, AnswerFilter answers)
{
    reading_filter = readings;
    answer_filter = answers;
}

float hge_answer(Topic topic, float actual)
{
    return answer_filter ? answer_filter(topic, actual) : actual;
}

int64_t hge_reading(int64_t actual)
{
    return reading_filter ? reading_filter(actual) : actual;
}

static struct tm split(struct tm *(*convert)(const time_t *), int64_t moment)
{
    const struct tm *parts = convert(&(time_t){(time_t)moment});
    return parts ? *parts : (struct tm){.tm_year = 70, .tm_mday = 1};
}

// How many seconds local time is ahead of UTC. The two are never more than a day apart.
static int zone_at(int64_t moment)
{
    const struct tm local = split(localtime, moment), utc = split(gmtime, moment);
    const int days =
        local.tm_year != utc.tm_year ? local.tm_year - utc.tm_year : local.tm_yday - utc.tm_yday;
    return days * DAY + (local.tm_hour - utc.tm_hour) * 3600 + (local.tm_min - utc.tm_min) * 60;
}

hgeDate hge_read_date(int64_t actual)
{
    const int64_t moment = hge_reading(actual);
    const struct tm local = split(gmtime, moment + hge_reading(zone_at(actual)));
    return (hgeDate){moment,        local.tm_year + 1900, local.tm_mon + 1, local.tm_mday,
                     local.tm_hour, local.tm_min,         local.tm_sec};
}
