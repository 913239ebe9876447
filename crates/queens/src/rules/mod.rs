//! Other rules: the torus, superqueens and coloured regions.
