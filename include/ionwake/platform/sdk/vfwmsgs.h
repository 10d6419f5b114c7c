/* Programs include this beside <dshow.h>, which has all that is covered of it. */
#pragma once

#include <dshow.h>
