#include "common/advice.hpp"

namespace nqueens::cli {

std::string_view words_for(Remedy remedy) {
  switch (remedy) {
    case Remedy::approximate:
      return "use estimate (how many solutions), sample (random ones) or solve (one)";
    case Remedy::any_order:
      return "use list --any-order (solutions in the quickest order)";
    case Remedy::search:
      return "use --algorithm search";
    case Remedy::recheck:
      return "merge each file alone with --recheck to learn which";
    case Remedy::give_size:
      return "give the board's size with --size N";
    case Remedy::sized:
      return "use --sized if each board follows its size";
    case Remedy::base_zero:
      return "use --base 0 if it counts from 0";
    case Remedy::base_one:
      return "use --base 1 if it counts from 1";
    case Remedy::read_vectors:
      return "use --from vector if each line is a board";
    case Remedy::read_pairs:
      return "use --from pairs if each line is a square";
    case Remedy::name_pairs:
      return "say what pairs stand for with --pairs queens or --pairs blocked";
    case Remedy::draw_blocked:
      return "draw blocked squares in a grid as #, or name their symbol with --blocked";
    case Remedy::require_list:
      return "use --require list to judge the boards without it";
    case Remedy::require_total:
      return "use --require total if it is the total";
    case Remedy::verify_all:
      return "verify --all N judges a total";
    case Remedy::give_shape:
      return "give a rectangle's rows and columns as --size 4x6";
    case Remedy::give_stars:
      return "give the stars with --stars K";
    case Remedy::read_regions:
      return "use --regions FILE if it is a region puzzle";
    case Remedy::name_symbols:
      return "give a grid's symbols their meaning with --queen, --blocked or --free";
  }
  return "";
}

}  // namespace nqueens::cli
