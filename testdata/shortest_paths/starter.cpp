#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int from, to, weight;
};
const long long INF = LLONG_MAX;

// For each node its distance, or INF if no route leads there, or -INF.
vector<long long> distances(int n, const vector<Edge>& edges, int start) {
    return vector<long long>(n, INF);  // TODO
}

int main() {
    for (int n, m, q, start; cin >> n >> m >> q >> start && n;) {
        vector<Edge> edges(m);
        for (Edge& edge : edges) cin >> edge.from >> edge.to >> edge.weight;
        auto found = distances(n, edges, start);
        for (int target; q-- && cin >> target;) {
            if (found[target] == INF) cout << "Impossible\n";
            else if (found[target] == -INF) cout << "-Infinity\n";
            else cout << found[target] << "\n";
        }
        cout << "\n";
    }
}
