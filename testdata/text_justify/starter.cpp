#include <bits/stdc++.h>
using namespace std;

using Cost = __int128;

// The least cost, and how many words each line takes. No length is above the width.
pair<Cost, vector<int>> best_layout(const vector<int>& lengths, int width) {
    return {0, vector<int>(lengths.size(), 1)};  // TODO
}

string decimal(Cost cost) {
    return (cost > 9 ? decimal(cost / 10) : "") + char('0' + cost % 10);
}

int main() {
    ios::sync_with_stdio(false);
    int width;
    cin >> width;
    vector<string> words;
    vector<int> lengths;
    for (string word; cin >> word;) {
        words.push_back(word);
        // In UTF-8, each byte but those of the form 10xxxxxx starts a code point.
        lengths.push_back(count_if(word.begin(), word.end(), [](char byte) { return (byte & 0xC0) != 0x80; }));
        if (lengths.back() > width) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
    }
    auto [cost, counts] = best_layout(lengths, width);
    cout << decimal(cost) << "\n";
    int at = 0;
    for (int count : counts) {
        int spaces = width - accumulate(lengths.begin() + at, lengths.begin() + at + count, 0);
        for (int gaps = count - 1; gaps > 0; gaps--) {
            int gap = (spaces + gaps - 1) / gaps;  // rounded up, so the wider gaps come first
            cout << words[at++] << string(gap, ' ');
            spaces -= gap;
        }
        cout << words[at++] << "\n";
    }
}
