// A forward table with no pruning: the best winnings with which each position can be reached between two rounds.
#include <algorithm>
#include <climits>
#include <iostream>
#include <string>
#include <vector>

struct Hand {
    int total = 0, high_aces = 0;

    Hand with(int card) const {
        Hand next{total + card, high_aces + (card == 11)};
        for (; next.total > 21 && next.high_aces; next.high_aces--) next.total -= 10;
        return next;
    }
    bool bust() const { return total > 21; }
    int against(Hand dealer) const {
        if (bust()) return -1;
        if (dealer.total < 17) return 0;
        return dealer.bust() ? 1 : (total > dealer.total) - (total < dealer.total);
    }
};

struct Bet {
    Hand hand;
    int stake, hits, position;  // a stake of 0 stands for no second hand

    std::string name() const { return stake == 2 ? "D" : std::to_string(hits); }
};

struct Arrival {
    int winnings = INT_MIN, round_start = 0;
    std::string play;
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
    auto bets = [&](int one, int other, int position) {
        std::vector<Bet> found;
        Hand hand = Hand().with(one).with(other);
        for (int hits = 0;; hits++) {
            found.push_back({hand, 1, hits, position});
            if (hits == 1) found.push_back({hand, 2, hits, position});
            if (hand.bust() || position == n) return found;
            hand = hand.with(deck[position++]);
        }
    };

    std::vector<Arrival> best(n + 1);
    best[0].winnings = 0;
    for (int start = 0; start + 4 <= n; start++) {
        if (best[start].winnings == INT_MIN) continue;
        auto settle = [&](const Bet& first, const Bet& second) {
            Hand dealer = Hand().with(deck[start + 1]).with(deck[start + 3]);
            const bool live = !first.hand.bust() || (second.stake && !second.hand.bust());
            int position = second.position;
            while (live && dealer.total < 17 && position < n) dealer = dealer.with(deck[position++]);
            const int winnings = best[start].winnings + first.stake * first.hand.against(dealer) +
                                 second.stake * second.hand.against(dealer);
            if (winnings > best[position].winnings)
                best[position] = {winnings, start, first.name() + (second.stake ? "+" + second.name() : "")};
        };
        for (const Bet& bet : bets(deck[start], deck[start + 2], start + 4)) settle(bet, {Hand(), 0, 0, bet.position});
        if (deck[start] != deck[start + 2] || start + 4 == n) continue;
        for (const Bet& first : bets(deck[start], deck[start + 4], start + 5))
            if (first.position < n)
                for (const Bet& second : bets(deck[start], deck[first.position], first.position + 1))
                    settle(first, second);
    }

    int end = n;
    for (int position = std::max(0, n - 3); position < n; position++)
        if (best[position].winnings > best[end].winnings) end = position;
    std::vector<std::string> plan;
    for (int position = end; position; position = best[position].round_start) plan.push_back(best[position].play);
    std::cout << best[end].winnings << '\n' << plan.size() << '\n';
    for (int round = plan.size() - 1; round >= 0; round--) std::cout << plan[round] << (round ? " " : "");
    std::cout << '\n';
}
