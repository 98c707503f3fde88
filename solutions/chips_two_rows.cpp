// Chips in two rows: two players take turns at any of the four ends. How much can Alice, who starts, be sure of?
//
// Problem:  T cases, each n and two rows of n values. Print Alice's total when both play for their greatest total.
// Judge:    HDU 4597 (Play Game), https://acm.hdu.edu.cn/showproblem.php?pid=4597
// Approach: Three neighbours a <= b >= c play like one chip a - b + c. Once no such peak is left, the largest chip is
//           always at an end, and taking it is best (a result credited to Tomasz Idziaszek).
// Time:     O(n log n) per case
// Memory:   O(size of the input)

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

typedef std::vector<long long> Row;

// A row with no peak that gives the first player the same lead.
Row fuse_peaks(const Row& row) {
    Row fused;
    for (size_t i = 0; i < row.size(); i++) {
        long long chip = row[i];
        // Whoever takes one side of a peak loses the peak to the other player, and then takes its far side.
        for (size_t n = fused.size(); n >= 2 && fused[n - 2] <= fused[n - 1] && fused[n - 1] >= chip; n -= 2) {
            chip = fused[n - 2] - fused[n - 1] + chip;
            fused.resize(n - 2);
        }
        fused.push_back(chip);
    }
    return fused;
}

long long alice_total(const Row& top, const Row& bottom) {
    Row picks = fuse_peaks(top), more = fuse_peaks(bottom);
    picks.insert(picks.end(), more.begin(), more.end());
    std::sort(picks.rbegin(), picks.rend());
    long long lead = 0;
    for (size_t turn = 0; turn < picks.size(); turn++) lead += turn % 2 ? -picks[turn] : picks[turn];
    return (std::accumulate(top.begin(), top.end(), 0LL) + std::accumulate(bottom.begin(), bottom.end(), lead)) / 2;
}

void refuse(std::string cause) {
    for (size_t i = 0; i < cause.size(); i++)
        if (cause[i] < ' ' || cause[i] > '~') cause[i] = '?';  // quoted input must not steer the terminal
    std::cerr << "error: " << cause << '\n';
    std::exit(2);
}

std::istringstream line;  // what is unread of the current line

bool line_is_read() { return (line >> std::ws).eof(); }

bool input_is_read() {
    for (std::string text; line_is_read();) {
        if (!std::getline(std::cin, text)) return true;
        line.clear();
        line.str(text.substr(text.compare(0, 3, "\xEF\xBB\xBF") ? 0 : 3));  // without a byte-order mark
    }
    return false;
}

long long read_integer() {
    if (input_is_read()) refuse("the input is empty or ends early");
    std::string word;
    line >> word;
    // Twelve digits keep every sum within 64 bits, for rows of millions of chips.
    std::string digits = word.substr(word[0] == '-' || word[0] == '+');
    if (digits.empty() || digits.size() > 12 || digits.find_first_not_of("0123456789") != std::string::npos)
        refuse("'" + word.substr(0, 20) + "' is not an integer of up to 12 digits");
    long long value = 0;
    for (size_t i = 0; i < digits.size(); i++) value = 10 * value + (digits[i] - '0');
    return word[0] == '-' ? -value : value;
}

long long read_size() {
    long long size = read_integer();
    if (size < 0) refuse("a count is negative");
    return size;
}

Row read_row(long long n) {
    bool starts_line = line_is_read();
    Row row;
    while (n--) row.push_back(read_integer());
    // A row that starts a line must also end one, or a wrong n would shift every later case unnoticed.
    if (starts_line && !line_is_read()) refuse("a row does not have n values");
    return row;
}

int main() {
    std::ostringstream output;  // held back, so that bad input prints no answers
    for (long long cases = read_size(); cases > 0; cases--) {
        long long n = read_size();
        Row top = read_row(n), bottom = read_row(n);
        output << alice_total(top, bottom) << '\n';
    }
    if (!input_is_read()) std::cerr << "warning: data is left over after the last case\n";
    std::cout << output.str();
    return 0;
}
