#using <mscorlib.dll>
#include <iostream.h>
#include <vector>
#include <hash_map>
#include <assert.h>
#include <crtdbg.h>
#include <dinput.h>
#include "Check.h"
#include "Math.h"
#include <hgeparticle.h>

using namespace NeverDeclared;
typedef unsigned long DWORD;
enum Later;
enum Later { SOON, LATE };

struct Point {
	int x;
	Point(int start = 0) : x(start) {}
	Point(Point &other) : x(other.x) {}
	Point operator+(Point &other) { return Point(x + other.x); }
	Point &operator=(Point &other) { x = other.x; return *this; }
	int Point::Twice() { return x * 2; }
	static const LIMIT = 9;
};
Point operator-(Point &a, Point &b) { return Point(a.x - b.x); }
int Sum(int first, Point &point, Point &other = Point(10)) { return first + point.x + other.x; }
int Length(string &text) { return text.size(); }
int ByAddress(Point *point) { return point->x; }
int ByReference(const int &value) { return value; }

template <class T> struct Single { static T *instance; static int count; typename T base; };
int *Single<int>::instance = 0;
int Single<int>::count;
template <class T> struct Derived : Single<T> {
	int First() { vector<T> all(1, base); vector<T>::iterator at = all.begin(); return *at; }
};
struct Single<char> { enum { SPECIAL = 1 }; };

Implicit() { return 5; }
int Falls(bool early) { if (early) return 1; }
string FallsWithText(bool early) { if (early) return "early"; }
int BareReturn() { return; }
void NoValue() { return 1; }
int Kind(int) { return 1; }
int Kind(long) { return 2; }

void Format(char *text, const char *format, ...)
{
	char *arguments = (char *)&format + sizeof(format);
	vsprintf(text, format, arguments);
}

struct OwnParticles { hgeSprite *sprite; int nEmission; float fLifetime; };

void CheckDialect()
{
	char *literal = "abc", text[64];
	literal[0] = 'x';
	CHECK(a_literal_is_a_writable_char_pointer, literal[0] == 'x');
	CHECK(a_missing_return_gives_zero, Falls(false) == 0 && FallsWithText(false) == "" && BareReturn() == 0);
	CHECK(int_is_implied, Implicit() == 5);

	Point total;
	total = Point(1) + Point(2) + Point(3);
	Point difference = Point(9) - Point(4);
	Point &kept = Point(8);
	int sum = Sum(1, Point(2)), length = Length("four") + Length(string("five!"));
	CHECK(temporaries_bind_to_references, total.x == 6 && difference.x == 5 && kept.x == 8 && sum == 13 && length == 9);
	CHECK(a_temporary_has_an_address, ByAddress(&Point(4)) == 4);

	for (int i = 0, step = 2; i < 5; i += step) {}
	int after = i;
	for (i = 0; i < 3; i++) {}
	for (int j = 0; j < 2; j++) {}
	for (int j = 0; j < 2; j++) {}
	switch (i) { case 3: for (int k = 0; k < 4; k++) {} after += k; }
	CHECK(a_loop_variable_outlives_its_loop, after == 10 && i == 3);

	Derived<int> derived;
	derived.base = 3;
	CHECK(templates_are_lax, derived.First() == 3 && !Single<int>::instance && !Single<int>::count && Single<char>::SPECIAL);
	CHECK(a_constant_member_needs_no_definition, ByReference(Point::LIMIT) == 9);

	sprintf(text, "%ld %lu %I64d %%ld", -5L, (DWORD)7, (__int64)1 << 40);
	CHECK(long_has_32_bits, sizeof(long) == 4 && sizeof(unsigned long int) == 4 && sizeof(long long) == 8 && sizeof 1L == 4);
	CHECK(so_have_its_limits, (long)LONG_MAX > 0 && (long)LONG_MIN < 0 && (DWORD)-1 == ULONG_MAX);
	CHECK(formats_know_that, strcmp(text, "-5 7 1099511627776 %" "ld") == 0);
	CHECK(overloads_on_long_stay_two, Kind(1) == 1);

	Point *heap = new Point(6);
	DWORD number = (DWORD)heap;
	CHECK(a_pointer_fits_in_a_dword, ((Point *)number)->x == 6);
	bool above = heap > 0;
	CHECK(a_pointer_compares_with_zero, above);
	unsigned int place = string("abc").find("z");
	bool absent = place == string::npos;
	CHECK(npos_fits_in_an_unsigned_int, absent);

	Format(text, "%d %s %.1f", 4, "and", 0.5);
	CHECK(arguments_follow_the_last_named_one, strcmp(text, "4 and 0.5") == 0);
	string word = "word";
	sprintf(text, "%s!", word);
	CHECK(a_string_passes_for_its_characters, strcmp(text, "word!") == 0);
	const char *constant = "a.b";
	char *dot = strchr(constant, '.');
	CHECK(strchr_gives_a_plain_pointer, dot == constant + 1);

	vector<int> numbers(3, 2);
	int added = unsigned int(1.5f);
	for each (int each in numbers)
		added += each;
	stdext::hash_map<string, int> map;
	map.insert(make_pair<string, int>(word, added));
	CHECK(microsofts_extensions_work, map["word"] == 7);
	CHECK(min_and_max_are_macros_and_functions, max(1, 2.5) == 2.5 && std::min(numbers.size(), 2u) == 2 && numeric_limits<short>::max() == 32767);
	try {
		throw std::exception("why");
	} catch (std::exception &error) {
		CHECK(an_exception_takes_a_message, strcmp(error.what(), "why") == 0);
	}
	try {
		throw new System::Exception("managed");
	} catch (System::Exception *error) {
		CHECK(a_managed_exception_can_be_thrown, strcmp(error->ToString(), "managed") == 0);
	}
	assert(++added == 0);
	_ASSERTE(false);
	CHECK(a_failed_assertion_is_evaluated_and_survived, added == 8);
	CHECK(a_header_of_the_games_may_be_named_like_a_standard_one, OWN_MATH == 1);

	hgeSprite sprite(0, 0, 0, 5, 5);
	OwnParticles own = {&sprite, 1, 2};
	own.sprite = new hgeSprite(sprite);
	CHECK(a_copy_of_the_particle_struct_lies_as_in_the_file, sizeof own == 12 && own.sprite->GetWidth() == 5);
	hgeKeyCode_t key = HGEK_NO_KEY;
	hgeColor32 color = (hgeU32)1;
	CHECK(the_forks_names_are_there, key == 0 && color == 1 && sizeof(hgeU16) == 2);
	LPDIRECTINPUT8 input;
	LPDIRECTINPUTDEVICE8 pad = NULL;
	DirectInput8Create(GetModuleHandle(NULL), DIRECTINPUT_VERSION, IID_IDirectInput8, (void **)&input, NULL);
	CHECK(directinput_has_no_joystick, FAILED(input->CreateDevice(GUID_Joystick, &pad, NULL)));
}
