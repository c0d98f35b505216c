package campjudge.bench;

/** The equipment that every benchmark is given. */
record Rig(Workspace workspace, Judge judge, PlainLoop plainLoop, Timing timing) {}
