// Playing the game once in each language.
#include "review.h"

#include "hge/base/environment.h"
#include "hge/base/error.h"
#include "hge/base/language_tag.h"
#include "hge/base/os.h"

#include <string.h>

static bool add_language(Review *review, const char *tag, const char *file_tag)
{
    // The game reports the table's faults, as only it knows how the table is read: an old one takes
    // any bytes. A table that does not load at all is reported here.
    const hgeStringTableOptions options = {.language = file_tag};
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    hgeStringTable *table = hgeStringTable_CreateEx(review->table_path, &options);
    hge_attempt_end(&quiet);
    table = table ? table : hgeStringTable_CreateEx(review->table_path, &options);
    return table &&
           ARRAY_PUSH(review->languages, (Language){.tag = keep(tag, NULL), .table = table});
}

// The default language is always played, for the others to be seen beside it.
static bool find_languages(Review *review, const char *only)
{
    if (!add_language(review, "en", ""))
        return false;
    hgeStringTable *own = review->languages.items[0].table;
    const char *declared = hgeStringTable_GetString(own, "@language");
    char own_tag[LANGUAGE_TAG_SIZE], wanted[LANGUAGE_TAG_SIZE] = "";
    if (declared && hge_language_tag(declared, own_tag))
        review->languages.items[0].tag = keep(own_tag, NULL);
    if (only)
        hge_language_tag(only, wanted);
    Attempt quiet = {.quiet = true};
    hge_attempt_begin(&quiet);
    char **tags = hgeStringTable_EnumLanguages(own);
    if (!hge_attempt_end(&quiet))
        warn(short_path(review->table_path), "a translation has faults, which 'hge check' lists");
    bool added = true;
    for (char **tag = tags; tag && *tag && added; tag++) {
        if (strcmp(*tag, review->languages.items[0].tag) != 0 && (!only || !strcmp(*tag, wanted)))
            added = add_language(review, *tag, *tag);
    }
    hgeResource_Free(tags);
    if (only && review->languages.count == 1 && strcmp(wanted, review->languages.items[0].tag) != 0)
        return fail(short_path(review->table_path), "the table has no translation into %s%s",
                    wanted, strcmp(wanted, "en-XA") == 0 ? "; 'hge strings pseudo' makes it" : "");
    return added;
}

// The library reads the replay, and so reports its faults as the game would. 0 if it has any.
static int count_frames(const char *replay_path)
{
    int frames = 0;
    if (!hgeSystem_Initiate(&(hgeConfig){.headless = true, .width = 1, .height = 1}) ||
        !hgeSystem_Replay(replay_path))
        return 0;
    while (hgeSystem_IsReplaying()) {
        hgeSystem_NextFrame();
        frames++;
    }
    hgeSystem_Shutdown();
    return max_int(frames, 1);
}

// Each run starts from the same saves, and changes no real ones.
static bool copy_saves(const char *from, const char *to)
{
    List names = {0};
    bool copied = make_folders(to) && (!from || list_tree(from, &names));
    for (int i = 0; i < names.count && copied; i++)
        copied = copy_file(kept_printf("%s/%s", from, names.items[i]),
                           kept_printf("%s/%s", to, names.items[i]));
    list_free(&names);
    return copied;
}

// A game's own log would bury the findings, so only its diagnostics are passed on, each once.
static void pass_on(const char *output, bool all_of_it)
{
    for (const char *at = output; *at; at += *at == '\n') {
        const int length = (int)strcspn(at, "\n");
        const char *line = kept_printf("%.*s", length, at);
        if ((all_of_it || strstr(line, "error: ") || strstr(line, "warning: ")) && is_news(line))
            fprintf(stderr, "%s\n", line);
        at += length;
    }
}

typedef struct Run {
    const char *const *words;
    const char *saves;
    int frames;
    bool has_failed;
} Run;

