#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int from, to, weight;
};

// Its nodes in order, each once; empty if there is none.
vector<int> negative_cycle(int n, const vector<Edge>& edges) {
    return {};  // TODO
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<Edge> edges(m);
    for (Edge& edge : edges) cin >> edge.from >> edge.to >> edge.weight;
    auto cycle = negative_cycle(n, edges);
    cout << (cycle.empty() ? "NO\n" : "YES\n");
    for (int node : cycle) cout << node << " ";
    if (!cycle.empty()) cout << cycle[0] << "\n";
}
