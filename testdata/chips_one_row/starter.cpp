#include <bits/stdc++.h>
using namespace std;

long long alice_total(const vector<long long>& chips) {
    return 0;  // TODO
}

int main() {
    int n;
    cin >> n;
    vector<long long> chips(n);
    for (auto& chip : chips) cin >> chip;
    cout << alice_total(chips) << "\n";
}
