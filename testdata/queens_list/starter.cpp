#include <bits/stdc++.h>
using namespace std;

// Up to k of them, in order. Each lists its queens' columns, numbered from 1.
vector<vector<int>> first_placements(int n, int k) {
    return {};  // TODO
}

int main() {
    int n, k;
    cin >> n >> k;
    auto placements = first_placements(n, k);
    for (auto& placement : placements)
        for (int row = 0; row < n; row++) cout << placement[row] << (row + 1 < n ? " " : "\n");
    if (placements.empty()) cout << "NONE\n";
}
