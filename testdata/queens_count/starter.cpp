#include <bits/stdc++.h>
using namespace std;

// All of them, and those that differ however the board is turned or mirrored.
pair<long long, long long> count_placements(int n) {
    return {0, 0};  // TODO
}

int main() {
    for (int n; cin >> n;) {
        auto [all, distinct] = count_placements(n);
        cout << all << " " << distinct << "\n";
    }
}
