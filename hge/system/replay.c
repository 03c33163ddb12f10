#include "hge/system/replay.h"

#include "hge/base/file.h"
#include "hge/base/text.h"
#include "hge/input/state.h"
#include "hge/resource/carried.h"
#include "hge/system/clipboard.h"
#include "hge/base/environment.h"
#include "hge/system/replay_format.h"
#include "hge/platform/run.h"
#include "hge/platform/readings.h"
#include "hge/system/language.h"
#include "hge/system/loading.h"
#include "hge/system/timer.h"
#include "hge/system/window_size.h"
#include "hge/platform/clock.h"

#include <hge/input.h>
#include <hge/random.h>
#include <hge/system.h>

#include <errno.h>
#include <string.h>
#include <time.h>

// A recorded run must see the same "clock" again, so its seeds follow the game's time instead.
typedef struct Seeding {
    bool follows_time; // otherwise every seed is 1
    uint32_t base;
    double elapsed;
} Seeding;

// What a variable has started outlasts a Shutdown, if it names the same, unchanged file at the next
// Initiate. Games restart like that to change the window's size.
typedef struct Pause {
    char *path; // NULL for what ends at Shutdown
    uint64_t stamp;
} Pause;

// The answers on one topic. Only those that differ from the one before are noted.
typedef struct Answers {
    int frame, asked; // the questions so far in that frame
    int next;         // in a replay, where to look for one
    bool has_last;
    float last;
} Answers;

typedef struct Replay {
    Pause pause;
    bool is_playing; // also while it is paused
    Cues cues;
    Arena texts;
    int next, frame;
    int next_reading; // where to look for one
    Answers answers[TOPIC_COUNT];
    bool notes_loads;
    float step;
} Replay;

typedef struct Recording {
    Pause pause;
    FILE *file;
    char *path;
    Answers answers[TOPIC_COUNT];
    bool notes_loads;
    int frame;
    float step;
} Recording;

static Seeding seeding;
static Replay replay;
static Recording recording;

uint32_t hge_replay_seed(void)
{
    if (hge_run()->replaying || replay.is_playing || recording.file)
        return seeding.follows_time ? seeding.base + (uint32_t)(uint64_t)(seeding.elapsed * 1000)
                                    : 1;
    return hge_run_is_headless()
               ? 1
               : (uint32_t)((uint64_t)(hge_clock_now() * 1e9) ^ (uint64_t)time(NULL));
}

static void begin_pause(Pause *pause)
{
    pause->stamp = hge_file_stamp(pause->path);
}

static bool resumes(const Pause *pause, const char *path)
{
    return pause->path && path && pause->stamp && strcmp(pause->path, path) == 0 &&
           hge_file_stamp(path) == pause->stamp;
}

static bool close_recording(void)
{
    hge_carry_to(NULL);
    bool written = true;
    if (recording.file) {
        written = !ferror(recording.file);
        written = fclose(recording.file) == 0 && written;
    }
    if (!written)
        hge_error_in(recording.path, "cannot write the recording: %s", strerror(errno));
    hge_free(recording.path);
    hge_free(recording.pause.path);
    recording = (Recording){0};
    return written;
}

// Flushed at once: the run that most needs replaying is the one that crashes.
static void write_lines(const char *lines)
{
    // A game may use a save between Shutdown and Initiate, and this must not count as a change.
    const bool is_paused = !hge_run()->initiated && resumes(&recording.pause, recording.pause.path);
    if (recording.file && (fputs(lines, recording.file) < 0 || fflush(recording.file) != 0))
        close_recording();
    else if (is_paused)
        begin_pause(&recording.pause);
}

void hge_record(const RawEvent *raw)
{
    char room[96];
    Buffer line = BUFFER_ON(room);
    if (recording.file && hge_replay_format(&line, recording.frame, raw))
        write_lines(line.data);
    hge_buffer_free(&line);
}

void hge_record_that_loads_are_noted(void)
{
    if (!recording.notes_loads)
        hge_record(&(RawEvent){.kind = RAW_LOADED});
    recording.notes_loads = recording.file != NULL;
}

bool hge_replay_notes_loads(void)
{
    return hge_run()->replaying && replay.notes_loads;
}

