#include <gtest/gtest.h>

#include <condition_variable>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>

#include "common/many_cores.hpp"
#include "engines/units/runner.hpp"
#include "posix/control_groups.hpp"
#include "support/memory.hpp"
#include "support/workers.hpp"

namespace nqueens::detail {
namespace {

/// Holds each thread until all have come, and says whether they did.
class Meeting {
 public:
  explicit Meeting(int threads) : missing_(threads) {}

  bool attend() {
    std::unique_lock lock(mutex_);
    --missing_;
    changed_.notify_all();
    return changed_.wait_for(lock, std::chrono::seconds(20), [&] { return missing_ == 0; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  int missing_;
};

TEST(Threads, TestsReallyRunMoreWorkersThanThereAreCores) {
  const testing::ManyCores cores;
  Monitor monitor({.threads = cores.threads});
  ASSERT_EQ(monitor.threads(), cores.threads);
  Meeting meeting(cores.threads);
  run_workers(monitor.threads(), monitor, [&](int) { EXPECT_TRUE(meeting.attend()); });
}

TEST(Threads, EveryDeviceWorksAtOnceOnOneCore) {
  constexpr int kDevices = 8;
  struct Device : units::Worker {
    explicit Device(Meeting& meeting) : meeting(meeting) {}
    std::optional<Wide> sum(std::uint64_t, Monitor&, const Report&) override {
      return meeting.attend() ? 1 : 0;
    }
    bool drives_a_device() const override { return true; }
    Meeting& meeting;
  };
  struct OneUnitEach : units::Source {
    std::vector<std::uint64_t> claim() override {
      return std::vector<std::uint64_t>(claims++ < kDevices ? 1 : 0);
    }
    void finish(std::uint64_t, Wide sum) override { met += static_cast<int>(sum); }
    void tick(double) override {}
    int claims = 0;
    int met = 0;
  };
  const tbb::global_control one_core(tbb::global_control::max_allowed_parallelism, 1);
  Meeting meeting(kDevices);
  units::Workers devices(kDevices);
  for (auto& device : devices) device = std::make_unique<Device>(meeting);
  OneUnitEach source;
  Monitor monitor({});
  units::run(devices, source, monitor);
  EXPECT_EQ(source.met, kDevices);
}

// On MPI's rank 0, the monitor is how the other ranks learn of it.
TEST(Threads, AFailureStopsTheMonitorWhateverTheNumberOfWorkers) {
  for (const Threads threads : {Threads::pooled, Threads::one_each}) {
    for (const int workers : {1, 3}) {
      Monitor monitor({});
      const auto fail = [](int) { throw std::range_error(""); };
      EXPECT_THROW(run_workers(workers, monitor, fail, threads), std::range_error);
      EXPECT_TRUE(monitor.stopped());
    }
  }
}

TEST(Monitor, KeepsItsFirstReasonAndPassesItToAChild) {
  Monitor parent({.deadline = Monitor::Clock::now()});
  Monitor child({}, &parent);
  EXPECT_TRUE(child.should_stop());
  parent.stop(StoppedBy::limit);
  EXPECT_EQ(parent.stopped_by(), StoppedBy::time);
  EXPECT_EQ(child.stopped_by(), StoppedBy::time);
}

class MadeUpMachine : public ::testing::Test {
 protected:
  MadeUpMachine() {
    EXPECT_NE(mkdtemp(root.data()), nullptr);
    write("/proc/meminfo", "MemTotal: 9000 kB\nMemFree: 10 kB\nMemAvailable: 8000 kB\n");
  }
  ~MadeUpMachine() override { std::filesystem::remove_all(root); }

  void write(const std::string& path, const std::string& text) {
    std::filesystem::create_directories(std::filesystem::path(root + path).parent_path());
    std::ofstream(root + path) << text;
  }

  std::string root = ::testing::TempDir() + "machine-XXXXXX";
};

TEST_F(MadeUpMachine, WithoutGroupsHasItsFreeMemoryAndNoQuota) {
  EXPECT_EQ(system::memory_in_groups(root), 8'192'000U);
  EXPECT_EQ(system::cores_in_groups(root), std::nullopt);
}

TEST_F(MadeUpMachine, ObeysAControlGroupAboveItsOwn) {
  write("/proc/self/cgroup", "0::/jobs/mine\n");
  write("/sys/fs/cgroup/jobs/mine/memory.max", "max\n");
  write("/sys/fs/cgroup/jobs/memory.max", "5000\n");
  write("/sys/fs/cgroup/jobs/memory.stat", "anon 1000\nfile 3000\n");
  EXPECT_EQ(system::memory_in_groups(root), 4000U);
  write("/sys/fs/cgroup/jobs/mine/cpu.max", "max 100000\n");
  EXPECT_EQ(system::cores_in_groups(root), std::nullopt);
  write("/sys/fs/cgroup/cpu.max", "800000 100000\n");
  write("/sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
  EXPECT_EQ(system::cores_in_groups(root), 3);
}

TEST_F(MadeUpMachine, ObeysAVersion1GroupThatAContainerSeesAsTheTop) {
  write("/proc/self/cgroup", "6:cpuset:/x\n5:cpu,cpuacct:/other\n4:memory:/docker/abc\n0::/\n");
  write("/sys/fs/cgroup/memory/memory.limit_in_bytes", "7000\n");
  write("/sys/fs/cgroup/memory/memory.stat", "rss 1\ntotal_cache 2\ntotal_rss 500\n");
  EXPECT_EQ(system::memory_in_groups(root), 6500U);
  write("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  write("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(system::cores_in_groups(root), std::nullopt);
  write("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
  EXPECT_EQ(system::cores_in_groups(root), 1);
}

}  // namespace
}  // namespace nqueens::detail
