// Minimax with no pruning, which keeps each player's own winnings and plays the dealer out for every pair of choices.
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

struct Outcome {
    int first = 0, second = 0, first_hits = -1, second_hits = -1, end = 0;

    int lead() const { return first - second; }
    bool unset() const { return first_hits < 0; }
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

    std::vector<Outcome> best(n + 1);
    for (int start = n - 6; start >= 0; start--) {
        auto dealt = [&](int seat) { return Hand().with(deck[start + seat]).with(deck[start + seat + 3]); };
        Hand first = dealt(0);
        for (int middle = start + 6;; first = first.with(deck[middle++])) {
            Outcome reply;
            Hand second = dealt(1);
            for (int stop = middle;; second = second.with(deck[stop++])) {
                Hand dealer = dealt(2);
                int end = stop;
                while (!(first.bust() && second.bust()) && dealer.total < 17 && end < n)
                    dealer = dealer.with(deck[end++]);
                const Outcome outcome{best[end].first + first.against(dealer), best[end].second + second.against(dealer),
                                      middle - start - 6, stop - middle, end};
                if (reply.unset() || outcome.lead() < reply.lead()) reply = outcome;
                if (second.bust() || stop == n) break;
            }
            if (best[start].unset() || reply.lead() > best[start].lead()) best[start] = reply;
            if (first.bust() || middle == n) break;
        }
    }

    std::string plan;
    int rounds = 0;
    for (int start = 0; n - start >= 6; start = best[start].end)
        plan += (rounds++ ? " " : "") + std::to_string(best[start].first_hits) + "," +
                std::to_string(best[start].second_hits);
    std::cout << best[0].lead() << '\n' << rounds << '\n' << plan << '\n';
}
