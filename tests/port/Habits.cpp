#include "Check.h"
#include <sys\timeb.h>
#include <linux\limits.h>
using namespace std;

#include <atlconv.h>
#include <crtdbg.h>
#include "Once.h"
#include "Once.h"

#define snprintf _snprintf
#define strcasecmp _stricmp
#define DEBUG_NEW new(_NORMAL_BLOCK, __FILE__, __LINE__)
#define SUM(a, b) (a + b + 0)
#define ID_OF(number) IdOf(Button(number))

typedef unsigned int size_t;
typedef __int64 int64_t;

interface Shape { virtual int Sides() const = NULL; virtual int Area() PURE; };

struct Button {
	typedef int (Button::*Handler)();
	int id;
	Button(int number = 0) : id(number) {}
	int Click() { return id; }
	int Call(Handler handler) { return (this->*handler)(); }
	int CallAll() { return Call(Click) + Call(&Click) + Call(Button::Click) + Call(&(Button::Click)) + Call(this->Click); }
	bool operator<(const Button &other) const { return id < other.id; }
};
struct ByText { bool operator()(const char *a, const char *b) { return strcmp(a, b) < 0; } };
struct Plain { int x; };
const Plain nothing;

struct Failure : public std::exception {
	Failure(const char *why) : std::exception(why) {}
};

int Which(int) { return 1; }
int Which(unsigned) { return 2; }
int Which(float) { return 3; }
int Which(char *) { return 4; }
int xor(int a, int b) { return a ^ b; }
bool Reads(istream &in) { int number; return in >> number; }
bool Holds(shared_ptr<int> pointer) { return pointer; }
bool Never() { return nullptr; }

int IdOf(Button &button) { return button.id; }
bool ByTens(Button &a, Button &b) { return a.id / 10 < b.id / 10; }
void sort(vector<int>::iterator at, int value) { *at = value; }
struct key_t { int code; };

void CheckMacroHabits()
{
	char text[16] = "ab";
	_snprintf(text, sizeof text, "%s-%d", text, 1);
	CHECK(a_game_may_map_standard_names_to_microsofts, _stricmp(text, "AB-1") == 0 && strcasecmp(text, "ab-1") == 0);
	int sum = SUM(2);
	CHECK(a_macros_missing_argument_is_empty, sum == 2);
	int ids = ID_OF(1) + ID_OF(2);
	CHECK(a_macros_body_is_repaired, ids == 3);
	CHECK(pragma_once_holds_under_a_test_of_the_compiler, Once().value == 0);
	int *numbers = DEBUG_NEW int[2];
	CHECK(the_debug_heaps_new_allocates, (numbers[1] = 1));
	int sizes = sizeof DWORD + sizeof key_t;
	CHECK(sizeof_needs_no_brackets_and_a_struct_may_be_named_like_a_posix_type, sizes == 8);
}

void CheckLibraryHabits()
{
	vector<Button> buttons;
	for (int i = 29; i >= 0; i--)
		buttons.push_back(Button(i));
	sort(buttons.begin(), buttons.end(), ByTens);
	bool kept = true;
	for (int i = 0; i < 30; i++)
		kept = kept && buttons[i].id == i / 10 * 10 + 9 - i % 10;
	CHECK(sort_keeps_equal_elements_in_order, kept);
	vector<int> ones(100, 1);
	std::sort(ones.begin(), ones.end(), less_equal<int>());
	CHECK(sort_bears_less_or_equal, count(ones.begin(), ones.end(), 1) == 100);
	sort(ones.begin(), 5);
	CHECK(a_sort_of_the_games_is_left_alone, ones[0] == 5);
	buttons.erase(&buttons[0]);
	CHECK(a_pointer_is_a_vectors_iterator, buttons.size() == 29 && buttons[0].id == 8);
	const type_info &type = typeid(int);
	CHECK(type_info_is_global, type == typeid(1));

	FILE *file = fopen("levels/one.txt", "rb");
	fpos_t size;
	fseek(file, 0, SEEK_END);
	std::fgetpos(file, &size);
	CHECK(a_place_in_a_file_is_a_number, size == 23);
	string save = getenv("APPDATA");
	CHECK(appdata_is_in_the_overlay, save == "G:\\user" && fopen((save + "\\save.dat").c_str(), "w"));

	USES_CONVERSION;
	CHECK(atl_converts_text, !strcmp(W2A(A2W("\xA4\xA4")), "\xA4\xA4") && CA2W("\xA4\xA4")[0] == 0x4E2D);
	CHECK(double_byte_characters_are_counted, _mbslen((BYTE *)"a\xA4\xA4") == 2 && isleadbyte(0xA4));
	char name[8], digits[24];
	_splitpath_s("C:\\a\\map.txt", NULL, 0, NULL, 0, name, sizeof name, NULL, 0);
	_i64toa_s(-1i64 << 40, digits, sizeof digits, 10);
	CHECK(more_secure_functions_work, !strcmp(name, "map") && !strcmp(digits, "-1099511627776"));
}

