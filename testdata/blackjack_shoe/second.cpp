// Expectimax that walks every sequence of dealer draws, memoised on the cards left in the shoe.
//
// The unseen hole card may as well be dealt after the player's cards. A "weight" is a payoff averaged with dealer
// naturals counted as 0. Weights rank actions as the values after the peek do, so one last division converts them.
#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

enum Result { NATURAL = 5, BUST };  // 0 to 4 are the totals 17 to 21
using Results = std::array<double, 7>;

struct Hand {
    int hard = 0;
    bool has_ace = false;

    Hand plus(int card) const { return {hard + card, has_ace || card == 1}; }
    int total() const { return has_ace && hard <= 11 ? hard + 10 : hard; }
};

struct Shoe {
    std::array<unsigned char, 11> count{};
    int size = 0;

    explicit Shoe(int decks) : size(52 * decks) {
        for (int card = 1; card <= 10; card++) count[card] = decks * (card == 10 ? 16 : 4);
    }
    double chance(int card) const { return double(count[card]) / size; }
    Shoe without(int card) const {
        Shoe rest = *this;
        rest.count[card]--;
        rest.size--;
        return rest;
    }
    // The mean of value(card, rest of the shoe) over the next card.
    template <class Value>
    double average(Value value) const {
        double sum = 0;
        for (int card = 1; card <= 10; card++)
            if (count[card]) sum += chance(card) * value(card, without(card));
        return sum;
    }
};

// The dealer's side of the table, and the weights of the player's hands against it.
struct Dealer {
    int upcard;
    bool hits_soft17;
    std::map<decltype(Shoe::count), Results> known_results{};
    std::map<std::tuple<decltype(Shoe::count), int, bool>, double> known_hits{};

    void draw(Hand hand, Shoe& shoe, double reach_chance, bool is_hole_card, Results& results) const {
        const double chance_per_card = reach_chance / shoe.size--;
        for (int card = 1; card <= 10; card++) {
            if (!shoe.count[card]) continue;
            const double chance = chance_per_card * shoe.count[card]--;
            const Hand drawn = hand.plus(card);
            const int total = drawn.total();
            if (total < 17 || (hits_soft17 && total == 17 && drawn.hard == 7))
                draw(drawn, shoe, chance, false, results);
            else
                results[total > 21 ? BUST : total == 21 && is_hole_card ? NATURAL : total - 17] += chance;
            shoe.count[card]++;
        }
        shoe.size++;
    }

    const Results& results(Shoe shoe) {
        const auto [entry, is_new] = known_results.try_emplace(shoe.count);
        if (is_new) draw(Hand{}.plus(upcard), shoe, 1, true, entry->second);
        return entry->second;
    }

    double no_natural(const Shoe& shoe) const { return upcard == 1 || upcard == 10 ? 1 - shoe.chance(11 - upcard) : 1; }

    double stand(Hand hand, const Shoe& shoe) {
        const int total = hand.total();
        if (total > 21) return -no_natural(shoe);
        const Results& chances = results(shoe);
        double weight = chances[BUST];
        for (int rival = 17; rival <= 21; rival++) weight += chances[rival - 17] * ((total > rival) - (total < rival));
        return weight;
    }

    double hit(Hand hand, const Shoe& shoe) {
        const auto [entry, is_new] = known_hits.try_emplace({shoe.count, hand.hard, hand.has_ace});
        if (is_new) entry->second = shoe.average([&](int card, Shoe rest) { return play_on(hand.plus(card), rest); });
        return entry->second;
    }

    double play_on(Hand hand, const Shoe& shoe) {
        return hand.total() > 21 ? stand(hand, shoe) : std::max(stand(hand, shoe), hit(hand, shoe));
    }

    double double_down(Hand hand, const Shoe& shoe) {
        return 2 * shoe.average([&](int card, Shoe rest) { return stand(hand.plus(card), rest); });
    }

    double split(int pair_card, const Shoe& shoe, bool may_double) {
        return 2 * shoe.average([&](int card, Shoe rest) {
            const Hand hand = Hand{}.plus(pair_card).plus(card);
            if (pair_card == 1) return stand(hand, rest);
            return may_double ? std::max(play_on(hand, rest), double_down(hand, rest)) : play_on(hand, rest);
        });
    }
};

