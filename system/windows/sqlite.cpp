#include "system.hpp"

// Locks belong to an open file here, so SQLite's own will do.
const char* nqueens::system::sqlite_file_system() { return "win32"; }
