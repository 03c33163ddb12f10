/* <iostream.h>, <vector.h> and the others from before namespaces. */
#pragma once

#include "msvc.h"

#include <queue>
#include <stack>
#include <strstream>

using namespace std;

/* These follow ios::. An input stream never creates its file anyway. */
#define nocreate in
#define noreplace out
