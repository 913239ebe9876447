//! A puzzle as DIMACS CNF.
