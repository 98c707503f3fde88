#include <bits/stdc++.h>
using namespace std;

// The player's, from the totals that the two are dealt.
double winning_chance(int player, int banker) {
    return 0;  // TODO
}

int points(char card) {
    return card == 'A' ? 1 : isdigit(card) ? card - '0' : 10;
}

int main() {
    int deals;
    cin >> deals;
    for (string deal; deals-- && cin >> deal;) {
        int player = points(deal[0]) + points(deal[1]);
        int banker = points(deal[2]) + points(deal[3]);
        cout << (winning_chance(player, banker) > 0.5 ? "YES\n" : "NO\n");
    }
}
