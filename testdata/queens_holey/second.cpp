// Bitmask backtracking on each board afresh.
#include <iostream>
#include <vector>

int completions(const unsigned* holes, unsigned unused, unsigned left, unsigned right) {
    if (!unused) return 1;
    int count = 0;
    for (unsigned safe = unused & ~(left | right | *holes); safe; safe &= safe - 1) {
        const unsigned queen = safe & -safe;
        count += completions(holes + 1, unused ^ queen, (left | queen) >> 1, (right | queen) << 1);
    }
    return count;
}

int main() {
    for (int n, m; std::cin >> n >> m && n;) {
        std::vector<unsigned> holes(n);
        for (int row, column; m-- && std::cin >> row >> column;) holes[row] |= 1u << column;
        std::cout << completions(holes.data(), (1u << n) - 1, 0, 0) << '\n';
    }
}
