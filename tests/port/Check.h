#pragma once
#include "..\..\HGE181\Include\HGE.H"

extern HGE *hge;

void Report(const char *name, bool passed);
#define CHECK(name, condition) Report(#name, (condition) ? true : false)
