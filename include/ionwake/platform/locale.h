// What the system says of its user's language.
#pragma once

#include "ionwake/engine/text/names.h"

// The one that is preferred most, such as "zh_tw" or "en"; empty if the system names none.
Name locale_preferred(void);
