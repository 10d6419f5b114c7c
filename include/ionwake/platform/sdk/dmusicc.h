/* Programs include this beside <dmusici.h>, which has all that is covered of it. */
#pragma once

#include <dmusici.h>
