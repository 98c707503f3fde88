#include <bits/stdc++.h>
using namespace std;

int alice_total(const vector<int>& top, const vector<int>& bottom) {
    return 0;  // TODO
}

int main() {
    int games;
    cin >> games;
    for (int n; games-- && cin >> n;) {
        vector<int> top(n), bottom(n);
        for (int& chip : top) cin >> chip;
        for (int& chip : bottom) cin >> chip;
        cout << alice_total(top, bottom) << "\n";
    }
}
