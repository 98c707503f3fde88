// The quadratic table over suffixes, in 128-bit costs, looking only at the lines that fit.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

using Cost = __int128;

std::string decimal(Cost value) { return (value > 9 ? decimal(value / 10) : "") + char('0' + value % 10); }

int code_points(const std::string& word) {
    return std::count_if(word.begin(), word.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

int main() {
    std::ios::sync_with_stdio(false);
    long long width;
    std::cin >> width;
    std::vector<std::string> words;
    std::vector<long long> offset{0};
    for (std::string word; std::cin >> word;) {
        if (code_points(word) > width) {
            std::cout << "IMPOSSIBLE\n";
            return 0;
        }
        words.push_back(word);
        offset.push_back(offset.back() + code_points(word) + 1);
    }
    auto slack = [&](int start, int stop) { return width - (offset[stop] - offset[start] - 1); };

    const int n = words.size();
    std::vector<Cost> cost(n + 1);
    std::vector<int> line_end(n);
    for (int start = n - 1, furthest = n; start >= 0; start--) {
        while (slack(start, furthest) < 0) furthest--;
        for (int stop = furthest; stop > start; stop--) {
            const Cost spare = slack(start, stop), line_cost = spare * spare * spare;
            // Shorter lines only cost more, and this one alone is already too dear.
            if (stop < furthest && line_cost >= cost[start]) break;
            if (stop == furthest || line_cost + cost[stop] < cost[start]) {
                cost[start] = line_cost + cost[stop];
                line_end[start] = stop;
            }
        }
    }

    std::cout << decimal(cost[0]) << '\n';
    for (int start = 0; start < n; start = line_end[start]) {
        const int gaps = line_end[start] - start - 1;
        const long long spare = slack(start, line_end[start]);
        for (int gap = 0; gap < gaps; gap++)
            std::cout << words[start + gap] << std::string(1 + spare / gaps + (gap < spare % gaps), ' ');
        std::cout << words[start + gaps] << '\n';
    }
}
