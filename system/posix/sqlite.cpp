// SQLite guards a database with POSIX locks, which belong to a process. So a second copy of SQLite
// in the same process sees no lock at all, takes our journal for that of a crash, and rolls it back
// under our hands. Locks that belong to an open file conflict with POSIX locks even within a
// process, so we take those, on the bytes that SQLite does.
#include <sqlite3.h>
#include <unistd.h>

#include "posix/descriptors.hpp"
#include "system.hpp"

namespace nqueens::system {
namespace {

// The "lock-byte page" of SQLite's file format. A reader holds the shared bytes. A writer holds
// the reserved byte, then the pending one, which keeps new readers out, and then the shared ones.
constexpr long kPendingByte = 1L << 30;
constexpr long kReservedByte = kPendingByte + 1;
constexpr long kSharedFirst = kPendingByte + 2;
constexpr long kSharedBytes = 510;

sqlite3_vfs* usual_system = nullptr;

/// In SQLite's memory, the usual system's own file follows this.
struct LockedFile {
  sqlite3_file base;
  int descriptor;
  int level;

  static LockedFile& of(sqlite3_file* file) { return *reinterpret_cast<LockedFile*>(file); }
  sqlite3_file* inner() { return reinterpret_cast<sqlite3_file*>(this + 1); }

  /// Takes the steps up to a level, as far as they go.
  bool rise_to(int wanted) {
    if (level == SQLITE_LOCK_NONE) {
      if (!lock_bytes(descriptor, F_RDLCK, kPendingByte, 1)) return false;
      const bool shares = lock_bytes(descriptor, F_RDLCK, kSharedFirst, kSharedBytes);
      if (!lock_bytes(descriptor, F_UNLCK, kPendingByte, 1) || !shares) return false;
      level = SQLITE_LOCK_SHARED;
    }
    // A rollback after a crash skips this step, so that others still see the journal as abandoned.
    if (wanted == SQLITE_LOCK_RESERVED && !lock_bytes(descriptor, F_WRLCK, kReservedByte, 1))
      return false;
    if (wanted == SQLITE_LOCK_EXCLUSIVE) {
      if (!lock_bytes(descriptor, F_WRLCK, kPendingByte, 1)) return false;
      level = SQLITE_LOCK_PENDING;
      if (!lock_bytes(descriptor, F_WRLCK, kSharedFirst, kSharedBytes)) return false;
    }
    level = wanted;
    return true;
  }
};

int lock_file(sqlite3_file* file, int wanted) {
  LockedFile& self = LockedFile::of(file);
  if (self.level >= wanted || self.rise_to(wanted)) return SQLITE_OK;
  return errno == EAGAIN || errno == EACCES ? SQLITE_BUSY : SQLITE_IOERR_LOCK;
}

int unlock_file(sqlite3_file* file, int wanted) {
  LockedFile& self = LockedFile::of(file);
  if (self.level <= wanted) return SQLITE_OK;
  self.level = wanted;
  const short type = wanted == SQLITE_LOCK_SHARED ? F_RDLCK : F_UNLCK;
  return lock_bytes(self.descriptor, type, kSharedFirst, kSharedBytes) &&
                 lock_bytes(self.descriptor, F_UNLCK, kPendingByte, 2)
             ? SQLITE_OK
             : SQLITE_IOERR_UNLOCK;
}

int check_reserved(sqlite3_file* file, int* is_reserved) {
  const LockedFile& self = LockedFile::of(file);
  struct flock held {};
  held.l_type = F_WRLCK;
  held.l_start = kReservedByte;
  held.l_len = 1;
  if (fcntl(self.descriptor, F_OFD_GETLK, &held) != 0) return SQLITE_IOERR_CHECKRESERVEDLOCK;
  *is_reserved = self.level > SQLITE_LOCK_SHARED || held.l_type != F_UNLCK;
  return SQLITE_OK;
}

template <auto kMethod, class... Arguments>
auto pass_on(sqlite3_file* file, Arguments... arguments) {
  sqlite3_file* const inner = LockedFile::of(file).inner();
  return (inner->pMethods->*kMethod)(inner, arguments...);
}

int close_file(sqlite3_file* file) {
  close(LockedFile::of(file).descriptor);
  return pass_on<&sqlite3_io_methods::xClose>(file);
}

using Methods = sqlite3_io_methods;
constexpr Methods kMethods = {2,
                              close_file,
                              pass_on<&Methods::xRead>,
                              pass_on<&Methods::xWrite>,
                              pass_on<&Methods::xTruncate>,
                              pass_on<&Methods::xSync>,
                              pass_on<&Methods::xFileSize>,
                              lock_file,
                              unlock_file,
                              check_reserved,
                              pass_on<&Methods::xFileControl>,
                              pass_on<&Methods::xSectorSize>,
                              pass_on<&Methods::xDeviceCharacteristics>,
                              pass_on<&Methods::xShmMap>,
                              pass_on<&Methods::xShmLock>,
                              pass_on<&Methods::xShmBarrier>,
                              pass_on<&Methods::xShmUnmap>,
                              nullptr,
                              nullptr};

int open_file(sqlite3_vfs* /*ours*/, const char* name, sqlite3_file* file, int flags,
              int* granted) {
  if ((flags & SQLITE_OPEN_MAIN_DB) == 0)
    return usual_system->xOpen(usual_system, name, file, flags, granted);
  LockedFile& self = LockedFile::of(file) = {{nullptr}, -1, SQLITE_LOCK_NONE};
  int mode = 0;
  if (const int code = usual_system->xOpen(usual_system, name, self.inner(), flags, &mode);
      code != SQLITE_OK)
    return code;
  if (granted != nullptr) *granted = mode;
  self.base.pMethods = &kMethods;  // so SQLite closes the file, even after a failure
  self.descriptor =
      open(name, ((mode & SQLITE_OPEN_READONLY) != 0 ? O_RDONLY : O_RDWR) | O_CLOEXEC);
  return self.descriptor < 0 ? SQLITE_CANTOPEN : SQLITE_OK;
}

}  // namespace

const char* sqlite_file_system() {
  static sqlite3_vfs ours;
  static const char* const name = [] {
    usual_system = sqlite3_vfs_find(nullptr);
    ours = *usual_system;
    ours.szOsFile += sizeof(LockedFile);
    ours.zName = "nqueens";
    ours.xOpen = open_file;
    sqlite3_vfs_register(&ours, 0);
    return ours.zName;
  }();
  return name;
}

}  // namespace nqueens::system
