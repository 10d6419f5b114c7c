// The constructors behind dx_CoCreateInstance. Each object starts with one reference.
#pragma once

void *loader_create(void);
void *performance_create(void);
void *graph_create(void);
