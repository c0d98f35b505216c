#ifndef ROOKS_H
#define ROOKS_H

long long count_rooks(int n, const int rows[]);

#endif
