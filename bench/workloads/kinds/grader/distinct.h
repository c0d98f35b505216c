// Moves the distinct values to the front, in rising order, and returns how many they are.
int distinct(int n, int *values);
