#include <bits/stdc++.h>
using namespace std;

int greatest_common_divisor(int a, int b) {
    return 0;  // TODO
}

int main() {
    int a, b;
    cin >> a >> b;
    cout << greatest_common_divisor(a, b) << "\n";
}
