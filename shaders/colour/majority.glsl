// Majority: the most frequent colour among the sources, with a fair draw among tied ones.

const bool NEEDS_SOURCES = true;

uint modeColour(Heir cell) {
    int votes[MAX_SOURCES];
    int mostVotes = 0;
    for (int i = 0; i < MAX_SOURCES; ++i) {
        votes[i] = 0;
        for (int j = 0; j < MAX_SOURCES; ++j) {
            votes[i] += int(max(i, j) < cell.count && cell.sources[i] == cell.sources[j]);
        }
        mostVotes = max(mostVotes, votes[i]);
    }

    // Tied colours have equally many cells, so drawing a cell draws a colour fairly.
    uint leaders = 0u;
    for (int i = 0; i < MAX_SOURCES; ++i) leaders += uint(votes[i] == mostVotes);
    int toSkip = int(below(draw(cell.hash, FOR_SOURCE), leaders));
    uint winner = 0u;
    for (int i = 0; i < MAX_SOURCES; ++i) {
        bool leads = votes[i] == mostVotes;
        winner = leads && toSkip == 0 ? cell.sources[i] : winner;
        toSkip -= int(leads);
    }
    return winner;
}
