"""MAX-E2-SAT and its reduction to halfspace learning."""
