// Sound files as they really are. Other tools write them, so that they are not of our own making.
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
    "\\20\\0\\0\\0\\125\\0\\1\\0\\104\\254\\0\\0\\0\\0\\0\\0\\1\\0\\0\\0data\\377\\377\\377\\"
    "377'; cat a.mp3) > sound",
    "sox tone.wav -t flac sound",
    "sox tone.wav -b 8 -r 22050 -t flac sound",
    "sox tone.wav -b 24 -c 6 -r 96000 -t flac sound",
    "flac -sf --no-padding --ogg tone.wav -o sound",
    "sox tone.wav -t raw - | flac -s --no-padding --force-raw-format --endian=little --sign=signed "
    "--channels=1 --bps=16 --sample-rate=44100 -c - 2>/dev/null | cat > sound", // with no length
    "(printf 'ID3\\3\\0\\0\\0\\0\\0\\4tag.'; flac -sc --no-padding -S 9x tone.wav) 2>/dev/null > "
    "sound",
    "opusenc --quiet tone.wav sound",
    "sox tone.wav -c 2 -r 16000 a.wav && opusenc --quiet --framesize 60 a.wav sound",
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

static bool states_its_length(const char *maker)
{
    return !strstr(maker, "| cat") && !strstr(maker, "-V 0 -t");
}

