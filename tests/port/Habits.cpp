#include "Check.h"
#include <sys\timeb.h>
#include <linux\limits.h>
using namespace std;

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

void CheckHabits()
{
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
