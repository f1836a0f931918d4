#pragma once

#include <mpi.h>

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace nqueens::mpi {

/// A count goes: job; ready; then claim, units and sum, over and over; and done or failed.
/// Messages between two ranks arrive in the order in which they were sent.
enum class Tag {
  // From rank 0.
  job,    ///< scheme id, unit count, device, threads, then the words of the board
  units,  ///< the answer to a claim; none means that the work is over
  stop,
  exit,
  // To rank 0.
  ready,  ///< how many workers the rank runs
  claim,
  sum,     ///< unit, low word, high word
  done,    ///< whether it was stopped
  failed,  ///< the message, a character to a word
};

struct Message {
  int from;
  Tag tag;
  std::vector<std::uint64_t> words;
};

/// MPI, from start to finish. One thread at a time may send or receive.
class Session {
 public:
  /// Throws Error if the MPI library cannot be called from more than one thread.
  Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  /// Waits until all that was sent has been received.
  ~Session();

  int rank() const { return rank_; }
  int ranks() const { return ranks_; }
  int rank_on_host() const { return rank_on_host_; }

  /// Returns at once, whether or not MPI has room to buffer the message. So two ranks may send to
  /// each other at the same time.
  void send(int to, Tag tag, std::vector<std::uint64_t> words = {});
  /// The next message, if one has come.
  std::optional<Message> poll();
  /// The next message, if one comes within some milliseconds. Unlike MPI's own waits it sleeps,
  /// since the cores are needed for counting.
  std::optional<Message> wait_briefly();

 private:
  struct Outgoing {
    std::vector<std::uint64_t> words;
    MPI_Request request = MPI_REQUEST_NULL;
  };

  std::deque<Outgoing> outbox_;
  int rank_ = 0;
  int ranks_ = 1;
  int rank_on_host_ = 0;
};

}  // namespace nqueens::mpi
