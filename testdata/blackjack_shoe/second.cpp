// Expectimax that walks every sequence of dealer draws, memoised on the cards left in the shoe.
//
// The unseen hole card may as well be dealt after the player's cards. A "weight" is a payoff averaged with dealer
// naturals counted as 0. Weights rank actions as the values after the peek do, so one last division converts them.
// In the European game a natural is a loss like any other, and the weights are the values.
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

    explicit Shoe(const std::string& counts) {
        std::istringstream numbers(counts);
        std::string number;
        for (int card = 1; std::getline(numbers, number, ','); card++) size += count[card] = std::stoi(number);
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
    bool hits_soft17, peeks;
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

    double played(const Shoe& shoe) const { return peeks ? no_natural(shoe) : 1; }

    double stand(Hand hand, const Shoe& shoe) {
        const int total = hand.total();
        if (total > 21) return -played(shoe);
        const Results& chances = results(shoe);
        double weight = chances[BUST] - (peeks ? 0 : chances[NATURAL]);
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
};

std::map<std::string, std::string> rules{
    {"shoe", "24,24,24,24,24,24,24,24,24,96"}, {"soft17", "stand"}, {"das", "yes"}, {"surrender", "no"}, {"hands", "2"},
    {"rsa", "no"}, {"double", "any"}, {"pays", "1.5"}, {"hole", "yes"}};

Shoe full_shoe() { return Shoe(rules["shoe"]); }

bool may_double(Hand hand) {
    if (rules["double"] == "no") return false;
    return rules["double"] == "any" || (hand.total() >= std::stoi(rules["double"]) && hand.total() <= 11);
}

// Split hands decide from a shoe that lacks their own cards and one other pair card. The real one may lack more.
struct Split {
    Dealer& dealer;
    int pair;
    Shoe shoe;
    std::map<std::tuple<decltype(Shoe::count), int>, double> known{};

    double follow(Hand hand, const Shoe& real, int extra, bool is_fresh) {
        if (pair == 1 || hand.total() > 21) return dealer.stand(hand, real);
        const auto [entry, is_new] = known.try_emplace({real.count, extra});
        if (!is_new) return entry->second;
        Shoe seen = real;
        seen.count[pair] += extra;
        seen.size += extra;
        const double stand = dealer.stand(hand, seen), hit = dealer.hit(hand, seen);
        if (is_fresh && rules["das"] == "yes" && may_double(hand) &&
            dealer.double_down(hand, seen) > std::max(stand, hit) + 1e-12)
            return entry->second = dealer.double_down(hand, real);
        if (hit <= stand + 1e-12) return entry->second = dealer.stand(hand, real);
        const auto go_on = [&](int card, Shoe rest) { return follow(hand.plus(card), rest, extra, false); };
        return entry->second = real.average(go_on);
    }

    // That the next card is a pair card, when `pairs` of them and `others` of other ranks are out.
    double pair_chance(int pairs, int others) const {
        return double(shoe.count[pair] - pairs) / (shoe.size - pairs - others);
    }

    // One hand, given that much about the other hands' second cards. Unless `may_pair`, its own is no pair card.
    double one_hand(int pairs, int others, bool may_pair) {
        if (others) {
            const double chance = pair_chance(pairs, others - may_pair);
            const double if_pair = chance > 0 ? one_hand(pairs + 1, others - 1, may_pair) : 0;
            return (one_hand(pairs, others - 1, may_pair) - chance * if_pair) / (1 - chance);
        }
        Shoe real = shoe;
        for (int i = 0; i < pairs; i++) real = real.without(pair);
        const double weight = real.average([&](int card, Shoe rest) {
            return card == pair && !may_pair ? 0 : follow(Hand{}.plus(pair).plus(card), rest, pairs, true);
        });
        return may_pair ? weight : weight / (1 - real.chance(pair));
    }

    double all_hands(int pairs = 0, int others = 0) {
        const int hands = 2 + pairs, most = pair == 1 && rules["rsa"] == "no" ? 2 : std::stoi(rules["hands"]);
        if (others == hands || hands == most)
            return (others ? others * one_hand(pairs, others - 1, false) : 0) +
                   (others < hands ? (hands - others) * one_hand(pairs, others, true) : 0);
        const double chance = pair_chance(pairs, others);
        return (chance > 0 ? chance * all_hands(pairs + 1, others) : 0) +
               (chance < 1 ? (1 - chance) * all_hands(pairs, others + 1) : 0);
    }
};

struct Action {
    const char* name;
    char letter;
    double value;
};

Dealer& dealer_showing(int upcard) {
    static std::map<std::tuple<int, bool, bool>, Dealer> dealers;
    const bool hits_soft17 = rules["soft17"] == "hit", peeks = rules["hole"] == "yes";
    return dealers.try_emplace({upcard, hits_soft17, peeks}, Dealer{upcard, hits_soft17, peeks}).first->second;
}

// None if the hand cannot be dealt, or always ends at the peek.
std::vector<Action> actions(const std::vector<int>& cards, int upcard) {
    if (!full_shoe().count[upcard]) return {};
    Shoe shoe = full_shoe().without(upcard);
    Hand hand;
    for (int card : cards) {
        if (!shoe.count[card]) return {};
        hand = hand.plus(card);
        shoe = shoe.without(card);
    }
    Dealer& dealer = dealer_showing(upcard);
    if (dealer.played(shoe) == 0) return {};
    const bool is_fresh = cards.size() == 2;
    std::vector<Action> legal{{"stand", 'S', std::stod(rules["pays"]) * dealer.no_natural(shoe)}};
    if (!is_fresh || hand.total() < 21) {
        legal = {{"stand", 'S', dealer.stand(hand, shoe)}, {"hit", 'H', dealer.hit(hand, shoe)}};
        if (is_fresh && may_double(hand)) legal.push_back({"double", 'D', dealer.double_down(hand, shoe)});
        if (is_fresh && cards[0] == cards[1] && rules["hands"] != "1")
            legal.push_back({"split", 'P', Split{dealer, cards[0], shoe}.all_hands()});
        if (is_fresh && rules["surrender"] == "yes") legal.push_back({"surrender", 'R', -0.5 * dealer.played(shoe)});
    }
    for (Action& action : legal) action.value /= dealer.played(shoe);
    return legal;
}

// Among values that differ only by rounding error, the first is the best.
Action best(const std::vector<Action>& legal) {
    Action leader = legal.empty() ? Action{"", '-', 0} : legal[0];
    for (const Action& action : legal)
        if (action.value > leader.value + 1e-12) leader = action;
    return leader;
}

double edge() {
    return full_shoe().average([](int upcard, Shoe after_upcard) {
        return after_upcard.average([&](int first, Shoe after_first) {
            return after_first.average([&](int second, Shoe rest) {
                const double played = dealer_showing(upcard).played(rest);
                const bool is_natural = Hand{}.plus(first).plus(second).total() == 21;
                return played * best(actions({first, second}, upcard)).value - (is_natural ? 0 : 1 - played);
            });
        });
    });
}

void print_removal() {
    const std::string counts = rules["shoe"];
    const double before = edge();
    for (int removed = 1; removed <= 10; removed++) {
        const Shoe shoe = Shoe(counts).without(removed);
        rules["shoe"] = "";
        for (int card = 1; card <= 10; card++) rules["shoe"] += std::to_string(shoe.count[card]) + ",";
        std::printf("%.9f%c", edge() - before, removed < 10 ? ' ' : '\n');
    }
    rules["shoe"] = counts;
}

void set_rule(const std::string& key, const std::string& choice) {
    rules[key] = choice;
    if (key != "decks") return;
    rules["shoe"] = "";
    for (int card = 1; card <= 10; card++)
        rules["shoe"] += std::to_string(std::stoi(choice) * (card < 10 ? 4 : 16)) + ",";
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
            while (words >> word) set_rule(word.substr(0, word.find('=')), word.substr(word.find('=') + 1));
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
        } else if (query == "removal") {
            print_removal();
        }
    }
}