void CheckHabits()
{
	CheckMacroHabits();
	CheckLibraryHabits();
	Button button(2);
	Button::Handler outside = Button::Click;
	CHECK(a_methods_name_is_a_pointer_to_it, button.CallAll() == 10 && button.Call(outside) == 2);
	Button *made = new Button::Button(3);
	Button copy = Button::Button(4);
	CHECK(a_constructor_may_be_called_by_name, made->id == 3 && copy.id == 4);

	int total = 0;
	for (int i = 0; i < 3; i++) { int i = 5; total += i; }
	switch (total) { case 15: total++; default: }
	CHECK(a_loops_body_may_declare_its_variable_again, total == 16 && nothing.x == 0);
	int typeof = xor(1, 3);
	CHECK(unreserved_words_are_names, typeof == 2 && sizeof(int64_t) == 8 && sizeof(long float) == 8);

	vector<const int> numbers(2, 7);
	int by_null = Which(NULL), by_size = Which(numbers.size());
	CHECK(null_and_sizes_choose_their_old_overloads, by_null == 1 && by_size == 2 && abs(numbers.size() - 3) == 1);
	vector<int>::iterator at = NULL;
	bool was_null = at == NULL;
	at = numbers.begin();
	bool is_set = at != NULL;
	int *pointer = at;
	at = NULL;
	CHECK(an_iterator_is_a_pointer, was_null && is_set && *pointer == 7 && !&*at);

	set<Button> buttons;
	buttons.insert(Button(1));
	buttons.begin()->id = 5;
	Button &element = *buttons.begin();
	int clicked = buttons.begin()->Click();
	CHECK(a_sets_elements_can_be_changed, element.id == 5 && clicked == 5);
	map<const char *, int, ByText> names;
	names["a"] = 1;
	CHECK(a_comparison_need_not_be_const, names.count("a") == 1);

	stringstream in("1 x");
	string text = "Ab";
	bool first = Reads(in), second = Reads(in), ended = getline(in, text) == NULL;
	CHECK(streams_and_smart_pointers_are_truths, first && !second && ended && Holds(make_shared<int>(0)) && !Never());
	transform(text.begin(), text.end(), text.begin(), toupper);
	locale::global(locale("chs"));
	CHECK(toupper_is_one_function_and_any_locale_will_do, text == "AB");
	priority_queue<int> queued;
	bitset<4> bits(5);
	CHECK(standard_headers_need_no_including, queued.empty() && bits.count() == 2 && std::sqrtf(4) == 2);

	try {
		__try { __asm int 3; _asm { int 3 } } __except (EXCEPTION_EXECUTE_HANDLER) {}
		throw Failure(__FUNCTION__ " failed");
	} catch (exception &error) {
		CHECK(a_derived_exception_passes_its_message_on, strstr(error.what(), " failed"));
	}
	int *open_ended = new int[];
	CHECK(new_needs_no_size, (open_ended[99] = 1));
}
