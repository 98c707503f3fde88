#include <bits/stdc++.h>
using namespace std;

using Values = vector<pair<string, double>>;
const vector<string> ENDINGS = {"17", "18", "19", "20", "21", "natural", "bust"};
map<string, string> rules = {
    {"shoe", "24,24,24,24,24,24,24,24,24,96"},
    {"hole", "yes"},
    {"soft17", "stand"},
    {"double", "any"},
    {"das", "yes"},
    {"hands", "2"},
    {"rsa", "no"},
    {"surrender", "no"},
    {"pays", "1.5"},
};

// One for each of ENDINGS.
vector<double> dealer_chances(int upcard) {
    return vector<double>(ENDINGS.size());  // TODO
}

// The value of each action that is allowed, in the order of the statement.
Values hand_values(const vector<int>& cards, int upcard) {
    return {{"stand", 0}};  // TODO
}

// For each value, from ace to ten.
vector<double> removal() {
    return {};  // TODO
}

// Each row as a line: its name, and its letters against 2 to 10 and the ace.
vector<string> chart() {
    return {};  // TODO
}

double edge() {
    return 0;  // TODO
}

// An ace is 1 here.
int points(const string& card) {
    return card == "A" ? 1 : isdigit(card[0]) ? stoi(card) : 10;
}

void set_rule(const string& word) {
    string key = word.substr(0, word.find('='));
    rules[key] = word.substr(key.size() + 1);
    if (key == "decks") {
        int decks = stoi(rules[key]);
        rules["shoe"] = "";
        for (int value = 1; value < 10; value++) rules["shoe"] += to_string(4 * decks) + ",";
        rules["shoe"] += to_string(16 * decks);
    }
}

Values values_of(const vector<string>& words) {
    int upcard = points(words.back());
    vector<int> cards;
    for (int at = 0; words[at] != "vs"; at++) cards.push_back(points(words[at]));
    return hand_values(cards, upcard);
}

int main() {
    cout << fixed << setprecision(9);
    for (string query, line; cin >> query && getline(cin, line);) {
        istringstream text(line);
        vector<string> words;
        for (string word; text >> word;) words.push_back(word);
        if (query == "rules") {
            for (const string& word : words) set_rule(word);
        } else if (query == "dealer") {
            auto chances = dealer_chances(points(words[0]));
            for (size_t at = 0; at < ENDINGS.size(); at++) cout << ENDINGS[at] << " " << chances[at] << " ";
            cout << "\n";
        } else if (query == "hand") {
            Values values = values_of(words);
            auto best = values[0];
            for (auto& action : values) {
                cout << action.first << " " << action.second << " ";
                if (action.second > best.second) best = action;
            }
            cout << "best " << best.first << "\n";
        } else if (query == "chart") {
            cout << "hand 2 3 4 5 6 7 8 9 10 A\n";
            for (const string& row : chart()) cout << row << "\n";
        } else if (query == "edge") {
            cout << edge() << "\n";
        } else if (query == "removal") {
            for (double change : removal()) cout << change << " ";
            cout << "\n";
        }
    }
}
