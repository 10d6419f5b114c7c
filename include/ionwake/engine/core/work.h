// Work: a count that stands in for time wherever a result must not depend on the machine.
//
// Code whose cost depends on its input adds a fixed price for each thing that it does. The prices are set so that one
// unit takes about a nanosecond on a modest desktop processor; tests/bench/bench_work.c shows how near they come.
#pragma once

#include <stdint.h>

typedef int64_t Work;
