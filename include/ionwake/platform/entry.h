// Where a program starts. The platform layer owns main(), because SDL replaces it on some systems.
#pragma once

// Each program defines this. The arguments are UTF-8 on every system. Returns the exit status.
int program_main(int argc, char **argv);
// All that main() does: calls the program with the console and the helper threads ready, and clears up after it.
int program_run(int (*program)(int argc, char **argv), int argc, char **argv);
