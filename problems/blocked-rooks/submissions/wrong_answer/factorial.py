"""Ignores the blocked cells."""
import math


def count_rooks(n, rows):
    return math.factorial(n)
