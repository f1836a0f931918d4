#include "text/screenshot/decode.hpp"

#include <fmt/format.h>
#include <png.h>
#include <turbojpeg.h>

#include <istream>
#include <memory>

#include "nqueens/error.hpp"
#include "text/screenshot/color.hpp"

namespace nqueens::detail::screenshot {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr int kStartOfPng = 0x89;

[[noreturn]] void refuse_file(const char* format, const char* cause) {
  throw Error(fmt::format("the {} file cannot be read ({}); save it again", format, cause));
}

Image decode_png(const Bytes& file) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> freer(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0)
    refuse_file("PNG", png.message);
  Image image(png.width, png.height);
  png.format = PNG_FORMAT_RGB;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  const png_color white{255, 255, 255};
  if (png_image_finish_read(&png, &white, image.rgb.data(), 0, nullptr) == 0)
    refuse_file("PNG", png.message);
  return image;
}

Image decode_jpeg(const Bytes& file) {
  const std::unique_ptr<void, int (*)(tjhandle)> jpeg(tjInitDecompress(), tjDestroy);
  if (!jpeg) throw std::bad_alloc();
  int width = 0;
  int height = 0;
  int unused = 0;
  if (tjDecompressHeader3(jpeg.get(), file.data(), file.size(), &width, &height, &unused,
                          &unused) != 0)
    refuse_file("JPEG", tjGetErrorStr2(jpeg.get()));
  Image image(width, height);
  if (tjDecompress2(jpeg.get(), file.data(), file.size(), image.rgb.data(), width, 0, height,
                    TJPF_RGB, TJFLAG_LIMITSCANS) != 0)
    refuse_file("JPEG", tjGetErrorStr2(jpeg.get()));
  return image;
}

}  // namespace

Image::Image(std::int64_t width, std::int64_t height)
    : width(static_cast<int>(width)),
      height(static_cast<int>(height)),
      rgb(bytes_of(width, height)) {}

bool starts_picture(std::istream& input) {
  if (!input.good()) return false;
  try {
    std::streambuf& bytes = *input.rdbuf();
    if (bytes.sgetc() != 0xFF) return bytes.sgetc() == kStartOfPng;
    // UTF-16 starts with the same byte as JPEG.
    if (bytes.snextc() == 0xD8) return bytes.sungetc() == 0xFF;
    bytes.sungetc();
  } catch (const std::ios_base::failure&) {  // the reader of text meets it again, and reports it
  }
  return false;
}

Image decode(std::istream& input) {
  constexpr std::size_t kPiece = 1 << 16;
  Bytes file;
  for (std::size_t got = kPiece; got == kPiece; file.resize(file.size() - kPiece + got)) {
    if (file.size() > 8 * puzzles::Pixels::max_count)
      throw Error("the picture is past the limit of 400 MB");
    file.resize(file.size() + kPiece);
    got = input.rdbuf()->sgetn(reinterpret_cast<char*>(&file[file.size() - kPiece]), kPiece);
  }
  return file[0] == kStartOfPng ? decode_png(file) : decode_jpeg(file);
}

}  // namespace nqueens::detail::screenshot
