// Sound files as they really are. sox and lame write them, so that they are not of our own making.
#include "sound.h"

// Each turns tone.wav, a second of 440 Hz, into the file "sound".
// NOLINTBEGIN(bugprone-suspicious-missing-comma): long commands are split
static const char *const makers[] = {
    "sox tone.wav -b 8 -r 11025 -t wav sound",
    "sox tone.wav -c 2 -r 96000 -b 24 -t wav sound",
    "sox tone.wav -b 32 -c 6 -r 8000 -t wav sound",
    "sox tone.wav -e float -b 32 -r 48000 -t wav sound",
    "sox tone.wav -e float -b 64 -t wav sound",
    "sox tone.wav -e ms-adpcm -c 2 -r 22050 -t wav sound",
    "sox tone.wav -e ima-adpcm -t wav sound",
    "sox tone.wav -e mu-law -t wav sound",
    "sox tone.wav -t raw - | sox -V1 -t raw -r 44100 -e signed -b 16 - -t wav - | cat > "
    "sound", // never finished
    "sox tone.wav -b 8 -t aiff sound",
    "sox tone.wav -b 24 -c 2 -r 32000 -t aiff sound",
    "sox tone.wav -e float -b 32 -t aifc sound",
    "sox tone.wav -r 22050 -t ogg sound",
    "sox tone.wav -c 2 -t ogg sound",
    "lame --quiet tone.wav sound",
    "lame --quiet -V 5 --resample 22.05 tone.wav sound",
    "lame --quiet -V 0 -t tone.wav sound", // with no header to give its length
    "lame --quiet --id3v2-only --pad-id3v2-size 70000 --tt Tone tone.wav sound",
    "lame --quiet tone.wav a.mp3 && (seq 20000; cat a.mp3) > sound",
    "lame --quiet tone.wav a.mp3 && (printf 'RIFF\\377\\377\\0\\0WAVEfmt "
    "\\20\\0\\0\\0\\125\\0\\1\\0\\104\\254\\0\\0\\0\\0\\0\\0\\1\\0\\0\\0data\\377\\377\\0\\"
    "0'; cat a.mp3) > sound",
    "sox tone.wav -t flac sound",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static char *make(const char *maker, size_t *size)
{
    write_tone("tone.wav", 440, 1);
    shell("%s && mv sound wrong.mid", maker);
    char *bytes = hgeResource_Load("wrong.mid", size);
    assert_non_null(bytes);
    return bytes;
}

TEST(every_format_plays_at_its_pitch_level_and_length_and_seeks)
{
    for (int i = 0; i < COUNT(makers) * 2; i++) {
        size_t size;
        char *bytes = make(makers[i / 2], &size);
        start_recording();
        hgeChannel channel = i % 2 ? hgeStream_Play(hgeStream_Load("wrong.mid"), false, 100)
                                   : hgeEffect_Play(hgeEffect_LoadMemory(bytes, size, NULL));
        hgeResource_Free(bytes);
        float length = hgeChannel_GetLength(channel);
        pass_frames(15);
        hgeChannel_SetPos(channel, length - 0.25f);
        int after_seek = pass_frames(0);
        pass_frames(14);
        bool still_playing = hgeChannel_IsPlaying(channel);
        pass_frames(5);
        bool ended = still_playing && !hgeChannel_IsPlaying(channel);
        finish_recording();
        // An MP3 with no header to say so has some silence around it.
        if (!ended || fabs(length - 1.03) > 0.031 ||
            fabs(level_of(440, 4000, RIGHT) - 0.5) > 0.03 ||
            fabs(frequency_at(after_seek) - 440) > 0.5)
            fail_msg("%s (%d): %g s, ended %d, level %g, %g Hz\n%s", makers[i / 2], i % 2, length,
                     ended, level_of(440, 4000, RIGHT), frequency_at(after_seek), logged());
        assert_quiet();
    }
}

TEST(a_cut_file_plays_what_it_has)
{
    for (int i = 0; i < COUNT(makers); i++) {
        if (strstr(makers[i], "flac") || strstr(makers[i], "70000") || strstr(makers[i], "seq"))
            continue;
        size_t size;
        write_tone("tone.wav", 440, 20);
        shell("%s", makers[i]);
        char *bytes = hgeResource_Load("sound", &size);
        start_recording();
        hgeChannel effect = hgeEffect_Play(hgeEffect_LoadMemory(bytes, size * 3 / 4, NULL));
        hgeChannel stream =
            hgeStream_Play(hgeStream_LoadMemory(bytes, size * 3 / 4, NULL), false, 100);
        hgeResource_Free(bytes);
        float length = hgeChannel_GetLength(effect);
        if (length < 5 || length > 16 || fabsf(hgeChannel_GetLength(stream) - length) > 0.1f)
            fail_msg("%s: %g s and %g s\n%s", makers[i], length, hgeChannel_GetLength(stream),
                     logged());
        hgeSystem_Shutdown();
    }
}

TEST(what_is_no_sound_is_refused_by_name)
{
    static char noise[300000];
    hgeRandom random = hgeRandom_Make(1);
    for (int i = 0; i < COUNT(noise); i++)
        noise[i] = (char)(hgeRandom_NextInt(&random, 0, 1 << 20) >> 8);
    write_file("noise.mp3", noise, sizeof noise);
    write_text("empty.wav", "");
    write_text("header.ogg", "OggS and no more");
    write_file("header.wav", "RIFF\0\0\0\0WAVEfmt ", 16);
    static const char *const cases[][2] = {
        {"noise.mp3", "noise.mp3: error: not a WAV, AIFF, OGG or MP3 sound"},
        {"empty.wav", "empty.wav: error: the file is empty"},
        {"header.ogg", "header.ogg: error: the OGG file is damaged"},
        {"header.wav", "header.wav: error: the WAV file is damaged"},
        {"absent.wav", "absent.wav: error: no such file"}};
    for (int i = 0; i < COUNT(cases); i++) {
        forget_logged();
        assert_false(hgeEffect_Load(cases[i][0]).id || hgeStream_Load(cases[i][0]).id);
        assert_logged(cases[i][1]);
        assert_int_equal(logged_count(), 2);
        assert_false(hgeMusic_Load(cases[i][0]).id);
        assert_contains(hgeSystem_GetErrorMessage(), cases[i][0]);
    }
}

TEST(a_damaged_header_plays_or_is_refused_by_name)
{
    hgeRandom random = hgeRandom_Make(2);
    start(4, 4);
    for (int i = 0; i < COUNT(makers) - 1; i++) {
        size_t size;
        char *bytes = make(makers[i], &size), copy[6000];
        size = size < sizeof copy ? size : sizeof copy;
        for (int round = 0; round < 40; round++) {
            mutate(&random, memcpy(copy, bytes, size), 80);
            forget_logged();
            hgeStream stream = hgeStream_LoadMemory(copy, size, "bad");
            if (!stream.id)
                assert_logged("bad: error");
            hgeEffect_Free(hgeEffect_LoadMemory(copy, size, "bad"));
            hgeChannel_SetPos(hgeStream_Play(stream, true, 100), 0.01f);
            pass_frames(1);
            hgeStream_Free(stream);
        }
        hgeResource_Free(bytes);
    }
}

TEST(an_ogg_file_joined_from_two_rates_is_refused)
{
    write_tone("tone.wav", 440, 1);
    shell("sox tone.wav a.ogg && sox tone.wav -r 22050 b.ogg && cat a.ogg b.ogg > joined.ogg");
    assert_false(hgeStream_Load("joined.ogg").id);
    assert_logged("joined.ogg: error: it is joined from parts of 44100 and 22050 Hz");
}

// clang-format off
RUN_TESTS(
    CASE(every_format_plays_at_its_pitch_level_and_length_and_seeks),
    CASE(a_cut_file_plays_what_it_has),
    CASE(what_is_no_sound_is_refused_by_name),
    CASE(a_damaged_header_plays_or_is_refused_by_name),
    CASE(an_ogg_file_joined_from_two_rates_is_refused))
