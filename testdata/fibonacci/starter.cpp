#include <bits/stdc++.h>
using namespace std;

const long long MODULUS = 1000000007;

// F(n) modulo MODULUS.
long long fibonacci(long long n) {
    return 0;  // TODO
}

int main() {
    long long n;
    cin >> n;
    cout << fibonacci(n) << "\n";
}
