// Backtrack through every placement. One counts as distinct when none of its eight images sorts before it.
#include <iostream>
#include <map>
#include <vector>

struct Counts {
    long long all = 0, distinct = 0;
};

bool is_canonical(const std::vector<int>& columns) {
    const int n = columns.size();
    auto image = columns;
    for (int turn = 0; turn < 4; turn++) {
        std::vector<int> transposed(n);
        for (int row = 0; row < n; row++) transposed[image[row]] = row;
        // Transposing and then turning upside down is a quarter turn.
        image.assign(transposed.rbegin(), transposed.rend());
        if (transposed < columns || image < columns) return false;
    }
    return true;
}

void search(std::vector<int>& columns, int row, unsigned unused, unsigned left, unsigned right, Counts& counts) {
    if (!unused) {
        counts.all++;
        counts.distinct += is_canonical(columns);
    }
    for (unsigned safe = unused & ~left & ~right; safe; safe &= safe - 1) {
        columns[row] = __builtin_ctz(safe);
        const unsigned queen = 1u << columns[row];
        search(columns, row + 1, unused ^ queen, (left | queen) >> 1, (right | queen) << 1, counts);
    }
}

int main() {
    std::map<int, Counts> known;
    for (int n; std::cin >> n;) {
        std::vector<int> columns(n);
        if (!known.count(n)) search(columns, 0, (1u << n) - 1, 0, 0, known[n]);
        std::cout << known[n].all << ' ' << known[n].distinct << '\n';
    }
}
