// The commands of ionwake-tool. Each returns the exit status, and fills the error unless that is success.
#pragma once

#include "ionwake/storage/options.h"

#include <stdlib.h>

int tool_sim(const Options *options, Error *error);
int tool_verify(const Options *options, Error *error);
int tool_shot(const Options *options, Error *error);
int tool_list(const Options *options, Error *error);
int tool_balance(const Options *options, Error *error);
int tool_prove(const Options *options, Error *error);
int tool_settings(const Options *options, Error *error);
