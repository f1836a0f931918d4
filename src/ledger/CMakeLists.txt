# Checkpoints belong to the programs. Keeping them here spares the library's users SQLite.
find_package(SQLiteCpp REQUIRED)

add_library(nqueens_ledger STATIC
  file_guard.cpp ledger.cpp recorder.cpp ../api/cluster/job.cpp ../api/cluster/merge.cpp)
nqueens_configure_target(nqueens_ledger)
target_include_directories(nqueens_ledger PUBLIC ..)
target_link_libraries(nqueens_ledger PUBLIC nqueens::nqueens Threads::Threads PRIVATE fmt::fmt SQLiteCpp)