TEST(a_cut_file_plays_what_it_has)
{
    for (int i = 0; i < COUNT(makers); i++) {
        if (strstr(makers[i], "70000") || strstr(makers[i], "seq"))
            continue;
        size_t size;
        write_tone("tone.wav", 440, 20);
        shell("%s", makers[i]);
        char *bytes = hgeResource_Load("sound", &size);
        start_recording();
        forget_logged();
        hgeStream_Free(hgeStream_LoadMemory(bytes, size, NULL));
        assert_quiet();
        hgeChannel effect = hgeEffect_Play(hgeEffect_LoadMemory(bytes, size * 3 / 4, NULL));
        hgeChannel stream =
            hgeStream_Play(hgeStream_LoadMemory(bytes, size * 3 / 4, NULL), false, 100);
        hgeResource_Free(bytes);
        if (states_its_length(makers[i]) &&
            (logged_count() != 2 ||
             !strstr(logged(), "warning: the file is cut short, so it stops after")))
            fail_msg("%s:\n%s", makers[i], logged());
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
    write_text("header.flac", "fLaC and no more");
    write_text("song.mid", "MThd and so on");
    write_text("song.m4a", "....ftypM4A and so on");
    write_file("tagged.aac", "ID3\3\0\0\0\0\0\1.\xFF\xF1..", 15);
    write_text("picture.wav", "\x89PNG and so on");
    shell("sox -n -c 65 -b 16 wide.wav trim 0 10s");
    static const char *const cases[][2] = {
        {"noise.mp3", "noise.mp3: error: not a WAV, AIFF, FLAC, OGG, Opus or MP3 sound"},
        {"header.flac", "header.flac: error: the FLAC file is damaged"},
        {"song.mid", "song.mid: error: this is a MIDI file, which hge does not read; it has notes"},
        {"song.m4a", "song.m4a: error: this is an M4A sound (AAC or ALAC), which hge does not "
                     "read; export it as OGG"},
        {"tagged.aac", "tagged.aac: error: this is an AAC sound"},
        {"picture.wav", "picture.wav: error: this is a PNG image, not a WAV"},
        {"wide.wav", "wide.wav: error: it has 65 channels, and the limit is 64"},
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
    assert_false(hgeMusic_Load("song.mid").id);
    assert_contains(hgeSystem_GetErrorMessage(), "this is a MIDI file");
}

TEST(a_damaged_header_plays_or_is_refused_by_name)
{
    hgeRandom random = hgeRandom_Make(2);
    start(4, 4);
    for (int i = 0; i < COUNT(makers); i++) {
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

// Gives the mix of 0.9 s, in which the sound has been sought and has looped.
static int16_t *mix_of(const char *path)
{
    start_recording();
    hgeStream stream = hgeStream_Load(path);
    assert_true(hgeStream_SetLoopPoints(stream, 4567, 19001));
    hgeChannel channel = hgeStream_Play(stream, true, 100);
    pass_frames(10);
    hgeChannel_SetPos(channel, 0.3f);
    pass_frames(50);
    finish_recording();
    int16_t *samples = calloc(RATE, sizeof *samples);
    for (int i = 0; i < RATE * 9 / 10; i++)
        samples[i] = (int16_t)mix_at(i, RIGHT);
    return samples;
}

TEST(flac_plays_exactly_as_the_wav_that_it_was_made_from)
{
    static const char *const kinds[] = {"-b 8 -r 22050", "-b 16 -c 2 -r 48000", "-b 24 -r 32000"};
    for (int i = 0; i < COUNT(kinds); i++) {
        shell("sox -R -n %s a.wav synth 4 pinknoise vol 0.4 && flac -sf a.wav && "
              "flac -sf --ogg a.wav && head -c $(($(wc -c < a.flac) / 2)) a.flac > cut.flac",
              kinds[i]);
        int16_t *expected = mix_of("a.wav");
        static const char *const names[] = {"a.flac", "a.oga", "cut.flac"};
        for (int k = 0; k < COUNT(names); k++) {
            int16_t *played = mix_of(names[k]);
            assert_memory_equal(played, expected, RATE * sizeof *played);
            free(played);
        }
        free(expected);
        assert_int_equal(logged_count(), 1);
        assert_logged("cut.flac: warning: the file is cut short");
        forget_logged();
    }
}

TEST(opus_has_no_clicks)
{
    write_tone("tone.wav", 1000, 1);
    shell("opusenc --quiet tone.wav tone.opus");
    start_recording();
    hgeStream_Play(hgeStream_Load("tone.opus"), false, 100);
    pass_frames(55);
    finish_recording();
    // Each sample of a steady tone follows from the two before it.
    const double factor = 2 * cos(2 * M_PI * 1000 / RATE);
    for (int i = RATE / 10; i < RATE * 8 / 10; i++)
        assert_near(mix_at(i, LEFT), factor * mix_at(i - 1, LEFT) - mix_at(i - 2, LEFT), 100);
}

// Makes "sound", a second at `rate`, in one of the three formats that have tags.
static void make_tagged(int format, int rate, const char *first, const char *second)
{
    static const char *const commands[] = {
        "sox a.wav --comment '%s' --add-comment '%s' -t ogg sound",
        "flac -sf -T '%s' -T '%s' a.wav -o sound",
        "opusenc --quiet --comment '%s' --comment '%s' a.wav sound"};
    shell("sox -n -r %d -b 16 a.wav synth 1 sine 440 vol 0.5", rate);
    shell(commands[format], first, second);
}

TEST(loop_tags_are_read_however_they_are_spelt)
{
    static const char *const tags[][2] = {{"LOOPSTART=24000", "LOOPLENGTH=14400"},
                                          {"LOOP_END=38400", "LOOP_START=24000"},
                                          {"LoopStart=0:00.5", "loop-end=00:00:00.800"},
                                          {"LOOP_BEGIN=0.5", "LOOP_LENGTH= 14400"}};
    for (int i = 0; i < COUNT(tags) * 3; i++) {
        make_tagged(i % 3, 48000, tags[i / 3][0], tags[i / 3][1]);
        start(4, 4);
        hgeSystem_NextFrame();
        hgeChannel stream = hgeStream_Play(hgeStream_Load("sound"), true, 100);
        hgeChannel effect = hgeEffect_PlayEx(hgeEffect_Load("sound"), 100, 0, 1, true);
        pass_frames(75); // 0.8 s, once more round the loop of 0.3 s, and then half of it
        assert_near(hgeChannel_GetPos(stream), 0.65, 0.03);
        assert_near(hgeChannel_GetPos(effect), 0.65, 0.03);
        hgeSystem_Shutdown();
        assert_quiet();
    }
}

TEST(a_loop_tag_that_is_unclear_is_named)
{
    make_tagged(1, RATE, "LOOPSTART=bar 9", "LOOPY=no matter");
    assert_true(hgeStream_Load("sound").id);
    assert_logged("sound: warning: its tag LOOPSTART is ignored");
    assert_int_equal(logged_count(), 1);

    make_tagged(2, RATE, "LOOPSTART=100", "LOOPEND=44100");
    assert_true(hgeStream_Load("sound").id);
    assert_logged("it was made from a sound of 44100 Hz");

    forget_logged();
    make_tagged(2, RATE, "LOOPSTART=100", "LOOPEND=48000");
    assert_true(hgeStream_Load("sound").id);
    assert_quiet();
}

TEST(surround_sound_keeps_its_sides)
{
    // 400 Hz is in front on the left, 1000 Hz in the centre, and 2000 Hz behind on the right.
    shell("sox -n -r 44100 three.wav synth 0.5 sine 400 sine 1000 sine 2000 vol 0.5 channels 3 && "
          "sox three.wav -b 16 a.wav remix 1 0 2 0 0 3 && flac -sf a.wav && "
          "sox three.wav -C 8 a.ogg remix 1 2 0 0 3 0");
    static const char *const names[] = {"a.wav", "a.flac", "a.ogg"};
    for (int i = 0; i < COUNT(names); i++) {
        start_recording();
        hgeEffect_Play(hgeEffect_Load(names[i]));
        pass_frames(30);
        finish_recording();
        const double levels[][3] = {{400, 10, 0}, {1000, 7, 7}, {2000, 0, 7}};
        for (int n = 0; n < COUNT(levels); n++) {
            assert_near(level_of(levels[n][0], 4410, LEFT), 0.5 * levels[n][1] / 29, 0.005);
            assert_near(level_of(levels[n][0], 4410, RIGHT), 0.5 * levels[n][2] / 29, 0.005);
        }
    }
    assert_quiet();
}

// clang-format off
RUN_TESTS(
    CASE(every_format_plays_at_its_pitch_level_and_length_and_seeks),
    CASE(a_cut_file_plays_what_it_has),
    CASE(what_is_no_sound_is_refused_by_name),
    CASE(a_damaged_header_plays_or_is_refused_by_name),
    CASE(flac_plays_exactly_as_the_wav_that_it_was_made_from),
    CASE(opus_has_no_clicks),
    CASE(loop_tags_are_read_however_they_are_spelt),
    CASE(a_loop_tag_that_is_unclear_is_named),
    CASE(an_ogg_file_joined_from_two_rates_is_refused),
    CASE(surround_sound_keeps_its_sides))
