#pragma once

#include <array>
#include <cstdint>

// Indexed by size. Size 0 has no solutions here, where OEIS has one.
namespace nqueens::testing {

/// OEIS A000170 to size 27. Size 28 is from pnqueens and ColorSplit, and 29 from pnqueens alone.
inline constexpr std::array kSolutions = {"0",
                                          "1",
                                          "0",
                                          "0",
                                          "2",
                                          "10",
                                          "4",
                                          "40",
                                          "92",
                                          "352",
                                          "724",
                                          "2680",
                                          "14200",
                                          "73712",
                                          "365596",
                                          "2279184",
                                          "14772512",
                                          "95815104",
                                          "666090624",
                                          "4968057848",
                                          "39029188884",
                                          "314666222712",
                                          "2691008701644",
                                          "24233937684440",
                                          "227514171973736",
                                          "2207893435808352",
                                          "22317699616364044",
                                          "234907967154122528",
                                          "2564269152506723832",
                                          "28898919943828158328"};

/// OEIS A002562: classes under rotation and reflection.
inline constexpr std::array kClasses = {"0",
                                        "1",
                                        "0",
                                        "0",
                                        "1",
                                        "2",
                                        "1",
                                        "6",
                                        "12",
                                        "46",
                                        "92",
                                        "341",
                                        "1787",
                                        "9233",
                                        "45752",
                                        "285053",
                                        "1846955",
                                        "11977939",
                                        "83263591",
                                        "621012754",
                                        "4878666808",
                                        "39333324973",
                                        "336376244042",
                                        "3029242658210",
                                        "28439272956934",
                                        "275986683743434",
                                        "2789712466510289",
                                        "29363495934315694"};

/// OEIS A032522: solutions that a half turn leaves unchanged.
inline constexpr std::array<std::uint64_t, 30> kHalfTurn = {
    0,        1,        0,         0,         2,          2,         4,       8,
    4,        16,       12,        48,        80,         136,       420,     1240,
    3000,     8152,     18104,     44184,     144620,     375664,    1250692, 3581240,
    11675080, 34132592, 115718268, 320403024, 1250901440, 3600075088};

/// OEIS A033148: solutions that a quarter turn leaves unchanged.
inline constexpr std::array<std::uint64_t, 30> kQuarterTurn = {
    0, 1,  0,   0, 2, 2,   0,   0, 0, 0,    0,    0, 8, 8,     0,
    0, 64, 128, 0, 0, 480, 704, 0, 0, 3328, 3264, 0, 0, 32896, 43776};

}  // namespace nqueens::testing
