// How hge bundle reads the constants of a WebAssembly object file.
#include "bundle/constants.h"

#include <hge/random.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// A custom section, and a data section with a segment at address 128 and a passive one.
static const char object[] = "\0asm\1\0\0\0"
                             "\0\3\2no"
                             "\x0B\x0F\2"
                             "\0\x41\x80\1\x0B\3one"
                             "\1\3two";

static Buffer constants_of(const char *bytes, size_t size)
{
    Buffer whole = {.data = memcpy(malloc(size + !size), bytes, size), .length = size},
           constants = {0};
    read_wasm_constants(&whole, &constants);
    free(whole.data);
    return constants;
}

static void each_segment_is_a_constant(void **state)
{
    (void)state;
    Buffer constants = constants_of(object, sizeof object - 1);
    assert_int_equal(constants.length, 8);
    assert_memory_equal(constants.data, "one\0two", 8);
    hge_buffer_free(&constants);
}

static void a_damaged_file_gives_no_more_than_it_holds(void **state)
{
    (void)state;
    hgeRandom random = hgeRandom_Make(19);
    for (int round = 0; round < 20000; round++) {
        char bytes[sizeof object];
        memcpy(bytes, object, sizeof object);
        for (int i = 0; i < round % 4; i++)
            bytes[hgeRandom_NextInt(&random, 0, sizeof bytes - 1)] =
                (char)hgeRandom_NextInt(&random, 0, 255);
        const size_t size = (size_t)hgeRandom_NextInt(&random, 0, sizeof bytes);
        Buffer constants = constants_of(bytes, size);
        assert_true(constants.length <= size);
        assert_true(!constants.length || !constants.data[constants.length - 1]);
        hge_buffer_free(&constants);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_segment_is_a_constant),
        cmocka_unit_test(a_damaged_file_gives_no_more_than_it_holds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
