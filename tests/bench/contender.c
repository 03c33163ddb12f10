// Times one scene in one library, and prints the result as JSON.
#include "contender.h"
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    FEWEST_FRAMES = 3,
    MOST_FRAMES = 100000,
    BLOCK = 40,
};

static const char usage[] = "usage: %s [OPTION...] SCENE\n"
                            "  -s SECONDS  how long to draw: 1\n"
                            "  -w WAY      which of the library's ways to draw in\n"
                            "  -n COUNT    of sprites, instead of the scene's own\n"
                            "  -g          take the scene's count for a GPU\n"
                            "  -o FILE     save the first frame\n"
                            "  -c FILE     compare the first frame with this one\n";

typedef struct Options {
    const char *scene, *way, *save, *compare;
    double seconds;
    int count;
    bool for_gpu;
} Options;

static bool read_options(Options *options, int argc, char **argv)
{
    *options = (Options){.way = "", .seconds = 1};
    for (int letter; (letter = getopt(argc, argv, "s:w:n:go:c:")) != -1;) {
        if (letter == 's')
            options->seconds = atof(optarg);
        else if (letter == 'w')
            options->way = optarg;
        else if (letter == 'n')
            options->count = atoi(optarg);
        else if (letter == 'g')
            options->for_gpu = true;
        else if (letter == 'o')
            options->save = optarg;
        else if (letter == 'c')
            options->compare = optarg;
        else
            return false;
    }
    options->scene = argv[optind];
    return optind + 1 == argc && options->count >= 0;
}

// The mean difference of a channel, after each square of `side` pixels has been averaged.
static double difference(const hgeImage *a, const hgeImage *b, int side)
{
    double total = 0;
    for (int square = 0; square < a->width / side * (a->height / side); square++) {
        const int left = square * side % a->width, top = square * side / a->width * side;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = 0;
            for (int i = 0; i < side * side; i++) {
                int at = (top + i / side) * a->width + left + i % side;
                sum += (uint8_t)(a->pixels[at] >> shift) - (uint8_t)(b->pixels[at] >> shift);
            }
            total += abs(sum);
        }
    }
    return total / (a->width * a->height * 3);
}

static bool check_picture(const Scene *scene, const Options *options)
{
    hgeImage *picture = hgeImage_Create(scene->width, scene->height), *other = NULL;
    bool checked = picture && contender_read(scene, picture->pixels);
    for (int i = 0; checked && i < scene->width * scene->height; i++)
        picture->pixels[i] |= 0xFF000000;
    if (checked && options->save)
        checked = hgeImage_Save(picture, options->save);
    if (checked && options->compare) {
        other = hgeImage_Load(options->compare);
        checked = other && other->width == scene->width && other->height == scene->height;
    }
    if (checked && other)
        printf("\"pixel_difference\": %.2f, \"block_difference\": %.2f, ",
               difference(picture, other, 1), difference(picture, other, BLOCK));
    hgeImage_Destroy(picture);
    hgeImage_Destroy(other);
    return checked;
}

static void draw_frame(Scene *scene)
{
    scene_begin_frame(scene);
    contender_draw(scene);
}

static void time_frames(Scene *scene, double seconds)
{
    static double times[MOST_FRAMES];
    int frames = 0;
    const double end = bench_now() + seconds, cpu_start = bench_cpu_time();
    while (frames < FEWEST_FRAMES || (frames < MOST_FRAMES && bench_now() < end)) {
        double start = bench_now();
        draw_frame(scene);
        times[frames++] = (bench_now() - start) * 1000;
    }
    const double cpu = (bench_cpu_time() - cpu_start) * 1000 / frames;
    const double median = bench_median(times, frames);
    printf("\"sprites\": %d, \"median\": %.4f, \"least\": %.4f, \"cpu\": %.4f, \"peak_kib\": %.0f",
           scene->count, median, times[0], cpu, bench_peak_kib());
}

int main(int argc, char **argv)
{
    Options options;
    if (!read_options(&options, argc, argv)) {
        fprintf(stderr, usage, argv[0]);
        return 2;
    }
    Scene scene;
    bool ran = scene_make(&scene, options.scene, options.count, options.for_gpu);
    const char *name = ran ? contender_open(&scene, options.way) : NULL;
    if (name) {
        draw_frame(&scene);
        printf("{\"name\": \"%s\", ", name);
        ran = (!options.save && !options.compare) || check_picture(&scene, &options);
        time_frames(&scene, options.seconds);
        puts("}");
        contender_close();
    } else {
        fputs(ran ? "the library cannot draw this here\n" : "cannot make such a scene\n", stderr);
    }
    scene_free(&scene);
    return name && ran ? 0 : 1;
}
