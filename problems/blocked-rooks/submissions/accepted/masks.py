def count_rooks(n, rows):
    ways = {0: 1}
    for row in rows:
        bits = [1 << column for column in range(n) if row >> column & 1]
        after = {}
        for used, count in ways.items():
            for bit in bits:
                if not used & bit:
                    after[used | bit] = after.get(used | bit, 0) + count
        ways = after
    return sum(ways.values())
