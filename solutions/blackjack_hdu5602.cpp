// Blackjack with all cards face up: does the player win more often than not?
//
// Problem:  T, then T deals such as TTT9: the player's two cards, then the banker's. Print YES or NO for each.
// Judge:    HDU 5602 (Black Jack), https://acm.hdu.edu.cn/showproblem.php?pid=5602
// Approach: A table of winning chances by the two totals, filled from 21 down; then one look-up per deal.
// Time:     O(T)
// Memory:   O(T)

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <string>

const int TOTALS = 32;  // a ten drawn on 21 makes 31

double winning_chance[TOTALS][TOTALS];  // [banker][player]; over 21 stays 0

// The mean of chances[total + card] over the 13 ranks, four of which are worth 10.
double after_a_card(const double chances[], int total) {
    double sum = 0;
    for (int rank = 1; rank <= 13; rank++) sum += chances[total + std::min(rank, 10)];
    return sum / 13;
}

void fill_table() {
    for (int player = 21; player >= 2; player--) {
        // The banker draws until level with the player, so standing wins only if the banker busts.
        double bust[TOTALS];
        std::fill(bust + 22, bust + TOTALS, 1.0);
        for (int banker = 21; banker >= 2; banker--) {
            bust[banker] = banker >= player ? 0 : after_a_card(bust, banker);
            winning_chance[banker][player] = std::max(bust[banker], after_a_card(winning_chance[banker], player));
        }
    }
}

// 0 for what is not a card.
int points(unsigned char card) {
    static const std::string ranks = "A23456789TJQK";
    size_t rank = ranks.find(static_cast<char>(std::toupper(card)));
    return rank == std::string::npos ? 0 : std::min(static_cast<int>(rank) + 1, 10);
}

void refuse(std::string cause) {
    for (size_t i = 0; i < cause.size(); i++)
        if (cause[i] < ' ' || cause[i] > '~') cause[i] = '?';  // quoted input must not steer the terminal
    std::fprintf(stderr, "error: %s\n", cause.c_str());
    std::exit(2);
}

// Empty at the end of the input.
std::string next_word() {
    std::string word;
    for (int c; (c = std::getchar()) != EOF;) {
        if (!std::isspace(c)) word += static_cast<char>(c);
        else if (!word.empty()) break;
        if (word.size() == 3 && word == "\xEF\xBB\xBF") word.clear();  // a byte-order mark
    }
    return word;
}

int main() {
    fill_table();
    std::string count = next_word();
    if (count.empty()) refuse("the input is empty or ends early");
    if (count[0] == '-') refuse("T is negative");
    if (count.find_first_not_of("0123456789") != std::string::npos)
        refuse("not an integer: '" + count.substr(0, 20) + "'");
    if (count.size() > 9) refuse("too many deals");

    std::string output;  // held back, so that bad input prints no answers; one write is also faster than T
    for (int left = std::atoi(count.c_str()); left > 0; left--) {
        std::string deal = next_word();
        if (deal.empty()) refuse("expected " + count + " deals, found fewer");
        int cards[4] = {0};
        for (int i = 0; i < 4 && deal.size() == 4; i++) cards[i] = points(deal[i]);
        if (std::count(cards, cards + 4, 0))
            refuse("'" + deal.substr(0, 20) + "' is not four cards from A23456789TJQK");
        output += winning_chance[cards[2] + cards[3]][cards[0] + cards[1]] > 0.5 ? "YES\n" : "NO\n";
    }
    if (!next_word().empty()) std::fputs("warning: data is left over after the last case\n", stderr);
    std::fputs(output.c_str(), stdout);
    return 0;
}
