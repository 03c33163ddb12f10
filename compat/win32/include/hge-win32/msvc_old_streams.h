/* <iostream.h>, <vector.h> and the others from before namespaces. */
#pragma once

#include "msvc.h"

#include <queue>
#include <stack>
#include <strstream>

using namespace std;

#define nocreate _Nocreate
#define noreplace _Noreplace
