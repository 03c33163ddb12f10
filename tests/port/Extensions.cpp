#using "System.dll"
#include "Check.h"
#include <search.h>
#include <dos.h>
#include <io.h>
#include <strstrea.h>
#include <hgecolor.h>
#include <hgesprite.h>
#define NAMED "extra\\named.h"
#include NAMED
#define QUOTED(name) #name
#include QUOTED(Extra/MADE.h)

#if defined(__GNUC__) || defined(__linux__) || defined(__clang__) || !__STDC_WANT_SECURE_LIB__ || _MSC_VER < 1400
#error not taken for Visual C++
#endif
#if !defined(_DEBUG) || defined(NDEBUG)
#error not the debug configuration
#endif

int Rounded(float value)
{
	int whole;
#ifdef _MSC_VER
	__asm { fld value
		fistp whole }
#else
	whole = lrintf(value);
#endif
#ifdef _DEBUG
	NoSuchTracer(whole);
#endif
	return whole;
}

class Vault {
	int coins;
	friend static int Coins(const Vault &vault);
	static friend int Zero() { return 0; }
public:
	Vault() : coins(12), count(Coins) {}
	int (*count)(const Vault &);
	enum Lock { OPEN, SHUT, JAMMED = Lock::SHUT + 1 };
	enum Size { SMALL };
};
static int Coins(const Vault &vault) { return vault.coins; }

struct Span {
	int size;
	Span(int from) : size(from) {}
	Span operator-(Span &other) { return Span(size - other.size); }
};
Span operator+(Span &a, Span &b) { return Span(a.size + b.size); }
Span operator*(Span &a, double by) { return Span(a.size * by); }
Span Longer(Span &a, Span &b) { return Span(max(a.size, b.size) + 1); }
Span One() { return Span(1); }
template <class T> T Made() { return T(2); }

struct Only {
	static Only *made;
	int value;
	Only() : value(7) {}
	static Only &Get() { if (made) return *made; made = new Only(); }
	static Only *Find() { if (made) { Itself(); } }
	static Only *Itself() { return made; }
};
Only *Only::made;
int Countdown(int from) { if (!from) return 9; else Countdown(from - 1); }

struct Stuck : virtual std::exception, Span {
	Stuck() : std::exception("stuck"), Span(0) {}
};

template <class Item> class Crate;
class Lid {
	friend class Crate;
	int size;
};
template <class Item> class Crate {
public:
	typedef Item Item;
	Item Measure(Lid &lid) { return lid.size = 3; }
};

void CheckExtensions()
{
	Lid lid;
	Crate<int>::Item numbers[3], asserted = 0;
	iota(numbers, numbers + 3, Crate<int>().Measure(lid));
	CHECK(a_template_is_befriended_by_name_and_publishes_its_parameter, numbers[2] == 5);
	_ASSERTE(++asserted);
	CHECK(a_debug_builds_assertions_are_evaluated, asserted == 1);
	char text[16] = "", bytes[16] = "";
	int file = _open("lines.txt", _O_CREAT | _O_TRUNC | _O_RDWR, _S_IWRITE), written = _write(file, "a\nb\n", 4);
	_lseek(file, 0, SEEK_SET);
	_read(file, text, 2);
	text[2 + _read(file, text + 2, 10)] = 0;
	_close(file);
	_read(_open("lines.txt", _O_RDONLY | _O_BINARY), bytes, 15);
	CHECK(a_descriptor_has_a_text_mode, written == 4 && !strcmp(text, "a\nb\n") && !strcmp(bytes, "a\r\nb\r\n"));
	ofstream kept("settings.ini", ios::out | ios::noreplace), made("fresh.txt", ios::noreplace);
	CHECK(noreplace_spares_a_file, !kept.is_open() && made.is_open());
	CHECK(a_macro_may_name_a_header, BY_MACRO + BY_STRINGIZING == 3);
	CHECK(a_branch_that_cannot_be_built_gives_way, Rounded(2.7f) == 3);
	Vault vault;
	int zero = Zero();
	CHECK(a_friend_may_be_static_and_is_seen_outside, vault.count(vault) == 12 && zero == 0);
	int locks = Vault::Lock::JAMMED + Vault::Size::SHUT + vault.Lock::SHUT;
	CHECK(an_enumerator_may_be_qualified, locks == 4 && hgeKeyCode_t::HGEK_TAB == 9 && hgeBlendMode::BLEND_DEFAULT == 2);

	Span sum = One() + ((((((One() + One()) * 2 + One()) * 2 + One()) * 2 + One()) * 2 + One()) * 2 + One()) * 20e-1 +
		One() + Made<Span>() - One() + One() + One() + One() + One() + One();
	Span longest = Longer(One(), Longer(One(), Longer(One(), Longer(One(), Longer(One(), Longer(One(), Longer(One(), One() + One())))))));
	CHECK(chains_of_temporaries_have_any_length, sum.size == 198 && longest.size == 9);
	int first = Only::Get().value;
	CHECK(the_last_value_is_what_a_missing_return_gives, first == 7 && Only::Find() == Only::made && Countdown(3) == 9);

	priority_queue<int> best;
	stack<int> pile;
	best.push(1);
	pile.push(2);
	int inner = best.c[0] + pile._Get_container()[0];
	CHECK(an_adaptors_container_is_in_reach, inner == 3);

	std::exception named("named");
	string told = named.what();
	try { throw(std::exception(string("made").c_str())); } catch (std::exception copy) { told += copy.what(); }
	try { throw Stuck(); } catch (const exception &error) { told += error.what(); }
	try { throw gcnew System::ArgumentException("cli"); } catch (System::Exception ^error) { told += error->Message; }
	try { throw new System::Exception(S"gc"); } catch (System::Exception *error) { told += error->get_Message(); }
	CHECK(exceptions_keep_their_text_in_every_form, told == "namedmadestuckcligc");
}

void CheckHgesFaults()
{
	CHECK(a_colours_channels_spill, hgeColor(2, 0, 0, 0).GetHWColor() == 0x01FE0000 && hgeColor(0xFF336699).GetHWColor() == 0xFF336699);
	hgeSprite sprite(0, 0, 0, 10, 10);
	float x, y;
	sprite.SetHotSpot(2, 3);
	sprite.SetFlip(true, false, true);
	sprite.GetHotSpot(&x, &y);
	CHECK(a_hot_spot_is_mirrored_by_the_previous_flip, x == 2 && y == 3);
}
