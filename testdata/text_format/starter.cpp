#include <bits/stdc++.h>
using namespace std;

// The lines, with their spaces.
vector<string> best_layout(const vector<string>& words, int width) {
    return words;  // TODO
}

int main() {
    for (string line; getline(cin, line) && stoi(line);) {
        int width = stoi(line);
        vector<string> words;
        while (getline(cin, line) && !line.empty()) {
            istringstream text(line);
            for (string word; text >> word;) words.push_back(word);
        }
        for (const string& laid_out : best_layout(words, width)) cout << laid_out << "\n";
        cout << "\n";
    }
}
