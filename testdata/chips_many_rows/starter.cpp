#include <bits/stdc++.h>
using namespace std;

// Alice's and Bob's.
pair<long long, long long> totals(const vector<vector<long long>>& rows) {
    return {0, 0};  // TODO
}

int main() {
    ios::sync_with_stdio(false);
    int k;
    cin >> k;
    vector<vector<long long>> rows(k);
    for (auto& row : rows) {
        int length;
        cin >> length;
        row.resize(length);
        for (auto& chip : row) cin >> chip;
    }
    auto [alice, bob] = totals(rows);
    cout << alice << " " << bob << "\n";
}
