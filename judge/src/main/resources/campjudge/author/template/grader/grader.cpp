// Reads the input, calls the submission, and prints what it returns.
#include <cstdio>

#include "bestrun.h"
@MAIN@
