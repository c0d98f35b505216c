[ ! -f build ] || ./build && ls run
