#include "Check.h"
#include <hgefont.h>
#include <hgegui.h>
#include <hgeresource.h>

int before[1024] = {1}, table[1024] = {1}, after[1024] = {1};
int blank_before[4], blank[4], blank_after[4];

struct Base {
	virtual ~Base() { destroyed++; }
	virtual void Act() = 0;
	static int destroyed;
};
int Base::destroyed;

struct Actor : Base {
	std::string name;
	int health;
	Actor() : name(100, 'x') {}
	void Act() {}
};

void Scribble()
{
	int junk[64];
	memset(junk, 0x55, sizeof junk);
}

int Uninitialised()
{
	int numbers[64];
	char *text;
	return numbers[20] + strlen(text) + strcmp(text, "");
}

char *Digits(int number)
{
	char text[16];
	sprintf(text, "%d", number);
	return text;
}

const char *Characters(const char *start)
{
	std::string text = start;
	return text.c_str();
}

struct Pair { int a, b; };
Pair &Both(int value) { Pair pair = {value, value}; return pair; }
Pair *BothAt(int value) { Pair pair = {value, value}; return &pair; }
std::string &Named() { return std::string("name"); }

bool OverrunsItsLocal()
{
	int before = 1;
	char digits[2];
	sprintf(digits, "%0100d", 7);
	return before == 1;
}

void CheckFaults()
{
	Base *actor = new Actor;
	CHECK(new_objects_start_as_zero, ((Actor *)actor)->health == 0);
	((Actor *)actor)->health = 5;
	delete actor;
	Actor *next = new Actor;
	CHECK(a_deleted_object_can_still_be_read, next != actor && ((Actor *)actor)->health == 5);
	delete actor;
	CHECK(deleting_twice_is_harmless, Base::destroyed == 1);

	Scribble();
	CHECK(locals_start_as_zero, Uninitialised() == 0);

	const char *digits = Digits(12), *more_digits = Digits(3), *characters = Characters("abc");
	Pair &pair = Both(4), *pair_at = BothAt(5);
	std::string &name = Named();
	Scribble();
	CHECK(a_returned_local_can_still_be_read, !strcmp(digits, "12") && *more_digits == '3' && !strcmp(characters, "abc") &&
		pair.b == 4 && pair_at->b == 5 && name == "name");

	char *bytes = new char[10];
	free(bytes);
	free(bytes);
	delete (char *)malloc(10);
	delete new std::string[3];
	int local;
	delete &local;
	delete[] table;
	free("literal");
	CHECK(any_way_of_freeing_will_do, new char[10] != bytes && table[0] == 1);

	int *first = new int[8], *second = new int[8];
	for (int i = -4; i < 20; i++)
		first[i] = table[i + 1020] = table[i] = blank[i] = -1;
	int harmed = 0;
	for (int i = 0; i < 4; i++)
		harmed |= second[i] | before[1020 + i] | before[1 + i] | after[1 + i] | after[1020 + i] | blank_before[i] | blank_after[i];
	CHECK(overruns_reach_no_neighbour, !harmed);

	CHECK(nor_do_those_of_a_local_array, OverrunsItsLocal());

	struct Player { int lives; std::string name; int score; } player = {1, "one", 2};
	ZeroMemory(&player, sizeof player);
	bool is_blank = !player.lives && !player.score && !*player.name.c_str();
	player.name = "";
	CHECK(a_string_bears_being_zeroed, is_blank && (player.name += "two") == "two");

	char *grown = (char *)realloc(strcpy((char *)malloc(4), "abc"), 100000);
	CHECK(realloc_keeps_the_content, strcmp(grown, "abc") == 0 && !grown[99999]);
	bool clean = true;
	for (int i = 0; i < 400; i++) {
		char *block = new char[500000];
		clean = clean && !block[i];
		block[i + 1] = block[i + 200] = 1;
		delete[] block;
	}
	CHECK(reused_memory_is_zeroed_again, clean);

	hgeResourceManager *manager = new hgeResourceManager("game.res");
	delete manager->GetSprite("ball");
	delete manager;
	hgeGUI *gui = new hgeGUI;
	for (int i = 0; i < 3; i++)
		gui->~hgeGUI();
	CHECK(helpers_may_be_destroyed_twice, hge->System_GetState(HGE_HWND) != 0);
}
