// The O(n^4) table of the mover's total: all that is left, less the least that the opponent can be held to.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

long long alice_total(const std::vector<long long>& top, const std::vector<long long>& bottom) {
    const int n = top.size(), ends = n + 1;
    std::vector<long long> table(ends * ends * ends * ends);
    // The chips left are top[a, b) and bottom[c, d).
    auto total = [&](int a, int b, int c, int d) -> auto& { return table[((a * ends + b) * ends + c) * ends + d]; };
    for (int a = n; a >= 0; a--)
        for (int b = a; b <= n; b++)
            for (int c = n; c >= 0; c--)
                for (int d = c; d <= n; d++) {
                    const long long left = std::accumulate(top.begin() + a, top.begin() + b, 0LL) +
                                           std::accumulate(bottom.begin() + c, bottom.begin() + d, 0LL);
                    std::vector<long long> replies;
                    if (a < b) replies = {total(a + 1, b, c, d), total(a, b - 1, c, d)};
                    if (c < d) replies.insert(replies.end(), {total(a, b, c + 1, d), total(a, b, c, d - 1)});
                    if (!replies.empty()) total(a, b, c, d) = left - *std::min_element(replies.begin(), replies.end());
                }
    return total(0, n, 0, n);
}

int main() {
    int cases, n;
    std::cin >> cases;
    while (cases-- && std::cin >> n) {
        std::vector<long long> top(n), bottom(n);
        for (auto& chip : top) std::cin >> chip;
        for (auto& chip : bottom) std::cin >> chip;
        std::cout << alice_total(top, bottom) << '\n';
    }
}
