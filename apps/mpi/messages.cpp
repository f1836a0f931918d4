#include "mpi/messages.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "nqueens/error.hpp"

// No return value is checked, because MPI's default error handler ends the whole job.
namespace nqueens::mpi {

Session::Session() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
  if (provided < MPI_THREAD_SERIALIZED) {
    MPI_Finalize();
    throw Error("this MPI library was built without support for threads", Error::Cause::system);
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
  MPI_Comm host = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank_, MPI_INFO_NULL, &host);
  MPI_Comm_rank(host, &rank_on_host_);
  MPI_Comm_free(&host);
}

Session::~Session() {
  for (Outgoing& message : outbox_) MPI_Wait(&message.request, MPI_STATUS_IGNORE);
  MPI_Finalize();
}

void Session::send(int to, Tag tag, std::vector<std::uint64_t> words) {
  for (int received = 0; !outbox_.empty(); outbox_.pop_front()) {
    MPI_Test(&outbox_.front().request, &received, MPI_STATUS_IGNORE);
    if (received == 0) break;
  }
  // The synchronous mode never counts on a buffer, so every run shows that the protocol needs none.
  Outgoing& message = outbox_.emplace_back(Outgoing{std::move(words)});
  MPI_Issend(message.words.data(), static_cast<int>(message.words.size()), MPI_UINT64_T, to,
             static_cast<int>(tag), MPI_COMM_WORLD, &message.request);
}

std::optional<Message> Session::poll() {
  int arrived = 0;
  MPI_Status status;
  // A probe that finds nothing may itself be what brings a message in.
  for (int attempt = 0; attempt < 2 && arrived == 0; ++attempt) {
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
  }
  if (arrived == 0) return std::nullopt;
  int length = 0;
  MPI_Get_count(&status, MPI_UINT64_T, &length);
  Message message{status.MPI_SOURCE, static_cast<Tag>(status.MPI_TAG),
                  std::vector<std::uint64_t>(length)};
  MPI_Recv(message.words.data(), length, MPI_UINT64_T, status.MPI_SOURCE, status.MPI_TAG,
           MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return message;
}

std::optional<Message> Session::wait_briefly() {
  using std::chrono::microseconds;
  // Messages come in bursts, so the first moments are worth watching without sleep.
  const auto start = std::chrono::steady_clock::now();
  while (std::chrono::steady_clock::now() - start < microseconds(20)) {
    if (auto message = poll()) return message;
  }
  for (microseconds pause(50); pause < microseconds(3000); pause *= 2) {
    std::this_thread::sleep_for(pause);
    if (auto message = poll()) return message;
  }
  return std::nullopt;
}

}  // namespace nqueens::mpi
