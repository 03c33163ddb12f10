#include "Check.h"
#include <algorithm>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <ccomplex>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <ciso646>
#include <climits>
#include <clocale>
#include <cmath>
#include <codecvt>
#include <complex>
#include <condition_variable>
#include <csetjmp>
#include <csignal>
#include <cstdalign>
#include <cstdarg>
#include <cstdbool>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctgmath>
#include <ctime>
#include <cuchar>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iosfwd>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numeric>
#include <ostream>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <scoped_allocator>
#include <set>
#include <shared_mutex>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <strstream>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
using namespace std;

template <class Container> bool Compares()
{
	Container low = {1, 2, 3}, same = low, high = {1, 2, 4};
	return low == same && low != high && low < high && equal(low.begin(), low.end(), same.begin());
}

void CheckStandard()
{
	bool sequences = Compares<vector<int>>() && Compares<vector<unsigned char>>() && Compares<array<int, 3>>() &&
		Compares<deque<char>>() && Compares<list<int>>() && Compares<forward_list<int>>() && Compares<string>();
	CHECK(sequences_compare, sequences);
	map<int, int> sorted = {{1, 2}};
	unordered_map<int, int> hashed(sorted.begin(), sorted.end());
	unordered_set<int> seen = {1};
	CHECK(sets_and_maps_compare, Compares<set<int>>() && Compares<multiset<int>>() && sorted == sorted && hashed == hashed && seen == seen);
	stack<int> pile;
	queue<int> line;
	vector<bool> bits(3, true);
	CHECK(adaptors_compare, pile == pile && !(line < line) && bits == bits && make_tuple(1, 2) < make_tuple(1, 3));

	vector<int> numbers(6);
	iota(numbers.begin(), numbers.end(), 1);
	mt19937 generator;
	shuffle(numbers.begin(), numbers.end(), generator);
	random_shuffle(numbers.begin(), numbers.end());
	int rolled = uniform_int_distribution<int>(3, 3)(generator);
	CHECK(algorithms_work, accumulate(numbers.begin(), numbers.end(), 0) == 21 && rolled == 3);
	valarray<double> values(2.0, 3);
	function<int(int)> twice = bind(multiplies<int>(), 2, placeholders::_1);
	CHECK(numerics_and_functions_work, (values * values).sum() == 12 && abs(complex<double>(3, 4)) == 5 && twice(4) == 8);
	atomic<int> count(1);
	mutex guard;
	lock_guard<mutex> lock(guard);
	CHECK(atomics_and_clocks_work, ++count == 2 && chrono::milliseconds(chrono::seconds(1)).count() == 1000);
}
