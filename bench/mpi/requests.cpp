// Measures how many requests a second rank 0 serves. The other ranks claim units of a large board
// and return made-up sums at once, so the checkpoint that this writes must be thrown away.
// Usage: mpirun -n 2 bench_mpi_requests SIZE REQUESTS CHECKPOINT

#include <fmt/format.h>

#include <chrono>
#include <string>

#include "mpi/coordinator.hpp"

namespace {

using namespace nqueens;
using mpi::Tag;

mpi::Message next_message(mpi::Session& session) {
  for (;;) {
    if (auto message = session.poll()) return *message;
  }
}

void make_requests(mpi::Session& session, long requests) {
  // About the size of a unit's sum at n = 30.
  constexpr std::uint64_t kSum = 3 * 33'000'000'000'000;
  next_message(session);
  for (long i = 0; i < requests; ++i) {
    session.send(0, Tag::claim);
    for (const std::uint64_t unit : next_message(session).words)
      session.send(0, Tag::sum, {unit, kSum, 0});
  }
  session.send(0, Tag::done, {0});
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) return 2;
  mpi::Session session;
  const long requests = std::stol(argv[2]);
  if (session.rank() != 0) {
    make_requests(session, requests);
    return 0;
  }
  detail::Monitor monitor({});
  detail::checkpoint::Job job(Board(std::stoi(argv[1])), argv[3], {}, {}, monitor);
  const auto start = std::chrono::steady_clock::now();
  mpi::serve_ranks(session, job, {}, monitor);
  job.close();
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  fmt::print("{}\n", static_cast<double>(requests * (session.ranks() - 1)) / seconds.count());
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
