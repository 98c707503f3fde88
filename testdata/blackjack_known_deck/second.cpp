// A forward table: the best winnings with which each position of the deck can be reached between two hands.
#include <algorithm>
#include <climits>
#include <iostream>
#include <string>
#include <vector>

struct Hand {
    int total = 0, high_aces = 0;

    void take(int card) {
        total += card;
        high_aces += card == 11;
        for (; total > 21 && high_aces; high_aces--) total -= 10;
    }
};

struct Arrival {
    int winnings = INT_MIN, hand_start = 0, hits = 0;
};

int main() {
    int n;
    std::cin >> n;
    std::vector<int> deck(n);
    for (int& card : deck) {
        std::string name;
        std::cin >> name;
        card = name == "A" ? 11 : name[0] >= '2' && name[0] <= '9' ? name[0] - '0' : 10;
    }

    std::vector<Arrival> best(n + 1);
    best[0].winnings = 0;
    for (int start = 0; start + 4 <= n; start++) {
        if (best[start].winnings == INT_MIN) continue;
        Hand player, dealt_to_dealer;
        for (int i = 0; i < 4; i++) (i % 2 ? dealt_to_dealer : player).take(deck[start + i]);
        for (int hits = 0;; hits++) {
            const int after_hits = start + 4 + hits;
            int position = after_hits, winnings = best[start].winnings;
            Hand dealer = dealt_to_dealer;
            while (player.total <= 21 && dealer.total < 17 && position < n) dealer.take(deck[position++]);
            if (player.total > 21) winnings--;
            else if (dealer.total > 21) winnings++;
            else if (dealer.total >= 17) winnings += (player.total > dealer.total) - (player.total < dealer.total);
            if (winnings > best[position].winnings) best[position] = {winnings, start, hits};
            if (player.total > 21 || after_hits == n) break;
            player.take(deck[after_hits]);
        }
    }

    int end = n;
    for (int position = std::max(0, n - 3); position < n; position++)
        if (best[position].winnings > best[end].winnings) end = position;
    std::vector<int> plan;
    for (int position = end; position; position = best[position].hand_start) plan.push_back(best[position].hits);
    std::cout << best[end].winnings << '\n' << plan.size() << '\n';
    for (int hand = plan.size() - 1; hand >= 0; hand--) std::cout << plan[hand] << (hand ? " " : "");
    std::cout << '\n';
}
