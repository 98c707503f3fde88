#include <bits/stdc++.h>
using namespace std;

// The net winnings, and the play of each round, such as "0", "D" or "2+D".
pair<int, vector<string>> best_play(const vector<int>& cards) {
    return {0, {}};  // TODO
}

// An ace is 1 here.
int points(const string& card) {
    return card == "A" ? 1 : isdigit(card[0]) ? stoi(card) : 10;
}

int main() {
    int n;
    cin >> n;
    vector<int> cards;
    for (string card; n-- && cin >> card;) cards.push_back(points(card));
    auto [result, plays] = best_play(cards);
    cout << result << "\n" << plays.size() << "\n";
    for (auto& play : plays) cout << play << " ";
    cout << "\n";
}
