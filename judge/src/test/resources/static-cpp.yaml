cpp:
  flags: -O2 -std=c++14 -static
