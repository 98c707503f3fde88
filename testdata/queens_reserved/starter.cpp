#include <bits/stdc++.h>
using namespace std;

// board[row][column] is '.' for a free square, and '*' for a reserved one.
int count_placements(const vector<string>& board) {
    return 0;  // TODO
}

int main() {
    vector<string> board(8);
    for (string& row : board) cin >> row;
    cout << count_placements(board) << "\n";
}
