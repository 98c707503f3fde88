#include <bits/stdc++.h>
using namespace std;

// Each hole is {row, column}.
int count_placements(int n, const vector<pair<int, int>>& holes) {
    return 0;  // TODO
}

int main() {
    for (int n, m; cin >> n >> m && n;) {
        vector<pair<int, int>> holes(m);
        for (auto& [row, column] : holes) cin >> row >> column;
        cout << count_placements(n, holes) << "\n";
    }
}
