/* <hash_map> and <hash_set>. They are ordered here, as their keys had to have an operator <. */
#pragma once

#include <map>
#include <set>

namespace stdext
{
template <class Key, class Less = std::less<Key>> using hash_compare = Less;
template <class Key, class Value, class Less = std::less<Key>>
using hash_map = std::map<Key, Value, Less>;
template <class Key, class Value, class Less = std::less<Key>>
using hash_multimap = std::multimap<Key, Value, Less>;
template <class Key, class Less = std::less<Key>> using hash_set = std::set<Key, Less>;
} // namespace stdext

namespace std
{
using namespace stdext;
}
