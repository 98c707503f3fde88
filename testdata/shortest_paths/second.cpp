// Bellman-Ford with every round run in full: n rounds settle the finite distances, and n more spread minus infinity.
#include <climits>
#include <iostream>
#include <vector>

struct Edge {
    int start, end;
    long long weight;
};

int main() {
    const long long UNREACHED = LLONG_MAX;
    std::ios::sync_with_stdio(false);
    int n, m, queries, source;
    while (std::cin >> n >> m >> queries >> source && n) {
        std::vector<Edge> edges(m);
        for (auto& [start, end, weight] : edges) std::cin >> start >> end >> weight;
        std::vector<long long> distance(n, UNREACHED);
        distance[source] = 0;
        for (int round = 0; round < n; round++) {
            // Reading from a copy keeps each distance within n edges, so large weights do not overflow.
            const auto before = distance;
            for (auto [start, end, weight] : edges)
                if (before[start] != UNREACHED && before[start] + weight < distance[end])
                    distance[end] = before[start] + weight;
        }
        std::vector<char> unbounded(n);
        for (int round = 0; round < n; round++)
            for (auto [start, end, weight] : edges)
                if (unbounded[start] || (distance[start] != UNREACHED && distance[start] + weight < distance[end]))
                    unbounded[end] = true;
        while (queries--) {
            int target;
            std::cin >> target;
            if (unbounded[target]) std::cout << "-Infinity\n";
            else if (distance[target] == UNREACHED) std::cout << "Impossible\n";
            else std::cout << distance[target] << '\n';
        }
        std::cout << '\n';
    }
}
