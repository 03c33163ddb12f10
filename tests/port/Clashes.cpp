#define scaling 3
#include "Check.h"
#include <hgerect.h>
#include <array>
#include <process.h>
using namespace std;

float time = 1.5f, y1 = 2, gamma = 3;
int index = 4, link = 5, array[2] = {6, 7};
bool pause, linux, unix;
typedef unsigned long ulong;
const int PATH_MAX = 8;
int round(double value) { return 9; }
int random() { return 10; }
char *strlwr(char *text) { return "own"; }

class select { public: int chosen; };
select *selection = new select();

struct Cell {
	int index;
	Cell() : index(11) {}
};

void CheckClashes()
{
	hgeRect rect(0, 12, 0, 0);
	CHECK(globals_may_be_named_like_posix_functions, time + y1 + gamma + index + link == 15.5f && !pause && !linux && !unix);
	CHECK(members_of_those_names_still_work, Cell().index == 11 && rect.y1 == 12);
	CHECK(the_function_of_that_name_still_works, floorf(time) == 1);
	CHECK(classes_may_be_too, selection->chosen == 0);
	int second = array[1];
	CHECK(a_name_that_std_has_taken_since_is_the_games, second == 7);
	CHECK(own_functions_types_and_constants_win, round(0.2) == 9 && random() == 10 && sizeof(ulong) == 4 && PATH_MAX == 8 && *strlwr("") == 'o');
}
