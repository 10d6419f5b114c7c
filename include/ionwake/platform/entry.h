// Where a program starts. The platform layer owns main(), because SDL replaces it on some systems.
#pragma once

// Each program defines this. The arguments are UTF-8 on every system. Returns the exit status.
int program_main(int argc, char **argv);
