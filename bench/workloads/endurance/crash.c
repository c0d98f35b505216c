int main(void) { return *(volatile int *) 0; }