// A frame's readings are handed out in turn. If the game asks for more, it gets real ones.
static int64_t filter_reading(int64_t actual)
{
    while (replay.is_playing && replay.next_reading < replay.cues.count &&
           replay.cues.items[replay.next_reading].frame <= replay.frame) {
        const Cue *cue = &replay.cues.items[replay.next_reading++];
        if (cue->raw.kind == RAW_CLOCK && cue->frame == replay.frame) {
            actual = cue->raw.reading;
            break;
        }
    }
    hge_record(&(RawEvent){.kind = RAW_CLOCK, .reading = actual});
    return actual;
}

static void count_question(Answers *answers, int frame)
{
    answers->asked = answers->frame == frame ? answers->asked + 1 : 1;
    answers->frame = frame;
}

static float replay_answer(Topic topic, float actual)
{
    Answers *answers = &replay.answers[topic];
    count_question(answers, replay.frame);
    for (; answers->next < replay.cues.count; answers->next++) {
        const Cue *cue = &replay.cues.items[answers->next];
        const bool is_on_topic = cue->raw.kind == RAW_ANSWER && cue->raw.key == (int)topic;
        if (cue->frame > replay.frame ||
            (is_on_topic && cue->frame == replay.frame && cue->raw.value > answers->asked))
            break;
        answers->has_last |= is_on_topic;
        answers->last = is_on_topic ? cue->raw.x : answers->last;
    }
    return answers->has_last ? answers->last : actual;
}

static float filter_answer(Topic topic, float actual)
{
    const float answer = replay.is_playing ? replay_answer(topic, actual) : actual;
    if (!recording.file)
        return answer;
    Answers *answers = &recording.answers[topic];
    const bool is_news = !answers->has_last || answers->last != answer;
    count_question(answers, recording.frame);
    answers->has_last = true;
    answers->last = answer;
    if (is_news)
        hge_record(&(RawEvent){RAW_ANSWER, (int)topic, answers->asked, .x = answer});
    return answer;
}

static bool end_recording(void)
{
    bool was_open = recording.file;
    hge_record(&(RawEvent){.kind = RAW_END});
    return (recording.file || !was_open) && close_recording();
}

bool hgeSystem_Record(const char *path)
{
    bool ended = end_recording();
    if (!path)
        return ended;
    if (!hge_run_require("recording"))
        return false;
    Seeding fresh = {.follows_time =
                         hge_run()->replaying ? seeding.follows_time : !hge_run()->headless,
                     .base = hge_replay_seed()};
    recording = (Recording){.path = hge_copy_string(path), .step = DEFAULT_STEP};
    recording.file = recording.path ? hge_file_open(path, "wb") : NULL;
    if (!recording.file) {
        close_recording();
        return false;
    }
    seeding = fresh;
    hgeRandom_Seed(0);
    hge_clipboard_begin_recording();
    fprintf(recording.file, "version %d\n; frame event arguments\n", REPLAY_VERSION);
    if (seeding.follows_time)
        hge_record(&(RawEvent){.kind = RAW_SEED, .value = (int)seeding.base});
    hge_sizes_describe(hge_record);
    if (recording.file)
        hge_carry_to(write_lines);
    return recording.file != NULL;
}

static void end_replay(void)
{
    hge_carried_play(NULL);
    ARRAY_FREE(replay.cues);
    hge_arena_free(&replay.texts);
    replay = (Replay){.pause = replay.pause};
    hge_run_to_change()->replaying = false;
}

static bool start_replay(const char *path, bool is_scripted)
{
    end_replay();
    hge_replace_string(&replay.pause.path, NULL);
    if (!path)
        return true;
    size_t size = 0;
    char *data =
        hge_run_require("a replay") ? hge_file_read(path, path, MAX_TEXT_SIZE, &size) : NULL;
    char *text = data ? hge_text_decode(path, data, size, false, NULL) : NULL;
    CarriedFiles carried = {0};
    bool parsed = text && hge_replay_parse(path, text, &replay.cues, &replay.texts) &&
                  hge_carried_parse(path, text, &carried);
    // A file of version 1 holds a single run from Initiate to Shutdown, and so starts over.
    if (parsed && is_scripted)
        parsed = hge_carried_play_scripted() &&
                 (!carried.is_complete || hge_replace_string(&replay.pause.path, path));
    else if (parsed)
        parsed = hge_carried_play(&carried);
    hge_carried_free(&carried);
    hge_free(text);
    hge_free(data);
    if (!parsed) {
        end_replay();
        return false;
    }
    hge_run_to_change()->replaying = replay.is_playing = true;
    replay.step = DEFAULT_STEP;
    seeding = (Seeding){0};
    hge_sizes_reset();
    for (int i = 0; i < replay.cues.count; i++) {
        const RawEvent *raw = &replay.cues.items[i].raw;
        replay.notes_loads |= raw->kind == RAW_LOADED;
        if (raw->kind == RAW_SEED)
            seeding = (Seeding){.follows_time = true, .base = (uint32_t)raw->value};
        if (raw->kind == RAW_CLIPBOARD && replay.cues.items[i].frame == 0)
            hge_clipboard_pretend(raw->text);
        if (replay.cues.items[i].frame == 0)
            hge_sizes_apply(raw);
    }
    hgeRandom_Seed(0);
    return true;
}

