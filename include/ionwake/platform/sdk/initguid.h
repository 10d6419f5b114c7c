/* On Windows this has the headers after it define their GUIDs. Here the library holds them all. */
#pragma once

#include <objbase.h>