// False if there is nothing to review. A game that fails later on leaves what it had shown by then.
static bool play(const Review *review, Language *language, Run *run)
{
    const char *saves = kept_printf("%s/saves", language->folder);
    const char *variables[] = {"HGE_HEADLESS=1",
                               kept_printf("HGE_REVIEW=%s", language->folder),
                               kept_printf("HGE_REPLAY=%s", review->replay_path),
                               kept_printf("HGE_FRAMES=%d", run->frames),
                               kept_printf("HGE_LANGUAGE=%s", language->tag),
                               kept_printf("HGE_SAVE_FOLDER=%s", saves),
                               NULL};
    Buffer output = {0};
    const int status =
        copy_saves(run->saves, saves)
            ? run_program(run->words,
                          &(Launch){.variables = variables, .output = &output, .errors = &output})
            : -1;
    progress_end();
    pass_on(hge_buffer_text(&output), status != 0);
    hge_buffer_free(&output);
    const bool has_findings = status >= 0 && read_findings(language);
    const int others_end = review->languages.items[0].last_frame;
    if (status > 0)
        run->has_failed =
            !fail(run->words[0], "the game ended with status %d in %s", status, language->tag);
    else if (status == 0 && !has_findings)
        fail(run->words[0], "the game wrote no findings; is it built with this version of hge?");
    else if (status == 0 && language->last_frame < 0)
        warn(run->words[0], "the game ended without exit() in %s, so its last screen is left out",
             language->tag);
    else if (status == 0 && others_end >= 0 && language->last_frame != others_end)
        warn(short_path(review->replay_path),
             "the game ended after frame %d in %s, but after frame %d in %s; a click may have "
             "missed",
             language->last_frame, language->tag, others_end, review->languages.items[0].tag);
    return has_findings;
}

// Variables that would have every run write the same file, or draw over its screenshots.
static void forget_variables(void)
{
    static const char *const names[] = {
        "HGE_RECORD", "HGE_REPLAY", "HGE_SNAPSHOT",    "HGE_AUDIO_OUT", "HGE_RELOAD", "HGE_STATS",
        "HGE_FRAMES", "HGE_REVIEW", "HGE_SAVE_FOLDER", "HGE_DRAW_FROM", "LANGUAGE"};
    for (int i = 0; i < COUNT_OF(names); i++)
        hge_os_set_variable(names[i], NULL);
}

static bool play_all(Review *review, const char *work, Run *run)
{
    const char *saves = hge_env_text("HGE_SAVE_FOLDER");
    run->saves = saves && path_kind(saves) == PATH_FOLDER ? keep(saves, NULL) : NULL;
    forget_variables();
    run->frames = count_frames(review->replay_path);
    bool played = run->frames > 0;
    for (int i = 0; i < review->languages.count && played; i++) {
        Language *language = &review->languages.items[i];
        progress("Playing", i, review->languages.count);
        language->folder = kept_printf("%s/%s", work, language->tag);
        played = play(review, language, run);
    }
    return played;
}

static void print_summary(const Review *review)
{
    int strings = 0, shown = 0;
    for (int i = 0; i < review->rows.count; i++) {
        strings += review->rows.items[i]->entry != NULL;
        shown += review->rows.items[i]->entry && review->rows.items[i]->was_drawn;
    }
    const int errors = report_count(HGE_ERROR), warnings = report_count(HGE_WARNING);
    printf("Saw %d of %d string%s in %d language%s: %d error%s, %d warning%s. Open %s/index.html\n",
           shown, strings, plural(strings), review->languages.count,
           plural(review->languages.count), errors, plural(errors), warnings, plural(warnings),
           short_path(review->out));
}

int run_review(const Arguments *arguments)
{
    char *const *game = arguments->words + 2;
    const int game_words = arguments->word_count - 2;
    const char *replay = option(arguments, "replay"), *out = option(arguments, "out");
    if (!replay || !out || !*out || game_words < 1)
        return usage_error("review takes 'TABLE --replay FILE --out DIR -- GAME'");
    report_start(false, true);
    Review review = {.table_path = absolute_path(arguments->words[1]),
                     .replay_path = absolute_path(replay),
                     .out = absolute_path(out)};
    List words = {0};
    for (int i = 0; i < game_words; i++)
        list_add(&words, i == 0 && path_kind(game[0]) == PATH_FILE && !strchr(game[0], '/')
                             ? kept_printf("./%s", game[0])
                             : game[i]);
    Run run = {.words = words.items};
    const char *work = draft_path(kept_printf("%s/review", review.out));
    bool done = find_languages(&review, option(arguments, "language")) &&
                (option(arguments, "force") || may_replace_page(review.out)) &&
                play_all(&review, work, &run);
    if (done) {
        make_rows(&review);
        print_faults(&review);
        done = write_page(&review);
    }
    if (done)
        print_summary(&review);
    if (path_kind(work) != PATH_MISSING)
        remove_tree(work);
    free_rows(&review);
    for (int i = 0; i < review.languages.count; i++) {
        hgeStringTable_Destroy(review.languages.items[i].table);
        ARRAY_FREE(review.languages.items[i].findings);
    }
    ARRAY_FREE(review.languages);
    list_free(&words);
    return done && !run.has_failed && !report_count(HGE_ERROR) ? 0 : EXIT_FAULTS;
}