bool hgeSystem_Replay(const char *path)
{
    return start_replay(path, false);
}

bool hgeSystem_IsReplaying(void)
{
    return hge_run()->replaying;
}

bool hge_replay_start(void)
{
    const char *replayed = hge_env_text("HGE_REPLAY"), *recorded = hge_env_text("HGE_RECORD");
    hge_readings_set_filters(filter_reading, filter_answer);
    const bool keeps_recording = resumes(&recording.pause, recorded);
    if (!keeps_recording)
        close_recording();
    // The new window's size then arrives in the next frame, as an event.
    if (keeps_recording || resumes(&replay.pause, replayed))
        hge_sizes_reset();
    if (resumes(&replay.pause, replayed))
        hge_run_to_change()->replaying = replay.is_playing;
    else if (!start_replay(replayed, true))
        return false;
    hgeRandom_Seed(0);
    if (keeps_recording)
        return true;
    if (!hgeSystem_Record(recorded))
        return false;
    if (recorded)
        hge_record_systems_languages();
    return hge_replace_string(&recording.pause.path, recording.file ? recorded : NULL);
}

void hge_replay_stop(void)
{
    if (!hge_run()->initiated)
        return;
    if (recording.pause.path)
        hge_record(&(RawEvent){.kind = RAW_END});
    if (recording.pause.path) // which a failure to write that has cleared
        begin_pause(&recording.pause);
    else
        end_recording();
    if (replay.pause.path)
        begin_pause(&replay.pause);
    else
        end_replay();
    hge_run_to_change()->replaying = false;
}

void hge_replay_begin_frame(Deliver deliver)
{
    if (hge_run()->replaying && replay.next == replay.cues.count)
        end_replay();
    replay.frame += hge_run()->replaying;
    recording.frame += recording.file != NULL;
    // A recording and its replay start alike: with nothing held, and the mouse where it was.
    if (replay.frame == 1 || recording.frame == 1)
        hge_input_forget_keys();
    RawEvent mouse = {.kind = RAW_MOVE};
    hgeInput_GetMousePos(&mouse.x, &mouse.y);
    if (recording.frame == 1 && (mouse.x != 0 || mouse.y != 0))
        deliver(&mouse);

    while (hge_run()->replaying && replay.next < replay.cues.count &&
           replay.cues.items[replay.next].frame <= replay.frame) {
        int frame = replay.cues.items[replay.next].frame;
        RawEvent raw = replay.cues.items[replay.next++].raw;
        if (frame == 0 && (raw.kind == RAW_WINDOW || raw.kind == RAW_SIZE))
            continue; // applied at the start, and the game may have set another since
        if (raw.kind == RAW_STEP)
            replay.step = raw.x;
        else if (raw.kind == RAW_CLIPBOARD && frame > 0)
            hge_clipboard_pretend(raw.text);
        else if (raw.kind == RAW_LOADED)
            hge_loading_replay(raw.value);
        else if (raw.kind != RAW_SEED && raw.kind != RAW_CLIPBOARD && raw.kind != RAW_CLOCK &&
                 raw.kind != RAW_ANSWER && raw.kind != RAW_LANGUAGE && raw.kind != RAW_END)
            deliver(&raw);
    }
}

float hge_replay_step(float measured)
{
    float step = hge_run()->replaying ? replay.step : measured;
    if (step != recording.step)
        hge_record(&(RawEvent){.kind = RAW_STEP, .x = step});
    recording.step = step;
    seeding.elapsed += (double)step;
    return step;
}
