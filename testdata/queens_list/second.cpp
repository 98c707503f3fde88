// Bitmask backtracking, lowest column first, with no look-ahead.
#include <iostream>
#include <vector>

using Mask = unsigned long long;

std::vector<int> columns;
long long wanted, printed;

void search(int row, Mask unused, Mask left, Mask right) {
    if (!unused) {
        for (int i = 0; i < row; i++) std::cout << columns[i] + 1 << (i + 1 < row ? ' ' : '\n');
        printed++;
    }
    for (Mask safe = unused & ~left & ~right; safe && printed < wanted; safe &= safe - 1) {
        columns[row] = __builtin_ctzll(safe);
        const Mask queen = Mask{1} << columns[row];
        search(row + 1, unused ^ queen, (left | queen) >> 1, (right | queen) << 1);
    }
}

int main() {
    int n;
    std::cin >> n >> wanted;
    columns.resize(n);
    search(0, (Mask{1} << n) - 1, 0, 0);
    if (!printed) std::cout << "NONE\n";
}