struct Action {
    const char* name;
    char letter;
    double value;
};

std::map<std::string, std::string> rules{
    {"decks", "6"}, {"soft17", "stand"}, {"das", "yes"}, {"surrender", "no"}, {"hands", "2"}};

Shoe full_shoe() { return Shoe(std::stoi(rules["decks"])); }

Dealer& dealer_showing(int upcard) {
    static std::map<std::pair<int, bool>, Dealer> dealers;
    const bool hits_soft17 = rules["soft17"] == "hit";
    return dealers.try_emplace({upcard, hits_soft17}, Dealer{upcard, hits_soft17}).first->second;
}

std::vector<Action> actions(const std::vector<int>& cards, int upcard) {
    Shoe shoe = full_shoe().without(upcard);
    Hand hand;
    for (int card : cards) {
        hand = hand.plus(card);
        shoe = shoe.without(card);
    }
    const bool is_fresh = cards.size() == 2;
    if (is_fresh && hand.total() == 21) return {{"stand", 'S', 1.5}};
    Dealer& dealer = dealer_showing(upcard);
    std::vector<Action> legal{{"stand", 'S', dealer.stand(hand, shoe)}, {"hit", 'H', dealer.hit(hand, shoe)}};
    if (is_fresh) legal.push_back({"double", 'D', dealer.double_down(hand, shoe)});
    if (is_fresh && cards[0] == cards[1] && rules["hands"] == "2")
        legal.push_back({"split", 'P', dealer.split(cards[0], shoe, rules["das"] == "yes")});
    for (Action& action : legal) action.value /= dealer.no_natural(shoe);
    if (is_fresh && rules["surrender"] == "yes") legal.push_back({"surrender", 'R', -0.5});
    return legal;
}

// Among values that differ only by rounding error, the first is the best.
Action best(const std::vector<Action>& legal) {
    Action leader = legal[0];
    for (const Action& action : legal)
        if (action.value > leader.value + 1e-12) leader = action;
    return leader;
}

double edge() {
    return full_shoe().average([](int upcard, Shoe after_upcard) {
        return after_upcard.average([&](int first, Shoe after_first) {
            return after_first.average([&](int second, Shoe rest) {
                const double played = dealer_showing(upcard).no_natural(rest);
                const bool is_natural = Hand{}.plus(first).plus(second).total() == 21;
                return played * best(actions({first, second}, upcard)).value - (is_natural ? 0 : 1 - played);
            });
        });
    });
}

void print_chart() {
    const char* names = " A23456789T";
    std::puts("hand  2  3  4  5  6  7  8  9 10  A");
    for (int first = 1; first <= 10; first++)
        for (int second = first; second <= (first == 1 ? 9 : 10); second++) {
            std::printf("%c,%c ", names[first], names[second]);
            for (int upcard : {2, 3, 4, 5, 6, 7, 8, 9, 10, 1})
                std::printf("%3c", best(actions({first, second}, upcard)).letter);
            std::puts("");
        }
}

int points(const std::string& card) { return card == "A" ? 1 : card[0] >= '2' && card[0] <= '9' ? card[0] - '0' : 10; }

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string query, word;
        words >> query;
        if (query == "rules") {
            while (words >> word) rules[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
        } else if (query == "dealer") {
            words >> word;
            const Results& chances = dealer_showing(points(word)).results(full_shoe().without(points(word)));
            for (int total = 17; total <= 21; total++) std::printf("%d %.9f ", total, chances[total - 17]);
            std::printf("natural %.9f bust %.9f\n", chances[NATURAL], chances[BUST]);
        } else if (query == "hand") {
            std::vector<int> cards;
            while (words >> word && word != "vs") cards.push_back(points(word));
            words >> word;
            const auto legal = actions(cards, points(word));
            for (const Action& action : legal) std::printf("%s %.9f ", action.name, action.value);
            std::printf("best %s\n", best(legal).name);
        } else if (query == "chart") {
            print_chart();
        } else if (query == "edge") {
            std::printf("%.9f\n", edge());
        }
    }
}
