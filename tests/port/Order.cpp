#include "Check.h"
using std::string;

struct Tape {
	int place;
	Tape() : place(0) {}
	int Next() { return ++place; }
	int Place() const { return place; }
	string Word() { return string(1, 'a' + Next() - 1); }
};

struct Both {
	int a, b;
	Both(int first, int second) : a(first), b(second) {}
	Both(Tape &tape) : a(Digits(0, tape.Next(), tape.Next())), b(0) {}
	static int Digits(int a, int b, int c) { return a * 100 + b * 10 + c; }
};

static string Joined(const string &a, string b) { return a + b; }
static int Tree(Tape &tape, int depth) { return depth ? Both::Digits(0, Tree(tape, depth - 1), Tree(tape, depth - 1)) : tape.Next(); }
static int Twice(int a = rand(), int b = rand()) { return a + b; }
template <int A, int B> int Sum(int c) { return A + B + c; }
#define TWO(value) value, 7
struct Flags { int low : 4; };

struct Corner { size_t count; };
typedef struct {
	int width;
	char *name, *other;
	Corner corner;
	short height;
} Header;
struct Saved { char *name; };

void CheckOrder()
{
	Tape one, two, three, four, five;
	int first_line = __LINE__, digits = Both::Digits(one.Next(), one.Next(),
		one.Next()), line = __LINE__;
	CHECK(arguments_are_evaluated_from_the_right, digits == 321 && line == first_line + 1);
	Both both(two.Next(), two.Place()), listed(two);
	CHECK(so_are_those_of_constructors, both.a == 1 && both.b == 0 && listed.a == 32);
	string joined = Joined(three.Word(), three.Word());
	int tree = Tree(four, 2), values[] = {1, 2, 3}, i = 0;
	int stepped = Both::Digits(values[i++], 0, values[i++]);
	CHECK(and_objects_steps_and_calls_within_calls, joined == "ba" && tree == 451 && stepped == 201);
	Flags flags[2] = {{1}, {1}};
	i = 0;
	int left = Both::Digits(Sum<1, 2>(five.Next() * 0), Twice(0, 0), five.Next() * 0) +
		Both::Digits(five.Next() * 0, TWO(five.Next() * 0)) + Both::Digits(flags[i++].low, 0, flags[i++].low);
	CHECK(templates_macros_and_bit_fields_come_to_no_harm, left == 408);

	FILE *file = tmpfile();
	fputs("AAAA" "BBBB" "CCCC" "DDDD" "EEEE" "FFFF" "GGGG", file);
	rewind(file);
	Header header;
	size_t count;
	fread(&header, sizeof header, 1, file);
	fread(&count, sizeof(size_t), 1, file);
	header.name = "set";
	header.other = new char[4];
	string copied = strcpy(header.other, header.name);
	delete[] header.other;
	header.other = NULL;
	CHECK(a_struct_from_a_file_lies_as_on_windows,
		header.corner.count == 0x44444444 && header.height == 0x4545 && count == 0x46464646 && copied == "set");
	Saved saved;
	fread(&saved, sizeof(Saved), 1, file);
	fwrite(&saved, sizeof(Saved), 1, file);
	CHECK(one_that_is_saved_too_stays_as_it_is, sizeof saved == 8);
}
