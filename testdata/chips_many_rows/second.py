"""Idziaszek's reduction: fuse each peak a <= b >= c into a - b + c, then take the chips in falling order."""

total = 0
fused = []
for _ in range(int(input())):
    unseen = list(map(int, input().split()))[1:]
    total += sum(unseen)
    peakless: list[int] = []
    while unseen:
        chip = unseen.pop()
        if len(peakless) >= 2 and peakless[-2] <= peakless[-1] >= chip:
            peak = peakless.pop()
            unseen.append(peakless.pop() - peak + chip)
        else:
            peakless.append(chip)
    fused += peakless
fused.sort(reverse=True)
lead = sum(fused[::2]) - sum(fused[1::2])
print((total + lead) // 2, (total - lead) // 2)
