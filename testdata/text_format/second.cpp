// A table over suffixes that keeps each one's whole gap sequence, so that ties are settled by direct comparison.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

struct Layout {
    long long cost = 0;
    int first_line_words = 0;
    std::string gaps;  // one byte per gap, in reading order
};

int code_points(const std::string& word) {
    return std::count_if(word.begin(), word.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

void print_paragraph(const std::vector<std::string>& words, int width) {
    const int n = words.size();
    std::vector<Layout> best(n + 1);
    for (int start = n - 1; start >= 0; start--) {
        int spaces = width;
        for (int size = 1; start + size <= n; size++) {
            spaces -= code_points(words[start + size - 1]);
            if (spaces < size - 1) break;
            Layout layout{best[start + size].cost + (size == 1 && spaces ? 500 : 0), size, ""};
            for (int gaps_left = size - 1, spaces_left = spaces; gaps_left; gaps_left--) {
                const int gap = spaces_left / gaps_left;
                spaces_left -= gap;
                layout.cost += (gap - 1) * (gap - 1);
                layout.gaps += char(gap);
            }
            const Layout& rival = best[start];
            if (size > 1 && layout.cost > rival.cost) continue;
            layout.gaps += best[start + size].gaps;
            const auto shared = std::min(layout.gaps.size(), rival.gaps.size());
            // Where no gap differs, this layout wins by its fuller first line.
            if (size == 1 || layout.cost < rival.cost || layout.gaps.compare(0, shared, rival.gaps, 0, shared) <= 0)
                best[start] = layout;
        }
    }
    for (int start = 0; start < n; start += best[start].first_line_words) {
        std::cout << words[start];
        for (int i = 1; i < best[start].first_line_words; i++)
            std::cout << std::string(best[start].gaps[i - 1], ' ') << words[start + i];
        std::cout << '\n';
    }
    std::cout << '\n';
}

int main() {
    std::string line;
    for (int width; std::cin >> width && width;) {
        std::getline(std::cin, line);
        std::vector<std::string> words;
        while (std::getline(std::cin, line)) {
            const auto words_before = words.size();
            std::istringstream stream(line);
            for (std::string word; stream >> word;) words.push_back(word);
            if (words.size() == words_before) break;
        }
        print_paragraph(words, width);
    }
}
